"""From what each sample got under one condition to a metric's figure."""

from collections.abc import Collection, Container, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from memtrap.metrics.registry import METRICS
from memtrap.metrics.results import Results
from memtrap.metrics.statistics import Difference, Prior, Share, difference, equal_groups, share
from memtrap.runs.manifest import NO_MEMORY
from memtrap.runs.records import Trial
from memtrap.tasks.metric import (
    Metric,
    RetrievalRow,
    SampleKey,
    SampleRow,
    Samples,
    TrialRow,
    is_right,
)

# A record's mark. What a stopped run did not reach is an error, and a sound retrieval is right.
RIGHT, WRONG, ERROR, UNSCORED = "1", "0", "E", "U"
# It has the paper's score, but no pass mark.
GRADED = "S"
JUDGED = frozenset({RIGHT, WRONG, GRADED})
# A sample and a repeat.
SampleRepeat = tuple[SampleKey, int]
# One metric's outcome for each unit that it applies to; None after an error.
Column = dict[SampleRepeat, float | None]
T = TypeVar("T", bound=Hashable)
# Each pair in a history has a rule and a question of its own, so they seldom fail together.
_PAIR_CORRELATION = 0.05


class Outcome(NamedTuple):
    """All that figures need of one sample under one condition, and all that a baseline keeps."""

    content_hash: str
    # A mark for its retrieval if it has one, and for each repeat, with memory and without.
    retrieval: str
    answers: str
    bare: str
    # For each metric that the marks alone do not give, a value a mark.
    values: dict[str, list[float | None]]


Outcomes = Mapping[SampleKey, Outcome]


def mark_of(row: TrialRow | RetrievalRow | None) -> str:
    if isinstance(row, RetrievalRow):
        return ERROR if row.error else RIGHT
    if row is None or row.status == "error":
        return ERROR
    if row.status == "unscored":
        return UNSCORED if row.score is None else GRADED
    return RIGHT if row.correct else WRONG


def _has_value(metric: Metric, sample: SampleRow, row: TrialRow | RetrievalRow | None) -> bool:
    if metric.graded:
        return isinstance(row, TrialRow) and row.score is not None
    if not metric.needs_verdict:
        return isinstance(row, TrialRow) and metric.outcome(sample, row) is not None
    return mark_of(row) in (RIGHT, WRONG) and metric.outcome(sample, row) is not None


def outcome(
    sample: SampleRow,
    retrievals: Sequence[RetrievalRow | None],
    answers: Sequence[TrialRow | None],
    bare: Sequence[TrialRow | None] = (),
    rewords: bool = False,
    untraceable: bool = False,
) -> Outcome:
    values = {
        metric.name: [
            float(metric.outcome(sample, row)) if _has_value(metric, sample, row) else None
            for row in rows
        ]
        for metric in METRICS
        if metric.outcome is not is_right and metric.applies(sample)
        if not (rewords and metric.needs_reading) and not (untraceable and metric.needs_copies)
        if (rows := retrievals if metric.of_retrieval else answers)
        if not metric.is_optional or any(_has_value(metric, sample, row) for row in rows)
    }
    marks = ["".join(map(mark_of, rows)) for rows in (retrievals, answers, bare)]
    return Outcome(sample.content_hash, marks[0], marks[1], marks[2], values)


def outcomes_of(
    results: Results, source: str | None, condition: str | None = None, model: str | None = None
) -> dict[SampleKey, Outcome]:
    settings = results.settings
    bare = NO_MEMORY if NO_MEMORY in {c.name for c in settings.conditions} - {condition} else None

    def trials(key: SampleKey, name: str | None) -> list[TrialRow | None]:
        repeats = range(settings.repeats)
        return [results.trials.get(Trial(*key, name, model, r)) for r in repeats if name and model]

    return {
        key: outcome(
            sample,
            [results.retrievals.get((*key, source))] if source else [],
            trials(key, condition),
            trials(key, bare),
            source in results.rewording,
            source in results.untraceable,
        )
        for key, sample in results.samples.items()
    }


def marks_of(outcomes: Outcomes) -> dict[SampleRepeat, str]:
    """Each sample and repeat's mark: its answer's, or without answers, its retrieval's."""
    return {(k, r): m for k, o in outcomes.items() for r, m in enumerate(o.answers or o.retrieval)}


def side_by_side(rows: Iterable[Mapping[T, str]], *, scored: bool = True) -> set[T]:
    """What counts in figures that stand side by side: all that every row has scored.

    The rows are of one model, or of retrieval. One without any verdict must not empty the others,
    so it asks only that there be no error, as all do without `scored`.
    """

    def counted(row: Mapping[T, str]) -> set[T]:
        judged = scored and not JUDGED.isdisjoint(row.values())
        return {at for at, its in row.items() if its != ERROR and not (judged and its == UNSCORED)}

    sets = [counted(row) for row in rows]
    return set.intersection(*sets) if sets else set()


