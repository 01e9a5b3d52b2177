"""Takes a command from options to a finished store: plan, open or resume, run."""

import shutil
import tempfile
from contextlib import aclosing
from itertools import chain
from pathlib import Path
from typing import Any

from memtrap.base.environment import Environment
from memtrap.base.errors import InputError, RunStopped
from memtrap.base.keywords import Options
from memtrap.base.notices import no_notices, notice
from memtrap.base.options import BackendOptions, CallOptions, OutputOptions
from memtrap.base.ownership import check_outputs
from memtrap.base.redaction import masked, slow_hash
from memtrap.models.faults import Refused
from memtrap.runs.estimate import Estimate
from memtrap.runs.export_layout import outputs
from memtrap.runs.manifest import differences, storable, versions
from memtrap.runs.plan import Plan
from memtrap.runs.reproducing import reproducing_command
from memtrap.runs.runner import Progress, Runner, Suite
from memtrap.runs.session import Session
from memtrap.runs.store import Store, latest_run


def _secrets(plan: Plan, session: Session) -> dict[str, Any]:
    """Each setting that the manifest does not show in full, by its place."""
    groups = [
        (f"{model.role} model {model.name} extra", model.extra, masked(model.extra))
        for model in plan.models
    ]
    for spec, shown in zip(plan.specs, plan.settings.backends, strict=False):
        details = dict(session.described[spec.label].traits.details)
        groups += [
            (f"backends {spec.label} options", dict(spec.options), shown.options),
            (f"backends {spec.label} details", details, shown.details),
        ]
    return {
        f"{place} {name}": value
        for place, given, stored in groups
        for name, value in given.items()
        if value != stored[name]
    }


def _open_store(folder: Path, plan: Plan, secrets: dict[str, Any], options: Options) -> Store:
    """A new run, or with `resume` the folder's latest, if nothing that matters has changed."""
    resume = options[OutputOptions].resume
    latest = latest_run(folder) if resume else None
    if latest is None:
        if resume:
            notice(f"{folder} has no run to resume, so a new one starts.")
        command = reproducing_command(options, plan)
        return Store.create(folder, plan.settings, plan.samples, secrets, command)
    return _resumed(latest, plan, secrets)


def _resumed(latest: Path, plan: Plan, secrets: dict[str, Any]) -> Store:
    store = Store(latest).checked()
    if (release := store.manifest.versions.get("memtrap")) != versions()["memtrap"]:
        raise InputError(
            f"Cannot resume {latest}, since memtrap {release} began it. Finish it with that "
            "release, or drop --resume: a new run still reuses cached calls."
        )
    old = store.settings.model_dump() | {"versions": store.manifest.versions | {"python": ""}}
    new = storable(plan.settings).model_dump() | {"versions": versions() | {"python": ""}}
    changed = list(differences(old, new)) + [
        f"{place}: its hidden value has changed"
        for place, before in store.manifest.hidden.items()
        if place in secrets and slow_hash(secrets[place], store.manifest.id) != before
    ]
    if changed:
        raise InputError(
            f"Cannot resume {latest}, since these have changed:\n  "
            + "\n  ".join(changed[:12])
            + "\nChange them back, or drop --resume: a new run still reuses cached calls."
        )
    return store


def _check_cost_file(output: OutputOptions) -> None:
    if (path := output.cost_file) and (path.is_dir() or any(p.is_file() for p in path.parents)):
        raise InputError(f"--cost-file {path}: a file cannot be written there. Name another.")


def _writable_folder(plan: Plan, options: Options) -> Path:
    output, inputs = options[OutputOptions], options.paths(but=("cost_file",))
    default = Path("skill_results" if plan.settings.prompts.skill else "results")
    folder = output.output_dir or (plan.earlier.output_dir if plan.earlier else default)
    check_outputs(outputs(plan.settings, folder, output.cost_file), inputs)
    return folder


async def check_input(suite: Suite, options: Options, environment: Environment) -> None:
    """Raise what `launch` would before it runs. This calls no model, and writes no run."""
    output = options[OutputOptions]
    _check_cost_file(output)
    session = Session(options[BackendOptions], options[CallOptions], environment, dry_run=True)
    async with aclosing(session):
        with tempfile.TemporaryFile() as samples, no_notices():
            plan = await suite.plan(session, samples)
            if output.dry_run:
                return
            folder = _writable_folder(plan, options)
            if output.resume and (latest := latest_run(folder)):
                _resumed(latest, plan, _secrets(plan, session))


async def launch(
    suite: Suite, options: Options, environment: Environment, progress: Progress | None = None
) -> tuple[Store, Path, RunStopped | None] | Estimate:
    """Run a suite. Returns its store, its output folder, and what stopped it, if anything."""
    output = options[OutputOptions]
    _check_cost_file(output)
    session = Session(options[BackendOptions], options[CallOptions], environment, output.dry_run)
    async with aclosing(session):
        with tempfile.TemporaryFile() as samples:
            plan = await suite.plan(session, samples)
            if output.dry_run:
                return suite.estimate(plan, session)
            folder = _writable_folder(plan, options)
            store = _open_store(folder, plan, _secrets(plan, session), options)
        try:
            with store.writing():
                if plan.earlier:
                    for record in chain.from_iterable(map(plan.earlier.latest, plan.copied)):
                        if store.get(type(record), record.key) is None:
                            store.append(record)
                session.open_models(plan.models, store)
                await Runner(suite, plan, session, store, progress).run()
            # A refusal before any cost is bad input.
            if isinstance(session.stop.reason, Refused) and not any(store.calls()):
                raise InputError(str(session.stop.reason))
        except InputError:
            # It would be the folder's latest run, and hide the one before from --resume.
            if store.is_new and not any(store.calls()):
                shutil.rmtree(store.path, ignore_errors=True)
            raise
    return store, folder, session.stop.reason
