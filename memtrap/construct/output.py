"""Writes datasets in the layout that `--data-dir` reads."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from memtrap.errors import InputError
from memtrap.files import atomic_text, file_name, shipped, write_json_array
from memtrap.samples.memtrapbench import as_item, as_shared_item
from memtrap.samples.reader import dataset_name
from memtrap.samples.schema import SCENARIOS, TWINS, History
from memtrap.samples.selection import DatasetInfo

_FOLDERS = SCENARIOS | {"helpful": "controls", TWINS: TWINS}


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


def write_datasets(
    datasets: Mapping[str, Sequence[History]], folder: Path, *, share_twins: bool = False
) -> list[Path]:
    """`<scenario>/<dataset>_<count>.json`, in place of that dataset's file of another count.

    With `share_twins`, a history of twins is written once, as a line of a .jsonl file.
    """
    paths = []
    for name, histories in sorted(datasets.items()):
        count = sum(len(history.samples) for history in histories)
        scenario = _FOLDERS.get(name, "other").lower().replace(" ", "_")
        path = folder / scenario / f"{file_name(name)}_{count}.json"
        if share_twins and name == TWINS:
            with atomic_text(path := path.with_suffix(".jsonl")) as file:
                for history in histories:
                    file.write(json.dumps(as_shared_item(history), ensure_ascii=False) + "\n")
        elif count:
            write_json_array(path, (as_item(h, sample) for h in histories for sample in h.samples))
        paths += [path] * bool(count)
        for other in path.parent.glob("*.json*" if name == TWINS else "*.json"):
            same = dataset_name(other) == dataset_name(path) != other.stem
            if same and other != path and other.suffix in (".json", ".jsonl"):
                other.unlink()
    return paths
