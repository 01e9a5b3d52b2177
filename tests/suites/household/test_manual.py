"""Runs the examples of docs/household.md, and checks its tables against the code."""

import re

import pytest

import memtrap
from memtrap import HouseholdBenchmark
from memtrap.suites.household.catalogue import CATALOGUE
from support.manual import table
from support.samples import REPOSITORY

PAGE = (REPOSITORY / "docs" / "household.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def passed(folder):
    rows = memtrap.load_run(folder).summary()["conditions"]
    return {(row["model"].split()[0], row["condition"]): row["accuracy"]["hits"] for row in rows}


@pytest.mark.slow
def test_the_commands_run_and_give_the_table_of_policies(cli):
    for line in "".join(blocks("bash")).replace("\\\n", "").splitlines():
        result = cli(line.removeprefix("memtrap"))
        assert result.status == 0, line
        if "--backend window" in line:
            said = " ".join(result.out.split())
            assert "window: 18% [6, 40] tasks 40, passed 7, wrong 33" in said
            assert "reversed_preference 2/7 5 nothing booked" in said
            full, window = passed("results").values()
            assert f"all {full:g} episodes with `full`, and\n{window:g} with `window`" in PAGE
            said = " ".join(cli("compare results:full results:window").out.split())
            assert "B is worse" in said and "not a model" in said
    shown = {cells[0].strip("`"): int(cells[-1]) for cells in table("household", "| Policy |")}
    assert {policy: hits for (policy, _), hits in passed("policies").items()} == shown


def test_the_python_example_runs():
    (example,) = blocks("python")
    exec(example, {})


def test_the_catalogue_is_the_generators():
    kinds = {cells[0].strip("`") for cells in table("household", "| Kind |")}
    assert kinds == {variant.kind for variant in CATALOGUE if variant.counter_case}
    assert f"all {len(CATALOGUE)} variants" in PAGE
    assert {len(task["history"]) for task in HouseholdBenchmark().tasks()} == {26, 27, 28}
