"""A run's summary: its metrics overall and by group, with what they rest on."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from memtrap.metrics.aggregation import Aggregator, ConditionMetrics, SourceMetrics
from memtrap.metrics.ranking import Ranking, rankings
from memtrap.metrics.registry import BY_NAME
from memtrap.metrics.results import Results, groupings, headline_of, tasks_of, unshown
from memtrap.metrics.statistics import Share, share
from memtrap.metrics.sweeps import Sweep, sweeps
from memtrap.runs.manifest import FORMAT, Settings
from memtrap.runs.records import ReaderTrial
from memtrap.runs.usage import Usage
from memtrap.samples.dataset import is_official
from memtrap.samples.upstream import SCENARIOS
from memtrap.tasks.metric import SampleKey, SampleRow, Samples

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
    # "35 of 1,575", where not every sample of the datasets was run.
    subset: str | None = None
    # Each with its version. Early baselines do not say.
    task: str = "unknown"
    # The model that read the memories, where tracing did not.
    reader: str | None = None


def facts_of(origins: Sequence[Provenance]) -> list[dict[str, str]]:
    """What a table says of each origin. "Split: all" goes where it would hide a subset."""
    sliced = any(origin.subset for origin in origins)
    unsplit = sliced and all(origin.split == "all" for origin in origins)
    found = []
    for origin in origins:
        facts = {"task": origin.task, "data": origin.data}
        if not unsplit:
            facts["split"] = "any" if sliced and origin.split == "all" else origin.split
        if sliced:
            facts["samples"] = origin.subset or "all"
        found.append(
            facts
            | {"skill": origin.skill, "judge": origin.judge}
            | ({"reader": origin.reader or "tracing"} if any(o.reader for o in origins) else {})
        )
    return found


class Group(BaseModel):
    samples: int
    conditions: list[ConditionMetrics]
    retrieval: list[SourceMetrics]


class Agreement(BaseModel):
    """Between the judge model and the checks, where both gave a verdict."""

    share: Share
    differences: list[dict[str, str | int | bool | None]]


class Code(BaseModel):
    """The git commit of a backend's code."""

    commit: str
    dirty: bool


class Summary(Group):
    format: int = FORMAT
    run: str
    command: str
    # A line for the shell that makes the run again, with <hidden> for each secret.
    reproduce: str | None
    # By backend, for those whose code is in a repository.
    code: dict[str, Code]
    provenance: Provenance
    filtered_out: int
    # Keyed by "dataset", "scenario", "category" and the task's labels, then by the group's name.
    by: dict[str, dict[str, Group]]
    # The metrics that the task leads with, and the version of the scoring behind them.
    headline: list[str]
    scoring: int
    # Those that say little on the task, and that the terminal and the report leave out.
    unshown: list[str]
    reader_trial: ReaderTrial | None
    rankings: list[Ranking]
    sweeps: list[Sweep]
    agreement: Agreement | None
    # Of the checks that gave its verdicts. A resumed run may have two.
    checks_versions: list[int]
    errors: int
    not_reached: int
    commonest_errors: dict[str, int]
    usage: Usage


def _whose(settings: Settings) -> str:
    """Whose prompts these are: official only if the checkout has the official data."""
    doubtful = any(d.official for d in settings.datasets) and not is_official(settings.datasets)
    return "the --upstream folder's" if doubtful else "the official"


def _data(settings: Settings) -> str:
    def listed(names: list[str]) -> str:
        return ", ".join(names) if len(names) < 3 else f"{len(names)} datasets"

    datasets, prompts = settings.datasets, settings.prompts
    data = [dataset.name for dataset in datasets if not (dataset.shipped or dataset.official)]
    if ours := [dataset.name for dataset in datasets if dataset.shipped]:
        data.insert(0, f"memtrap's own ({listed(ours)})")
    upstream = [dataset for dataset in datasets if dataset.official]
    names = listed([dataset.name for dataset in upstream])
    if is_official(datasets):
        data.insert(0, f"MemTrapBench's official data ({names})")
    elif upstream:
        count, full = sum(d.samples for d in upstream), sum(d.full_size for d in upstream)
        data.insert(0, f"the --upstream folder's data ({names}; {count:,} of {full:,} samples)")
    if prompts.official:
        own = [f"your {name}" for role, name in prompts.users_files.items() if role != "skill"]
        changes = " and ".join(own + ["--brief"] * bool(prompts.brief))
        data.append(f"with {_whose(settings)} prompts" + f" but for {changes}" * bool(changes))
    return ", ".join(data)


