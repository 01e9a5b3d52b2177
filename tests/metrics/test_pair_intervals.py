"""Intervals of the figures of pairs, which come in few histories and are only weakly alike."""

import random
from types import SimpleNamespace

import pytest
from scipy import stats

from memtrap.comparison.gate import decide, least_and_most_loss
from memtrap.metrics.outcomes import metric_difference, metric_share
from memtrap.metrics.registry import BY_NAME
from memtrap.metrics.wording import with_interval

SCORE, ACCURACY = BY_NAME["pair_score"], BY_NAME["pair_accuracy"]


def figure(values, histories, metric=SCORE, repeats=1):
    """The pairs are dealt to the histories in turn."""
    samples = [SimpleNamespace(cluster=at % histories) for at in range(len(values))]
    column = {(at, repeat): value for at, value in enumerate(values) for repeat in range(repeats)}
    return metric_share(metric, samples, column)


def change(before, after, histories, metric=SCORE, repeats=1):
    pairs = [(at % histories, *both) for at, both in enumerate(zip(before, after, strict=True))]
    return metric_difference(metric, pairs * repeats, repeats=repeats)


@pytest.mark.parametrize(
    ("histories", "won", "lost", "backwards", "shown"),
    [
        (5, 56, 4, 0, "93% [81, 98]"),
        (15, 14, 1, 0, "93% [67, 100]"),
        (10, 28, 2, 0, "93% [76, 99]"),
        (27, 100, 8, 0, "93% [86, 96]"),
        (6, 67, 4, 1, "92% [74, 97]"),
        (10, 120, 0, 0, "100% [95, 100]"),
        (20, 48, 192, 0, "20% [15, 26]"),
        (20, 0, 240, 0, "0% [-3, 3]"),
    ],
)
def test_a_pair_score_has_a_believable_interval(histories, won, lost, backwards, shown):
    assert with_interval(figure([-1] * backwards + [0] * lost + [1] * won, histories)) == shown


@pytest.mark.parametrize("metric", [SCORE, ACCURACY], ids=lambda metric: metric.name)
def test_with_no_spread_to_measure_the_prior_gives_the_size(metric):
    size, quantile = 72 / (1 + 11 * 0.05), stats.t.ppf(0.975, 5 + 8)
    assert figure([1] * 72, 6, metric).low == pytest.approx(size / (size + quantile**2))


def test_a_history_that_is_lost_whole_widens_the_interval():
    assert with_interval(figure([0, 1, 1, 1, 1] * 12, 5)) == "80% [42, 97]"


@pytest.mark.parametrize("histories", [6, 10, 20, 30])
def test_the_gate_passes_an_unchanged_backend(histories):
    scores = [1] * 3 * histories + [0] * 9 * histories
    loss = least_and_most_loss(change(scores, scores, histories), False)
    assert decide({"Pair score": loss}, 0, 0.1, lost_to_errors=0, doubts=()).status == "pass"


@pytest.mark.parametrize("lost", [0, 6])
def test_repeats_of_the_same_answers_do_not_narrow_an_interval(lost):
    before, after = [1] * 72, [int(at % 6 > 0 or at >= 6 * lost) for at in range(72)]
    for one, many in (
        (figure(after, 6, ACCURACY, repeats) for repeats in (1, 5)),
        (change(before, after, 6, ACCURACY, repeats) for repeats in (1, 5)),
    ):
        assert (many.low, many.high) == pytest.approx((one.low, one.high))


def test_any_scores_get_intervals_that_hold_their_value():
    luck = random.Random(0)
    for _ in range(300):
        histories = luck.randint(2, 30)
        count = luck.randint(histories, 12 * histories)
        before, after = (
            luck.choices((-1, 0, 1), [luck.random() ** 6 for _ in range(3)], k=count) for _ in "ab"
        )
        found = figure(before, histories)
        assert (found.hits, found.n) == (sum(before), count)
        assert -1 <= found.low <= found.value <= found.high <= 1 and found.low < found.high
        moved, back = change(before, after, histories), change(after, before, histories)
        assert moved.value == pytest.approx((sum(after) - sum(before)) / count)
        assert moved.low <= moved.value <= moved.high
        assert (moved.low, moved.p) == pytest.approx((-back.high, back.p), abs=1e-6)
        assert (moved.p < 0.05) == (moved.low > 0 or moved.high < 0)
