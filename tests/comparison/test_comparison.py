import random
from dataclasses import replace

import pytest

from memtrap import InputError
from memtrap.comparison.across_runs import ChosenRun, overview
from memtrap.comparison.baseline import baseline_text, read_baseline
from memtrap.comparison.differences import compare_sides
from memtrap.comparison.sides import make_side
from memtrap.metrics.wording import counts
from support.results import results

KINDS = "t" * 100 + "h" * 100
BARE = "1" * 100 + "0" * 100


def arm(run):
    return make_side(run, "mine", "m" if run.trials else None, {})


def compare(a, b, margin=0.0):
    return compare_sides(arm(a), arm(b), margin, 0.1)


def overall(comparison):
    return {row.metric: row for row in comparison.rows if row.by == "overall"}


def run(traps_wrong=0, helpful_wrong=0, wrong="0"):
    marks = (wrong * traps_wrong).ljust(100, "1") + (wrong * helpful_wrong).ljust(100, "1")
    return results(KINDS, no_memory=BARE, mine=marks)


def test_only_samples_that_both_scored_count():
    found = compare(results("ttttt", mine="1E1U0"), results("ttttt", mine="01E11"))
    row = overall(found)["accuracy"]
    assert (counts(row.a), counts(row.b), row.errors_as_wrong) == ("1/2", "1/2", (0.5, 0.5))
    assert [(flip.id, flip.better) for flip in found.flips] == [("s0", False), ("s4", True)]


def test_samples_whose_no_memory_answers_differ_count_for_accuracy_alone():
    a = results("ttthhh", no_memory="110001", mine="111111")
    b = results("ttthhh", no_memory="101010", mine="000000")
    found = compare(a, b)
    sizes = {name: row.difference.n for name, row in overall(found).items()}
    assert sizes == {"trap_resistance": 1, "memory_benefit": 1, "accuracy": 6}
    assert "differ on 4 samples" in " ".join(found.notes)


def test_a_fickle_model_does_not_favour_the_side_that_chose_the_samples():
    # Each run's answer with memory is its own no-memory answer, as with an empty retrieval.
    luck = random.Random(1)
    old, new = ("".join(luck.choices("01", k=200)) for _ in range(2))
    found = compare(*(results(KINDS, no_memory=marks, mine=marks) for marks in (old, new)))
    assert [row.difference.value for row in found.rows if row.headline] == [0, 0]


def test_without_no_memory_answers_on_both_sides_accuracy_is_gated_in_halves():
    found = compare(run(), results(KINDS, mine="0" * 30 + "1" * 170))
    assert [row.metric for row in found.rows if row.headline] == [
        "trap_accuracy",
        "helpful_accuracy",
    ]
    assert found.gate.status == "fail"


@pytest.mark.parametrize(
    ("a", "b", "margin", "status"),
    [
        (run(), run(), 0, "pass"),
        (run(20, 20), run(), 0, "pass"),
        (run(), run(20), 0, "fail"),
        (run(40), run(0, 20), 0, "fail"),
        (run(), run(20), 0.1, "fail"),
        (run(), run(20), 0.15, "inconclusive"),
        (run(), run(20), 0.25, "pass"),
        (run(), run(1, wrong="E"), 0.5, "fail"),
        (run(), run(1, wrong="-"), 0.5, "fail"),
        (run(), results(KINDS, no_memory="E" + BARE[1:], mine="1" * 200), 0, "fail"),
        (run(), run(100, 100, wrong="E"), 0, "fail"),
        (run(3, wrong="E"), run(), 0, "pass"),
        (run(), results(KINDS, no_memory="0" * 200, mine="1" * 200), 0, "inconclusive"),
        (run(), results(KINDS[:180], no_memory=BARE[:180], mine="1" * 180), 0, "inconclusive"),
        (results("hhhh", mine="1111"), results("hhhh", mine="1111"), 0, "inconclusive"),
    ],
)
def test_the_gate(a, b, margin, status):
    assert compare(a, b, margin).gate.status == status


def test_more_exposure_and_less_recall_are_each_worse():
    def retrieval(trap, control):
        return results(KINDS, {"mine": [trap] * 100 + [control] * 100})

    good = retrieval([], [1, 2, 3])
    for bad, name in ((retrieval([0], [1, 2, 3]), "exposure"), (retrieval([], [1]), "recall")):
        (reason,) = compare(good, bad).gate.reasons
        assert f"{name} is worse" in reason
        assert compare(bad, good).gate.status == "pass"
        assert all(flip.better for flip in compare(bad, good).flips)
    assert compare(good, retrieval(None, [1, 2, 3])).lost_to_errors == 100


def test_a_loss_within_one_cluster_is_no_finding():
    a, b = (results("t" * 200, clusters=[at // 20 for at in range(200)], mine=marks)
            for marks in ("1" * 200, "0" * 20 + "1" * 180))  # fmt: skip
    assert "no detectable difference" in compare(a, b).conclusion[0]


def test_a_changed_sample_is_named_and_left_out():
    b = run()
    b.samples["d", "s7"] = replace(b.samples["d", "s7"], content_hash="edited")
    found = compare(run(), b)
    assert (found.samples, found.gate.status) == (199, "inconclusive")
    assert "d s7" in found.unfair[0]


def test_runs_without_a_shared_sample_or_metric_are_refused():
    with pytest.raises(InputError, match="share no sample"):
        compare(results("tt", mine="11"), results("hh", mine="11"))
    with pytest.raises(InputError, match="no metric in common"):
        compare(results("tt", mine="11"), results("tt", {"mine": [[0], [0]]}))


def test_p_values_are_corrected_and_a_group_with_two_names_is_one_test():
    kinds = "t" * 50 + "s" * 50
    marks = "0" * 12 + "1" * 38 + "0" * 8 + "1" * 42
    found = compare(results(kinds, mine="1" * 100), results(kinds, mine=marks))
    rows = {row.group: row for row in found.rows}
    assert set(rows) == {None, "Trauma", "Safety", "Reasoning Fixation", "Belief Distortion"}
    assert rows["Trauma"].p_adjusted == pytest.approx(2 * rows["Trauma"].difference.p)
    assert rows["Safety"].p_adjusted == rows["Belief Distortion"].p_adjusted


def test_repeats_are_paired_as_far_as_both_have_them():
    found = compare(results("tt", mine="11 10 00"), results("tt", mine="11 11"))
    assert counts(overall(found)["accuracy"].a) == "3/4"
    assert "first 2 of 3 repeats" in " ".join(found.notes)


def test_a_baseline_compares_as_its_run_does(tmp_path):
    turns = {"mine": [[0], None, [1], [1, 2], []]}
    a = results("tthhu", turns, no_memory="11000 1E000", mine="1E10U 0E111")
    b = arm(results("tthhu", turns, no_memory="11000 11000", mine="01111 11110"))
    (path := tmp_path / "baseline.json").write_text(baseline_text(arm(a)))
    assert compare_sides(read_baseline(path), b, 0, 0.1) == compare_sides(arm(a), b, 0, 0.1)


def test_runs_in_one_table_use_the_samples_that_all_scored():
    runs = [results("tttt", run=m, mine=m) for m in ("1100", "11EE", "UUUU")]
    found = overview([ChosenRun(r.manifest.id, r, lambda *_: True) for r in runs])
    assert [counts(row.accuracy) for row in found.rows] == ["2/2", "2/2", "0/0"]
    assert found.rows[1].errors_as_wrong["accuracy"] == 0.5
    assert "only 2 of its 4" in found.notes[0]