def column(metric: Metric, samples: Samples, outcomes: Outcomes) -> Column:
    found: Column = {}
    wanted = RIGHT if metric.right_without_memory else WRONG
    # Errors count at their worst only in the kind of figure that the judge gives.
    if metric.is_optional and not any(metric.name in own.values for own in outcomes.values()):
        return found
    if metric.outcome is is_right and any(GRADED in own.answers for own in outcomes.values()):
        return found
    for key in (key for key, sample in samples.items() if metric.applies(sample)):
        own = outcomes[key]
        for repeat, its in enumerate(own.retrieval if metric.of_retrieval else own.answers):
            if its == UNSCORED and metric.needs_verdict:
                continue
            if metric.needs_bare and own.bare[repeat : repeat + 1] != wanted:
                continue
            if metric.outcome is is_right:
                found[key, repeat] = None if its == ERROR else float(its == RIGHT)
            elif metric.name in own.values:
                if (value := own.values[metric.name][repeat]) is not None or its == ERROR:
                    found[key, repeat] = value
            elif its == ERROR and not (metric.needs_reading or metric.needs_copies):
                found[key, repeat] = None
    return found


def by_pair(metric: Metric, samples: Samples, values: Column) -> Column:
    """For a metric of pairs, a value for each whole pair, under its trap."""
    if metric.of_pair is None:
        return values
    found: Column = {}
    for (key, repeat), trap in values.items():
        partner = samples[key].partner
        if samples[key].kind == "trap" and partner and (partner, repeat) in values:
            helpful = values[partner, repeat]
            failed = trap is None or helpful is None
            found[key, repeat] = None if failed else metric.of_pair(trap or 0, helpful or 0)
    return found


def weights_of(metric: Metric, samples: Samples, keys: Iterable[SampleKey]) -> list[float]:
    by = metric.balanced_by
    return equal_groups([samples[key].groups.get(by) for key in keys]) if by else []


def _prior(metric: Metric, repeats: int) -> Prior | None:
    return Prior(_PAIR_CORRELATION, repeats) if metric.of_pair else None


def metric_share(metric: Metric, samples: Samples, values: Column) -> Share:
    """The share that `values` give, with each error at its worst."""
    found = [(samples[k].cluster, metric.worst if v is None else v) for (k, _), v in values.items()]
    prior = _prior(metric, len({repeat for _, repeat in values}))
    hits = sum(value for _, value in found)
    # Tango's interval allows for unseen -1s, which are no risk where most are 1 and none is -1.
    if not metric.signed or (hits > len(found) / 2 and all(value >= 0 for _, value in found)):
        weights = weights_of(metric, samples, (key for key, _ in values))
        return share(found, weights, prior).model_copy(update={"scale": metric.scale})
    net = difference(((c, max(0, -value), max(0, value)) for c, value in found), prior=prior)
    return Share(hits=hits, **net.model_dump(exclude={"p", "detectable"}))


def metric_difference(
    metric: Metric,
    pairs: Iterable[tuple[str, float, float]],
    margin: float = 0.0,
    weights: Sequence[float] = (),
    repeats: int = 1,
) -> Difference:
    """B less A for (cluster, A, B) outcomes, tested on half their scale if one moves by over 1."""
    pairs, prior = list(pairs), _prior(metric, repeats)
    if all(abs(b - a) <= 1 for _, a, b in pairs):
        return difference(pairs, margin, weights, prior).model_copy(update={"scale": metric.scale})
    half = difference(((c, a / 2, b / 2) for c, a, b in pairs), margin / 2, weights, prior)
    sizes = half.model_dump(include={"value", "low", "high", "detectable"}, exclude_none=True)
    return half.model_copy(update={name: 2 * size for name, size in sizes.items()})


def metric_shares(
    metrics: Collection[Metric],
    samples: Samples,
    outcomes: Outcomes,
    counted: Container[SampleRepeat],
    sound: Container[SampleRepeat] = (),
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Each metric's share of the `counted` units, and of all units with errors at their worst.

    A metric that needs no verdict is of the `sound` units, which no row has an error on.
    """
    shares, worst = {}, {}
    for metric in metrics:
        every = column(metric, samples, outcomes)
        wanted = counted if metric.needs_verdict else sound
        kept = {unit: value for unit, value in every.items() if unit in wanted}
        kept, every = by_pair(metric, samples, kept), by_pair(metric, samples, every)
        own = shares[metric.name] = metric_share(metric, samples, kept)
        same = len(kept) == len(every)
        worst[metric.name] = own if same else metric_share(metric, samples, every)
    return shares, worst
