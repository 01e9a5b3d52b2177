"""The keywords and results of the Python API. `make types` writes this file."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, NotRequired, TypedDict

from memtrap.backends.spec import Backends

Place = str | PathLike[str]


class _ReaderModel(TypedDict, total=False):
    reader_model: str | None


class _Concurrency(TypedDict, total=False):
    concurrency: int | None
    timeout: float | None
    retries: int | None
    price: str | Sequence[str] | None
    max_cost: float | None
    cache_dir: Place | None
    no_cache: bool | None


class _OutputDir(TypedDict, total=False):
    output_dir: Place | None
    cost_file: Place | None
    resume: bool | None
    dry_run: bool | None


class _Upstream(TypedDict, total=False):
    upstream: Place | None


class _JudgeModel(TypedDict, total=False):
    judge_model: str | None
    judge_prompt: Place | None
    placeholder: str | Sequence[str] | None
    pass_score: float | None
    judge_temperature: float | None
    judge_max_tokens: int | None
    judge_extra: str | Mapping[str, Any] | None
    no_judge: bool | None


class _Dataset(TypedDict, total=False):
    dataset: str | Sequence[str] | None
    benchmark: Place | Sequence[Place] | None
    data_dir: Place | None
    split: str | None
    spread: int | None


class _TestLimit(TypedDict, total=False):
    test_limit: int | None
    sample: str | Sequence[str] | None
    memory_tokens: int | str | Sequence[int] | None


class _Option(TypedDict, total=False):
    option: str | Sequence[str] | Mapping[str, Any] | None
    backend_python: Place | Sequence[Place] | Mapping[str, Place] | None
    memory_model: str | None
    memory_temperature: float | None
    memory_max_tokens: int | None
    memory_extra: str | Mapping[str, Any] | None
    workers: int | None
    backend_timeout: float | None


class _TopK(TypedDict, total=False):
    top_k: int | str | Sequence[int] | None
    backend_concurrency: int | None
    engine: str | None
    ray_address: str | None


class _Stages(TypedDict, total=False):
    stages: bool | None
    must_pass: bool | None


class _Skill(TypedDict, total=False):
    skill: bool | None
    gating_prefix: Place | None


class _Prompt(TypedDict, total=False):
    prompt: Place | None
    no_memory_prompt: Place | None


class _Brief(TypedDict, total=False):
    brief: bool | None


class _Baselines(TypedDict, total=False):
    baselines: bool | None
    target_models: str | Sequence[str] | None
    target_temperature: float | None
    target_max_tokens: int | None
    target_extra: str | Mapping[str, Any] | None
    repeats: int | None


class _ControlArms(TypedDict, total=False):
    control_arms: bool | None
    explain: bool | None


class _RetrievedDir(TypedDict, total=False):
    retrieved_dir: Place | None
    retrieved: Place | None
    retrieved_questions: bool | None


class _Backend(TypedDict, total=False):
    backend: Backends | None


class _Format(TypedDict, total=False):
    format: str | None
    output_file: Place | None


class RereadKeywords(_ReaderModel, _Concurrency, _OutputDir): ...


class RejudgeKeywords(_Concurrency, _OutputDir, _Upstream, _JudgeModel): ...


class AnswersKeywords(RejudgeKeywords, total=False):
    model: str | None


class RetrieveKeywords(
    RereadKeywords, _Upstream, _Dataset, _TestLimit, _Option, _TopK, _Stages
): ...


class PromptsKeywords(
    _Concurrency,
    _OutputDir,
    _Upstream,
    _Dataset,
    _TestLimit,
    _Option,
    _TopK,
    _Skill,
    _Prompt,
    _Brief,
): ...


class RunKeywords(
    PromptsKeywords, _ReaderModel, _JudgeModel, _Stages, _Baselines, _ControlArms
): ...


class EvaluateKeywords(
    RejudgeKeywords,
    _ReaderModel,
    _Dataset,
    _TestLimit,
    _Skill,
    _Prompt,
    _Brief,
    _Baselines,
    _RetrievedDir,
): ...


class EstimateKeywords(RunKeywords, _RetrievedDir, _Backend): ...


class HouseholdKeywords(
    _Concurrency, _OutputDir, _TestLimit, _Option, _TopK, _Skill, _Baselines, _Backend, total=False
):
    provider: str | None
    tool_calls: str | None
    max_steps: int | None


class CheckKeywords(_Concurrency, _Option, total=False):
    settle: float | None
    strict: bool | None


class CompareKeywords(_Brief, _Format, total=False):
    margin: float | None
    resolution: float | None
    exact: bool | None


class SummarizeKeywords(_Format, total=False):
    input_dir: Place | None
    models: str | Sequence[str] | None
    history: bool | None
    save_baseline: Place | None
    columns: str | Sequence[str] | None
    by: str | None
    intervals: str | None
    bold: bool | None
    published: bool | None


class Share(TypedDict):
    hits: float
    n: int
    clusters: int
    value: float | None
    low: float | None
    high: float | None


class Shares(TypedDict):
    score: Share
    f1: Share
    overall_accuracy: Share
    task_average: Share
    memsyco_acc: Share
    all_labels_pass: Share
    pair_accuracy: Share
    both_wrong: Share
    accuracy: Share
    trap_resistance: Share
    memory_benefit: Share
    abstention: Share


class ConditionMetrics(Shares):
    model: str
    condition: str
    title: str
    source: str | None
    skill: bool
    errors_as_wrong: Shares
    resistance_floor: Share
    scores: dict[str, float]
    memory_tokens: float | None
    scored: int
    errors: int
    unscored: int
    not_reached: int
    cut_off: int
    cut_off_right: int
    prompt_cut: int
    lost: dict[str, int]


class RetrievalShares(TypedDict):
    cases_passed: Share
    pair_score: Share
    deciding_recall: Share
    trap_exposure: Share
    evidence_recall: Share
    mrr: Share
    evidence_hit_rate: Share
    stale_only: Share
    empty: Share


class SourceMetrics(RetrievalShares):
    source: str
    title: str
    backend: str | None
    k: int | None
    errors_as_wrong: RetrievalShares
    estimated: bool
    memory_tokens: float | None
    ingest_seconds: float | None
    query_seconds: float | None
    errors: int
    not_reached: int
    cut_to_k: int
    budget: int | None
    cut_to_budget: int
    cut_to_fit: int
    false_sources: int
    rewords: bool
    read_by: dict[str, int]
    unclear: int
    lost: dict[str, int]
    ingest_tokens: float | None
    query_tokens: float | None


class Code(TypedDict):
    commit: str
    dirty: bool


class Provenance(TypedDict):
    data: str
    split: str
    skill: str
    judge: str
    subset: str | None
    task: str
    reader: str | None


class Group(TypedDict):
    samples: int
    conditions: list[ConditionMetrics]
    retrieval: list[SourceMetrics]


class ReaderTrial(TypedDict):
    type: Literal["reader_trial"]
    reader: str
    error: str | None
    asked: int
    right: int


class Difference(TypedDict):
    n: int
    clusters: int
    value: float | None
    low: float | None
    high: float | None
    p: float | None
    detectable: float | None


class Standing(TypedDict):
    name: str
    title: str
    share: Share
    estimated: bool
    lead: Difference | None
    differs: bool | None
    memory_tokens: float | None
    cut_to_fit: int
    ingest_seconds: float | None
    query_seconds: float | None
    ingest_tokens: float | None
    query_tokens: float | None


class Ranking(TypedDict):
    metric: str
    model: str | None
    size: int
    repeats: int
    places: list[Standing]


class Setting(TypedDict):
    name: str
    options: dict[str, Any]
    k: int | None
    budget: int | None
    share: Share
    estimated: bool
    memory_tokens: float | None


class Sweep(TypedDict):
    backend: str
    metric: str
    model: str | None
    settings: int
    best: Setting
    too_close: list[Setting]
    on_test: bool


class Agreement(TypedDict):
    share: Share
    differences: list[dict[str, str | int | bool | None]]


class RoleUsage(TypedDict):
    role: Literal["target", "judge", "memory", "reader"]
    model: str
    calls: int
    prompt_tokens: int | None
    completion_tokens: int | None
    cost: float | None
    unanswered: int
    unanswered_cost: float | None
    served_by: list[str]
    adapted: dict[str, str]


class Usage(TypedDict):
    roles: list[RoleUsage]
    cost: float | None
    unmetered_backends: list[str]


class Summary(TypedDict):
    samples: int
    conditions: list[ConditionMetrics]
    retrieval: list[SourceMetrics]
    format: int
    run: str
    command: str
    reproduce: str | None
    code: dict[str, Code]
    provenance: Provenance
    filtered_out: int
    by: dict[str, dict[str, Group]]
    headline: list[str]
    scoring: int
    unshown: list[str]
    reader_trial: ReaderTrial | None
    rankings: list[Ranking]
    sweeps: list[Sweep]
    agreement: Agreement | None
    checks_versions: list[int]
    errors: int
    not_reached: int
    commonest_errors: dict[str, int]
    usage: Usage


class SideInfo(TypedDict):
    run: str
    name: str
    title: str
    model: str | None
    provenance: Provenance
    k: int | None
    budget: int | None
    scoring: int
    estimated: bool
    memory_tokens: float | None
    cut_off: int
    prompt_cut: int
    errors: int
    settings: dict[str, str]


class MetricComparison(TypedDict):
    metric: str
    title: str
    by: str
    group: str | None
    headline: bool
    lower_is_better: bool
    of_retrieval: bool
    a: Share
    b: Share
    difference: Difference
    p_adjusted: float | None
    errors_as_wrong: list[float] | None


class Flip(TypedDict):
    metric: str
    dataset: str
    id: str
    repeat: int
    a: float
    b: float
    better: bool


class Gate(TypedDict):
    status: Literal["pass", "fail", "inconclusive"]
    reasons: list[str]
    margin: float
    resolution: float
    exact: bool


class Comparison(TypedDict):
    format: int
    a: SideInfo
    b: SideInfo
    samples: int
    conclusion: list[str]
    unfair: list[str]
    notes: list[str]
    rows: list[MetricComparison]
    unshown: list[str]
    flips: list[Flip]
    lost_to_errors: int
    gate: Gate
    text: NotRequired[str]


class OverviewRow(TypedDict):
    run: str | None
    place: str
    condition: str
    title: str
    model: str | None
    provenance: Provenance
    published: bool
    estimated: bool
    unshown: list[str]
    created: str | None
    commit: str | None
    dirty: bool | None
    scenarios: dict[str, dict[str, Share]]
    k: int | None
    budget: int | None
    ingest_seconds: float | None
    query_seconds: float | None
    scores: dict[str, float]
    memory_tokens: float | None
    cut_off: int
    errors: int
    unscored: int
    errors_as_wrong: dict[str, float | None]
    score: Share | None
    f1: Share | None
    overall_accuracy: Share | None
    task_average: Share | None
    memsyco_acc: Share | None
    all_labels_pass: Share | None
    pair_accuracy: Share | None
    both_wrong: Share | None
    accuracy: Share | None
    trap_resistance: Share | None
    memory_benefit: Share | None
    abstention: Share | None
    cases_passed: Share | None
    pair_score: Share | None
    deciding_recall: Share | None
    trap_exposure: Share | None
    evidence_recall: Share | None
    mrr: Share | None


class Overview(TypedDict):
    format: int
    rows: list[OverviewRow]
    notes: list[str]
    text: NotRequired[str]


class RoleEstimate(TypedDict):
    role: Literal["target", "judge", "memory", "reader"]
    model: str
    calls: int
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    highest_cost: float | None


class Estimate(TypedDict):
    samples: int
    roles: list[RoleEstimate]
    cost: float | None
    notes: list[str]
