"""Runs a user's cases and other samples as two runs, so that no figure mixes them."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from memtrap.api.stored_run import StoredRun
from memtrap.base.blocking import block_on
from memtrap.base.environment import Environment
from memtrap.base.keywords import Options
from memtrap.base.options import (
    COMMAND_OPTIONS,
    CallOptions,
    DataOptions,
    OutputOptions,
    SkillOptions,
)
from memtrap.runs.estimate import Estimate
from memtrap.runs.launch import check_input
from memtrap.samples.cases import is_cases
from memtrap.suites.questions.draft import NothingToRead
from memtrap.suites.questions.planning import PLANNERS
from memtrap.suites.questions.suite import Questions

CASES_FOLDER = "cases"
Start = Callable[[Mapping[str, Any]], StoredRun | Estimate]


def has_cases_beside(data: DataOptions) -> bool:
    others = data.dataset or data.data_dir or not all(map(is_cases, data.benchmark))
    return bool(others) and any(map(is_cases, data.benchmark))


def _added(first: Estimate, second: Estimate) -> Estimate:
    return Estimate(
        samples=first.samples + second.samples,
        roles=first.roles + second.roles,
        cost=None if first.cost is None or second.cost is None else first.cost + second.cost,
        notes=list(dict.fromkeys(["The cases' rows come first.", *first.notes, *second.notes])),
    )


def _checked(command: str, rest: dict[str, Any]) -> dict[str, Any]:
    """Find the second run's bad input before the first costs anything."""
    options = Options(COMMAND_OPTIONS[command], rest)
    suite = Questions(command, PLANNERS[command], options)
    try:
        block_on(check_input(suite, options, Environment.load()))
    except NothingToRead as error:
        # Then the reader, and its price, are for the cases alone.
        prices = [p for p in options[CallOptions].price if p.rpartition("=")[0] != error.unused]
        return _checked(command, rest | {"reader_model": None, "price": prices})
    return rest


def start_apart(
    command: str, start: Start, options: Options, keywords: Mapping[str, Any]
) -> StoredRun | Estimate:
    """All the cases run first, in a folder of their own. What chooses samples is for the rest."""
    data, skill = options[DataOptions], options[SkillOptions]
    files = tuple(path for path in data.benchmark if not is_cases(path))
    rest = {**keywords, "benchmark": files}
    # No backend gets all of a shipped task right.
    rest |= {} if files or data.data_dir else {"must_pass": False}
    rest = _checked(command, rest)
    default = Path("skill_results" if skill.skill or skill.gating_prefix else "results")
    own = {
        "benchmark": [*filter(is_cases, data.benchmark)],
        "upstream": data.upstream,
        "output_dir": (options[OutputOptions].output_dir or default) / CASES_FOLDER,
        "cost_file": None,
    }
    cases = start({**keywords, **dict.fromkeys(vars(data)), **own})
    if isinstance(cases, StoredRun):
        if cases.stopped:
            return cases
        if (limit := options[CallOptions].max_cost) is not None:
            rest["max_cost"] = max(0, limit - sum(call.charged for call in cases.store.calls()))
    run = start(rest)
    if isinstance(run, Estimate):
        assert isinstance(cases, Estimate)
        return _added(cases, run)
    assert isinstance(cases, StoredRun)
    run.cases = cases
    return run
