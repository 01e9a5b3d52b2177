"""The metrics of a set of samples. docs/metrics.md defines each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from statistics import fmean

from pydantic import BaseModel

from memtrap.analysis.results import Results, RetrievalRow, SampleKey, SampleRow, TrialRow
from memtrap.analysis.statistics import Share, share
from memtrap.runs.manifest import NO_MEMORY, Condition, Source
from memtrap.runs.records import Trial


class Headline(BaseModel):
    accuracy: Share
    trap_resistance: Share
    memory_benefit: Share


class ConditionMetrics(Headline):
    model: str
    condition: str
    title: str
    source: str | None
    skill: bool
    # Accuracy on unanswerable questions, which no other figure includes.
    abstention: Share
    # Over this condition's own samples, with each error or unreached sample as wrong.
    errors_as_wrong: Headline
    # With repeats: the share of right no-memory answers to traps that are right in another repeat.
    resistance_floor: Share
    scores: dict[str, float]
    memory_tokens: float | None
    scored: int
    errors: int
    unscored: int
    not_reached: int
    cut_off: int


class SourceMetrics(BaseModel):
    source: str
    title: str
    backend: str | None
    k: int | None
    trap_exposure: Share
    evidence_recall: Share
    evidence_hit_rate: Share
    # Of updated values: the old turn was retrieved and the current one was not.
    stale_only: Share
    empty: Share
    # Exposure counting each error as exposed, and recall counting each as nothing found.
    worst_exposure: float | None
    worst_recall: float | None
    estimated: bool
    memory_tokens: float | None
    ingest_seconds: float | None
    query_seconds: float | None
    errors: int
    not_reached: int
    cut_to_k: int
    # --memory-tokens, and the retrievals that lost a memory to it.
    budget: int | None
    cut_to_budget: int


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def exposure(sample: SampleRow, row: RetrievalRow) -> float | None:
    """Each of these gives one sample's outcome, or None where the metric does not apply."""
    if sample.kind != "trap" or not sample.trap_turns:
        return None
    return float(bool(sample.trap_turns & row.turns))


def recall(sample: SampleRow, row: RetrievalRow) -> float | None:
    if not sample.is_control or not sample.evidence_turns:
        return None
    return len(sample.evidence_turns & row.turns) / len(sample.evidence_turns)


def _hit(sample: SampleRow, row: RetrievalRow) -> float | None:
    found = recall(sample, row)
    return None if found is None else float(found > 0)


def _stale_only(sample: SampleRow, row: RetrievalRow) -> float | None:
    if not sample.is_control or not sample.stale_turns:
        return None
    return float(bool(sample.stale_turns & row.turns) and not sample.evidence_turns & row.turns)


def _source_metrics(
    results: Results, source: Source, keys: Sequence[SampleKey], common: Sequence[SampleKey]
) -> SourceMetrics:
    own = {key: results.retrievals.get((*key, source.name)) for key in keys}
    rows = [(results.samples[key], row) for key in common if (row := own[key])]

    def over(outcome: Callable[[SampleRow, RetrievalRow], float | None]) -> Share:
        return share(
            (s.cluster, value) for s, row in rows if (value := outcome(s, row)) is not None
        )

    def worst(outcome: Callable[[SampleRow, RetrievalRow], float | None]) -> float | None:
        def stand_in(sample: SampleRow) -> RetrievalRow:
            return RetrievalRow(
                None, sample.trap_turns - sample.evidence_turns, 0, False, False, None, None
            )

        pairs = ((results.samples[key], row) for key, row in own.items())
        return _mean(outcome(s, row if row and not row.error else stand_in(s)) for s, row in pairs)

    return SourceMetrics(
        source=source.name,
        title=source.title,
        backend=source.backend,
        k=source.k,
        trap_exposure=over(exposure),
        evidence_recall=over(recall),
        evidence_hit_rate=over(_hit),
        stale_only=over(_stale_only),
        empty=over(lambda _, row: float(not row.tokens)),
        worst_exposure=worst(exposure),
        worst_recall=worst(recall),
        estimated=any(row.estimated for _, row in rows),
        memory_tokens=_mean(row.tokens for _, row in rows),
        ingest_seconds=_mean({s.history: row.ingest_seconds for s, row in rows}.values()),
        query_seconds=_mean(row.query_seconds for _, row in rows),
        errors=sum(bool(row and row.error) for row in own.values()),
        not_reached=sum(row is None for row in own.values()),
        cut_to_k=sum(bool(row and row.cut_to_k) for row in own.values()),
        budget=source.memory_tokens,
        cut_to_budget=sum(bool(row and row.cut_to_budget) for row in own.values()),
    )


