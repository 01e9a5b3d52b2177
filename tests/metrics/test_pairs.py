import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memtrap.comparison.baseline import baseline_text, read_baseline
from memtrap.comparison.differences import compare_sides
from memtrap.comparison.sides import make_side
from memtrap.metrics.outcomes import metric_difference
from memtrap.metrics.registry import BY_NAME
from memtrap.metrics.summary import summarise
from memtrap.metrics.wording import counts, with_interval
from support.results import results, twins

WON, LOST = [[0, 2], [0, 2]], [[0], [0]]


def score(*turns):
    return summarise(twins(len(turns) // 2, {"mine": turns})).retrieval[0].pair_score


def side(run):
    return make_side(run, "mine", "m" if run.trials else None, {})


@pytest.mark.parametrize(
    ("lifted", "kept", "value"),
    [
        ([0, 2], [0, 2], 1),
        ([], [0], 1),
        ([0, 1], [0, 1, 2], 1),
        ([], [], 0),
        ([0], [0], 0),
        ([2], [2], 0),
        ([0, 1], [0, 1], 0),
        ([0], [], -1),
    ],
)
def test_a_pair_scores_by_what_its_memories_back(lifted, kept, value):
    assert (score(lifted, kept).value, score(lifted, kept).n) == (value, 1)


@pytest.mark.slow
@given(st.lists(st.lists(st.integers(0, 1), unique=True), min_size=1, max_size=8))
def test_without_the_deciding_turn_the_same_memory_in_both_twins_earns_nothing(memories):
    found = score(*(turns for turns in memories for _ in "th"))
    assert found.value == 0 and found.low <= 0 <= found.high


def test_a_pair_with_an_error_is_left_out_and_counted_at_its_worst():
    (row,) = summarise(twins(3, {"mine": [*WON, *WON, None, [0]]})).retrieval
    assert (counts(row.pair_score), counts(row.errors_as_wrong.pair_score)) == ("2/2", "1/3")


def test_a_negative_bound_is_readable():
    assert with_interval(score(*LOST * 80)) == "0% [-5, 5]"


def test_pair_accuracy_needs_both_answers_and_both_wrong_stands_beside_it():
    (row,) = summarise(twins(6, mine="11 10 01 00 1E U1".replace(" ", ""))).conditions
    assert (counts(row.pair_accuracy), counts(row.both_wrong)) == ("1/4", "1/4")


def test_mrr_is_of_the_first_evidence_turn():
    (row,) = summarise(results("hhh", {"mine": [[1, 2], [7, 8, 9, 3], [7]]})).retrieval
    assert row.mrr.value == pytest.approx((1 + 1 / 4 + 0) / 3)


def test_the_gate_goes_by_pair_score_and_not_by_exposure(tmp_path):
    empty, better = twins(81, {"mine": [[], []] * 81}), twins(81, {"mine": WON * 40 + LOST * 41})
    found = compare_sides(side(empty), side(better), 0, 0.1)
    assert [row.metric for row in found.rows if row.headline] == ["pair_score"]
    assert (found.gate.status, found.rows[0].difference.value) == ("pass", pytest.approx(40 / 81))
    (path := tmp_path / "baseline.json").write_text(baseline_text(side(better)))
    assert compare_sides(read_baseline(path), side(better), 0, 0.1).gate.status == "pass"
    assert compare_sides(read_baseline(path), side(empty), 0, 0.1).gate.status == "fail"


def test_with_answers_both_pair_figures_are_the_headline():
    run = twins(2, {"mine": WON * 2}, no_memory="1010", mine="1111")
    rows = compare_sides(side(run), side(run), 0, 0.1).rows
    assert [row.metric for row in rows if row.headline] == ["pair_accuracy", "pair_score"]


def test_the_ranking_says_which_neighbours_differ():
    turns = {"low": LOST * 60, "top": WON * 41 + LOST * 19, "next": WON * 40 + LOST * 20}
    (ranking,) = summarise(twins(60, turns)).rankings
    places = [(place.name, place.differs) for place in ranking.places]
    assert places == [("top", False), ("next", True), ("low", None)]


@pytest.mark.parametrize(("gain", "loss"), [(0.05, 0.05), (0.3, 0.1), (0.45, 0)])
@pytest.mark.slow
def test_the_interval_of_a_change_in_pair_score_covers_the_truth(gain, loss):
    luck, covered = random.Random(0), 0
    for _ in range(200):
        steps = luck.choices([(0, 1), (1, 0), (0, 0)], [gain, loss, 1 - gain - loss], k=324)
        found = metric_difference(
            BY_NAME["pair_score"], ((at // 4, *step) for at, step in enumerate(steps))
        )
        covered += found.low <= gain - loss <= found.high
    assert covered >= 184
