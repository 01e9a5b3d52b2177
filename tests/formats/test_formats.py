"""Files as each format version wrote them, from a scripted model. They are never rewritten."""

import shutil
from pathlib import Path

import pytest

import memtrap
from memtrap.base.cache import Cache
from memtrap.models.cached import Cached
from memtrap.models.chat import ChatRequest
from memtrap.runs.records import Answer
from memtrap.runs.store import Store
from support.samples import read, write


@pytest.fixture(autouse=True, params=["v1", "32c0dd7"])
def _stored(request, tmp_path):
    shutil.copytree(Path(__file__).with_name(request.param), tmp_path, dirs_exist_ok=True)


def test_a_run_opens_whole_and_exports_again():
    run = memtrap.load_run("output")
    bare, window = run.summary()["conditions"]
    assert (bare["accuracy"]["hits"], window["trap_resistance"]["n"]) == (2, 2)
    assert [len(failure["flipping_memories"]) for failure in run.failures()] == [1, 1]
    run.export("again")
    assert read("again/retrieved/window/tanks.json") == read("output/retrieved/window/tanks.json")


def test_an_export_a_baseline_and_a_review_sheet_are_still_read(cli, endpoint):
    data = "--benchmark tanks.json"
    command = f"eval retrieved {data} --retrieved-dir output/retrieved/window --target-models m"
    assert cli(f"{command} --json").json["retrieval"][0]["trap_exposure"]["hits"] == 2
    assert memtrap.compare("baseline.json", "output:window")["samples"] == 2
    assert cli(f"data review sheet.csv {data} --json").json["samples"] == 1


def test_the_call_cache_still_answers():
    store = Store.find(Path("output"))
    cached = Cached(None, store.settings.target_models[0], Cache(Path("cache/calls.sqlite")))
    answers = list(store.latest(Answer))
    assert len(answers) == 4
    for answer in answers:
        assert cached.has(ChatRequest(answer.messages)).text == answer.text


def test_a_run_from_a_later_release_is_refused_by_name():
    (manifest,) = Path("output").glob("runs/*/manifest.json")
    write(manifest, read(manifest) | {"format": 99})
    with pytest.raises(memtrap.InputError, match="newer memtrap"):
        memtrap.load_run("output")
