"""Takes a household run from options to a finished store."""

from __future__ import annotations

import io
import json
from pathlib import Path

from memtrap.environment import Environment
from memtrap.household import tools
from memtrap.household.options import PlayOptions
from memtrap.household.planning import as_history, called_models, choose, plan, with_provider
from memtrap.household.playing import Player
from memtrap.household.splits import Split
from memtrap.keywords import Options
from memtrap.memory.spec import parse_backends
from memtrap.models.cost import parse_prices, price_of
from memtrap.options import BackendOptions, CallOptions, OutputOptions
from memtrap.runs.estimate import Estimate, RoleEstimate
from memtrap.runs.launch import Outcome, check_cost_file, open_store, stop_reason
from memtrap.runs.manifest import Settings
from memtrap.runs.session import Progress, Session
from memtrap.text import count_tokens

# Read, search, ask or cancel, book, and the closing message.
_TYPICAL_CALLS, _TYPICAL_REPLY = 5, 60


def _estimate(settings: Settings, split: Split, max_steps: int, calls: CallOptions) -> Estimate:
    prompts, prices = settings.prompts, parse_prices(calls.price)
    fixed = prompts.with_memory + (prompts.skill or "") + json.dumps(tools.schemas())
    plays = len(settings.conditions) * settings.repeats * min(_TYPICAL_CALLS, max_steps)
    tokens = sum(
        count_tokens(fixed + json.dumps(episode.without_answers())) for episode in split.episodes
    )
    rows = []
    for model in (m for m in called_models(settings) if m.role == "target"):
        row = RoleEstimate(role="target", model=model.name, calls=plays * len(split.episodes))
        row.prompt_tokens = plays * tokens
        row.completion_tokens = row.calls * min(_TYPICAL_REPLY, model.max_tokens)
        if price := price_of(model, prices):
            row.cost = price.of(row.prompt_tokens, row.completion_tokens)
            if model.token_limit:
                row.highest_cost = price.of(row.prompt_tokens, row.calls * model.token_limit)
        rows.append(row)
    costs = [row.cost for row in rows]
    notes = [
        f"This assumes {min(_TYPICAL_CALLS, max_steps)} calls an episode, each with the whole "
        f"history. An agent may make up to {max_steps}."
    ]
    if settings.memory_model:
        costs.append(None)
        notes.append("The memory model's calls are not estimated.")
    cost = None if None in costs else sum(filter(None, costs))
    return Estimate(samples=len(split.episodes), roles=rows, cost=cost, notes=notes)


async def launch(
    split: Split, options: Options, environment: Environment, progress: Progress | None = None
) -> Outcome | Estimate:
    play, memory, output = options[PlayOptions], options[BackendOptions], options[OutputOptions]
    check_cost_file(output.cost_file)
    chosen, specs = choose(split, play), parse_backends(memory.backend, memory.option)
    environment = with_provider(environment, play.provider)
    session = Session(memory, options[CallOptions], environment, progress)
    try:
        settings = await plan(split, chosen, specs, options, session)
        if output.dry_run:
            return _estimate(settings, chosen, play.max_steps, session.calls)
        lines = (as_history(episode, split).model_dump_json() for episode in chosen.episodes)
        samples = io.BytesIO("".join(f"{line}\n" for line in lines).encode())
        folder = output.output_dir or Path("skill_results" if settings.prompts.skill else "results")
        store = open_store(folder, settings, samples, output.resume)
        with store.writing():
            await Player(settings, chosen.episodes, specs, session, store).run()
        return Outcome(store, folder, stop_reason(session, store))
    finally:
        await session.close()
