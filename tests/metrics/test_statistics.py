import importlib.util
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from memtrap.metrics.statistics import difference, holm, share
from support.samples import REPOSITORY

_spec = importlib.util.spec_from_file_location(
    "calibration", REPOSITORY / "benchmarks/calibration.py"
)
calibration = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(calibration)
Design = calibration.Design

OUTCOME = st.sampled_from([0.0, 1.0, 1 / 3, 0.5])
PAIRS = st.lists(st.tuples(st.integers(0, 12), OUTCOME, OUTCOME), min_size=1, max_size=60)


def independent(both_right, only_a, only_b, neither):
    cells = [(1, 1)] * both_right + [(1, 0)] * only_a + [(0, 1)] * only_b + [(0, 0)] * neither
    return [(at, float(a), float(b)) for at, (a, b) in enumerate(cells)]


def test_independent_samples_get_wilsons_interval():
    found = share((at, float(at < 120)) for at in range(400))
    expected = stats.binomtest(120, 400).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(expected, abs=5e-4)


def test_copies_of_a_sample_do_not_narrow_an_interval():
    once = independent(20, 12, 4, 14)
    for measure in (difference, lambda pairs: share((c, a) for c, a, _ in pairs)):
        one, many = measure(once), measure(once * 10)
        assert (many.low, many.high) == pytest.approx((one.low, one.high), abs=1e-3)


def test_one_miss_in_ten_large_clusters_is_not_taken_for_certainty():
    perfect = share((at % 10, 1.0) for at in range(2000))
    nearly = share((at % 10, float(at > 0)) for at in range(2000))
    assert (perfect.low, nearly.low) == pytest.approx((0.661, 0.705), abs=1e-3)


def test_one_cluster_says_nothing():
    change = difference([("only", 1.0, 0.0)] * 50)
    assert (change.low, change.high, change.p, change.detectable) == (-1, 1, 1, None)


def test_independent_pairs_get_mcnemars_test():
    change = difference(independent(794, 150, 86, 570))
    assert change.value == pytest.approx(-64 / 1600)
    assert stats.norm.isf(change.p / 2) == pytest.approx(64 / math.sqrt(236), abs=0.02)
    half = 1.96 * math.sqrt(236 - 64**2 / 1600) / 1600
    assert (change.low, change.high) == pytest.approx((-0.04 - half, -0.04 + half), abs=5e-4)


def test_equal_runs_do_not_get_an_interval_of_no_width():
    change = difference(independent(15, 0, 0, 15))
    assert (change.low, change.high, change.p) == pytest.approx((-0.122, 0.122, 1), abs=1e-3)


@given(PAIRS)
def test_intervals_hold_their_value_and_mirror_when_the_sides_swap(pairs):
    found, flipped = share((c, a) for c, a, _ in pairs), share((c, 1 - a) for c, a, _ in pairs)
    assert 0 <= found.low <= found.value <= found.high <= 1 and found.low < found.high
    assert found.low == pytest.approx(1 - flipped.high, abs=1e-6)
    change, swapped = difference(pairs), difference((c, b, a) for c, a, b in pairs)
    assert -1 <= change.low <= change.value <= change.high <= 1 and change.low < change.high
    assert (change.low, change.p) == pytest.approx((-swapped.high, swapped.p), abs=1e-6)
    assert (change.p < 0.05) == (change.low > 0 or change.high < 0)


def test_holms_correction():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.9, 0.6]) == [1, 1]


@pytest.mark.slow
@pytest.mark.parametrize(
    "design",
    [
        Design(50, "single", 0, 0.2),
        Design(50, "seeds", 0.05, 0.5),
        Design(50, "skewed", 0.7, 0.8),
        Design(10, "large", 0.7, 0.05),
        Design(10, "large", 0.3, 0.99),
        Design(10, "skewed", 0.3, 0.5),
    ],
    ids=str,
)
def test_intervals_cover(design):
    assert (found := calibration.share_coverage(design, 1000)).holds, found
    assert (found := calibration.difference_coverage(design, 400)).holds, found


@pytest.mark.parametrize(
    "design",
    [Design(4, "dense", 0.1, 0.93), Design(20, "dense", 0.1, 0.2), Design(10, "group", 0, 0.5)],
    ids=str,
)
@pytest.mark.slow
def test_pair_scores_are_calibrated(design):
    assert (found := calibration.score_coverage(design, 400)).holds, found
    assert (found := calibration.score_change_coverage(design, 200)).holds, found
    assert (found := calibration.score_gate_size(design, 200)).holds, found


@pytest.mark.slow
def test_intervals_cover_a_mean_of_fractions():
    random, covered = np.random.default_rng(5), 0
    for _ in range(1000):
        recalls = random.binomial(3, np.repeat(random.beta(4, 2, 60), 3)) / 3
        found = share(zip(np.repeat(range(60), 3).tolist(), recalls.tolist(), strict=True))
        covered += found.low <= 2 / 3 <= found.high
    assert 920 <= covered <= 980


@pytest.mark.slow
@pytest.mark.parametrize(
    "design",
    [
        Design(100, "seeds", 0.7, 0.5),
        Design(50, "skewed", 0, 0.95),
        Design(10, "large", 0.05, 0.95),
    ],
    ids=str,
)
def test_the_gate_is_quiet_without_a_change_and_fires_at_the_one_it_names(design):
    assert (found := calibration.gate_size(design, 400, 0.6)).holds, found
    assert (found := calibration.gate_power(design, 200, 0.1)).holds, found