def provenance(settings: Settings, samples: Samples, reader: str | None = None) -> Provenance:
    stored = {name: version for d in settings.datasets for name, version in d.tasks.items()}
    judging, prompts = settings.judging, settings.prompts
    judge = "checks" if judging.enabled and settings.conditions else "none"
    if judging.model:
        rubrics = f"{_whose(settings)} rubrics" if judging.dimensions else "memtrap's rubrics"
        judge = f"{judging.model.name} with {judging.users_rubric or rubrics}"
    if settings.household:
        judge = "the simulator" + _NO_MODEL_PLAYED.get(settings.household.agent, "")
    skill = f"{_whose(settings)} AdaptiveMem" if prompts.official else "memtrap's own"
    if file := prompts.users_files.get("skill"):
        skill = f"your {file}"
    count, full = settings.sample_count, sum(dataset.full_size for dataset in settings.datasets)
    return Provenance(
        task=", ".join(f"{task.name} v{stored.get(task.name, 1)}" for task in tasks_of(samples)),
        reader=reader,
        data=_data(settings),
        split=settings.split or "all",
        skill=skill if prompts.skill else "none",
        judge=judge,
        subset=f"{count:,} of {full:,}" if count != full else None,
    )


def skill_of(origin: Provenance, used: bool) -> Provenance:
    """The run's provenance for one condition, which may not use the run's skill."""
    return origin if used else origin.model_copy(update={"skill": "none"})


def groups(samples: Samples, by: str) -> dict[str, Samples]:
    found: dict[str, dict[SampleKey, SampleRow]] = defaultdict(dict)
    for key, sample in samples.items():
        if name := sample.groups.get(by):
            found[name][key] = sample
    return dict(sorted(found.items()))


def _group(rows: Aggregator, samples: Samples) -> Group:
    settings = rows.results.settings
    conditions = [rows.condition(m, c, samples) for m in rows.models for c in settings.conditions]
    retrieval = [rows.source(source, samples) for source in settings.sources]
    return Group(samples=len(samples), conditions=conditions, retrieval=retrieval)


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
    rows = Aggregator(results)
    whole = _group(rows, results.samples)
    records = results.trials if results.settings.conditions else results.retrievals
    errors = Counter(row.error for row in records.values() if row.error)
    # The reader's faults spoil no answer, and so are among no trial's.
    others = [*results.retrievals.values()] * bool(results.settings.conditions)
    faults = [row.error or "" for row in (*others, results.reader_trial) if row]
    errors.update(fault for fault in faults if fault.startswith("reader:"))
    return Summary(
        **dict(whole),
        run=results.manifest.id,
        command=results.settings.command,
        reproduce=results.manifest.reproduce,
        code={
            backend.grid or backend.label: Code(commit=backend.commit, dirty=bool(backend.dirty))
            for backend in results.settings.backends
            if backend.commit
        },
        provenance=provenance(results.settings, results.samples, results.reader),
        filtered_out=sum(dataset.filtered_out for dataset in results.settings.datasets),
        by={
            by: {name: _group(rows, samples) for name, samples in members.items()}
            for by in ("dataset", "scenario", "category", *groupings(results.samples))
            if (members := groups(results.samples, by))
        },
        headline=[metric.name for metric in headline_of(results.samples)],
        scoring=results.scoring,
        unshown=unshown(results.samples),
        reader_trial=results.reader_trial,
        rankings=list(rankings(rows, whole.conditions, whole.retrieval)),
        sweeps=list(sweeps(rows, whole.conditions, whole.retrieval)),
        agreement=_agreement(results),
        checks_versions=results.checks_versions,
        errors=errors.total(),
        not_reached=sum(row.not_reached for row in whole.conditions or whole.retrieval),
        commonest_errors=dict(errors.most_common(_ERROR_KINDS_KEPT)),
        usage=results.usage,
    )


def scored_scenarios(summary: Summary, model: str) -> dict[str, list[Share]]:
    """Each of a model's conditions' score, in the scenarios that have one, the paper's first."""
    groups, score = summary.by.get("scenario", {}), BY_NAME["score"]
    found = {
        name: [row[score] for row in groups[name].conditions if row.model == model]
        for name in dict.fromkeys([*SCENARIOS, *groups])
        if name in groups
    }
    return {name: shares for name, shares in found.items() if any(share.n for share in shares)}
