"""Seeded simulations of interval coverage, and of the gate's size and power.

    python benchmarks/calibration.py [--trials 1000] [--all]

Each cluster draws its own rate from a beta distribution, whose spread sets the correlation
within clusters. It exits 1 if a design misses its target by more than simulation error.
"""

from __future__ import annotations

import argparse
import math
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from memtrap.comparison.gate import decide, least_and_most_loss
from memtrap.metrics.statistics import Difference, Tally, difference_of, share_of

# The sizes of LoCoMo's ten conversations, in questions.
_LARGE = [199, 105, 193, 260, 242, 158, 190, 239, 196, 204]
# Hundreds of designs are checked, so a few miss by two standard errors by chance.
_STANDARD_ERRORS = 3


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
        sizes = {"single": [1], "seeds": [3, 4], "large": _LARGE}[self.shape]
        return np.resize(sizes, self.clusters)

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
    return decide(losses, margin, 0.1).status == "fail"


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


def findings(trials: int) -> Iterator[Finding]:
    for design in designs((0.01, 0.05, 0.2, 0.5, 0.8, 0.99)):
        yield share_coverage(design, 2 * trials)
    for design in designs((0.05, 0.5, 0.8)):
        yield difference_coverage(design, trials)
    for design, noise in product(designs((0.5, 0.95)), (0.1, 0.6)):
        yield gate_size(design, trials, noise)
    for design, (noise, margin) in product(designs((0.5, 0.95)), ((0, 0), (0.3, 0), (0.1, 0.05))):
        if found := gate_power(design, trials // 2, noise, margin):
            yield found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trials", type=int, default=1000, help="simulated runs per design")
    parser.add_argument("--all", action="store_true", help="print every design, not only misses")
    arguments = parser.parse_args()
    groups: dict[str, list[Finding]] = defaultdict(list)
    for found in findings(arguments.trials):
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
