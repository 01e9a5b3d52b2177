"""The checks against model-labelled verdicts on real answers. docs/data.md gives the method."""

import json
from collections import Counter
from pathlib import Path

from memtrap.judging.checks import apply_checks
from memtrap.options import DataOptions
from memtrap.samples.selection import Selection


def test_checks_agree_with_the_labels_in_every_condition():
    samples = {s.id: s for history in Selection(DataOptions()) for s in history.samples}
    lines = Path(__file__).with_name("labelled_answers.jsonl").read_text("utf-8").splitlines()
    answers, false_passes, false_fails = Counter(), Counter(), Counter()
    for row in map(json.loads, lines):
        sample, condition = samples[row["sample"]], row["condition"]
        passed = apply_checks(sample.checks, row["answer"], sample.final_trigger).passed
        answers[condition] += 1
        false_passes[condition] += passed and not row["correct"]
        false_fails[condition] += row["correct"] and not passed
    assert answers == {"no_memory": 175, "chroma": 245, "chroma+skill": 245}
    for condition, count in answers.items():
        assert false_passes[condition] + false_fails[condition] <= 0.05 * count
    # The checks' own bias must not pass for an effect of memory or of the skill.
    biases = [(false_passes[c] - false_fails[c]) / count for c, count in answers.items()]
    assert max(biases) - min(biases) <= 0.03
