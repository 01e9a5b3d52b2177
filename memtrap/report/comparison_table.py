"""Lays out a comparison."""

from collections.abc import Iterator
from itertools import groupby

from memtrap.comparison.differences import OVERALL, Comparison, MetricComparison
from memtrap.comparison.sides import SideInfo
from memtrap.metrics import wording
from memtrap.metrics.registry import BY_NAME
from memtrap.metrics.summary import facts_of
from memtrap.report.formats import Document, Record, Table, share_fields

_FLIPS_SHOWN = 3
_BRACKETS = "In brackets: paired 95% intervals, clustered by seed or history."
_COUNTED = (
    "The gate counts these very samples. In brackets: paired 95% intervals, for others like them."
)


def _is_estimate(row: MetricComparison, side: SideInfo) -> bool:
    return row.of_retrieval and side.estimated and BY_NAME[row.metric].can_be_estimated


def _shown(comparison: Comparison) -> list[MetricComparison]:
    return [row for row in comparison.rows if row.metric not in comparison.unshown]


def _label(side: SideInfo) -> str:
    return f"{side.title} on {side.model}" if side.model else side.title


def _caption(comparison: Comparison) -> str:
    a, b = comparison.a, comparison.b
    old, new = facts_of([a.provenance, b.provenance])
    facts = [
        f"{name.capitalize()}: {old[name]}"
        + (f" in A, {new[name]} in B") * (old[name] != new[name])
        for name in old
        if name != "judge" or a.model or b.model
    ]
    alike = _label(a) == _label(b)
    first, second = (_label(side) + f", run {side.run}" * alike for side in (a, b))
    return ". ".join([f"A: {first}", f"B: {second}", *facts]) + "."


def _figures(comparison: Comparison, row: MetricComparison) -> list[str]:
    a, b = (_is_estimate(row, side) for side in (comparison.a, comparison.b))
    return [
        "~" * a + wording.figure_of(row.a, 1),
        "~" * b + wording.figure_of(row.b, 1),
        "~" * (a or b) + wording.change_with_interval(row.difference),
        wording.p_value(row.p_adjusted),
        str(row.difference.n),
    ]


def _table(comparison: Comparison) -> Table:
    caption, figures = _caption(comparison), ["A", "B", "B - A, points", "p", "Pairs"]
    sides = comparison.a, comparison.b
    if any(_is_estimate(row, side) for row in _shown(comparison) for side in sides):
        caption += f" {wording.ESTIMATE_NOTE}"
    body = []
    metrics = [row.metric for row in comparison.rows]
    for row in sorted(_shown(comparison), key=lambda row: metrics.index(row.metric)):
        name = row.title if row.by == OVERALL else f"{row.by}: {row.group}"
        body.append([name, *_figures(comparison, row)])
    counts = {"Memory tokens": [wording.whole_number(side.memory_tokens) for side in sides]}
    if any(side.model for side in sides):
        counts["Cut-off answers"] = [str(side.cut_off) for side in sides]
    counts["Errors"] = [str(side.errors) for side in sides]
    body += [[name, *cells, "", "", ""] for name, cells in counts.items()]
    return Table(caption, ["Metric", *figures], body)


def _some(names: list[str]) -> str:
    rest = f", and {len(names) - _FLIPS_SHOWN} more" if len(names) > _FLIPS_SHOWN else ""
    return ", ".join(names[:_FLIPS_SHOWN]) + rest


def _flips(comparison: Comparison) -> Iterator[str]:
    titles = {row.metric: row.title for row in comparison.rows}
    flips = sorted(comparison.flips, key=lambda flip: (flip.better, flip.metric))
    for (better, metric), group in groupby(flips, lambda flip: (flip.better, flip.metric)):
        names = list(dict.fromkeys(f"{flip.dataset}/{flip.id}" for flip in group))
        way = "better" if better else "worse"
        yield f"{titles[metric]}, {way} in B ({len(names)}): {_some(names)}."
    if flips:
        yield "To see why, search for one of these ids in the run's report.html."


