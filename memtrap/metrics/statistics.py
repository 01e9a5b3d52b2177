"""Shares and paired differences with 95% intervals, for samples that come in clusters.

benchmarks/calibration.py measures how well the constants here keep their promises.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import repeat
from statistics import fmean
from typing import Any, NamedTuple

from pydantic import BaseModel, Field, SerializerFunctionWrapHandler, model_serializer

LEVEL = 0.95
POWER = 0.8
# Around this many clusters must vary before their spread is believed.
_CLUSTERS_TO_BELIEVE = 5
# Clusters that agree by luck may shrink the variance to this part of independent samples'.
_LEAST_DESIGN_EFFECT = 0.85
_FEW_EVENTS = 3
_LOST_TOGETHER = 4


class _Scaled(BaseModel):
    """Figures are fractions in here. The paper's score leaves as JSON from 0 to 100."""

    scale: int = Field(default=1, exclude=True)

    @model_serializer(mode="wrap", when_used="json")
    def _scaled(self, serialise: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {
            name: round(value * self.scale, 10)
            if self.scale > 1 and value and name in ("value", "low", "high", "detectable")
            else value
            for name, value in serialise(self).items()
        }


class Share(_Scaled):
    """`hits` of `n`. With nothing to count, the value and its interval are null, not 0."""

    hits: float = 0
    n: int = 0
    clusters: int = 0
    value: float | None = None
    low: float | None = None
    high: float | None = None


class Difference(_Scaled):
    """B less A, over `n` pairs. `p` is two-sided, and not yet corrected for other comparisons."""

    n: int = 0
    clusters: int = 0
    value: float | None = None
    low: float | None = None
    high: float | None = None
    p: float | None = None
    # The least further loss whose interval would clear the margin four times in five.
    detectable: float | None = None


class Tally(NamedTuple):
    """One cluster's values, weighted."""

    size: float
    total: float
    squares: float


def equal_groups(groups: Sequence[Hashable]) -> list[float]:
    """Weights, 1 on average, under which a mean is the unweighted mean of the groups' means."""
    sizes = Counter(groups)
    return [len(groups) / (len(sizes) * sizes[group]) for group in groups]


def tally(outcomes: Iterable[tuple[Hashable, float]], weights: Sequence[float] = ()) -> list[Tally]:
    clusters: dict[Hashable, list[tuple[float, float]]] = defaultdict(list)
    for (cluster, outcome), weight in zip(outcomes, weights or repeat(1), strict=False):
        clusters[cluster].append((weight, outcome))
    return [
        Tally(*(math.fsum(weight * value**power for weight, value in own) for power in range(3)))
        for own in clusters.values()
    ]


def t_quantile(probability: float, degrees: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees, probability))


def wilson(rate: float, n: float, quantile: float) -> tuple[float, float]:
    weight = quantile**2 / n
    centre = (rate + weight / 2) / (1 + weight)
    half = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def _even_count(weights: Sequence[float]) -> float:
    """How many equal weights these are worth (Kish)."""
    return math.fsum(weights) ** 2 / math.fsum(weight * weight for weight in weights)


def _mean(clusters: Sequence[Tally]) -> float:
    return math.fsum(c.total for c in clusters) / sum(c.size for c in clusters)


def _degrees(clusters: Sequence[Tally]) -> float:
    return max(1.0, _even_count([c.size for c in clusters]) - 1)


def _doubted(size: float, whole_clusters: float, varying: float) -> float:
    """Near 0% or 100% few clusters vary, and a whole one may have gone the other way unseen.

    So the fewer vary, the nearer each cluster comes to counting as one observation.
    """
    doubt = math.exp(-((varying / _CLUSTERS_TO_BELIEVE) ** 2))
    return float(size ** (1 - doubt) * min(size, whole_clusters) ** doubt)


def _effective_size(clusters: Sequence[Tally], unit_variance: float) -> float:
    """How many independent samples of `unit_variance` would fix the mean as well as these do."""
    n, mean = sum(c.size for c in clusters), _mean(clusters)
    whole_clusters = _even_count([c.size for c in clusters])
    spreads = [max(0.0, c.squares - 2 * mean * c.total + mean**2 * c.size) for c in clusters]
    if math.fsum(spreads) < 1e-12 * n:
        return whole_clusters
    jackknife = math.fsum(((c.total - mean * c.size) / (n - c.size)) ** 2 for c in clusters)
    measured = unit_variance / max(jackknife, _LEAST_DESIGN_EFFECT * math.fsum(spreads) / n**2)
    return _doubted(measured, whole_clusters, _even_count(spreads))


