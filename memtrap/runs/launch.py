"""Takes a command from options to a finished store: plan, open or resume, run."""

from __future__ import annotations

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from memtrap.environment import Environment
from memtrap.errors import InputError, RunStopped
from memtrap.keywords import Options
from memtrap.models.cost import parse_prices
from memtrap.models.replies import Refused
from memtrap.models.roster import check_prices
from memtrap.notices import notice
from memtrap.options import BackendOptions, CallOptions, JudgeOptions, OutputOptions
from memtrap.runs.estimate import Estimate, estimate
from memtrap.runs.manifest import Settings, differences, storable, versions
from memtrap.runs.plan import Census, Plan, make_plan, plan_judging
from memtrap.runs.records import Answer, Retrieval
from memtrap.runs.runner import Runner
from memtrap.runs.session import Progress, Session
from memtrap.runs.store import Store, latest_run


@dataclass(frozen=True)
class Outcome:
    store: Store
    folder: Path
    stopped: RunStopped | None


def open_store(folder: Path, settings: Settings, samples: IO[bytes], resume: bool) -> Store:
    """A new run, or with `resume` the folder's latest, if nothing that matters has changed."""
    latest = latest_run(folder) if resume else None
    if latest is None:
        if resume:
            notice(f"{folder} has no run to resume, so a new one starts.")
        return Store.create(folder, settings, samples)
    store = Store(latest)
    old = store.settings.model_dump() | {"versions": store.manifest.versions | {"python": ""}}
    new = storable(settings).model_dump() | {"versions": versions() | {"python": ""}}
    if changed := list(differences(old, new)):
        raise InputError(
            f"Cannot resume {latest}, since these have changed:\n  "
            + "\n  ".join(changed[:12])
            + "\nChange them back, or drop --resume: a new run still reuses cached calls."
        )
    return store


def _discard_if_unpaid(store: Store) -> None:
    """A refused start would be the folder's latest run, and hide the one before from --resume."""
    if store.is_new and next(store.calls(), None) is None:
        shutil.rmtree(store.path, ignore_errors=True)


def stop_reason(session: Session, store: Store) -> RunStopped | None:
    """Why the run stopped. A refusal before any cost is bad input, and is raised as such."""
    reason = session.brake.reason
    if isinstance(reason, Refused) and next(store.calls(), None) is None:
        _discard_if_unpaid(store)
        raise InputError(str(reason))
    return reason


def _plan_rejudging(judged: Store, options: Options, session: Session, samples: IO[bytes]) -> Plan:
    if judged.settings.household:
        raise InputError(
            f"{judged.path} is a household run, which the simulator grades. Name another."
        )
    if not judged.settings.conditions:
        raise InputError(
            f"{judged.path} holds retrievals but no answers. Name a run that has some."
        )
    census = Census()
    for history in judged.histories():
        census.add(history)
    with (judged.path / "samples.jsonl").open("rb") as file:
        shutil.copyfileobj(file, samples)
    judging = plan_judging(options[JudgeOptions], session.environment, census)
    origin = judged.settings.answers_from or judged.manifest.id
    update = {"judging": judging, "answers_from": origin, "explain": False}
    settings = judged.settings.model_copy(update=update)
    check_prices(settings.models, session.calls)
    return Plan(settings, samples)


def _copy_answers(judged: Store, store: Store) -> None:
    for kind in (Retrieval, Answer):
        for record in judged.latest(kind):
            if store.get(kind, record.key) is None:
                store.append(record)


def check_cost_file(path: Path | None) -> None:
    if path and (path.is_dir() or any(parent.is_file() for parent in path.parents)):
        raise InputError(f"--cost-file {path}: a file cannot be written there. Name another.")


async def _fill(store: Store, plan: Plan, session: Session, judged: Store | None) -> None:
    try:
        with store.writing():
            if judged:
                _copy_answers(judged, store)
            session.open_models(plan.settings.models, store)
            await Runner(plan, session, store).run()
    except InputError:
        _discard_if_unpaid(store)
        raise


async def launch(
    command: str,
    options: Options,
    environment: Environment,
    progress: Progress | None = None,
    judged: Store | None = None,
) -> Outcome | Estimate:
    """`judged` is the run whose answers the command `rejudge` takes."""
    output = options[OutputOptions]
    check_cost_file(output.cost_file)
    session = Session(options[BackendOptions], options[CallOptions], environment, progress)
    with tempfile.TemporaryFile() as samples:
        try:
            if judged:
                plan = _plan_rejudging(judged, options, session, samples)
            else:
                plan = await make_plan(command, options, session, samples)
            settings = plan.settings
            if output.dry_run:
                with_context = [name for name, d in session.described.items() if d.uses_model]
                extracting = [b for b in settings.backends if b.label in with_context]
                return estimate(plan, parse_prices(session.calls.price), extracting)
            default = Path("skill_results" if settings.prompts.skill else "results")
            folder = output.output_dir or (judged.output_dir if judged else default)
            store = open_store(folder, settings, samples, output.resume)
            await _fill(store, plan, session, judged)
            return Outcome(store, folder, stop_reason(session, store))
        finally:
            await session.close()