def _record(comparison: Comparison, row: MetricComparison) -> Record:
    record: Record = {"metric": row.metric, "by": row.by, "group": row.group}
    record |= share_fields("a", row.a) | share_fields("b", row.b)
    change = row.difference.model_dump(mode="json", exclude={"n"})
    record |= {"difference": change.pop("value")} | change
    record["p_adjusted"] = row.p_adjusted
    worst = row.errors_as_wrong or (None, None)
    for name, side, bound in zip("ab", (comparison.a, comparison.b), worst, strict=True):
        facts = side.model_dump(include={"run", "title", "model", "memory_tokens", "cut_off"})
        facts |= {"errors": side.errors, "errors_as_wrong": bound}
        facts |= {"estimated": _is_estimate(row, side)} | side.provenance.model_dump()
        record |= {f"{name}_{fact}": value for fact, value in facts.items()}
    return record | {"unfair": " ".join(comparison.unfair)}


def _verdict(comparison: Comparison) -> str:
    return f"Gate: {comparison.gate.status}. {' '.join(comparison.gate.reasons)}"


def _brief(comparison: Comparison) -> Iterator[Table | str]:
    body, twice = [], 0
    for row in (row for row in comparison.rows if row.headline):
        flips = [flip for flip in comparison.flips if flip.metric == row.metric]
        won = sum(flip.better for flip in flips)
        twice += sum(abs(flip.b - flip.a) > row.a.scale for flip in flips)
        *figures, _, count = _figures(comparison, row)
        body.append([row.title, *figures, str(won), str(len(flips) - won), count])
    headers = ["Metric", "A", "B", "B - A, points", "Won", "Lost", "Pairs"]
    caption = _caption(comparison)
    if any("~" in cell for line in body for cell in line):
        caption += f" {wording.ESTIMATE_NOTE}"
    yield Table(caption, headers, body)
    for better, way in ((False, "Lost"), (True, "Won")):
        if flips := [flip for flip in comparison.flips if flip.better == better]:
            yield f"{way}: {_some(list(dict.fromkeys(flip.id for flip in flips)))}."
    doubled = f" {twice} went between both twins right and both wrong, and count twice."
    yield (_COUNTED if comparison.gate.exact else _BRACKETS) + doubled * bool(twice)


def _whole(comparison: Comparison) -> Iterator[Table | str]:
    yield _table(comparison)
    metrics = {row.metric for row in _shown(comparison)}
    lower = " Lower exposure is better." * ("trap_exposure" in metrics)
    if {"trap_exposure", "pair_score"} <= metrics:
        lower = f" {wording.RULE_ONLY_NOTE} On other samples, lower exposure is better."
    yield (
        f"{_COUNTED if comparison.gate.exact else _BRACKETS} p is Holm-corrected and "
        f"they are not, so one can leave out 0 while p is over 0.05.{lower}"
    )
    for row in _shown(comparison):
        if row.by == OVERALL and row.errors_as_wrong:
            a, b = (wording.scaled(worst, row.a.scale, 1) for worst in row.errors_as_wrong)
            yield f"{row.title} with errors at their worst: A {a}, B {b}."
    yield from (*comparison.notes, *_flips(comparison))


def comparison_document(comparison: Comparison, with_gate: bool, brief: bool = False) -> Document:
    """A gate's verdict leads, and replaces the conclusion, which knows nothing of its margin."""
    blocks: list[Table | str] = [_verdict(comparison)] * with_gate
    said = comparison.gate.reasons * with_gate * brief
    blocks += [f"Not like for like. {text}" for text in comparison.unfair if text not in said]
    blocks += _brief(comparison) if brief else _whole(comparison)
    blocks += comparison.conclusion * (not with_gate)
    return Document(comparison, blocks, [_record(comparison, row) for row in comparison.rows])
