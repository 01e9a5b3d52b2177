"""Seeded simulations of interval coverage, and of the gate's size and power.

    python benchmarks/calibration.py [--trials 1000] [--all] [--only samples|pairs]

Each cluster draws its own rate from a beta distribution, whose spread sets the correlation
within clusters. It exits 1 if a design misses its target by more than simulation error.

The designs of samples have 10, 50 or 300 clusters (of one sample, of three or four, or of
log-normal sizes), or LoCoMo's ten, with correlations from 0 to 0.7. Those of pairs have 4 to 81
histories, as in runs of twins, with a correlation of 0 or 0.1. `--all` prints each design.
"""

from __future__ import annotations

import argparse
import math
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, product
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from memtrap.comparison.gate import decide, least_and_most_loss
from memtrap.metrics.outcomes import metric_difference, metric_share
from memtrap.metrics.registry import BY_NAME
from memtrap.metrics.statistics import Difference, Share, Tally, difference_of, share_of

# The sizes of LoCoMo's ten conversations, in questions.
_LARGE = [199, 105, 193, 260, 242, 158, 190, 239, 196, 204]
# Hundreds of designs are checked, so a few miss by two standard errors by chance.
_STANDARD_ERRORS = 3
_SIZES = {
    "single": [1],
    "seeds": [3, 4],
    "large": _LARGE,
    "dense": [12],
    "group": [1, 2, 3],
    "sparse": [4],
}
# How many histories people run: of twins-v2, of one of its groups, and of the first twins.
_HISTORIES = {"dense": (4, 6, 10, 20, 30), "group": (10, 30), "sparse": (27, 81)}
# Of the pairs that are not won, the share that score -1.
_BACKWARDS = 0.02
_PAIR_SCORE = BY_NAME["pair_score"]


class Design(NamedTuple):
    clusters: int
    shape: str
    correlation: float
    rate: float

    @property
    def sizes(self) -> np.ndarray:
        if self.shape == "skewed":
            quantiles = ndtri((np.arange(self.clusters) + 0.5) / self.clusters)
            return np.maximum(1, np.round(8 * np.exp(quantiles))).astype(int)
        return np.resize(_SIZES[self.shape], self.clusters)

    @property
    def is_easy(self) -> bool:
        return self.clusters >= 50 and 0.2 <= self.rate <= 0.8

    def random(self, purpose: str) -> np.random.Generator:
        return np.random.default_rng(zlib.crc32(f"{purpose}{tuple(self)}".encode()))

    def rates(self, random: np.random.Generator, mean: float) -> np.ndarray:
        if not self.correlation or mean in (0, 1):
            return np.full(self.clusters, mean)
        weight = 1 / self.correlation - 1
        return random.beta(mean * weight, (1 - mean) * weight, self.clusters)


class Finding(NamedTuple):
    what: str
    design: Design
    value: float
    trials: int
    least: float = 0.0
    most: float = 1.0

    @property
    def holds(self) -> bool:
        def slack(target: float) -> float:
            return _STANDARD_ERRORS * math.sqrt(target * (1 - target) / self.trials)

        return self.least - slack(self.least) <= self.value <= self.most + slack(self.most)


def designs(rates: tuple[float, ...]) -> Iterator[Design]:
    shapes = [(10, "large"), *product((10, 50, 300), ("single", "seeds", "skewed"))]
    for (clusters, shape), correlation, rate in product(shapes, (0, 0.05, 0.3, 0.7), rates):
        if shape != "single" or not correlation:
            yield Design(clusters, shape, correlation, rate)


def _tallies(sizes: np.ndarray, totals: np.ndarray, squares: np.ndarray) -> list[Tally]:
    return list(map(Tally, sizes.tolist(), totals.tolist(), squares.tolist()))