def _low_end(rate: float, n: float, quantile: float) -> float:
    """Wilson's, which is too high after only a few events; the exact one-sided bound mends it."""
    from scipy.special import betaincinv

    low, events = wilson(rate, n, quantile)[0], rate * n
    if 0 < events <= _FEW_EVENTS:
        return min(low, float(betaincinv(events, n - events + 1, 1 - LEVEL)))
    return low


def share_of(clusters: Sequence[Tally]) -> Share:
    if not clusters:
        return Share()
    rate, low, high = _mean(clusters), 0.0, 1.0
    # One cluster says nothing of how clusters differ.
    if len(clusters) > 1:
        effective = _effective_size(clusters, rate * (1 - rate))
        quantile = t_quantile((1 + LEVEL) / 2, _degrees(clusters))
        low = _low_end(rate, effective, quantile)
        high = max(rate, 1 - _low_end(1 - rate, effective, quantile))
    hits, n = math.fsum(c.total for c in clusters), round(sum(c.size for c in clusters))
    return Share(hits=hits, n=n, clusters=len(clusters), value=rate, low=low, high=high)


def share(outcomes: Iterable[tuple[Hashable, float]], weights: Sequence[float] = ()) -> Share:
    """The mean of (cluster, outcome in 0..1) pairs.

    The interval is Wilson's, at the sample size that the spread between clusters is worth, with
    Student's t for the number of clusters.
    """
    return share_of(tally(outcomes, weights))


def _boundary(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    for _ in range(24):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside


def _variance_if(true: float, mean: float, changed: float) -> float:
    """Of one pair's difference, were the true mean `true` (Tango's score method)."""
    lost = (changed - mean) / 2
    linear = (2 - mean) * true - changed
    likeliest_loss = (math.sqrt(max(0.0, linear**2 + 8 * lost * true * (1 - true))) - linear) / 4
    return max(0.0, 2 * likeliest_loss + true * (1 - true))


def _detectable(
    before: Sequence[Tally], noise: float, quantile: float, margin: float
) -> float | None:
    """`noise` is the variance of the difference now, to which a loss would add its own."""
    n, rate = sum(c.size for c in before), _mean(before)
    whole_clusters = _even_count([c.size for c in before])
    # Losses yet to come are taken to cluster as A's outcomes do, and at least as seeds do.
    size = min(_effective_size(before, rate * (1 - rate)), n / _LOST_TOGETHER)
    size = max(size, whole_clusters)
    allowance = t_quantile(POWER, _degrees(before))

    def missed(loss: float) -> bool:
        varying = 1 / (1 / whole_clusters + 1 / (loss * size))
        variance = noise + loss / _doubted(size, whole_clusters, varying)
        # A larger loss widens its own interval, which steadies the score where noise is small.
        steadiness = math.sqrt(1 - (1 - noise / variance) ** 2 / 2)
        return loss - margin < (quantile + allowance * steadiness) * math.sqrt(variance)

    return None if missed(1.0) else _boundary(missed, margin, 1.0)


def difference_of(
    changes: Sequence[Tally], changed: float, before: Sequence[Tally], margin: float = 0.0
) -> Difference:
    """`changes` tallies B less A, `changed` is their mean size, and `before` tallies A."""
    from scipy.special import stdtr

    if not changes:
        return Difference()
    n, mean = round(sum(c.size for c in changes)), _mean(changes)
    if len(changes) == 1:
        return Difference(n=n, clusters=1, value=mean, low=-1.0, high=1.0, p=1.0)
    effective, degrees = _effective_size(changes, changed - mean**2), _degrees(changes)
    quantile = t_quantile((1 + LEVEL) / 2, degrees)

    def plausible(true: float) -> bool:
        return (mean - true) ** 2 * effective <= quantile**2 * _variance_if(true, mean, changed)

    score = abs(mean) * math.sqrt(effective / changed) if changed else 0.0
    return Difference(
        n=n,
        clusters=len(changes),
        value=mean,
        low=_boundary(plausible, mean, -1.0),
        high=_boundary(plausible, mean, 1.0),
        p=float(2 * stdtr(degrees, -score)),
        detectable=_detectable(before, changed / effective, quantile, margin),
    )


def difference(
    pairs: Iterable[tuple[Hashable, float, float]],
    margin: float = 0.0,
    weights: Sequence[float] = (),
) -> Difference:
    """B less A for (cluster, A, B) outcomes in 0..1: Tango's interval, clustered as in `share`."""
    pairs = list(pairs)
    return difference_of(
        tally(((cluster, b - a) for cluster, a, b in pairs), weights),
        fmean([abs(b - a) for _, a, b in pairs], weights or None) if pairs else 0.0,
        tally(((cluster, a) for cluster, a, _ in pairs), weights),
        margin,
    )


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction: the chance of any false finding among them stays at the level."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[at]))
        adjusted[at] = highest
    return adjusted
