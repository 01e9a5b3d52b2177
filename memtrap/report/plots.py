"""The geometry of the report's plots, in SVG units. The template draws it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product

from memtrap.analysis.statistics import Share
from memtrap.text import shorten

Box = tuple[float, float, float, float]
_LETTER_WIDTH, _LINE_HEIGHT, _DOT = 7.4, 15, 7


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    left: int
    right: int
    top: int
    bottom: int

    def x(self, share: float | None) -> float:
        return round(self.left + (share or 0) * (self.right - self.left), 1)

    def y(self, share: float | None) -> float:
        return round(self.bottom - max(share or 0, 0) * (self.bottom - self.top), 1)


PAIR = Frame(width=480, height=440, left=62, right=462, top=26, bottom=386)
CURVE = Frame(width=480, height=270, left=46, right=462, top=12, bottom=222)


@dataclass(frozen=True)
class Point:
    name: str
    label: str
    tip: str
    colour: int
    across: Share
    up: Share
    hollow: bool = False
    # The name of the point from which an arrow leads here.
    after: str | None = None


@dataclass
class Dot:
    point: Point
    x: float
    y: float
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    arrow: Box | None = None
    # How many later dots cover this one. It grows by as many rings, and so stays in sight.
    covered: int = 0
    label_at: tuple[float, float] | None = None

    @property
    def label(self) -> str:
        return shorten(self.point.label, 26)


def _overlaps(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _place_labels(dots: Sequence[Dot]) -> None:
    """Each label takes a free corner of its dot. With none free, the table is its legend."""
    taken: list[Box] = [(d.x - _DOT, d.y - _DOT, d.x + _DOT, d.y + _DOT) for d in dots]
    for dot in dots:
        if dot.arrow:
            x1, y1, x2, y2 = dot.arrow
            steps = ((x1 + (x2 - x1) * n / 12, y1 + (y2 - y1) * n / 12) for n in range(13))
            taken += [(x - 1, y - 1, x + 1, y + 1) for x, y in steps]
    plotted = {dot.point.name for dot in dots}
    for dot in (dot for dot in dots if dot.point.after not in plotted):
        width = len(dot.label) * _LETTER_WIDTH
        for down, aside in product((-_LINE_HEIGHT - 4, 4, -_LINE_HEIGHT / 2), (10, -10 - width)):
            x, y = dot.x + aside, dot.y + down
            box = (x, y, x + width, y + _LINE_HEIGHT)
            inside = x >= PAIR.left and box[2] <= PAIR.width and box[3] <= PAIR.bottom
            if inside and not any(_overlaps(box, other) for other in taken):
                taken.append(box)
                dot.label_at = (round(x + width / 2, 1), round(y + 12, 1))
                break


def _arrow(start: Dot, end: Dot) -> Box | None:
    """From edge to edge. Dots that touch leave no room for one."""
    length = math.hypot(end.x - start.x, end.y - start.y)
    if length < 2 * _DOT + 4:
        return None
    dx, dy = (end.x - start.x) / length * (_DOT + 1), (end.y - start.y) / length * (_DOT + 1)
    x1, y1, x2, y2 = (round(v, 1) for v in (start.x + dx, start.y + dy, end.x - dx, end.y - dy))
    return x1, y1, x2, y2


def pair_plot(points: Sequence[Point], less_is_up: bool = False) -> list[Dot]:
    """A dot for each point that has both figures. The best corner is always the top right."""

    def y(share: float | None) -> float:
        return PAIR.y(1 - (share or 0) if less_is_up else share)

    dots = {
        p.name: Dot(
            p,
            PAIR.x(p.across.value),
            y(p.up.value),
            (PAIR.x(p.across.low), PAIR.x(p.across.high)),
            (y(p.up.low), y(p.up.high)),
        )
        for p in points
        if p.across.n and p.up.n
    }
    for dot, later in combinations(dots.values(), 2):
        dot.covered += math.hypot(dot.x - later.x, dot.y - later.y) < 3
    for dot in dots.values():
        if dot.point.after in dots:
            dot.arrow = _arrow(dots[dot.point.after], dot)
    _place_labels(list(dots.values()))
    return list(dots.values())


@dataclass(frozen=True)
class Series:
    label: str
    colour: int
    steps: list[tuple[int, Share]]
    dashed: bool = False


@dataclass(frozen=True)
class Curves:
    title: str
    axis: str
    series: list[Series]

    def x(self, step: int) -> float:
        steps = [at for series in self.series for at, _ in series.steps]
        span = max(steps) - min(steps)
        return CURVE.x((step - min(steps)) / span if span else 0.5)

    def ticks(self) -> list[int]:
        """As many of the measured steps as have room."""
        kept: list[int] = []
        for step in sorted({at for series in self.series for at, _ in series.steps}):
            if not kept or self.x(step) - self.x(kept[-1]) >= 30:
                kept.append(step)
        return kept

    def line(self, series: Series) -> str:
        return " ".join(f"{self.x(at)},{CURVE.y(share.value)}" for at, share in series.steps)

    def band(self, series: Series) -> str:
        edge = [(at, share.low) for at, share in series.steps]
        edge += [(at, share.high) for at, share in reversed(series.steps)]
        return " ".join(f"{self.x(at)},{CURVE.y(bound)}" for at, bound in edge)
