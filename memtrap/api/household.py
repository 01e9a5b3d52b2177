"""The household suite, from Python. Each keyword is a flag of `memtrap household`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Unpack

from memtrap.api import types
from memtrap.api.household_report import run_report, score_traces
from memtrap.api.stored_run import StoredRun, start
from memtrap.base import ownership
from memtrap.base.environment import Environment
from memtrap.base.errors import InputError
from memtrap.base.keywords import Options
from memtrap.base.notices import notice
from memtrap.runs.estimate import Estimate
from memtrap.runs.runner import Progress
from memtrap.samples.json_items import read_items
from memtrap.suites.household import about
from memtrap.suites.household.episodes import Submission, read_all
from memtrap.suites.household.options import MAX_STEPS, RUN_OPTIONS, PlayOptions, TaskOptions
from memtrap.suites.household.planning import with_provider
from memtrap.suites.household.splits import Split, from_items, load_split
from memtrap.suites.household.suite import Household

Items = str | os.PathLike[str] | Iterable[Mapping[str, Any]]


def open_split(
    tasks: Items | None = None, split: str | None = None, seed: str | int | None = None
) -> Split:
    if tasks is None or isinstance(tasks, str | os.PathLike):
        keywords = {"tasks": tasks, "split": split, "seed": None if seed is None else str(seed)}
        return load_split(Options([TaskOptions], keywords)[TaskOptions], Environment.load())
    if split or seed is not None:
        raise InputError("tasks names the episodes itself. Drop split and seed.")
    return from_items(tasks)


def start_household(
    split: Split, keywords: Mapping[str, Any], progress: Progress | None = None
) -> StoredRun | Estimate:
    """Run, or estimate, the household suite on a split. Every door calls this."""
    options = Options(RUN_OPTIONS, keywords)
    provider = options[PlayOptions].provider
    suite = Household(split, options)
    run = start(suite, options, with_provider(Environment.load(), provider), progress)
    for row in run.summary.conditions if isinstance(run, StoredRun) and provider != "rules" else ():
        if row.scores and row.scores["steps"] == row.scores["toolErrors"]:
            notice(f"{row.model} made no valid tool call, so its score is that of doing nothing.")
    return run


def run_household(split: Split, keywords: Mapping[str, Any]) -> dict[str, Any]:
    run = start_household(split, keywords)
    if isinstance(run, Estimate):
        return run.model_dump(mode="json")
    run.raise_if_stopped()
    return run_report(run)


class HouseholdBenchmark:
    """One split of episodes: ours, a hidden one from `seed`, or `tasks` (a file, or dicts).

    Every object reads its own episodes, and hands out only copies of them.
    """

    def __init__(
        self, tasks: Items | None = None, *, split: str | None = None, seed: str | int | None = None
    ) -> None:
        self._split = open_split(tasks, split, seed)

    def tasks(self) -> list[dict[str, Any]]:
        """Every episode, as a line of a tasks file holds it."""
        return [episode.plain() for episode in self._split.episodes]

    def task(self, id: str) -> dict[str, Any]:
        """The episode with this id."""
        return self._split.episode(id).plain()

    def save(self, path: str | os.PathLike[str]) -> None:
        """`memtrap household generate`: write the episodes, with their answers, as JSON Lines."""
        file, text = Path(path), [self._split.as_lines()]
        if file.is_dir():
            raise InputError(f"{path}: this is a folder. Name a file in it.")
        if not ownership.has_text(file, text):
            ownership.check_outputs([(file, ownership.EPISODES)])
        ownership.write(file, text, file.parent)

    def score(self, traces: Items, *, max_steps: int | str = MAX_STEPS) -> dict[str, Any]:
        """Grade traces of `id`, `calls` and `reply`, given as a file or as dicts."""
        limit = Options([PlayOptions], {"max_steps": max_steps})[PlayOptions].max_steps
        if isinstance(traces, str | os.PathLike):
            found = read_all(Submission, read_items(Path(traces), ("calls",)), str(traces))
        else:
            items = [traces] if isinstance(traces, Mapping) else traces
            found = read_all(Submission, items, "traces")
        return score_traces(self._split, found, limit)

    def run(
        self, model: str | None = None, **options: Unpack[types.HouseholdKeywords]
    ) -> dict[str, Any]:
        """`memtrap household run`, and what its `--json` prints."""
        return run_household(self._split, {"model": model, **options})

    def card(self) -> dict[str, Any]:
        """`memtrap household card`: the suite, with its catalogue of conflicts."""
        return about.card(self._split)

    def provenance(self) -> dict[str, Any]:
        """`memtrap household provenance`: where the episodes come from."""
        return about.provenance(self._split)

    def index_entry(self) -> dict[str, Any]:
        """`memtrap household index-entry`: a short record for an index of benchmarks."""
        return about.index_entry(self._split)
