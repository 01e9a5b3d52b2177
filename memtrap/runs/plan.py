"""The parts of a plan that every suite shares: models, memory sources and conditions."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import IO, Any

from memtrap.backends.interpreters import with_interpreters
from memtrap.backends.spec import BackendSpec, parse_backends
from memtrap.base.environment import Environment
from memtrap.base.errors import InputError
from memtrap.base.options import BackendOptions, ConditionOptions, TargetOptions
from memtrap.models.chat import ModelSettings
from memtrap.models.registry import model_settings
from memtrap.runs.manifest import NO_MEMORY, BackendInfo, Condition, Settings, Source
from memtrap.runs.records import Keyed, Trial
from memtrap.runs.store import Store
from memtrap.samples.schema import History, Sample

BARE = Condition(name=NO_MEMORY, memory="none")
WHOLE_HISTORY = Condition(name="with_memory", memory="history")
TUNING_ON_TEST = (
    "This sweep is tuning on the test set, so its best figure is too good. Sweep with --split dev."
)
_FULL = "memtrap_adapters.controls:Full"


@dataclass(frozen=True)
class Plan:
    settings: Settings
    # The chosen histories, a line each, checked and in one spelling.
    samples: IO[bytes]
    # Those that it will call.
    models: list[ModelSettings]
    specs: list[BackendSpec] = field(default_factory=list)
    # The run that it starts from, and the kinds of record that it takes over.
    earlier: Store | None = None
    copied: tuple[type[Keyed], ...] = ()
    # The words that start its command, and the options that the user left to a default or `.env`.
    command: tuple[str | Path, ...] = ()
    implied: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Case:
    """A trial, with all that it needs."""

    history: History
    sample: Sample
    condition: Condition
    model: ModelSettings
    repeat: int

    @property
    def trial(self) -> Trial:
        return Trial(
            self.history.dataset, self.sample.id, self.condition.name, self.model.name, self.repeat
        )


def cases(settings: Settings, history: History) -> list[Case]:
    every = product(
        history.samples, settings.target_models, range(settings.repeats), settings.conditions
    )
    return [Case(history, sample, condition, model, n) for sample, model, n, condition in every]


def plan_backends(options: BackendOptions) -> list[BackendSpec]:
    if options.backend_python and options.workers == 0:
        raise InputError("--workers 0 runs in this process. Drop it, or drop --backend-python.")
    specs = parse_backends(options.backend, options.option)
    return with_interpreters(specs, options.backend_python)


def plan_memory_model(options: BackendOptions, environment: Environment) -> ModelSettings | None:
    if not options.memory_model:
        return None
    parameters = (options.memory_temperature, options.memory_max_tokens, options.memory_extra)
    return model_settings("memory", options.memory_model, environment, *parameters)


def plan_targets(options: TargetOptions, environment: Environment) -> list[ModelSettings]:
    parameters = (options.target_temperature, options.target_max_tokens, options.target_extra)
    return [model_settings("target", m, environment, *parameters) for m in options.target_models]


def plan_sources(
    backends: list[BackendInfo], options: BackendOptions, top_k: int, tokens: int | None = None
) -> list[Source]:
    """A source for each backend, k and budget. The task's `top_k` and `tokens` are the defaults."""
    budgets: tuple[int | None, ...] = options.memory_tokens or (None,)
    sources = []
    for backend in backends:
        ks = (options.top_k or (top_k,))[: 1 if backend.exempt_from_k else None]
        default = None if backend.target == _FULL else tokens
        for k, budget in product(ks, budgets):
            name = backend.label + (f"-k{k}" if len(ks) > 1 else "")
            name += f"-t{budget}" if len(budgets) > 1 else ""
            source = Source(
                name=name,
                backend=backend.label,
                k=k,
                memory_tokens=budget,
                task_tokens=tokens and (budget or default),
                mode=backend.mode,
            )
            sources.append(source)
    for name, count in Counter(source.name for source in sources).items():
        if count > 1:
            raise InputError(f'The sweep makes the name "{name}" twice. Choose another label.')
    return sources


def plan_conditions(
    sources: list[Source], skill: bool, chosen: ConditionOptions
) -> list[Condition]:
    conditions = [BARE] if chosen.baselines else []
    if chosen.control_arms and skill:
        conditions.append(Condition(name="skill_only", memory="none", skill=True))
    for name in (source.name for source in sources):
        plain = Condition(name=name, memory="retrieved", source=name)
        if chosen.baselines or not skill:
            conditions.append(plain)
        if skill:
            conditions.append(plain.model_copy(update={"name": f"{name}+skill", "skill": True}))
        if chosen.control_arms:
            conditions.append(Condition(name=f"{name}+unrelated", memory="unrelated", source=name))
    return conditions


def named_targets(options: TargetOptions, environment: Environment) -> TargetOptions:
    names = (environment.get("TARGET_MODELS") or "").replace(",", " ").split()
    return replace(options, target_models=options.target_models or tuple(dict.fromkeys(names)))
