"""Writes datasets in the layout that `--data-dir` reads."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from memtrap.errors import InputError
from memtrap.files import file_name, shipped, write_json_array
from memtrap.samples.memtrapbench import as_item
from memtrap.samples.reader import dataset_name
from memtrap.samples.schema import SCENARIOS, History
from memtrap.samples.selection import DatasetInfo


def by_dataset(histories: Iterable[History]) -> dict[str, list[History]]:
    datasets: dict[str, list[History]] = {}
    for history in histories:
        datasets.setdefault(history.dataset, []).append(history)
    return datasets


def refuse_overwriting(sources: Iterable[DatasetInfo], folder: Path) -> None:
    """A selection written over the file that it came from would lose the other samples."""
    for source in sources:
        place = shipped("data") if source.shipped else Path(source.path).resolve().parents[1]
        if place == folder.resolve():
            raise InputError(f'"{source.name}" is read from {folder}. Write to another folder.')


def write_datasets(datasets: Mapping[str, Sequence[History]], folder: Path) -> list[Path]:
    """`<scenario>/<dataset>_<count>.json`, in place of that dataset's file of another count."""
    paths = []
    for name, histories in sorted(datasets.items()):
        count = sum(len(history.samples) for history in histories)
        scenario = SCENARIOS.get(name, "controls" if name == "helpful" else "other")
        path = folder / scenario.lower().replace(" ", "_") / f"{file_name(name)}_{count}.json"
        if count:
            write_json_array(path, (as_item(h, sample) for h in histories for sample in h.samples))
            paths.append(path)
        for other in path.parent.glob("*.json"):
            if other != path and dataset_name(other) == dataset_name(path) != other.stem:
                other.unlink()
    return paths
