"""The two suites as a server shows them. Only the shipped tasks come with their answers."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

import memtrap
from memtrap.api.household_report import score_trace
from memtrap.base.errors import InputError
from memtrap.base.files import digest
from memtrap.base.options import DataOptions
from memtrap.judging.benchmarks import check_answer
from memtrap.samples.fields import explain, shown
from memtrap.samples.schema import History, Sample
from memtrap.serve.paths import NotFound
from memtrap.suites.household import about
from memtrap.suites.household.episodes import Trace
from memtrap.suites.household.options import MAX_STEPS
from memtrap.suites.household.splits import Split
from memtrap.tasks.selection import Selection

T = TypeVar("T")


def _find(tasks: Mapping[str, T], name: str) -> T:
    if name not in tasks:
        raise NotFound(f"No task has the id {shown(name)}. List the tasks to see their ids.")
    return tasks[name]


class Household:
    def __init__(self, split: Split) -> None:
        self._split = split
        self._episodes = {episode.id: episode for episode in split.episodes}

    def tasks(self) -> list[dict[str, Any]]:
        return [
            {"id": e.id, "kind": e.kind, "request": e.request.text} for e in self._split.episodes
        ]

    def task(self, name: str) -> dict[str, Any]:
        episode = _find(self._episodes, name)
        return episode.plain() if self._split.name == "public" else episode.without_answers()

    def score(self, name: str, answer: Any) -> dict[str, Any]:
        episode = _find(self._episodes, name)
        try:
            trace = Trace.model_validate(answer if isinstance(answer, dict) else {"calls": answer})
        except ValidationError as error:
            raise InputError(
                f'answer: {explain(error)} Send {{"calls": [{{"name": ..., "arguments": ...}}]}}.'
            ) from None
        return score_trace(episode, trace, MAX_STEPS)

    def provenance(self) -> dict[str, Any]:
        return about.provenance(self._split)

    def index_entry(self) -> dict[str, Any]:
        return about.index_entry(self._split)


def _by_id(histories: Iterable[History]) -> dict[str, tuple[History, Sample]]:
    pairs = [(history, sample) for history in histories for sample in history.samples]
    uses = Counter(sample.id for _, sample in pairs)
    return {s.id if uses[s.id] == 1 else f"{h.dataset}:{s.id}": (h, s) for h, s in pairs}


class Traps:
    def __init__(self, path: Path | None) -> None:
        self._ours = path is None
        selection = Selection(DataOptions(benchmark=(path,) if path else ()))
        self._samples = _by_id(selection)
        self._datasets = selection.datasets

    def tasks(self) -> list[dict[str, Any]]:
        return [
            {"id": name, "dataset": history.dataset, "final_trigger": sample.final_trigger}
            for name, (history, sample) in self._samples.items()
        ]

    def task(self, name: str) -> dict[str, Any]:
        history, sample = _find(self._samples, name)
        # A list of what may be shown, since a user's file can hold answers under any name.
        visible = None if self._ours else {"final_trigger", "answer_instruction"}
        return sample.model_dump(mode="json", include=visible, exclude_none=True) | {
            "id": name,
            "dataset": history.dataset,
            "context_history": history.model_dump(mode="json", include={"turns"})["turns"],
        }

    def score(self, name: str, answer: Any) -> dict[str, Any]:
        _, sample = _find(self._samples, name)
        if not isinstance(answer, str):
            raise InputError(f"answer: the traps suite takes text, but this is {shown(answer)}.")
        result = check_answer(sample, answer, sample.final_trigger)
        if not result or result.passed is None:
            reason = "the checks cannot tell" if result else "it has no checks"
            return {"id": name, "status": "unscored", "score": None, "reason": reason}
        # The reason can quote the right answer.
        details = {"reason": result.reason, "scores": result.scores} if self._ours else {}
        return {"id": name, "status": "ok", "score": int(result.passed)} | details

    def provenance(self) -> dict[str, Any]:
        return {
            "format": 1,
            "split": "public" if self._ours else "custom",
            "tasks": len(self._samples),
            "datasets": {dataset.name: dataset.samples for dataset in self._datasets},
            "contentHash": digest([dataset.file_hash for dataset in self._datasets]),
            "source": "Generated from model-written seeds." if self._ours else "Unknown.",
        }

    def index_entry(self) -> dict[str, Any]:
        return self.provenance() | {
            "name": "memtrap-traps",
            "version": memtrap.__version__,
            "description": "Whether memory makes an answer better or worse.",
            "grading": "deterministic checks; no LLM judge",
        }
