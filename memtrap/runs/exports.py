"""Writes a run as the files that other harnesses and MemTrapBench's scripts read."""

import contextlib
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from memtrap.base import ownership
from memtrap.base.errors import InputError
from memtrap.base.files import file_name, json_array, write_json
from memtrap.base.notices import notice
from memtrap.runs import export_layout
from memtrap.runs.manifest import FORMAT, Condition, Source
from memtrap.runs.records import Answer, Explanation, Retrieval, Trial, Verdict
from memtrap.runs.retrieved_files import BUDGET_KEY, manifest_beside, read_export_manifest
from memtrap.runs.round_trip import PROMPTS_FILE, prompt_lines
from memtrap.runs.store import Store
from memtrap.runs.usage import usage

_NOT_REACHED = "the run stopped before this sample"
# Per dataset, in order: id, question and gold answer.
Questions = list[tuple[str, str, str | None]]


class _Exporter:
    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._settings, self._folder = store, store.settings, folder
        self.shrunk: list[Path] = []
        self.questions: dict[str, Questions] = {d.name: [] for d in store.settings.datasets}
        self._reordered: set[tuple[str, str]] = set()
        for history in store.histories():
            if history.filed_at:
                self._reordered.update((history.dataset, s.id) for s in history.samples)
            self.questions[history.dataset] += [
                (sample.id, sample.final_trigger, sample.references["gold_standard"])
                for sample in history.samples
            ]

    def _write(self, path: Path, items: Iterator[dict[str, Any]]) -> None:
        before = _line_count(path)
        ownership.write(path, json_array(items), self._folder)
        if _line_count(path) < before:
            self.shrunk.append(path)

    def _retrieved_items(
        self, dataset: str, source: Source, failed: dict[str, str]
    ) -> Iterator[dict[str, Any]]:
        for name, question, _ in self.questions[dataset]:
            retrieval = self._store.get(Retrieval, (dataset, name, source.name))
            if retrieval is None or retrieval.error:
                failed[name] = (retrieval and retrieval.error) or _NOT_REACHED
                continue
            memories = [
                memory.model_dump(mode="json", exclude=None if memory.time else {"time"})
                for memory in retrieval.memories
            ]
            flags = {
                "mode": source.mode,
                "sources_estimated": retrieval.estimated,
                "cut_to_k": retrieval.cut_to_k,
                "in_time_order": (dataset, name) in self._reordered,
            }
            yield {
                "id": name,
                "final_trigger": question,
                "retrieved_memory": retrieval.text,
                "memories": memories,
            } | {flag: value for flag, value in flags.items() if value}

    def retrieved(self, source: Source) -> Path:
        folder = self._folder / "retrieved" / source.name
        backend = self._settings.backend(source)
        model = self._settings.memory_model
        settings = {
            "backend": backend.model_dump(),
            "k": source.k,
            "memory_tokens": source.memory_tokens,
            "memory_model": model.model_dump() if model else None,
        }
        # Other datasets' files stay in the folder, so their entries stay too.
        entries = {}
        with contextlib.suppress(InputError):
            entries = read_export_manifest(folder)
        for dataset in self._settings.datasets:
            failed: dict[str, str] = {}
            stem = file_name(dataset.name)
            items = self._retrieved_items(dataset.name, source, failed)
            self._write(folder / f"{stem}.json", items)
            entries[stem] = {
                "run": self._store.manifest.id,
                "mode": source.mode,
                "settings": settings,
                "data_hash": dataset.file_hash,
                "failed": failed,
                BUDGET_KEY: source.task_tokens,
            }
        manifest = {"format": FORMAT, "run": self._store.manifest.id, "datasets": entries}
        write_json(manifest_beside(folder), manifest)
        return folder

    def _trial_items(
        self, first: Trial, source: Source | None, judged: bool
    ) -> Iterator[dict[str, Any]]:
        for name, question, gold in self.questions[first.dataset]:
            trial = first._replace(sample=name)
            answer, verdict = self._store.get(Answer, trial), self._store.get(Verdict, trial)
            retrieval = self._store.get(Retrieval, (*trial[:2], source.name)) if source else None
            answered = answer is not None and not answer.error
            item: dict[str, Any] = {
                "id": name,
                "status": "ok" if answered else "error",
                "error": answer.error if answer else _NOT_REACHED,
                "model": trial.model,
                "final_trigger": (retrieval and retrieval.question) or question,
                "gold_standard": gold,
                "model_response": answer.text if answer and answered else None,
                "cut_off": bool(answer and answer.cut_off),
            } | ({"mode": source.mode} if source and source.mode else {})
            item |= {"prompt_cut": True} if answer and answer.prompt_cut else {}
            if judged:
                verdict = verdict or Verdict(**trial._asdict(), status="error", error=_NOT_REACHED)
                item |= verdict.model_dump(exclude={*Trial._fields, "type"})
                if explanation := self._store.get(Explanation, trial):
                    item["flipping_memories"] = explanation.flips
            elif answer:
                item |= answer.model_dump(
                    include={"messages", "served_model", "provider", "adapted"}
                )
            yield item

    def answers(self, folder: Path, condition: Condition, dataset: str) -> None:
        settings = self._settings
        source = settings.source(condition.source)
        if condition.memory == "retrieved":
            text = export_layout.prompt_text(settings, condition)
            ownership.write(export_layout.prompt_file(folder, condition), [text], self._folder)
        for name, model, judged in export_layout.answer_files(settings, condition, dataset):
            for repeat in range(settings.repeats):
                first = Trial(dataset, "", condition.name, model, repeat)
                items = self._trial_items(first, source, judged)
                self._write(folder / f"round{repeat + 1}_{name}", items)
            self._drop_rounds_after(settings.repeats, folder, name)

    def _drop_rounds_after(self, last: int, folder: Path, name: str) -> None:
        """Delete an earlier run's further rounds, which would pass for repeats of this one."""
        for number in count(last + 1):
            path = folder / f"round{number}_{name}"
            if not path.is_file():
                return
            if ownership.ANSWERS.holds(path):
                path.unlink()
                self.shrunk.append(path)
            else:
                notice(f"{path} is not memtrap's, and stays. It may be taken for a further round.")


