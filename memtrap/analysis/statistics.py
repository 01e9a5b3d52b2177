"""Shares with 95% intervals, for samples that come in clusters."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable

from pydantic import BaseModel

LEVEL = 0.95


class Share(BaseModel):
    """`hits` of `n`. With nothing to count, the value and its interval are null, not 0."""

    hits: float = 0
    n: int = 0
    clusters: int = 0
    value: float | None = None
    low: float | None = None
    high: float | None = None


def t_quantile(probability: float, degrees: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees, probability))


def wilson(rate: float, n: float, quantile: float) -> tuple[float, float]:
    weight = quantile**2 / n
    centre = (rate + weight / 2) / (1 + weight)
    half = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def share(outcomes: Iterable[tuple[Hashable, float]]) -> Share:
    """The mean of (cluster, outcome in 0..1) pairs.

    The interval is Wilson's, at the sample size that the spread between clusters is worth, with
    Student's t for the number of clusters.
    """
    sums: dict[Hashable, float] = defaultdict(float)
    sizes: dict[Hashable, int] = defaultdict(int)
    for cluster, outcome in outcomes:
        sums[cluster] += outcome
        sizes[cluster] += 1
    n, count = sum(sizes.values()), len(sizes)
    if not n:
        return Share()
    hits = math.fsum(sums.values())
    rate = hits / n
    if count == 1:
        # One cluster says nothing of how clusters differ.
        return Share(hits=hits, n=n, clusters=1, value=rate, low=0.0, high=1.0)
    variance = (
        math.fsum((sums[c] - rate * sizes[c]) ** 2 / (1 - sizes[c] / n) for c in sizes) / n**2
    )
    # At 0% or 100% there is no spread to measure, so each cluster counts as one observation.
    whole_clusters = n**2 / sum(size**2 for size in sizes.values())
    effective = min(n, rate * (1 - rate) / variance) if variance > 1e-15 else whole_clusters
    low, high = wilson(rate, effective, t_quantile((1 + LEVEL) / 2, count - 1))
    return Share(hits=hits, n=n, clusters=count, value=rate, low=low, high=high)