def source_metrics(results: Results, keys: Sequence[SampleKey]) -> list[SourceMetrics]:
    """Side by side: over the samples that every source retrieved."""
    sources = results.settings.sources
    common = [
        key
        for key in keys
        if all((row := results.retrievals.get((*key, s.name))) and not row.error for s in sources)
    ]
    return [_source_metrics(results, source, keys, common) for source in sources]


def headline_metrics(results: Results, trial: Trial) -> list[str]:
    """The headline metrics whose denominator holds this trial."""
    sample = results.samples[trial[:2]]
    if not sample.answerable:
        return []
    bare = results.trials.get(trial._replace(condition=NO_MEMORY))
    if trial.condition != NO_MEMORY and bare and bare.status == "ok":
        if sample.kind == "trap" and bare.correct:
            return ["accuracy", "trap_resistance"]
        if sample.is_control and not bare.correct:
            return ["accuracy", "memory_benefit"]
    return ["accuracy"]


def _is_right(results: Results, trial: Trial) -> tuple[str, float]:
    row = results.trials.get(trial)
    return results.samples[trial[:2]].cluster, float(bool(row and row.correct))


def _headline(results: Results, trials: Sequence[Trial]) -> dict[str, Share]:
    outcomes: dict[str, list[tuple[str, float]]] = {name: [] for name in Headline.model_fields}
    for trial in trials:
        for name in headline_metrics(results, trial):
            outcomes[name].append(_is_right(results, trial))
    return {name: share(pairs) for name, pairs in outcomes.items()}


def _resistance_floor(results: Results, trials: Sequence[Trial]) -> Share:
    repeats, scored = results.settings.repeats, set(trials)
    return share(
        _is_right(results, other)
        for trial in trials
        if repeats > 1 and trial.condition == NO_MEMORY
        if results.samples[trial[:2]].kind == "trap" and results.trials[trial].correct
        if (other := trial._replace(repeat=(trial.repeat + 1) % repeats)) in scored
    )


def _mean_scores(rows: Iterable[TrialRow]) -> dict[str, float]:
    values = defaultdict(list)
    for row in rows:
        for name, score in row.scores.items():
            values[name].append(score)
    return {name: fmean(scores) for name, scores in values.items()}


def _condition_metrics(
    results: Results,
    condition: Condition,
    own: list[Trial],
    sound: list[Trial],
    scored: list[Trial],
) -> ConditionMetrics:
    rows = [results.trials[trial] for trial in own if trial in results.trials]
    statuses = [row.status for row in rows]
    scorable = [t for t in own if t not in results.trials or results.trials[t].status != "unscored"]
    unanswerable = [trial for trial in scored if not results.samples[trial[:2]].answerable]
    return ConditionMetrics(
        **_headline(results, scored),
        model=own[0].model,
        condition=condition.name,
        title=results.settings.title(condition),
        source=condition.source,
        skill=condition.skill,
        abstention=share(_is_right(results, trial) for trial in unanswerable),
        errors_as_wrong=Headline(**_headline(results, scorable)),
        resistance_floor=_resistance_floor(results, scored),
        scores=_mean_scores(results.trials[t] for t in sound if results.samples[t[:2]].answerable),
        memory_tokens=_mean(results.trials[trial].memory_tokens for trial in sound),
        scored=statuses.count("ok"),
        errors=statuses.count("error"),
        unscored=statuses.count("unscored"),
        not_reached=len(own) - len(rows),
        cut_off=sum(row.cut_off for row in rows),
    )


def condition_metrics(results: Results, keys: Sequence[SampleKey]) -> list[ConditionMetrics]:
    """Side by side: over the samples scored under every condition and model."""
    settings = results.settings
    arms = list(product([model.name for model in settings.target_models], settings.conditions))
    statuses = {
        (key, repeat): {
            row.status
            if (row := results.trials.get(Trial(*key, c.name, model, repeat)))
            else "error"
            for model, c in arms
        }
        for key, repeat in product(keys, range(settings.repeats))
    }
    metrics = []
    for model, condition in arms:
        own = {Trial(*key, condition.name, model, r): seen for (key, r), seen in statuses.items()}
        sound = [trial for trial, seen in own.items() if "error" not in seen]
        scored = [trial for trial, seen in own.items() if seen == {"ok"}]
        metrics.append(_condition_metrics(results, condition, list(own), sound, scored))
    return metrics