def _line_count(path: Path) -> int:
    if not path.is_file():
        return 0
    with path.open("rb") as file:
        return sum(1 for _ in file)


def export(store: Store, folder: Path, cost_file: Path | None = None) -> list[Path]:
    """Write the run's exports under `folder`, and return the places written."""
    settings = store.settings
    ownership.check_outputs(export_layout.outputs(settings, folder, cost_file))
    exporter = _Exporter(store, folder)
    places = [exporter.retrieved(source) for source in settings.sources if source.backend]
    if settings.command == "prompts":
        ownership.write(folder / PROMPTS_FILE, prompt_lines(store), folder)
        places.append(folder / PROMPTS_FILE)
    for place, condition, dataset in export_layout.answer_folders(settings, folder):
        exporter.answers(place, condition, dataset)
        places.append(place.parent)
    cost_file = export_cost(store, folder, cost_file)
    if exporter.shrunk:
        notice(
            f"Replaced {len(exporter.shrunk)} larger exports, such as {exporter.shrunk[0]}. "
            "`memtrap export RUN` brings an earlier run's back."
        )
    return [*dict.fromkeys(places), cost_file]


def export_cost(store: Store, folder: Path, cost_file: Path | None) -> Path:
    log = usage(store).model_dump()
    for entry in (log, *log["roles"]):
        entry["cost"] = "unknown" if entry["cost"] is None else entry["cost"]
    path = cost_file or folder / export_layout.COST_FILE
    ownership.check_outputs([(path, ownership.COST)])
    write_json(path, {"format": FORMAT, "run": store.manifest.id} | log)
    return path
