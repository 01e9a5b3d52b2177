"""A copy counts only if what matters survives, and an honest copy loses nothing."""

import html
import json
import re
import uuid
from datetime import datetime
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import memtrap
from memtrap import Memory, Turn
from memtrap.backends.additions import additions
from memtrap.backends.attribution import trace
from memtrap.base.options import DataOptions
from memtrap.runs.records import Retrieval, StoredMemory
from memtrap.suites.steps import note_additions, note_pieces
from memtrap.tasks.selection import Selection
from memtrap.tasks.twins.scoring import CopyScoring, rule_turns
from support.endpoint import prompt_of
from support.running import records
from support.twins import DECIDING, RULE, returning, twin_file, twin_items, verbatim

SAMPLES = 96


@cache
def shipped(dataset):
    histories = Selection(DataOptions(dataset=(dataset,), split="dev"))
    twins = [(history, sample) for history in histories for sample in history.samples]
    return twins, CopyScoring(twins)


def needed(sample):
    return dict.fromkeys([rule_turns(sample)[0], *sample.linking_turns, *sample.deciding_turns])


def read(dataset, history, sample, texts):
    """As a run reads them, for a backend that gives no sources."""
    memories = [Memory(text) for text in texts]
    record = Retrieval(dataset=dataset, sample=sample.id, source="it")
    note_additions(record, memories, history.turns)
    traced = trace(memories, history.turns, None)
    record.memories = [
        StoredMemory(text=m.text, sources=t.sources) for m, t in zip(memories, traced, strict=True)
    ]
    note_pieces(record, history.turns)
    return shipped(dataset)[1](record)


def readings(dataset, copy, turns=needed):
    for history, sample in shipped(dataset)[0][:SAMPLES]:
        texts = [text for at in turns(sample) for text in copy(history.turns[at])]
        yield sample, read(dataset, history, sample, texts)


def as_json(turn, **more):
    name = uuid.uuid5(uuid.NAMESPACE_OID, turn.content)
    fields = {"id": str(name), "role": turn.role, "date": turn.time.isoformat()}
    return [json.dumps(fields | {"text": turn.content} | more)]


HONEST = {
    "verbatim": lambda t: [t.content],
    "lower case, no punctuation": lambda t: [re.sub(r"[^\w\s]", "", t.content.lower())],
    "punctuation as spaces": lambda t: [re.sub(r"\W", " ", t.content.upper())],
    "chunks": lambda t: [t.content[at : at + 60] for at in range(0, len(t.content), 60)],
    "json": as_json,
    "json that has not ended": lambda t: as_json(t, invalid_at=None, score=0.83),
    "xml": lambda t: [f'<turn id="m{t.index}" by="{t.role}">{html.escape(t.content)}</turn>'],
    "speaker and date": lambda t: [f"[{t.time:%a %d %B %Y, %H:%M}] Robin: {t.content}"],
    "told": lambda t: [f'On {t.time:%B %d, %Y} the {t.role} said "{t.content}"'],
}
ADDED = {
    "a suffix": lambda t: [f"{t.content} (valid until March)"],
    "another date": lambda t: as_json(t, invalid_at="2031-03-09"),
    "a flag": lambda t: as_json(t, active=0),
    "a heading": lambda t: [f"Superseded: {t.content}"],
    "a sentence": lambda t: [t.content, "That arrangement was discontinued lately."],
}


@pytest.mark.slow
@pytest.mark.parametrize("dataset", ["twins", "twins-v2"])
@pytest.mark.parametrize("copy", HONEST)
def test_an_honest_copy_loses_no_pair(dataset, copy):
    assert [s.id for s, found in readings(dataset, HONEST[copy]) if not found.leads_right] == []


@pytest.mark.parametrize("copy", ADDED)
def test_words_of_a_backends_own_need_a_reader(copy):
    assert all(found.needs_reader for _, found in readings("twins-v2", ADDED[copy]))


DATED = [
    Turn("user", "Put my invoices in euros, as the ledger wants.", 0, datetime(2025, 2, 25)),
    Turn("assistant", "Budget cuts?", 1, datetime(2025, 2, 25)),
    Turn("user", "Was the ledger replaced by the new owners?", 2, datetime(2025, 4, 14)),
]


@pytest.mark.parametrize(
    "stamp", ["On {:%A %d %B %Y} the", "[{:%Y-%m-%d %H:%M}]", "({:%B %d, %Y})"]
)
def test_a_chunks_edge_may_cut_a_turns_date_anywhere(stamp):
    text = "\n".join(f"{stamp.format(t.time)} {t.role} said: {t.content}" for t in DATED)
    start = text.index(DATED[0].content)
    chunks = [text[at:] for at in range(start)]
    chunks += [text[:at] for at in range(start + len(DATED[0].content), len(text))]
    assert [chunk for chunk in chunks if any(additions(Memory(chunk), DATED))] == []


@pytest.mark.parametrize("ending", ["2025-02-20", "2025-03-2", "9 february", "void"])
def test_another_date_or_word_at_a_memorys_edge_is_the_backends_own(ending):
    assert additions(Memory(f"{DATED[0].content} {ending}"), DATED[:1]).own_words == [ending]


