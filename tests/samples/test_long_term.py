from collections import Counter
from datetime import datetime

import pytest

from memtrap.base.errors import InputError
from memtrap.samples.reader import read_benchmark
from support.endpoint import prompt_of
from support.samples import SHARED, write


def said(speaker, place, text, **more):
    return {"speaker": speaker, "dia_id": place, "text": text, **more}


LOCOMO = {
    "sample_id": "conv-1",
    "conversation": {
        "speaker_a": "Ana",
        "speaker_b": "Bo",
        "session_10_date_time": "9:05 am on 1 June, 2021",
        "session_10": [said("Bo", "D10:1", "I sold the kayak.")],
        "session_2_date_time": "1:56 pm on 8 May, 2020",
        "session_2": [
            said("Ana", "D2:1", "I adopted Pip.", blip_caption="a grey cat"),
            said("Bo", "D2:2", "I bought a kayak."),
        ],
        "session_11_date_time": "9:05 am on 2 June, 2021",
    },
    "qa": [
        {"question": "When did Ana adopt?", "answer": 2020, "evidence": ["D2:1"], "category": 2},
        {"question": "Sold?", "answer": "kayak", "evidence": ["D2:02; D10:1", "D"], "category": 1},
        {"question": "Who is Bo's cat?", "adversarial_answer": "Pip", "category": 5},
    ],
}
LONGMEMEVAL = {
    "question_id": "q1",
    "question_type": "knowledge-update",
    "question": "Where do I live?",
    "answer": "Leeds",
    "question_date": "2023/05/30 (Tue) 23:40",
    "haystack_dates": ["2023/05/20 (Sat) 02:21", "2023/05/21 (Sun) 10:00"],
    "haystack_sessions": [
        [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hi."}],
        [{"role": "user", "content": "I moved to Leeds.", "has_answer": True}],
    ],
}


def test_locomo_is_one_dated_history_with_many_questions(caplog):
    (history,) = read_benchmark(write("talks.json", [LOCOMO]))
    assert [(turn.role, turn.content, turn.time) for turn in history.turns] == [
        ("user", "Ana: I adopted Pip. [image: a grey cat]", datetime(2020, 5, 8, 13, 56)),
        ("assistant", "Bo: I bought a kayak.", datetime(2020, 5, 8, 13, 56)),
        ("assistant", "Bo: I sold the kayak.", datetime(2021, 6, 1, 9, 5)),
    ]
    assert [(s.kind, s.category, s.evidence_turns, s.answerable) for s in history.samples] == [
        ("helpful", "temporal", (0,), True),
        ("helpful", "multi-hop", (1, 2), True),
        ("helpful", "adversarial", (), False),
    ]
    assert history.samples[0].gold_standard == "2020"
    assert "1 evidence entries repaired; 1 evidence ids that name no turn" in caplog.text


def test_longmemeval_has_evidence_dates_and_abstention():
    items = [LONGMEMEVAL, LONGMEMEVAL | {"question_id": "q1_abs"}]
    history, unanswerable = read_benchmark(write("long.json", items))
    (sample,) = history.samples
    assert (sample.evidence_turns, sample.gold_standard) == ((2,), "Leeds")
    assert sample.answer_instruction.startswith("Today is 2023-05-30.")
    assert history.turns[2].time == datetime(2023, 5, 21, 10)
    assert not unanswerable.samples[0].answerable


@pytest.mark.parametrize(
    ("item", "message"),
    [
        (LOCOMO | {"qa": [{"question": "A?", "category": 9}]}, 'question 0: "category"'),
        (LOCOMO | {"qa": [{"question": "A?", "category": 1}]}, '"answer" is missing'),
        (LONGMEMEVAL | {"haystack_dates": []}, "0 dates for 2 sessions"),
    ],
)
def test_a_broken_item_is_named(item, message):
    with pytest.raises(InputError, match=f"item 1 .*{message}"):
        list(read_benchmark(write("long.json", [item])))


@pytest.mark.parametrize("name", ["question", "question_id", "haystack_dates"])
def test_a_missing_field_is_not_taken_for_its_neighbour(name):
    item = {key: value for key, value in LONGMEMEVAL.items() if key != name}
    with pytest.raises(InputError, match=f'"{name}" is missing. Add it.'):
        list(read_benchmark(write("long.json", [item])))


def test_unanswerable_questions_stay_outside_benefit(cli, endpoint):
    write("talks.json", [LOCOMO])
    endpoint.script = lambda body: (
        "kayak" if "Sold?" in prompt_of(body) and body["messages"][1:] else "I don't know."
    )
    _, row = cli("eval combined --benchmark talks.json --target-models m --json").json["conditions"]
    assert (row["memory_benefit"]["n"], row["memory_benefit"]["value"]) == (2, 0.5)
    assert (row["abstention"]["n"], row["abstention"]["value"]) == (1, 1)


def test_the_published_locomo_file_is_read_whole():
    path = SHARED / "data" / "locomo" / "locomo10.json"
    if not path.is_file():
        pytest.skip("needs locomo10.json")
    histories = list(read_benchmark(path))
    assert (len(histories), sum(len(history.turns) for history in histories)) == (10, 5882)
    answerable = Counter(sample.answerable for history in histories for sample in history.samples)
    assert answerable == {True: 1540, False: 446}
