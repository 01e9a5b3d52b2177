"""The household suite, from Python. Each keyword is a flag of `memtrap household`."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from memtrap.api.household_report import run_report, score_traces
from memtrap.api.runs import Run, finish
from memtrap.blocking import block_on
from memtrap.environment import Environment
from memtrap.errors import InputError, RunStopped
from memtrap.files import write_text
from memtrap.household import about
from memtrap.household.episodes import Submission, read_all
from memtrap.household.launch import launch
from memtrap.household.options import MAX_STEPS, RUN_OPTIONS, PlayOptions, TaskOptions
from memtrap.household.splits import from_items, load_split
from memtrap.keywords import Options
from memtrap.notices import notice
from memtrap.options import OutputOptions
from memtrap.runs.estimate import Estimate
from memtrap.runs.session import Progress
from memtrap.samples.json_items import read_items

Items = str | os.PathLike[str] | Iterable[Mapping[str, Any]]


class HouseholdBenchmark:
    """One split of episodes: ours, a hidden one from `seed`, or `tasks` (a file, or dicts).

    Every object reads its own episodes, and hands out only copies of them.
    """

    def __init__(
        self, tasks: Items | None = None, *, split: str | None = None, seed: str | int | None = None
    ) -> None:
        if tasks is None or isinstance(tasks, str | os.PathLike):
            keywords = {"tasks": tasks, "split": split, "seed": None if seed is None else str(seed)}
            options = Options([TaskOptions], keywords)[TaskOptions]
            self._split = load_split(options, Environment.load())
        elif split or seed is not None:
            raise InputError("tasks names the episodes itself. Drop split and seed.")
        else:
            self._split = from_items(tasks)

    def tasks(self) -> list[dict[str, Any]]:
        """Every episode, as a line of a tasks file holds it."""
        return [episode.plain() for episode in self._split.episodes]

    def task(self, id: str) -> dict[str, Any]:
        return self._split.episode(id).plain()

    def save(self, path: str | os.PathLike[str]) -> None:
        """`memtrap household generate`: write the episodes, with their answers, as JSON Lines."""
        if Path(path).is_dir():
            raise InputError(f"{path}: this is a folder. Name a file in it.")
        write_text(Path(path), self._split.as_lines())

    def score(self, traces: Items, *, max_steps: int | str = MAX_STEPS) -> dict[str, Any]:
        """Grade traces of `id`, `calls` and `reply`, given as a file or as dicts."""
        limit = Options([PlayOptions], {"max_steps": max_steps})[PlayOptions].max_steps
        if isinstance(traces, str | os.PathLike):
            found = read_all(Submission, read_items(Path(traces), ("calls",)), str(traces))
        else:
            items = [traces] if isinstance(traces, Mapping) else traces
            found = read_all(Submission, items, "traces")
        return score_traces(self._split, found, limit)

    def _start(self, keywords: dict[str, Any], progress: Progress | None = None) -> Run | Estimate:
        options = Options(RUN_OPTIONS, keywords)
        outcome = block_on(launch(self._split, options, Environment.load(), progress))
        if isinstance(outcome, Estimate):
            return outcome
        run = finish(outcome, options[OutputOptions])
        if options[PlayOptions].provider != "rules":
            for row in run._summary.conditions:
                if row.scores and row.scores["steps"] == row.scores["toolErrors"]:
                    notice(
                        f"{row.model} made no valid tool call, so its score is that of doing "
                        "nothing. If its endpoint ignores tools, add --tool-calls text."
                    )
        return run

    def run(self, model: str | None = None, **options: Any) -> dict[str, Any]:
        """`memtrap household run`, and what its `--json` prints."""
        run = self._start({"model": model, **options})
        if isinstance(run, Estimate):
            return run.model_dump(mode="json")
        if run._stopped:
            raise RunStopped(f"{run._stopped} Then call again with resume=True.")
        return run_report(run)

    def card(self) -> dict[str, Any]:
        return about.card(self._split)

    def provenance(self) -> dict[str, Any]:
        return about.provenance(self._split)

    def index_entry(self) -> dict[str, Any]:
        return about.index_entry(self._split)
