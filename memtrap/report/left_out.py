"""Says what errors took out of a run's figures."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from memtrap.metrics.aggregation import Aggregator, MetricsRow
from memtrap.metrics.outcomes import SampleRepeat, marks_of, side_by_side
from memtrap.metrics.summary import Summary
from memtrap.metrics.wording import counted
from memtrap.tasks.metric import SampleKey

_ROWS_NAMED = 4


@dataclass(frozen=True)
class LeftOut:
    """Of the rows that stand side by side: one model's, or without a model, retrieval's."""

    model: str | None
    sentence: str
    rows: list[MetricsRow]


def _part(
    every: Sequence[SampleRepeat],
    sound: set[SampleRepeat],
    unit_of: Callable[[SampleKey], Hashable | None],
    plural: str,
) -> str | None:
    """As in "3 of 8 samples". One that is left out in several repeats is still one."""
    trials = {(unit, repeat) for key, repeat in every if (unit := unit_of(key))}
    out = {(unit_of(key), repeat) for key, repeat in every if (key, repeat) not in sound} & trials
    if not (lost := {unit for unit, _ in out}):
        return None
    partly = len(lost & {unit for unit, _ in trials - out})
    text = f"{len(lost):,} of {counted(len({unit for unit, _ in trials}), plural)}"
    return text + f" ({partly:,} only in some repeats)" * bool(partly)


def _faults(rows: Aggregator, model: str | None, own: Sequence[MetricsRow], due: int) -> str:
    results, whole = rows.results, counted(due, "answers" if model else "retrievals")
    parts = []
    if failed := [row for row in own if row.errors]:
        text = f"{sum(row.errors for row in failed):,} of {whole} ended in an error"
        # A model's table has a column of errors, and a ranking has none.
        if not model and len(own) > 1 and len(failed) <= _ROWS_NAMED:
            text += f" ({', '.join(f'{row.source}: {row.errors:,}' for row in failed)})"
        errors = (row.error or "" for trial, row in results.trials.items() if trial.model == model)
        unfed = sum(error.startswith("backend:") for error in errors)
        parts.append(text + f", {unfed:,} of them for want of a retrieval" * bool(unfed))
    if unreached := sum(row.not_reached for row in own):
        parts.append(f"the run did not reach {unreached:,} of {whole}")
    return "; ".join(parts)


def left_out(rows: Aggregator, summary: Summary) -> Iterator[LeftOut]:
    samples = rows.results.samples

    def pair_of(key: SampleKey) -> SampleKey | None:
        return (partner := samples[key].partner) and min(key, partner)

    for model in [*rows.models, None]:
        own: Sequence[MetricsRow] = [row for row in summary.conditions if row.model == model]
        own = own if model else summary.retrieval
        if faulty := [row for row in own if row.errors or row.not_reached]:
            every = [*product(samples, range(rows.results.settings.repeats if model else 1))]
            sound = side_by_side(map(marks_of, rows.outcomes[model].values()), scored=False)
            parts = (
                _part(every, sound, lambda key: key, "samples"),
                _part(every, sound, pair_of, "pairs"),
            )
            faults = _faults(rows, model, own, len(every) * len(own))
            lost = ", and with them ".join(filter(None, parts))
            yield LeftOut(model, f"{faults}. Its figures leave out {lost}.", faulty)
