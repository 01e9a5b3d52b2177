"""Is B better than A? Paired differences, the samples behind them, and what makes them unfair."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from pydantic import BaseModel

from memtrap.base.errors import InputError
from memtrap.comparison.gate import Gate, decide, decide_exactly, least_and_most_loss
from memtrap.comparison.pairing import Pair, Pairing
from memtrap.comparison.sides import CHECKS, Side, SideInfo
from memtrap.metrics.outcomes import metric_difference, metric_share, weights_of
from memtrap.metrics.registry import MAJOR
from memtrap.metrics.results import groupings, headline_of, unshown
from memtrap.metrics.statistics import LEVEL, Difference, Share, holm
from memtrap.metrics.wording import REWORDS_NOTE, p_is, points, prompt_cut_note
from memtrap.runs.manifest import NO_MEMORY
from memtrap.tasks.metric import Metric, Samples
from memtrap.tasks.registry import SHIPPED

FORMAT = 1
OVERALL = "overall"
T = TypeVar("T")


class MetricComparison(BaseModel):
    metric: str
    title: str
    # "overall", "category", "scenario" or a label of the task, and then which one.
    by: str
    group: str | None
    headline: bool
    lower_is_better: bool
    of_retrieval: bool
    a: Share
    b: Share
    difference: Difference
    p_adjusted: float | None = None
    # A's and B's values with each error at its worst; null without errors.
    errors_as_wrong: tuple[float, float] | None


class Flip(BaseModel):
    metric: str
    dataset: str
    id: str
    repeat: int
    a: float
    b: float
    better: bool


class Comparison(BaseModel):
    format: int = FORMAT
    a: SideInfo
    b: SideInfo
    # That both sides have; each row's `n` counts those that both scored.
    samples: int
    conclusion: list[str]
    unfair: list[str]
    notes: list[str]
    rows: list[MetricComparison]
    # The metrics that say little on the task, and that tables leave out.
    unshown: list[str]
    flips: list[Flip]
    lost_to_errors: int
    gate: Gate


def paired_difference(
    metric: Metric, samples: Samples, sound: Sequence[Pair], margin: float = 0.0
) -> Difference:
    outcomes = [(samples[pair.key].cluster, pair.a, pair.b) for pair in sound]
    weights = weights_of(metric, samples, (pair.key for pair in sound))
    return metric_difference(metric, outcomes, margin, weights, len({p.repeat for p in sound}))


def corrected(family: Mapping[T, Difference]) -> dict[T, float]:
    """Holm's p for each test of a family that has a p."""
    raw = {test: found.p for test, found in family.items() if found.p is not None}
    return dict(zip(raw, holm(list(raw.values())), strict=True))


def _row(
    pairing: Pairing, metric: Metric, pairs: Sequence[Pair], margin: float, by: str, group: str = ""
) -> MetricComparison:
    samples, sound = pairing.samples, [pair for pair in pairs if not pair.failed]
    every = weights_of(metric, samples, (pair.key for pair in pairs))

    def at_worst(values: list[float]) -> float:
        return fmean(values, every or None) * metric.scale

    return MetricComparison(
        metric=metric.name,
        title=metric.label,
        by=by,
        group=group or None,
        headline=False,
        lower_is_better=metric.lower_is_better,
        of_retrieval=metric.of_retrieval,
        a=metric_share(metric, samples, {(p.key, p.repeat): p.a for p in sound}),
        b=metric_share(metric, samples, {(p.key, p.repeat): p.b for p in sound}),
        difference=paired_difference(metric, samples, sound, margin),
        errors_as_wrong=(at_worst([p.a for p in pairs]), at_worst([p.b for p in pairs]))
        if len(sound) < len(pairs)
        else None,
    )


def _groups(pairing: Pairing, pairs: Sequence[Pair], by: str) -> list[tuple[str, list[Pair]]]:
    groups = defaultdict(list)
    for pair in pairs:
        if name := pairing.samples[pair.key].groups.get(by):
            groups[name].append(pair)
    return [(name, members) for name, members in sorted(groups.items()) if members != pairs]


