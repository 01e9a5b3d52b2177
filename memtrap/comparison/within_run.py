"""Compares the rows of one run two at a time, each time as `compare` would."""

from collections.abc import Mapping
from typing import NamedTuple

from memtrap.comparison.differences import corrected, paired_difference
from memtrap.comparison.pairing import Pairing, line_up
from memtrap.comparison.sides import make_side
from memtrap.metrics.outcomes import Column
from memtrap.metrics.registry import MAJOR
from memtrap.metrics.results import Results
from memtrap.metrics.statistics import Difference
from memtrap.tasks.metric import Metric


class Finding(NamedTuple):
    """B less A on a headline metric."""

    metric: Metric
    difference: Difference
    p_adjusted: float | None
    # The pairs or samples that both have, each counted once.
    size: int


class Rows:
    """One model's conditions, or without a model, the sources.

    A sweep has a thousand pairs of rows, so all that depends on one row alone is worked out once.
    """

    def __init__(self, results: Results, model: str | None, names: list[str]) -> None:
        self._samples = results.samples
        self._sides = {name: make_side(results, name, model, {}) for name in names}
        self._gives: Mapping[str, tuple[bool, ...]] = {
            name: (side.has_verdicts, *map(side.has, MAJOR)) for name, side in self._sides.items()
        }
        self._headlines: dict[tuple[object, object], list[Metric]] = {}
        self._columns: dict[tuple[Metric, str], Column] = {}

    def compare(self, a: str, b: str) -> list[Finding]:
        pairing = Pairing(self._sides[a], self._sides[b], self._samples)
        if (kinds := (self._gives[a], self._gives[b])) not in self._headlines:
            self._headlines[kinds] = pairing.metrics()[0]
        pairs = {}
        for metric in self._headlines[kinds]:
            for name in (name for name in (a, b) if (metric, name) not in self._columns):
                self._columns[metric, name] = pairing.column(metric, self._sides[name])
            every = line_up(metric, self._columns[metric, a], self._columns[metric, b])
            pairs[metric] = [pair for pair in every if not pair.failed]
        found = {m: paired_difference(m, self._samples, sound) for m, sound in pairs.items()}
        adjusted = corrected(found)
        return [
            Finding(metric, found[metric], adjusted.get(metric), len({pair.key for pair in sound}))
            for metric, sound in pairs.items()
        ]
