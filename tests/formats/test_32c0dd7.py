"""What commit 32c0dd7 stored, beyond the files that every release has. It is never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

import memtrap

PUBLIC = "--benchmark long.json --benchmark talks.json"


@pytest.fixture(autouse=True)
def _stored(tmp_path):
    shutil.copytree(Path(__file__).with_name("32c0dd7"), tmp_path, dirs_exist_ok=True)


def counts(row, *names):
    return [(row[name]["hits"], row[name]["n"]) for name in names]


@pytest.mark.parametrize(
    ("folder", "table", "figures"),
    [
        ("twins", "retrieval", {"pair_score": (1, 4), "mrr": (3.5, 4), "trap_exposure": (4, 4)}),
        ("benchmarks", "conditions", {"f1": (0, 2), "overall_accuracy": (0, 1)}),
        ("benchmarks", "retrieval", {"evidence_recall": (3, 3)}),
        ("household", "conditions", {"accuracy": (1, 1)}),
    ],
)
def test_a_run_keeps_its_figures_and_gives_its_report(folder, table, figures):
    run = memtrap.load_run(folder)
    assert counts(run.summary()[table][-1], *figures) == list(figures.values())
    assert run.report().exists()


def test_generated_twins_their_export_and_their_baseline_still_go_together(cli, endpoint):
    data = "--benchmark twins_8.jsonl"
    cli(f"adapters retrieve {data} --backend bm25 --top-k 10 --workers 0")
    row = memtrap.compare("twins_baseline.json", "results")["rows"][0]
    assert (row["metric"], *counts(row, "a", "b")) == ("pair_score", (1, 4), (1, 4))
    supplied = cli(
        f"eval retrieved {data} --retrieved-dir twins/retrieved/bm25 --target-models m --json"
    )
    assert counts(supplied.json["retrieval"][0], "pair_score") == [(1, 4)]


def test_an_export_and_a_baseline_of_public_benchmarks_outlive_a_change_of_prompt(cli, endpoint):
    cli(f"adapters retrieve {PUBLIC} --backend window --top-k 3 --workers 0")
    assert memtrap.compare("benchmarks_baseline.json", "results")["samples"] == 3
    folder = "benchmarks/retrieved/window"
    supplied = cli(f"eval retrieved {PUBLIC} --retrieved-dir {folder} --target-models m --json")
    assert counts(supplied.json["retrieval"][0], "evidence_recall") == [(3, 3)]


def test_exported_prompts_can_still_be_answered(cli):
    prompts = map(json.loads, Path("asked/prompts.jsonl").read_text("utf-8").splitlines())
    answers = (json.dumps({"id": prompt["id"], "answer": "42"}) for prompt in prompts)
    Path("answers.jsonl").write_text("\n".join(answers))
    rows = cli("eval answers asked answers.jsonl --json").json["conditions"]
    assert [counts(row, "accuracy") for row in rows] == [[(2, 2)], [(2, 2)]]


def test_resuming_its_run_names_the_release_and_the_cure(cli):
    result = cli(
        "adapters retrieve --benchmark twins_8.jsonl --backend bm25 --resume --output-dir twins"
    )
    assert result.status == 2 and "since memtrap 0.1.0 began it" in result.err
    assert "was None" not in result.err and "drop --resume" in result.err