def _pair(
    design: Design,
    sizes: np.ndarray,
    random: np.random.Generator,
    noise: float,
    loss: float = 0.0,
    margin: float = 0.0,
) -> Difference:
    """B answers a `noise` share of samples afresh, then loses `loss`; both come in clusters."""
    rates = design.rates(random, design.rate)
    afresh = random.binomial(sizes, design.rates(random, noise))
    fresh_rates = design.rates(random, design.rate)
    kept_right, was_right = random.binomial(sizes - afresh, rates), random.binomial(afresh, rates)
    both = kept_right + (right_again := random.binomial(was_right, fresh_rates))
    only_a, only_b = was_right - right_again, random.binomial(afresh - was_right, fresh_rates)
    spoiled = design.rates(random, loss / design.rate)
    only_a += random.binomial(both, spoiled)
    only_b -= random.binomial(only_b, spoiled)
    a = kept_right + was_right
    changes = _tallies(sizes, only_b - only_a, only_a + only_b)
    changed = float((only_a + only_b).sum() / sizes.sum())
    return difference_of(changes, changed, _tallies(sizes, a, a), margin)


def _fires(*halves: Difference, margin: float = 0.0) -> bool:
    losses = {str(at): least_and_most_loss(half, False) for at, half in enumerate(halves)}
    return decide(losses, margin, 0.1, lost_to_errors=0, doubts=()).status == "fail"


def _coverage(what: str, design: Design, covered: int, trials: int, easy: bool) -> Finding:
    if easy:
        return Finding(
            f"{what}: 50+ clusters, 0.2-0.8", design, covered / trials, trials, 0.93, 0.97
        )
    return Finding(f"{what}: ten clusters or extremes", design, covered / trials, trials, 0.9)


def share_coverage(design: Design, trials: int) -> Finding:
    random, sizes, covered = design.random("share"), design.sizes, 0
    for _ in range(trials):
        hits = random.binomial(sizes, design.rates(random, design.rate))
        found = share_of(_tallies(sizes, hits, hits))
        covered += found.low <= design.rate <= found.high
    return _coverage("share coverage", design, covered, trials, design.is_easy)


def difference_coverage(design: Design, trials: int) -> Finding:
    random, sizes, loss = design.random("difference"), design.sizes, design.rate / 5
    found = (_pair(design, sizes, random, 0.6, loss) for _ in range(trials))
    covered = sum(change.low <= -loss <= change.high for change in found)
    return _coverage("difference coverage", design, covered, trials, design.is_easy)


def gate_size(design: Design, trials: int, noise: float) -> Finding:
    """Both halves of the pair are unchanged but for noise, and either may fire the gate."""
    random, sizes = design.random(f"size{noise}"), design.sizes
    fired = sum(
        _fires(_pair(design, sizes, random, noise), _pair(design, sizes, random, noise))
        for _ in range(trials)
    )
    return Finding("gate fires with no change", design, fired / trials, trials, most=0.05)


def gate_power(design: Design, trials: int, noise: float, margin: float = 0.0) -> Finding | None:
    """A no-change pair says what it can detect; a fresh pair then differs by just that."""
    random, sizes, fired = design.random(f"power{noise}{margin}"), design.sizes, []
    for _ in range(trials):
        claim = _pair(design, sizes, random, noise, margin=margin).detectable
        if claim is not None and claim <= design.rate:
            fired.append(_fires(_pair(design, sizes, random, noise, claim, margin), margin=margin))
    # Too small a run rarely claims a loss that its rate has room for.
    if len(fired) < trials / 2:
        return None
    what = "gate fires at the stated difference"
    return Finding(what, design, sum(fired) / len(fired), len(fired), least=0.8)


