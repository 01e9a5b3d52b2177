"""`manifest.json`: all that could change a run's numbers. It never holds a key."""

import platform
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from importlib import metadata
from typing import Any, Literal

from pydantic import AliasChoices, BaseModel, ConfigDict, Field

import memtrap
from memtrap.base.redaction import flat_names, hidden, masked
from memtrap.base.text import shorten
from memtrap.models.chat import ModelSettings
from memtrap.samples.dataset import DatasetInfo

FORMAT = 1
NO_MEMORY = "no_memory"
_LIBRARIES = "bm25s chromadb mem0ai onnxruntime openai sentence-transformers torch transformers"


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class BackendInfo(_Frozen):
    label: str
    target: str
    options: dict[str, Any]
    public_options: list[str] = ["embedder"]
    source_hash: str
    embedder: str | None
    mode: str | None
    exempt_from_k: bool
    metered: bool
    details: dict[str, Any]
    # The version of its --backend-python.
    python: str | None = None
    packages: dict[str, str] = {}
    # Of the git repository that holds its code, when the run began.
    commit: str | None = None
    dirty: bool | None = None
    # In a grid, the label that the user gave, and the options that vary.
    grid: str | None = None
    swept: list[str] = []


class Source(_Frozen):
    """Where memory comes from: a backend at one k and budget, or without `backend`, a file."""

    name: str
    backend: str | None = None
    k: int | None = None
    memory_tokens: int | None = None
    # The budget for tasks that have one, if the run has any. 32c0dd7 stored the second name.
    task_tokens: int | None = Field(
        default=None, validation_alias=AliasChoices("task_tokens", "twin_tokens")
    )
    mode: str | None = None
    content_hash: str | None = None

    @property
    def budget(self) -> int | None:
        return self.memory_tokens or self.task_tokens

    @property
    def title(self) -> str:
        return f"{self.name} ({self.mode})" if self.mode else self.name


class Condition(_Frozen):
    """What goes into the prompt beside the question."""

    name: str
    memory: Literal["none", "history", "retrieved", "unrelated"]
    source: str | None = None
    skill: bool = False


class Phrasing(_Frozen):
    """How a public benchmark's questions are asked, so that answers suit its scorer."""

    instruction: str
    # For `strftime`.
    day: str


class Prompts(_Frozen):
    with_memory: str = ""
    no_memory: str = ""
    # A template for the whole history as text; without one, it goes as chat turns.
    with_history: str | None = None
    # They are the --upstream checkout's, apart from `users_files`.
    official: bool = False
    brief: str | None = None
    skill: str | None = None
    # Which of prompt, no_memory_prompt and skill came from the user, and from what file.
    users_files: dict[str, str] = {}
    # By benchmark. These are no part of a sample, whose hash is in exports and baselines.
    phrasings: dict[str, Phrasing] = {}


class Judging(_Frozen):
    enabled: bool = True
    model: ModelSettings | None = None
    rubrics: dict[str, str] = {}
    users_rubric: str | None = None
    # For each rubric that is MemTrapBench's, the keys that it scores from 0 to 5.
    dimensions: dict[str, list[str]] = {}
    pass_score: float | None = None


class Household(_Frozen):
    """How the episodes of a household run are played and graded."""

    # "model", "replay" (of reference traces) or "rules".
    agent: str
    max_steps: int
    tool_calls: str
    tools_in_text: str
    grader: int


