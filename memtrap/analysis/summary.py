"""A run's summary: its metrics overall and by group, with what they rest on."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from memtrap.analysis.metrics import (
    ConditionMetrics,
    SourceMetrics,
    condition_metrics,
    source_metrics,
)
from memtrap.analysis.results import Results, SampleKey
from memtrap.analysis.statistics import Share, share
from memtrap.runs.manifest import FORMAT, Settings
from memtrap.runs.usage import Usage

_ERROR_KINDS_KEPT = 5
_NO_MODEL_PLAYED = {
    "replay": ", on a replay of reference traces (no model played)",
    "rules": ", on a rule-based agent (no model played)",
}


class Provenance(BaseModel):
    """What every table must name."""

    data: str
    split: str
    skill: str
    judge: str


class Group(BaseModel):
    samples: int
    conditions: list[ConditionMetrics]
    retrieval: list[SourceMetrics]


class Agreement(BaseModel):
    """Between the judge model and the checks, where both gave a verdict."""

    share: Share
    differences: list[dict[str, str | int | bool | None]]


class Summary(Group):
    format: int = FORMAT
    run: str
    command: str
    provenance: Provenance
    filtered_out: int
    # Keyed by "dataset", "scenario" and "category", then by the group's name.
    by: dict[str, dict[str, Group]]
    agreement: Agreement | None
    errors: int
    not_reached: int
    commonest_errors: dict[str, int]
    usage: Usage


def provenance(settings: Settings) -> Provenance:
    ours = [dataset.name for dataset in settings.datasets if dataset.shipped]
    data = [dataset.name for dataset in settings.datasets if not dataset.shipped]
    if ours:
        names = ", ".join(ours) if len(ours) < 3 else f"{len(ours)} datasets"
        data.insert(0, f"memtrap's own ({names})")
    judging, skill = settings.judging, settings.prompts.users_files.get("skill")
    judge = "checks" if judging.enabled and settings.conditions else "none"
    if judging.model:
        judge = f"{judging.model.name} with {judging.users_rubric or 'our rubrics'}"
    if settings.household:
        judge = "the simulator" + _NO_MODEL_PLAYED.get(settings.household.agent, "")
    return Provenance(
        data=", ".join(data),
        split=settings.split or "all",
        skill=f"your {skill}" if skill else "memtrap's own" if settings.prompts.skill else "none",
        judge=judge.replace("our rubrics", "memtrap's rubrics"),
    )


def group_keys(results: Results) -> dict[str, dict[str, list[SampleKey]]]:
    groups: dict[str, dict[str, list[SampleKey]]] = defaultdict(lambda: defaultdict(list))
    for key, sample in results.samples.items():
        names = {"dataset": key[0], "scenario": sample.scenario, "category": sample.category}
        for by, name in names.items():
            if name:
                groups[by][name].append(key)
    return {by: dict(sorted(members.items())) for by, members in groups.items()}


def _group(results: Results, keys: Sequence[SampleKey]) -> Group:
    return Group(
        samples=len(keys),
        conditions=condition_metrics(results, keys),
        retrieval=source_metrics(results, keys),
    )


def _agreement(results: Results) -> Agreement | None:
    both = sorted(
        (trial, row.correct, row.checks_correct)
        for trial, row in results.trials.items()
        if row.correct is not None and row.checks_correct is not None
    )
    if not both:
        return None
    return Agreement(
        share=share((results.samples[t[:2]].cluster, float(a == b)) for t, a, b in both),
        differences=[t._asdict() | {"judge": a, "checks": b} for t, a, b in both if a != b],
    )


def summarise(results: Results) -> Summary:
    whole = _group(results, list(results.samples))
    rows = results.trials.values() if results.settings.conditions else results.retrievals.values()
    errors = Counter(row.error for row in rows if row.error)
    return Summary(
        **dict(whole),
        run=results.manifest.id,
        command=results.settings.command,
        provenance=provenance(results.settings),
        filtered_out=sum(dataset.filtered_out for dataset in results.settings.datasets),
        by={
            by: {name: _group(results, keys) for name, keys in members.items()}
            for by, members in group_keys(results).items()
        },
        agreement=_agreement(results),
        errors=errors.total(),
        not_reached=sum(row.not_reached for row in whole.conditions or whole.retrieval),
        commonest_errors=dict(errors.most_common(_ERROR_KINDS_KEPT)),
        usage=results.usage,
    )
