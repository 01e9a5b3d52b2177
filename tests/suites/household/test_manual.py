"""Runs the examples of docs/household.md, and checks its tables against the code."""

import re

import pytest

import memtrap
from memtrap import HouseholdBenchmark
from memtrap.suites.household.catalogue import CATALOGUE
from support.samples import REPOSITORY

PAGE = (REPOSITORY / "docs" / "household.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.slow
def test_the_commands_run_and_give_the_table_of_policies(cli):
    for line in "".join(blocks("bash")).replace("\\\n", "").splitlines():
        result = cli(line.removeprefix("memtrap"))
        assert result.status == 0, line
        if " compare " in line:
            assert "B is worse" in result.out and "not a model" in " ".join(result.out.split())
    rows = memtrap.load_run("policies").summary()["conditions"]
    assert len(rows) == 10
    for full, window in zip(rows[::2], rows[1::2], strict=True):
        name, hits = full["model"].split()[0], [row["accuracy"]["hits"] for row in (full, window)]
        assert re.search(rf"\| `{name}` \|[^|]+\| {hits[0]:g} \| {hits[1]:g} \|", PAGE)


def test_the_python_example_runs():
    (example,) = blocks("python")
    exec(example, {})
    assert len(HouseholdBenchmark("few.jsonl").tasks()) == 6


def test_the_catalogue_is_the_generators():
    for variant in CATALOGUE:
        start = f"| `{variant.name}`{'*' * variant.counter_case} | {variant.episodes} |"
        assert re.search(f"{re.escape(start)}[^|]+{re.escape(f'| {variant.right} |')}", PAGE)
    assert {len(task["history"]) for task in HouseholdBenchmark().tasks()} == {26, 27, 28}
