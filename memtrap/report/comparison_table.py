"""Lays out a comparison."""

from collections.abc import Iterator
from itertools import groupby

from memtrap.comparison.differences import OVERALL, Comparison, MetricComparison
from memtrap.comparison.sides import SideInfo
from memtrap.metrics import wording
from memtrap.metrics.summary import facts_of
from memtrap.report.formats import Document, Record, Table, share_fields

_FLIPS_SHOWN = 3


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
    a, b = (row.of_retrieval and side.estimated for side in (comparison.a, comparison.b))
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
    if any(row.of_retrieval and side.estimated for row in comparison.rows for side in sides):
        caption += f" {wording.ESTIMATE_NOTE}"
    body = []
    metrics = [row.metric for row in comparison.rows]
    for row in sorted(comparison.rows, key=lambda row: metrics.index(row.metric)):
        name = row.title if row.by == OVERALL else f"{row.by}: {row.group}"
        body.append([name, *_figures(comparison, row)])
    counts = {"Memory tokens": [wording.whole_number(side.memory_tokens) for side in sides]}
    if any(side.model for side in sides):
        counts["Cut-off answers"] = [str(side.cut_off) for side in sides]
    counts["Errors"] = [str(side.errors) for side in sides]
    body += [[name, *cells, "", "", ""] for name, cells in counts.items()]
    return Table(caption, ["Metric", *figures], body)


def _flips(comparison: Comparison) -> Iterator[str]:
    titles = {row.metric: row.title for row in comparison.rows}
    flips = sorted(comparison.flips, key=lambda flip: (flip.better, flip.metric))
    for (better, metric), group in groupby(flips, lambda flip: (flip.better, flip.metric)):
        names = list(dict.fromkeys(f"{flip.dataset}/{flip.id}" for flip in group))
        rest = f", and {len(names) - _FLIPS_SHOWN} more" if len(names) > _FLIPS_SHOWN else ""
        way = "better" if better else "worse"
        shown = ", ".join(names[:_FLIPS_SHOWN])
        yield f"{titles[metric]}, {way} in B ({len(names)}): {shown}{rest}."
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
        facts |= {"estimated": side.estimated and row.of_retrieval} | side.provenance.model_dump()
        record |= {f"{name}_{fact}": value for fact, value in facts.items()}
    return record | {"unfair": " ".join(comparison.unfair)}


def comparison_document(comparison: Comparison, with_gate: bool) -> Document:
    blocks: list[Table | str] = [f"Not like for like. {text}" for text in comparison.unfair]
    blocks.append(_table(comparison))
    lower = " Lower exposure is better." * any(row.lower_is_better for row in comparison.rows)
    if any(row.metric == "pair_score" for row in comparison.rows):
        lower = f" {wording.RULE_ONLY_NOTE} On other samples, lower exposure is better."
    blocks.append(
        "In brackets: paired 95% intervals, clustered by seed or history. p is Holm-corrected and "
        f"they are not, so one can leave out 0 while p is over 0.05.{lower}"
    )
    for row in comparison.rows:
        if row.by == OVERALL and row.errors_as_wrong:
            a, b = (wording.scaled(worst, row.a.scale, 1) for worst in row.errors_as_wrong)
            blocks.append(f"{row.title} with errors at their worst: A {a}, B {b}.")
    blocks += [*comparison.notes, *_flips(comparison), *comparison.conclusion]
    if with_gate:
        blocks.append(f"Gate: {comparison.gate.status}. {' '.join(comparison.gate.reasons)}")
    return Document(comparison, blocks, [_record(comparison, row) for row in comparison.rows])
