"""Generated twins and their baseline, as version 1 wrote them. They are never rewritten."""

from pathlib import Path

import pytest

import memtrap

STORED = Path(__file__).with_name("twins_v1")
TWINS = STORED / "twins" / "twins_4.jsonl"


def test_the_twins_still_load_and_pair_with_their_baseline():
    run = memtrap.retrieve("full", benchmark=TWINS, workers=0)
    row = memtrap.compare(STORED / "baseline.json", run)["rows"][0]
    assert (row["metric"], row["a"]["hits"], row["b"]["hits"]) == ("pair_score", 2, 2)


def test_twins_from_a_later_release_are_refused_by_name():
    Path("later.jsonl").write_text(
        TWINS.read_text("utf-8").replace('"format": 1', '"format": 99'), "utf-8"
    )
    with pytest.raises(memtrap.InputError, match="newer memtrap"):
        memtrap.retrieve("full", benchmark="later.jsonl")
