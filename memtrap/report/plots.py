"""The geometry of the report's plots, in SVG units. The template draws it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product

from memtrap.metrics.statistics import Share

Box = tuple[float, float, float, float]
_LETTER_WIDTH, _LINE_HEIGHT, _DOT = 7.8, 16, 7
_LONGEST_LABEL = 26
# More labels than this hide the dots. A ranking's best come first, and each dot has a tip.
_MOST_LABELS = 12
# Where the largest is this many times the least, an axis is logarithmic.
_WIDE_RANGE = 12


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    left: int
    right: int
    top: int
    bottom: int
    # The share at the bottom edge. A pair score can be negative.
    floor: float = 0

    def holding(self, shares: Iterable[Share]) -> Frame:
        lowest = min((share.low or 0 for share in shares), default=0)
        return replace(self, floor=min(0, math.floor(lowest * 4) / 4))

    def x(self, share: float | None) -> float:
        return round(self.left + (share or 0) * (self.right - self.left), 1)

    def y(self, share: float | None) -> float:
        up = ((share or 0) - self.floor) / (1 - self.floor)
        return round(self.bottom - up * (self.bottom - self.top), 1)

    @property
    def percents(self) -> range:
        return range(round(self.floor * 100), 101, 25)


PAIR = Frame(width=480, height=440, left=62, right=462, top=26, bottom=386)
RANKING = Frame(width=480, height=350, left=62, right=462, top=26, bottom=296)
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
    # The line to a label that found no room beside it.
    leader: Box | None = None

    @property
    def label(self) -> str:
        """The point's label, less its middle if long, since a sweep's names differ at the ends."""
        text, half = self.point.label, _LONGEST_LABEL // 2
        return text if len(text) <= _LONGEST_LABEL else f"{text[: half - 1]}…{text[-half:]}"


@dataclass(frozen=True)
class Scatter:
    frame: Frame
    dots: list[Dot]
    # The place and label of each step across.
    ticks: list[tuple[float, str]]
    less_is_up: bool = False
    logarithmic: bool = False


def _overlaps(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _place_labels(frame: Frame, dots: Sequence[Dot]) -> None:
    """Put each label in the nearest free place. With none free, the table is its legend."""
    taken: list[Box] = [(d.x - _DOT, d.y - _DOT, d.x + _DOT, d.y + _DOT) for d in dots]
    for dot in dots:
        if dot.arrow:
            x1, y1, x2, y2 = dot.arrow
            steps = ((x1 + (x2 - x1) * n / 12, y1 + (y2 - y1) * n / 12) for n in range(13))
            taken += [(x - 1, y - 1, x + 1, y + 1) for x, y in steps]
    plotted = {dot.point.name for dot in dots}
    places = sorted(product(range(-160, 161, 4), (12, -12, 44, -44)), key=lambda p: math.hypot(*p))
    for dot in [dot for dot in dots if dot.point.after not in plotted][:_MOST_LABELS]:
        width = sum(1 + (letter > "\u2e7f") for letter in dot.label) * _LETTER_WIDTH
        # Just above the level of the dot, where its interval is not.
        for down, aside in ((down - 12, aside) for down, aside in places):
            x, y = dot.x + aside - width * (aside < 0), dot.y + down
            box = (x, y - _LINE_HEIGHT / 2, x + width, y + _LINE_HEIGHT / 2)
            inside = frame.left <= x <= frame.width - width and frame.top <= y <= frame.bottom - 8
            if inside and not any(_overlaps(box, other) for other in taken):
                taken.append(box)
                dot.label_at = (round(dot.x + aside, 1), round(y + 4, 1))
                if math.hypot(down, aside) > 22:
                    dot.leader = (dot.x, dot.y, dot.label_at[0], round(y, 1))
                break


def _arrow(start: Dot, end: Dot) -> Box | None:
    """The line from one dot's edge to another's, unless they touch."""
    length = math.hypot(end.x - start.x, end.y - start.y)
    if length < 2 * _DOT + 4:
        return None
    dx, dy = (end.x - start.x) / length * (_DOT + 1), (end.y - start.y) / length * (_DOT + 1)
    x1, y1, x2, y2 = (round(v, 1) for v in (start.x + dx, start.y + dy, end.x - dx, end.y - dy))
    return x1, y1, x2, y2


def _dots(
    frame: Frame,
    points: Iterable[Point],
    x: Callable[[float | None], float],
    y: Callable[[float | None], float],
) -> list[Dot]:
    """Place a dot, with its arrow and label, for each point that has both figures."""
    dots = {}
    for point in (point for point in points if point.across.n and point.up.n):
        across, up = point.across, point.up
        ranges = (x(across.low), x(across.high)), (y(up.low), y(up.high))
        dots[point.name] = Dot(point, x(across.value), y(up.value), *ranges)
    for dot, later in combinations(dots.values(), 2):
        dot.covered += math.hypot(dot.x - later.x, dot.y - later.y) < 3
    for dot in dots.values():
        if dot.point.after in dots:
            dot.arrow = _arrow(dots[dot.point.after], dot)
    _place_labels(frame, list(dots.values()))
    return list(dots.values())


def pair_plot(points: Sequence[Point], less_is_up: bool = False) -> Scatter:
    """One share against another. The best corner is always the top right."""

    def y(share: float | None) -> float:
        return PAIR.y(1 - (share or 0) if less_is_up else share)

    ticks = [(PAIR.x(step / 100), f"{step}%") for step in PAIR.percents]
    return Scatter(PAIR, _dots(PAIR, points, PAIR.x, y), ticks, less_is_up)


def _round_numbers(*digits: int) -> list[int]:
    return [digit * 10**power for power in range(10) for digit in digits]


def token_plot(points: Sequence[Point]) -> Scatter:
    """A share against memory tokens, of which a whole history can have 100 times the cap."""
    frame = RANKING.holding(point.up for point in points)
    sizes = [size for point in points if (size := point.across.value)] or [1]
    least, most = min(sizes), max(sizes)
    logarithmic = most > _WIDE_RANGE * least
    if logarithmic:
        digits = (1, 3) if most < 300 * least else (1,)
        steps = [0, *(step for step in _round_numbers(*digits) if least <= step <= most)]
    else:
        reach = int(1.05 * most)
        step = next(step for step in _round_numbers(1, 2, 5) if 6 * step > reach)
        steps = [*range(0, reach + step + 1, step)]

    def x(tokens: float | None) -> float:
        if logarithmic and tokens:
            # The left edge is kept for 0, which has no logarithm.
            return frame.x(0.15 + 0.8 * math.log(tokens / least, most / least))
        return frame.x(tokens and tokens / steps[-1])

    ticks = [(x(step), f"{step:,}") for step in steps]
    return Scatter(frame, _dots(frame, points, x, frame.y), ticks, logarithmic=logarithmic)


@dataclass(frozen=True)
class Series:
    label: str
    colour: int
    steps: list[tuple[int, Share]]
    # Each of a backend's budgets has a pattern of its own, and 0 is a solid line.
    pattern: int = 0

    @property
    def dashes(self) -> str:
        return f"7 3{' 2 3' * (self.pattern - 1)}" if self.pattern else "none"


@dataclass(frozen=True)
class Curves:
    title: str
    axis: str
    series: list[Series]

    @cached_property
    def frame(self) -> Frame:
        return CURVE.holding(share for series in self.series for _, share in series.steps)

    @cached_property
    def _steps(self) -> list[int]:
        return sorted({at for series in self.series for at, _ in series.steps})

    def x(self, step: int) -> float:
        """Evenly spaced, so that a sweep of 1, 2, 5 and 100 has room for every label."""
        gaps = len(self._steps) - 1
        return self.frame.x(self._steps.index(step) / gaps if gaps else 0.5)

    def ticks(self) -> list[int]:
        """As many of the measured steps as have room."""
        kept: list[int] = []
        for step in self._steps:
            if not kept or self.x(step) - self.x(kept[-1]) >= 12 + 9 * len(str(step)):
                kept.append(step)
        return kept

    def line(self, series: Series) -> str:
        return " ".join(f"{self.x(at)},{self.frame.y(share.value)}" for at, share in series.steps)

    def band(self, series: Series) -> str:
        edge = [(at, share.low) for at, share in series.steps]
        edge += [(at, share.high) for at, share in reversed(series.steps)]
        return " ".join(f"{self.x(at)},{self.frame.y(bound)}" for at, bound in edge)