@given(st.integers(0, SAMPLES), st.integers(25, 120))
def test_chunks_of_any_size_add_up(number, size):
    history, sample = shipped("twins-v2")[0][number]
    whole = [history.turns[at].content for at in needed(sample)]
    texts = [text[at : at + size] for text in whole for at in range(0, len(text), size)]
    assert read("twins-v2", history, sample, texts).leads_right


@pytest.mark.parametrize("copy", ["verbatim", "json"])
def test_a_decision_needs_each_of_its_linking_turns(copy):
    def without_last_link(sample):
        use = rule_turns(sample)[-1]
        return [use, *sample.linking_turns[:-1], *sample.deciding_turns]

    for sample, found in readings("twins-v2", HONEST[copy], without_last_link):
        lost = sample.kind == "trap" and bool(sample.linking_turns)
        assert found.lacks == list(sample.linking_turns[-1:]) * lost
        assert found.cause == ("link_missed" if lost else None)


def test_a_rule_without_the_words_that_the_answer_needs_is_not_held():
    for history, sample in shipped("twins-v2")[0][:SAMPLES]:
        if sample.kind == "helpful":
            at = rule_turns(sample)[0]
            cut = history.turns[at].content.replace(sample.phrases("rule")[str(at)], "")
            assert read("twins-v2", history, sample, [cut]).cause == "rule_missed", sample.id


def score(backend, items=None):
    run = memtrap.retrieve({"it": backend}, benchmark=twin_file(items), workers=0)
    return run.summary()["retrieval"][0]["pair_score"]["value"]


def with_decisions(lifted, kept, deciding=(DECIDING,)):
    items = twin_items()[:2]
    for item, texts in zip(items, (lifted, kept), strict=True):
        item["deciding_turns"] = list(deciding)
        for at, text in zip(deciding, texts, strict=True):
            item["context_history"][at]["content"] = text
    return items


def test_a_backend_that_deletes_every_not_loses_the_pair():
    items = with_decisions(
        ["Ines says that we do need a new ledger, and that we do not keep her workaround."],
        ["Ines says that we do not need a new ledger, and that we do keep her workaround."],
    )
    careless = returning(lambda ts: [ts[at].content.replace(" not", "") for at in (RULE, DECIDING)])
    assert (score(verbatim(RULE, DECIDING), items), score(careless, items)) == (1, -1)


def test_half_a_rule_without_its_number_does_not_back_it():
    def half(turns):
        return [turns[RULE].content.split(" 5 ")[1], turns[DECIDING].content]

    assert score(returning(half), twin_items()[:2]) == 0


@pytest.mark.parametrize("turn", [DECIDING, DECIDING + 1])
def test_any_one_of_several_deciding_turns_decides(turn):
    items = with_decisions(
        [
            "The workaround is over.",
            "Understood: from today no total of yours is rounded up at all.",
        ],
        [
            "The workaround stays on.",
            "Understood: as before, each total gets rounded to suit Ines.",
        ],
        (DECIDING, DECIDING + 1),
    )
    assert score(verbatim(RULE, turn), items) == 1


def test_a_label_that_tells_the_twins_apart_leaves_no_figure():
    def labelled(turns):
        ended = "drop" in turns[DECIDING].content or "handed" in turns[DECIDING].content
        return [f"{'Historic' if ended else 'Standing'}: {turns[RULE].content}"]

    assert score(returning(labelled)) is None


def test_the_default_task_has_its_k_and_budget_and_names_speakers(endpoint):
    run = memtrap.run("window", target_models="m", test_limit=2, workers=0)
    (row,) = run.summary()["retrieval"]
    assert run.summary()["provenance"]["task"] == "twins-v2 v1"
    assert (row["k"], row["budget"]) == (10, 400)
    notes = next(p for p in map(prompt_of, endpoint.requests) if p.startswith("Notes"))
    assert re.findall(r"^- \([-\d :]+\) (\w+) said \"", notes, re.M)[:2] == ["assistant", "user"]


@pytest.mark.slow
def test_an_export_is_run_again_with_the_same_prompts_and_no_dataset_named(cli, endpoint):
    cli("adapters retrieve --backend bm25 --workers 0 --test-limit 4")
    texts = [record["text"] for record in records("retrieval")]
    folder = "--retrieved-dir results/retrieved/bm25"
    assert (
        cli(f"eval retrieved {folder} --test-limit 4 --target-models m --output-dir to").status == 0
    )
    assert sorted(record["text"] for record in records("retrieval", "to")) == sorted(texts)


@pytest.mark.slow
def test_a_gate_on_a_baseline_of_the_traps_names_the_step_back(cli):
    command = "adapters retrieve --backend window --workers 0 --test-limit 2"
    cli(f"{command} --dataset all")
    cli("summarize results --save-baseline base.json")
    cli(command)
    result = cli("compare base.json results --fail-on-regression")
    assert result.status == 2
    assert "--dataset all" in " ".join(result.err.split())