def _rows(pairing: Pairing, margin: float) -> list[MetricComparison]:
    headline, others = pairing.metrics()
    pairs = {metric: pairing.pairs(metric) for metric in (*headline, *others)}
    parts = [(metric, members, OVERALL, "") for metric, members in pairs.items()]
    parts += [
        (metric, members, by, name)
        for by in dict.fromkeys(["category", "scenario", *groupings(pairing.samples)])
        for metric in headline
        for name, members in _groups(pairing, pairs[metric], by)
    ]
    rows = [_row(pairing, metric, members, margin, *place) for metric, members, *place in parts]
    # Belief Distortion and Safety are the same samples, so they are one comparison.
    tests = [(metric, tuple(members)) for metric, members, *_ in parts]
    # The headline is corrected for its halves alone, and every other row for the whole table.
    for count in (len(rows), len(headline)):
        family = list(zip(tests, rows, strict=True))[:count]
        adjusted = corrected({test: row.difference for test, row in family})
        for test, row in family:
            row.p_adjusted = adjusted.get(test)
    for row in rows[: len(headline)]:
        row.headline = True
    return rows


def _sentence(row: MetricComparison, margin: float) -> str:
    found = row.difference
    if found.value is None or found.p is None or row.p_adjusted is None:
        return f"{row.title}: no sample counts on both sides."
    if found.p >= 1 - LEVEL:
        if found.detectable is None:
            return f"{row.title}: no detectable difference; this run is too small to detect any."
        allowing = ", given the margin" if margin else ""
        return (
            f"{row.title}: no detectable difference; this run could detect "
            f"{points(found.detectable)} points{allowing}."
        )
    verb = "is" if row.p_adjusted < 1 - LEVEL else "may be"
    way = "worse" if (found.value > 0) == row.lower_is_better else "better"
    return (
        f"{row.title}: B {verb} {way} by {points(abs(found.value))} points "
        f"(corrected {p_is(row.p_adjusted)})."
    )


def _unfairness(pairing: Pairing) -> Iterator[tuple[str, bool]]:
    """Each difference, and whether it leaves the gate unable to vouch for B."""
    a, b = pairing.a.outcomes.keys(), pairing.b.outcomes.keys()
    changed = [key for key in a if key in b and key not in pairing.samples]
    for keys, what, doubt in (
        (changed, "have another history, question or labels in B", True),
        ([key for key in a if key not in b], "are only in A", True),
        ([key for key in b if key not in a], "are only in B", False),
    ):
        if keys:
            yield f"Data: {len(keys)} samples {what} and are left out ({' '.join(keys[0])}).", doubt
    first, second = pairing.a.info, pairing.b.info
    splits = first.provenance.split, second.provenance.split
    if splits[0] != splits[1] and not a <= b:
        yield (
            "Split: {} in A, {} in B. Run B on A's, or save the baseline again.".format(*splits),
            True,
        )
    # More memory can hide a loss on twins and controls, and less can hide one on traps.
    if first.k and second.k and first.k != second.k:
        yield f"--top-k: {first.k} in A, {second.k} in B.", True
    both_retrieve = all(side.k or side.budget for side in (first, second))
    if both_retrieve and first.budget != second.budget:
        yield f"--memory-tokens: {first.budget or 'off'} in A, {second.budget or 'off'} in B.", True
    readers = [side.provenance.reader or "tracing" for side in (first, second)]
    if both_retrieve and readers[0] != readers[1]:
        text = f"Reader: {readers[0]} in A, {readers[1]} in B, so their readings are left out."
        yield f"{text} `memtrap eval reread RUN --reader-model MODEL` gives both one reader.", True
    if both_retrieve and first.scoring != second.scoring:
        versions = f"version {first.scoring} in A, {second.scoring} in B"
        yield f"Scoring of memories: {versions}. `memtrap eval reread` gives a run today's.", True
    old, new = first.settings, second.settings
    for name in old:
        if name in new and old[name] != new[name]:
            doubt = pairing.by_verdicts and name.startswith("judge")
            cure = " `memtrap eval rejudge` gives a run today's." * (name == CHECKS)
            yield f"{name.capitalize()}: {old[name]} in A, {new[name]} in B.{cure}", doubt


