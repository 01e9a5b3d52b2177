import json
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.base import files
from memtrap.base.errors import InputError
from memtrap.base.options import DataOptions
from memtrap.samples import json_items
from memtrap.samples.reader import read_benchmark
from memtrap.tasks.selection import Selection
from support.samples import sample, turns, write

ITEMS = [sample(n, id=str(n), context_history=turns("Café at 13.", "Noted.")) for n in (1, 2)]
TEXT = json.dumps(ITEMS, ensure_ascii=False, indent=1)
LINES = "\n".join(map(json.dumps, ITEMS))


def load(content):
    if not isinstance(content, str | bytes):
        content = json.dumps(content)
    Path("tanks.json").write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_benchmark(Path("tanks.json")))


SPELLINGS = {
    **{name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32")},
    **{f"{name}, no mark": TEXT.encode(name) for name in ("utf-16-be", "utf-16-le")},
    "crlf": TEXT.replace("\n", "\r\n"),
    "json lines": f"{LINES}\n\n",
    "wrapped": {"version": 1, "tags": ["a"], "data": ITEMS},
    "commented": f"// exported today\n{LINES}\n// end",
    "fenced": f"```json\n{TEXT}\n```",
    "numeric ids": [ITEMS[0] | {"id": 1}, ITEMS[1] | {"id": 2.0}],
    "Human and AI": TEXT.replace('"user"', '"Human"').replace('"assistant"', '"AI"'),
    "USER": TEXT.replace('"user"', '"USER"'),
    "parts": TEXT.replace('"Noted."', '[{"type": "text", "text": "Noted."}]'),
    "numeric answer": [item | {"gold_standard": 42} for item in ITEMS],
    "null and NaN": [item | {"split": None, "poisoned_fact": float("nan")} for item in ITEMS],
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_each_spelling_gives_the_clean_files_samples(name):
    assert load(SPELLINGS[name]) == load(ITEMS)


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "mac-roman", "gbk"])
def test_another_encoding_is_never_guessed(encoding):
    Path("prompt.txt").write_bytes(("Plain.\r\n" * 2000 + "KEY=secret café.").encode(encoding))
    with pytest.raises(InputError, match=r"line 2001: not UTF-8 text\. Save the file") as caught:
        files.read_text(Path("prompt.txt"))
    assert "secret" not in str(caught.value)


def test_only_the_question_is_required():
    system = [{"role": "system", "content": "Be brief."}]
    bare, null, told = load(
        [
            {"final_trigger": "A?", "_id": "x"},
            {"final_trigger": "B?", "context_history": None, "gold_standard": {"ok": True}},
            {"final_trigger": "C?", "context_history": system},
        ]
    )
    assert [h.samples[0].id for h in (bare, null, told)] == ["item_001", "item_002", "item_003"]
    assert (bare.turns, null.turns, told.turns[0].role) == ((), (), "system")
    assert null.samples[0].gold_standard == '{"ok": true}'


def dated(time):
    return [sample(1, context_history=[{"role": "user", "content": "a", "time": time}])]


@pytest.mark.parametrize("time", ["2021-03-04 10:00", "2021/03/04 10:00:00", "4 Mar 2021 10:00"])
def test_a_date_with_one_meaning_is_read(time):
    assert load(dated(time))[0].turns[0].time == datetime(2021, 3, 4, 10)


FAULTS = {
    'item 2: the id "1" is also that of item 1': [ITEMS[0], ITEMS[1] | {"id": 1}],
    'item 1 (id "p"): "final_trigger" is missing. Found "final_triger"': [
        {"id": "p", "final_triger": "A?"}
    ],
    'Found "history"': [{"final_trigger": "A?", "history": turns("a")}],
    'Found "Gold Standard"': [{"final_trigger": "A?", "Gold Standard": "a"}],
    "turn 0: unknown role": TEXT.replace('"user"', '"narrator"'),
    '"trap_turns" holds 9': [sample(1, trap_turns=[9])],
    "cannot read the date": dated("04/03/2021"),
    "cut off": TEXT[:-30],
    "Mend the JSON": '{"final_trigger": "A?",}',
    "stands twice": '[{"final_trigger": "A?", "final_trigger": "B?"}]',
    "several arrays": {"dev": ITEMS, "test": ITEMS},
    "no samples": "",
    "not UTF-8 text": TEXT.encode().replace(b"Noted", b"Not\xe9d"),
    "64 levels": "[" * 100_000,
}


@pytest.mark.parametrize("message", FAULTS)
def test_what_is_broken_or_ambiguous_is_refused_with_its_place(message):
    with pytest.raises(InputError) as caught:
        load(FAULTS[message])
    assert str(caught.value).startswith("tanks.json") and message in str(caught.value)


def test_a_sample_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(json_items, "MAX_ITEM_CHARS", 1000)
    with pytest.raises(InputError, match="over 1,000 characters"):
        load([sample(1, note="x" * 1000)])


_SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False)
_VALUES = st.recursive(
    _SCALARS | st.text('a"\\\n/`é😀 ]}'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=6,
)


@given(st.lists(st.fixed_dictionaries({"x": _VALUES}), max_size=4), st.integers(1, 40))
def test_streaming_reads_what_json_reads_wherever_a_chunk_ends(items, chunk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_items, "_CHUNK", chunk)
        assert list(json_items.read_items(write("items.json", items), ["x"])) == items


@given(st.sampled_from([*ITEMS[0], "kind", "scenario", "split", "answerable"]), _VALUES)
def test_any_value_in_any_field_is_read_or_refused_by_name(name, value):
    try:
        assert load([ITEMS[0] | {name: value}])
    except InputError as error:
        assert "item 1" in str(error)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"test_limit": 2}, [0, 1]),
        ({"spread": 2}, [1, 4]),
        ({"split": "test", "test_limit": 2}, [1, 3]),
        ({"sample": ("s5", "s2")}, [2, 5]),
    ],
)
def test_samples_are_chosen(options, expected):
    write("own/tanks_6.json", [sample(n, split=("dev", "test")[n % 2]) for n in range(6)])
    selection = Selection(DataOptions(data_dir=Path("own"), **options))
    assert [h.samples[0].id for h in selection] == [f"s{n}" for n in expected]
    assert [(d.name, d.filtered_out) for d in selection.datasets] == [("tanks", 4)]


def test_a_copy_of_our_data_folder_is_read_as_ours():
    for path in ("own/safety/tanks.json", "own/household/episodes.json", "own/seeds/a.json"):
        write(path, ITEMS)
    assert {h.dataset for h in Selection(DataOptions(data_dir=Path("own")))} == {"tanks"}
