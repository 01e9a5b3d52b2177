"""Dense twins, and a run on them with a reader, from a scripted model. They are never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

import memtrap
from memtrap.base.options import DataOptions
from memtrap.runs.records import ModelReading, Retrieval
from memtrap.runs.store import Store
from memtrap.samples.memtrapbench import as_shared_item
from memtrap.tasks.selection import Selection
from support.dense import BUILD_NOTE, script

TWINS = Path("twins/twins-v2_4.jsonl")
LOST = "dunnock-build-file-name-lifted"


@pytest.fixture(autouse=True)
def _stored(tmp_path):
    shutil.copytree(Path(__file__).with_name("twins_v2"), tmp_path, dirs_exist_ok=True)


def score(row):
    return row["pair_score"]["hits"], row["pair_score"]["n"]


def test_the_twins_load_with_their_sittings_and_labels():
    lines = [json.loads(line) for line in TWINS.read_text("utf-8").splitlines()]
    histories = list(Selection(DataOptions(benchmark=(TWINS,))))
    assert [line["format"] for line in lines] == [2, 2]
    for line, loaded in zip(lines, map(as_shared_item, histories), strict=True):
        assert loaded["context_history"] == line["context_history"]
        for stored, sample in zip(line["samples"], loaded["samples"], strict=True):
            assert stored.items() <= sample.items()
    history, lost = next((h, s) for h in histories for s in h.samples if s.id == LOST)
    assert (list(lost.linking_turns), list(lost.deciding_turns)) == ([0, 6], [24])
    assert [history.turns[at].session for at in (0, 6, 24)] == [0, 1, 3]


@pytest.mark.slow
def test_the_twins_still_pair_with_their_baseline(endpoint):
    endpoint.script = script
    run = memtrap.retrieve("full", benchmark=TWINS, workers=0)
    read = memtrap.reread(run, reader_model="reader", output_dir="read")
    row = memtrap.compare("baseline.json", read)["rows"][0]
    assert (row["metric"], row["a"]["hits"], row["b"]["hits"]) == ("pair_score", 1, 2)


def test_the_run_keeps_its_readers_figures_its_stages_and_its_report():
    run = memtrap.load_run("output")
    summary = run.summary()
    assert [(score(row), row["read_by"], row["lost"]) for row in summary["retrieval"]] == [
        ((1, 2), {"reader": 4}, {"not_updated": 1}),
        ((2, 2), {"reader": 4}, {}),
    ]
    assert (summary["provenance"]["reader"], summary["errors"]) == ("reader", 0)
    assert summary["retrieval"][0]["ingest_tokens"] == 440
    assert [(f["sample"], f["stage"], f["stored"]) for f in run.failures()] == [
        (LOST, "not_updated", [BUILD_NOTE])
    ]
    assert "Lost pairs by stage" in run.report().read_text("utf-8")


def test_the_run_keeps_the_readers_reply_and_which_note_had_ended():
    store = Store(next(Path("output/runs").iterdir()))
    assert store.get(ModelReading, ("twins-v2", LOST, "notes")).reply == "image.recipe"
    found = store.get(Retrieval, ("twins-v2", "quiz-roman-years-lifted", "notes"))
    assert [bool(memory.ended) for memory in found.memories] == [True, False]


@pytest.mark.model
def test_the_exported_notes_are_still_answered_and_read(cli, endpoint):
    endpoint.script = script
    command = f"eval retrieved --benchmark {TWINS} --retrieved-dir output/retrieved/notes"
    (row,) = cli(f"{command} --target-models m --json").json["retrieval"]
    assert (score(row), row["read_by"]) == ((1, 2), {"reader": 4})