class Settings(_Frozen):
    command: str
    datasets: list[DatasetInfo]
    split: str | None = None
    backends: list[BackendInfo] = []
    sources: list[Source] = []
    memory_model: ModelSettings | None = None
    # It reads the memories if tracing cannot. It may be the memory model, or a target.
    reader: ModelSettings | None = None
    conditions: list[Condition] = []
    # The conditions whose prompts are exported, for another harness to answer.
    offered: list[Condition] = []
    target_models: list[ModelSettings] = []
    repeats: int = 1
    prompts: Prompts = Prompts()
    judging: Judging = Judging()
    explain: bool = False
    # Whether a backend's store is read too, to find the stage that lost a pair.
    stages: bool = False
    # The run whose answers this one judges again, or the hash of a file of answers.
    answers_from: str | None = None
    household: Household | None = None

    @property
    def sample_count(self) -> int:
        return sum(dataset.samples for dataset in self.datasets)

    @property
    def models(self) -> list[ModelSettings]:
        """The models that this run may call."""
        others = [] if self.answers_from else [*self.target_models, self.memory_model]
        reader = [] if self.reader in others else [self.reader]
        return [model for model in (*others, *reader, self.judging.model) if model]

    @property
    def sweeps(self) -> dict[str, list[Source]]:
        """The sources of each backend that has several, by the label that the user gave it."""
        found: dict[str, list[Source]] = {}
        for source in self.sources:
            if source.backend:
                found.setdefault(self.given_label(source), []).append(source)
        return {label: sources for label, sources in found.items() if len(sources) > 1}

    def given_label(self, source: Source) -> str:
        """The label that the user gave its backend, which a grid's settings share."""
        grid = next((each.grid for each in self.backends if each.label == source.backend), None)
        return grid or source.backend or source.name

    def name_shown(self, name: str) -> str | None:
        """The name of `source_shown`."""
        source = self.source_shown(name)
        return source.name if source else None

    def dataset(self, name: str) -> DatasetInfo:
        return next(dataset for dataset in self.datasets if dataset.name == name)

    def source(self, name: str | None) -> Source | None:
        return next((source for source in self.sources if source.name == name), None)

    def condition(self, name: str) -> Condition | None:
        return next((condition for condition in self.conditions if condition.name == name), None)

    def source_shown(self, name: str) -> Source | None:
        """The source whose memory the condition of this name shows, or else that has the name."""
        if condition := self.condition(name):
            return self.source(condition.source) if condition.memory == "retrieved" else None
        return self.source(name)

    def backend(self, source: Source) -> BackendInfo:
        return next(backend for backend in self.backends if backend.label == source.backend)

    def k(self, source: Source) -> int | None:
        """A source's k; None for a file, and for a backend that k does not apply to."""
        return source.k if source.backend and not self.backend(source).exempt_from_k else None

    def title(self, condition: Condition) -> str:
        """The condition's name, with its backend's mode."""
        source = self.source(condition.source)
        return condition.name.replace(source.name, source.title, 1) if source else condition.name


class Manifest(_Frozen):
    format: int = FORMAT
    id: str
    created: datetime
    versions: dict[str, str]
    hashes: dict[str, str]
    # A slow hash of each setting that is not shown in full, salted with `id`.
    hidden: dict[str, str] = {}
    # The command that makes it again. Early runs have none.
    reproduce: str | None = None
    settings: Settings


def versions() -> dict[str, str]:
    found = {"memtrap": memtrap.__version__, "python": platform.python_version()}
    for name in _LIBRARIES.split():
        with suppress(metadata.PackageNotFoundError):
            found[name] = metadata.version(name)
    return found


def storable(settings: Settings) -> Settings:
    """The settings as a manifest holds them: JSON, without secrets."""
    fields = settings.model_dump(mode="json")
    others = fields["memory_model"], fields["reader"], fields["judging"]["model"]
    for model in (*fields["target_models"], *others):
        if model:
            model["extra"] = masked(model["extra"])
    for backend in fields["backends"]:
        backend["options"] = hidden(backend["options"], backend["public_options"])
        backend["details"] = hidden(backend["details"], flat_names(backend["details"]))
    return Settings.model_validate(fields)


# Where a file lies is no setting; its content is.
_PLACES = ("official", "path", "users_files", "users_rubric", "shipped")
# Nor are the samples that were not chosen, or a commit: the source has a hash of its own.
_NO_SETTINGS = (*_PLACES, "filtered_out", "file_hash", "commit", "dirty")
_USERS_OWN = ("options", "extra", "details", "packages")
_PLAIN_NAMES = {
    "target": "class",
    "source_hash": "source code",
    "selection_hash": "sample content",
    "content_hash": "file content",
    "k": "k (--top-k)",
    "samples": "samples (--test-limit)",
    "target_models": "target_models (--target-models)",
    "model": "model (--judge-model)",
}


def _by_name(items: list[Any]) -> dict[str, Any] | None:
    names: list[Any] = [
        item.get("name", item.get("label")) for item in items if isinstance(item, dict)
    ]
    return dict(zip(names, items, strict=True)) if len(names) == len(items) and all(names) else None


def differences(old: Any, new: Any, place: str = "", users: bool = False) -> Iterator[str]:
    """Each setting that differs between two dumps, by name. `users` values count in full."""
    if place.endswith(" class ") and not users:
        old, new = (re.sub(r".*\.py:", "", target) for target in (old, new))
    if old == new:
        return
    if isinstance(old, list) and isinstance(new, list) and not users:
        named_old, named_new = _by_name(old), _by_name(new)
        if named_old is not None and named_new is not None:
            if list(named_old) == list(named_new):
                for name in named_old:
                    yield from differences(named_old[name], named_new[name], f"{place}{name} ")
                return
            old, new = list(named_old), list(named_new)
    if isinstance(old, dict) and isinstance(new, dict):
        # Which packages are seen depends on what was loaded before, so only versions count.
        names = [n for n in old if n in new] if place.endswith(" packages ") else old | new
        for name in names:
            if users or name not in _NO_SETTINGS:
                within = f"{place}{name if users else _PLAIN_NAMES.get(name, name)} "
                own = users or name in _USERS_OWN
                yield from differences(old.get(name), new.get(name), within, own)
        return
    yield f"{place.strip()}: was {shorten(str(old), 60)}, is now {shorten(str(new), 60)}"
