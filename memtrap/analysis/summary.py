"""A run's summary: its metrics overall and by group, with what they rest on."""

from __future__ import annotations

from collections import Counter, defaultdict

from pydantic import BaseModel

from memtrap.analysis.ranking import Ranking, rankings
from memtrap.analysis.results import Results, SampleKey, SampleRow, Samples
from memtrap.analysis.rows import ConditionMetrics, Rows, SourceMetrics
from memtrap.analysis.statistics import Share, share
from memtrap.runs.manifest import FORMAT, Settings
from memtrap.runs.usage import Usage
from memtrap.samples.schema import PAIR_GROUPS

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
    # Keyed by "dataset", "scenario", "category", "change" and "link", then by the group's name.
    by: dict[str, dict[str, Group]]
    rankings: list[Ranking]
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


def skill_of(origin: Provenance, used: bool) -> Provenance:
    """A run names its skill, but only some of its conditions use it."""
    return origin if used else origin.model_copy(update={"skill": "none"})


def groups(samples: Samples, by: str) -> dict[str, Samples]:
    found: dict[str, dict[SampleKey, SampleRow]] = defaultdict(dict)
    for key, sample in samples.items():
        if name := key[0] if by == "dataset" else getattr(sample, by):
            found[name][key] = sample
    return dict(sorted(found.items()))


def _group(rows: Rows, samples: Samples) -> Group:
    settings = rows.results.settings
    return Group(
        samples=len(samples),
        conditions=[
            rows.condition(m, c, samples) for m in rows.models for c in settings.conditions
        ],
        retrieval=[rows.source(source, samples) for source in settings.sources],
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
    rows = Rows(results)
    whole = _group(rows, results.samples)
    records = (
        results.trials.values() if results.settings.conditions else results.retrievals.values()
    )
    errors = Counter(row.error for row in records if row.error)
    return Summary(
        **dict(whole),
        run=results.manifest.id,
        command=results.settings.command,
        provenance=provenance(results.settings),
        filtered_out=sum(dataset.filtered_out for dataset in results.settings.datasets),
        by={
            by: {name: _group(rows, samples) for name, samples in members.items()}
            for by in ("dataset", "scenario", "category", *PAIR_GROUPS)
            if (members := groups(results.samples, by))
        },
        rankings=list(rankings(rows, whole.conditions, whole.retrieval)),
        agreement=_agreement(results),
        errors=errors.total(),
        not_reached=sum(row.not_reached for row in whole.conditions or whole.retrieval),
        commonest_errors=dict(errors.most_common(_ERROR_KINDS_KEPT)),
        usage=results.usage,
    )