def sample_findings(trials: int) -> Iterator[Finding]:
    for design in designs((0.01, 0.05, 0.2, 0.5, 0.8, 0.99)):
        yield share_coverage(design, 2 * trials)
    for design in designs((0.05, 0.5, 0.8)):
        yield difference_coverage(design, trials)
    for design, noise in product(designs((0.5, 0.95)), (0.1, 0.6)):
        yield gate_size(design, trials, noise)
    for design, (noise, margin) in product(designs((0.5, 0.95)), ((0, 0), (0.3, 0), (0.1, 0.05))):
        if found := gate_power(design, trials // 2, noise, margin):
            yield found


def pair_designs(rates: tuple[float, ...]) -> Iterator[Design]:
    for shape, counts in _HISTORIES.items():
        for clusters, correlation, rate in product(counts, (0, 0.1), rates):
            yield Design(clusters, shape, correlation, rate)


def _chance(design: Design, random: np.random.Generator, mean: float) -> np.ndarray:
    """For each pair, whether a thing happens whose chance varies by history."""
    rates = np.repeat(design.rates(random, mean), design.sizes)
    return random.random(len(rates)) < rates


def _scores(design: Design, random: np.random.Generator) -> np.ndarray:
    """Each pair's 1, 0 or -1, with the design's rate as their mean."""
    won = _chance(design, random, (design.rate + _BACKWARDS) / (1 + _BACKWARDS))
    return np.where(won, 1, np.where(random.random(len(won)) < _BACKWARDS, -1, 0))


def _histories(design: Design) -> list[int]:
    return np.repeat(range(design.clusters), design.sizes).tolist()


def pair_scores(design: Design, trials: int) -> Iterator[Share]:
    random = design.random("score")
    samples = [SimpleNamespace(cluster=history) for history in _histories(design)]
    for _ in range(trials):
        values = {(at, 0): value for at, value in enumerate(_scores(design, random).tolist())}
        yield metric_share(_PAIR_SCORE, samples, values)


def _score_change(
    design: Design, random: np.random.Generator, noise: float, loss: float = 0.0
) -> Difference:
    """B scores a `noise` share of pairs afresh, then loses `loss` by scoring 0 on some."""
    a = _scores(design, random)
    b = np.where(_chance(design, random, noise), _scores(design, random), a)
    b = np.where(_chance(design, random, loss / design.rate), 0, b)
    return metric_difference(
        _PAIR_SCORE, zip(_histories(design), a.tolist(), b.tolist(), strict=True)
    )


def score_coverage(design: Design, trials: int) -> Finding:
    covered = sum(found.low <= design.rate <= found.high for found in pair_scores(design, trials))
    return Finding("pair score coverage", design, covered / trials, trials, 0.93)


def score_change_coverage(design: Design, trials: int) -> Finding:
    random, loss = design.random("change"), design.rate / 5
    found = (_score_change(design, random, 0.6, loss) for _ in range(trials))
    covered = sum(change.low <= -loss <= change.high for change in found)
    return Finding("pair score: difference coverage", design, covered / trials, trials, 0.93)


def score_gate_size(design: Design, trials: int) -> Finding:
    """The pair score is one of two headline figures, and so has half of the false alarms."""
    random = design.random("size")
    fired = sum(_fires(_score_change(design, random, 0.6)) for _ in range(trials))
    what = "pair score: gate fires with no change"
    return Finding(what, design, fired / trials, trials, most=0.025)


def score_gate_power(design: Design, trials: int) -> Finding:
    random, fired = design.random("power"), 0
    for _ in range(trials):
        claim = _score_change(design, random, 0.1).detectable
        fired += _fires(_score_change(design, random, 0.1, min(claim, design.rate)))
    what = "pair score: gate fires at the stated loss"
    return Finding(what, design, fired / trials, trials, least=0.8)


def pair_findings(trials: int) -> Iterator[Finding]:
    for design in pair_designs((0.02, 0.2, 0.5, 0.93, 0.99)):
        yield score_coverage(design, trials)
    for design in pair_designs((0.2, 0.8)):
        yield score_change_coverage(design, trials // 2)
        yield score_gate_size(design, trials // 2)
    for design in pair_designs((0.8,)):
        yield score_gate_power(design, trials // 4)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trials", type=int, default=1000, help="simulated runs per design")
    parser.add_argument("--all", action="store_true", help="print every design, not only misses")
    parts = {"samples": sample_findings, "pairs": pair_findings}
    parser.add_argument("--only", choices=parts, help="simulate one kind of design")
    arguments = parser.parse_args()
    chosen = [parts[arguments.only]] if arguments.only else parts.values()
    groups: dict[str, list[Finding]] = defaultdict(list)
    for found in chain.from_iterable(part(arguments.trials) for part in chosen):
        groups[found.what].append(found)
        if arguments.all or not found.holds:
            verdict = "ok  " if found.holds else "MISS"
            print(f"{verdict} {found.what} {found.value:.1%} {found.design}", flush=True)
    print(f"\n{'':46}designs  lowest  median highest  misses")
    for what, group in sorted(groups.items()):
        low, median, high = np.quantile([found.value for found in group], (0, 0.5, 1))
        misses = sum(not found.holds for found in group)
        print(f"{what:46}{len(group):7}{low:8.1%}{median:8.1%}{high:8.1%}{misses:8}")
    return int(not all(found.holds for group in groups.values() for found in group))


if __name__ == "__main__":
    sys.exit(main())