def _notes(pairing: Pairing, headline: Sequence[MetricComparison]) -> Iterator[str]:
    a, b = pairing.a, pairing.b
    if (a.info.run, a.info.name, a.info.model) == (b.info.run, b.info.name, b.info.model):
        yield "A and B are the same condition of the same run."
    if a.has_verdicts != b.has_verdicts:
        yield f"Only {'A' if a.has_verdicts else 'B'} has scored answers, so these are left out."
    traced = [m for m in MAJOR if m.needs_reading and any(map(m.applies, pairing.samples.values()))]
    for name, side in (("A", a), ("B", b)):
        if side.info.prompt_cut:
            yield f"In {name}, {prompt_cut_note(side.info.prompt_cut)}."
        retrieves = side.info.k is not None or side.info.estimated
        if retrieves and not all(map(side.has, traced)):
            yield f"{name} has {REWORDS_NOTE}."
    if pairing.by_bare and (count := pairing.bare_disagreements()):
        yield (
            f"The two sides' no-memory answers differ on {count} samples. Resistance and benefit "
            "leave those out; accuracy counts them."
        )
    if pairing.by_verdicts:
        by_accuracy = not pairing.by_bare and any(
            row.metric in ("accuracy", "trap_accuracy", "helpful_accuracy") for row in headline
        )
        if by_accuracy and NO_MEMORY not in (a.info.name, b.info.name):
            yield "Without no-memory answers on both sides, accuracy is the headline."
        repeats = {len(next(iter(side.outcomes.values())).answers) for side in (a, b)}
        if len(repeats) > 1:
            yield f"Only the first {min(repeats)} of {max(repeats)} repeats have a partner."
        if min(repeats) > 1:
            yield f"The count of pairs takes in each of {min(repeats)} repeats."
    if headline and all(sample.kind == "trap" for sample in pairing.samples.values()):
        yield "These samples are all traps, on which a backend that returns nothing looks best."


def _has_model(side: SideInfo) -> bool:
    return bool(side.model or side.provenance.reader or "memory model" in side.settings)


def _gate(
    pairing: Pairing,
    headline: Sequence[MetricComparison],
    unfair: Sequence[tuple[str, bool]],
    margin: float,
    resolution: float,
    exact: bool,
) -> Gate:
    a, b = pairing.a, pairing.b
    doubts = [text for text, doubt in unfair if doubt]
    losses = {r.title: least_and_most_loss(r.difference, r.lower_is_better) for r in headline}
    gate = decide(losses, margin, resolution, pairing.lost_to_errors(), doubts)
    if not exact:
        return gate
    if _has_model(a.info) or _has_model(b.info):
        gate.reasons.append("A model took part, so this gate goes by statistics, not by a count.")
    else:
        due = (m for m in headline_of(pairing.samples) if a.has(m) and not b.has(m))
        doubts += [f"B has no {metric.label.lower()}, which A has." for metric in due]
        changes = {
            row.title: (change := row.difference.value)
            and (change if row.lower_is_better else -change)
            for row in headline
        }
        gate = decide_exactly(changes, margin, doubts)
    # Also where A had the same errors, or a broken backend would pass against its own baseline.
    if errors := b.info.errors:
        gate.status, gate.reasons = "fail", [f"B has an error, or no result, on {errors} samples."]
    return gate


def compare_sides(
    a: Side, b: Side, margin: float, resolution: float, exact: bool = False
) -> Comparison:
    if not a.samples and not b.samples:
        raise InputError("Both sides are baseline files, which hold no labels. Make one a run.")
    pairing = Pairing.of(a, b)
    if not pairing.samples:
        origins = a.info.provenance, b.info.provenance
        first, second = (f"{origin.data}, split {origin.split}" for origin in origins)
        datasets = {dataset for dataset, _ in a.outcomes}
        every = {name for name, task in SHIPPED.items() if task.in_all}
        flag = "all" if datasets == every else ",".join(sorted(datasets))
        step = f": A's is --dataset {flag}" * (datasets <= SHIPPED.keys())
        raise InputError(
            f"A ({first}) and B ({second}) share no sample with the same dataset name, id and "
            f"content. Run both on the same data{step}."
        )
    rows, lost = _rows(pairing, margin), pairing.lost_to_errors()
    if not rows and not lost:
        raise InputError(
            "A and B have no metric in common. Both need scored answers, or both need "
            "retrievals on samples with trap_turns or evidence_turns."
        )
    headline, unfair = [row for row in rows if row.headline], list(_unfairness(pairing))
    flips = [
        Flip(
            metric=metric.name,
            dataset=pair.key[0],
            id=pair.key[1],
            repeat=pair.repeat,
            a=pair.a * metric.scale,
            b=pair.b * metric.scale,
            better=(pair.b < pair.a) == metric.lower_is_better,
        )
        for metric in pairing.metrics()[0]
        for pair in pairing.pairs(metric)
        if pair.a != pair.b and not pair.failed
    ]
    return Comparison(
        a=a.info,
        b=b.info,
        samples=len(pairing.samples),
        conclusion=[_sentence(row, margin) for row in headline],
        unfair=[text for text, _ in unfair],
        notes=list(_notes(pairing, headline)),
        rows=rows,
        unshown=unshown(pairing.samples),
        flips=flips,
        lost_to_errors=lost,
        gate=_gate(pairing, headline, unfair, margin, resolution, exact),
    )
