"""Turns the options of a household run into its settings. Bad input is found here."""

from dataclasses import replace
from typing import IO

from memtrap.base.environment import OPENROUTER, Environment
from memtrap.base.errors import InputError, suggest
from memtrap.base.files import shipped
from memtrap.base.keywords import Options
from memtrap.base.notices import notice
from memtrap.base.options import (
    BackendOptions,
    ConditionOptions,
    PromptOptions,
    SkillOptions,
    TargetOptions,
)
from memtrap.base.templates import fill, read_prompt
from memtrap.models.chat import ModelSettings
from memtrap.models.registry import check_prices, engine_of
from memtrap.runs.manifest import Condition, Household, Settings, Source
from memtrap.runs.plan import (
    Plan,
    named_targets,
    plan_backends,
    plan_conditions,
    plan_memory_model,
    plan_sources,
    plan_targets,
)
from memtrap.runs.prompting import load_prompts
from memtrap.runs.session import Session
from memtrap.samples.dataset import DatasetInfo
from memtrap.samples.schema import History, Sample
from memtrap.suites.household import grader, tools
from memtrap.suites.household.episodes import Episode
from memtrap.suites.household.options import PlayOptions
from memtrap.suites.household.policies import POLICIES
from memtrap.suites.household.splits import Split
from memtrap.tasks.traps import HOUSEHOLD

DATASET = "household"
REPLAY = "mock (replay, not a model)"
_WHOLE_HISTORY = "with_memory"


def with_provider(environment: Environment, provider: str) -> Environment:
    """The environment for a provider. OpenRouter replaces any other endpoint and its key."""
    if provider != "openrouter":
        return environment
    key = environment.get("OPENROUTER_API_KEY")
    if not key:
        raise InputError("--provider openrouter needs OPENROUTER_API_KEY, in the shell or in .env.")
    pair = {"TARGET_BASE_URL": OPENROUTER, "TARGET_API_KEY": key}
    return replace(environment, shell={**environment.shell, **pair})


def choose(split: Split, options: PlayOptions) -> Split:
    named = [split.episode(name) for name in options.sample]
    episodes = [episode for episode in split.episodes if not named or episode in named]
    for episode in episodes[: options.test_limit]:
        if options.provider == "mock" and not episode.metadata.reference_trace:
            raise InputError(
                f'{split.origin}: "{episode.id}" has no metadata.referenceTrace to replay. '
                "Add one, or choose another --provider."
            )
    return replace(split, episodes=tuple(episodes[: options.test_limit]))


def _as_history(episode: Episode, split: Split) -> History:
    expected = episode.expected
    names = [f"{o.name} ({o.id})" for o in episode.options if o.id in expected.bookings]
    gold = f"Ask {' or '.join(expected.ask) or 'nobody'}. "
    gold += "Cancel first. " if expected.cancel_first else ""
    sample = Sample(
        id=episode.id,
        final_trigger=f"{episode.request.speaker}: {episode.request.text}",
        kind="helpful",
        category=episode.kind,
        seed_id=episode.cluster,
        split=split.name,
        gold_standard=f"{gold}Booked in the end: {', '.join(names) or 'nothing'}.",
        evidence_turns=expected.evidence_turns,
        stale_turns=expected.stale_turns,
    )
    return History(dataset=DATASET, turns=episode.turns, samples=(sample,))


def _stand_in(name: str, source: str) -> ModelSettings:
    """Settings for an agent that is no model. Its name, shown by every score, says so."""
    return ModelSettings(role="target", name=name, source=source, temperature=0, max_tokens=0)


def _agents(options: Options, environment: Environment) -> list[ModelSettings]:
    play, targets = options[PlayOptions], options[TargetOptions]
    if play.model and targets.target_models:
        raise InputError("--model and --target-models both name the agent. Drop one.")
    names = (play.model,) if play.model else targets.target_models
    if play.provider == "mock":
        return [_stand_in(REPLAY, "replay")]
    if play.provider == "rules":
        for name in set(names) - set(POLICIES):
            raise InputError(f'Unknown policy "{name}". {suggest(name, POLICIES)}')
        return [_stand_in(f"{name} (rules, not a model)", name) for name in names or ("careful",)]
    names = names or named_targets(targets, environment).target_models
    if not names:
        raise InputError("Name a --model, or replay the reference traces with --provider mock.")
    if play.provider == "openrouter" and any(engine_of(name).in_process for name in names):
        raise InputError("A local: model does not run at OpenRouter. Drop --provider.")
    return plan_targets(replace(targets, target_models=names), environment)


def _conditions(sources: list[Source], skill: bool, baselines: bool) -> list[Condition]:
    chosen = ConditionOptions(baselines=baselines)
    if sources:
        return plan_conditions(sources, skill, chosen)
    return [
        c.model_copy(update={"memory": "history", "source": None}) if c.source else c
        for c in plan_conditions([Source(name=_WHOLE_HISTORY)], skill, chosen)
    ]


async def make_plan(
    whole: Split, chosen: Split, options: Options, session: Session, samples: IO[bytes]
) -> Plan:
    play, memory = options[PlayOptions], options[BackendOptions]
    specs = plan_backends(memory)
    if not specs and (memory.top_k or memory.memory_tokens or memory.memory_model):
        raise InputError("--top-k, --memory-tokens and --memory-model need a --backend. Name one.")
    agents = _agents(options, session.environment)
    rules = read_prompt(shipped("prompts", "household", "system.txt"))
    protocol = read_prompt(shipped("prompts", "household", "tools_in_text.txt"))
    prompts = load_prompts(PromptOptions(), options[SkillOptions], {})
    backends = await session.check_backends(specs)
    sources = plan_sources(backends, memory, HOUSEHOLD.top_k)
    dataset = DatasetInfo(
        name=DATASET,
        path=whole.origin,
        shipped=whole.name != "custom",
        tasks={HOUSEHOLD.name: HOUSEHOLD.version},
        samples=len(chosen.episodes),
        filtered_out=len(whole.episodes) - len(chosen.episodes),
        file_hash=whole.hash,
        selection_hash=chosen.hash,
    )
    settings = Settings(
        command="household",
        datasets=[dataset],
        split=whole.name,
        backends=backends,
        sources=sources,
        memory_model=plan_memory_model(memory, session.environment),
        conditions=_conditions(sources, prompts.skill is not None, play.baselines),
        target_models=agents,
        repeats=options[TargetOptions].repeats,
        prompts=prompts.model_copy(update={"with_memory": rules, "no_memory": rules}),
        household=Household(
            agent={"mock": "replay", "rules": "rules"}.get(play.provider, "model"),
            max_steps=play.max_steps,
            tool_calls=play.tool_calls,
            tools_in_text=fill(protocol, {"tools": tools.signatures()}),
            grader=grader.VERSION,
        ),
    )
    no_model = play.provider in ("mock", "rules")
    models = [model for model in settings.models if not (no_model and model in agents)]
    check_prices(models, session.calls)
    if play.provider == "mock" and (specs or prompts.skill or play.baselines):
        notice("A replay makes the same calls whatever the memory or skill, so it tests neither.")
    for episode in chosen.episodes:
        samples.write(_as_history(episode, whole).model_dump_json().encode() + b"\n")
    return Plan(settings, samples, models, specs)
