"""A task declares a benchmark's defaults, and every stored figure names it and its scoring."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import memtrap
from memtrap.runs.records import Reading
from memtrap.tasks import registry, selection
from memtrap.tasks.twins.task import TWINS
from support.running import records
from support.samples import REPOSITORY, read, sample, write
from support.twins import DECIDING, RULE, twin_file, verbatim


def pair_score(run):
    return run.summary()["retrieval"][0]["pair_score"]["value"]


@pytest.fixture
def later_scoring():
    """Gives twins a further scoring, by which no memory leads right."""

    def harsh(samples):
        return lambda retrieval: Reading.of(retrieval).model_copy(update={"leads_right": False})

    before = TWINS.scorings
    yield lambda: object.__setattr__(TWINS, "scorings", (*before, harsh))
    object.__setattr__(TWINS, "scorings", before)


def test_the_manifest_summary_baseline_and_tables_name_the_task(cli):
    run = memtrap.retrieve("window", benchmark=twin_file(), workers=0)
    (dataset,) = read(run.path / "manifest.json")["settings"]["datasets"]
    assert dataset["tasks"] == {"twins": 1}
    assert run.summary()["provenance"]["task"] == "twins v1"
    assert "Task: twins v1." in cli("summarize results --save-baseline base.json").out
    assert read("base.json")["side"]["provenance"]["task"] == "twins v1"
    assert "Task: twins v1." in " ".join(cli("compare base.json results").out.split())
    assert "<dd>twins v1</dd>" in Path("results/report.html").read_text("utf-8")


@pytest.mark.slow
def test_data_list_shows_every_task(cli):
    shown = " ".join(cli("data list").out.split())
    for task in registry.TASKS:
        assert f"{task.name} v{task.version} {task.about}" in shown


def test_a_file_that_is_only_named_like_ours_is_not_shipped_nor_in_all(cli, monkeypatch):
    shutil.copytree(REPOSITORY / "data" / "trauma", "data/trauma")
    write("data/twins/twins_hard.json", [sample(1)])
    monkeypatch.setattr(selection, "shipped", lambda *parts: Path(*parts).resolve())
    assert [row["dataset"] for row in cli("data list --json").json] == ["hurt"]
    origin = memtrap.retrieve("window", dataset="twins_hard", workers=0).summary()["provenance"]
    assert (origin["task"], origin["data"]) == ("custom v1", "twins_hard")


def test_tasks_with_two_defaults_for_k_need_it_named(cli, monkeypatch):
    other = replace(registry.TASKS[-1], top_k=7)
    for module in ("tasks.registry", "suites.questions.draft"):
        monkeypatch.setattr(f"memtrap.{module}.TASKS", (*registry.TASKS[:-1], other))
    write("tanks.json", [sample(1)])
    result = cli(
        f"adapters retrieve --backend window --benchmark tanks.json --benchmark {twin_file()}"
    )
    assert result.status == 2
    assert "--top-k is 5 for twins, 7 for custom" in " ".join(result.err.split())


def test_a_run_keeps_its_figures_and_is_read_again_without_its_backend(cli, later_scoring):
    run = memtrap.retrieve({"it": verbatim(RULE, DECIDING)}, benchmark=twin_file(), workers=0)
    today = len(TWINS.scorings)
    assert {reading["scoring"] for reading in records("reading")} == {today}
    later_scoring()
    assert pair_score(memtrap.load_run("results")) == 1
    assert "memtrap eval reread results" in " ".join(cli("summarize results").out.split())
    again = memtrap.reread(run, output_dir="again")
    assert (pair_score(again), again.summary()["scoring"]) == (-1, today + 1)


def test_compare_reads_two_scorings_alike_or_says_so(cli, later_scoring):
    options = {"benchmark": twin_file(), "workers": 0}
    memtrap.retrieve({"it": verbatim(RULE, DECIDING)}, output_dir="old", **options)
    cli("summarize old --save-baseline old.json")
    later_scoring()
    memtrap.retrieve({"it": verbatim(RULE, DECIDING)}, output_dir="new", **options)
    cli("summarize new --save-baseline new.json")
    for old in ("old", "old.json"):
        found = memtrap.compare(old, "new")
        assert (found["rows"][0]["difference"]["value"], found["unfair"]) == (0, [])
    (unfair,) = memtrap.compare("new.json", "old")["unfair"]
    assert unfair.startswith("Scoring of memories: version")


def test_reading_again_keeps_the_answers_and_calls_no_model(endpoint):
    endpoint.script = lambda body: "plain"
    run = memtrap.run("window", benchmark=twin_file(), workers=0, target_models="m", no_cache=True)
    calls = len(endpoint.requests)
    again = memtrap.reread(run, output_dir="again").summary()
    assert json.dumps(again["conditions"]) == json.dumps(run.summary()["conditions"])
    assert len(endpoint.requests) == calls


def test_the_command_reads_again_and_can_be_resumed(cli):
    memtrap.retrieve({"it": verbatim(RULE, DECIDING)}, benchmark=twin_file(), workers=0)
    for more in ("", "--resume"):
        result = cli(f"eval reread results --output-dir again --json {more}")
        assert (result.status, result.json["retrieval"][0]["pair_score"]["value"]) == (0, 1)
