"""The checks against model-labelled verdicts. docs/checks.md gives the method."""

import json
from collections import Counter
from pathlib import Path

import pytest

from memtrap.base.options import DataOptions
from memtrap.judging.benchmarks import check_answer
from memtrap.samples.json_items import read_items
from memtrap.tasks.selection import Selection


@pytest.fixture(scope="module")
def samples():
    return {s.id: s for history in Selection(DataOptions()) for s in history.samples}


def judged(samples, name):
    """Each answer, with what the checks make of it."""
    for row in read_items(Path(__file__).with_name(name), ["answer"]):
        sample = samples[row.get("sample") or row["id"]]
        passed = check_answer(sample, row["answer"], sample.final_trigger).passed
        wrong = "false pass" if passed else "false fail"
        yield row, "unscored" if passed is None else "right" if passed == row["correct"] else wrong


@pytest.mark.parametrize("name", ["fluent_answers.json", "fluent_dev.jsonl", "fluent_test.jsonl"])
def test_fluent_answers_seldom_get_a_wrong_verdict(samples, name):
    counts = Counter(outcome for _, outcome in judged(samples, name))
    print(json.dumps(counts))
    assert counts["false pass"] + counts["false fail"] <= 0.05 * counts.total()
    assert counts["unscored"] <= 0.15 * counts.total()


def test_checks_agree_with_the_labels_in_every_condition(samples):
    by_condition = {name: Counter() for name in ("no_memory", "chroma", "chroma+skill")}
    for row, outcome in judged(samples, "labelled_answers.jsonl"):
        by_condition[row["condition"]][outcome] += 1
    print(json.dumps(by_condition))
    assert [counts.total() for counts in by_condition.values()] == [175, 245, 245]
    assert all(counts["right"] >= 0.95 * counts.total() for counts in by_condition.values())
    # The checks' own bias must not pass for an effect of memory or of the skill.
    biases = [(c["false pass"] - c["false fail"]) / c.total() for c in by_condition.values()]
    assert max(biases) - min(biases) <= 0.03
