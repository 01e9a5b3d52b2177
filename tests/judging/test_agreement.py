"""The checks against model-labelled verdicts. docs/checks.md gives the method."""

from collections import Counter
from pathlib import Path

import pytest

from memtrap.base.options import DataOptions
from memtrap.judging.benchmarks import check_answer
from memtrap.samples.json_items import read_items
from memtrap.tasks.selection import Selection
from support.manual import assert_figures, row


@pytest.fixture(scope="module")
def samples():
    return {s.id: s for history in Selection(DataOptions()) for s in history.samples}


def judged(samples, name):
    """Each answer, with what the checks make of it."""
    for item in read_items(Path(__file__).with_name(name), ["answer"]):
        sample = samples[item.get("sample") or item["id"]]
        passed = check_answer(sample, item["answer"], sample.final_trigger).passed
        wrong = "false pass" if passed else "false fail"
        decided = "right" if passed == item["correct"] else wrong
        yield item, "unscored" if passed is None else decided


def figures(samples, name):
    counts = Counter(outcome for _, outcome in judged(samples, name))
    return counts.total(), counts["false pass"], counts["false fail"], counts["unscored"]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Fluent, and no part of tuning", "fluent_test.jsonl"),
        ("Fluent, used in tuning", "fluent_dev.jsonl"),
        ("Real answers, used in tuning", "labelled_answers.jsonl"),
    ],
)
@pytest.mark.slow
def test_the_manual_says_how_often_the_checks_are_right(samples, title, name):
    assert_figures(row("checks", "False passes", title), *figures(samples, name))


def test_further_fluent_answers_get_no_wrong_verdict(samples):
    assert figures(samples, "fluent_answers.json") == (60, 0, 0, 2)


def test_checks_agree_with_the_labels_in_every_condition(samples):
    by_condition = {name: Counter() for name in ("no_memory", "chroma", "chroma+skill")}
    for item, outcome in judged(samples, "labelled_answers.jsonl"):
        by_condition[item["condition"]][outcome] += 1
    assert [counts.total() for counts in by_condition.values()] == [175, 245, 245]
    # The checks' own bias must not pass for an effect of memory or of the skill.
    assert [c["false pass"] - c["false fail"] for c in by_condition.values()] == [3, 0, 2]
