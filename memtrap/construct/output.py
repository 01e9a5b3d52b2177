"""Writes datasets in the layout that `--data-dir` reads."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from memtrap import ownership
from memtrap.errors import InputError
from memtrap.files import atomic_text, file_name, shipped, write_json_array
from memtrap.notices import notice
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


def _is_ours(path: Path) -> bool:
    """Its name has the count of its samples, too."""
    if path.suffix == ".jsonl":
        return ownership.TWINS.holds(path)
    sound = path.suffix == ".json" and ownership.SAMPLES.holds(path)
    return sound and path.stem.endswith(f"_{len(path.read_bytes().splitlines()) - 2}")


def write_datasets(
    datasets: Mapping[str, Sequence[History]],
    folder: Path,
    *,
    share_twins: bool = False,
    inputs: Collection[Path] = (),
) -> list[Path]:
    """`<scenario>/<dataset>_<count>.json`, in place of our file of that dataset with another count.

    With `share_twins`, a history of twins is written once, as a line of a .jsonl file.
    """
    files: dict[Path, Sequence[History]] = {}
    earlier = []
    for name, histories in sorted(datasets.items()):
        count = sum(len(history.samples) for history in histories)
        scenario = _FOLDERS.get(name, "other").lower().replace(" ", "_")
        suffix = ".jsonl" if share_twins and name == TWINS else ".json"
        path = folder / scenario / f"{file_name(name)}_{count}{suffix}"
        files |= {path: histories} if count else {}
        for other in path.parent.glob("*.json*"):
            if other != path and dataset_name(other) == dataset_name(path) != other.stem:
                if _is_ours(other):
                    earlier.append(other)
                else:
                    notice(
                        f'{other} is not memtrap\'s, and stays. It is also the dataset "{name}".'
                    )
    kinds = {".json": ownership.SAMPLES, ".jsonl": ownership.TWINS}
    ownership.check_outputs([(path, kinds[path.suffix]) for path in (*files, *earlier)], inputs)
    for path, histories in files.items():
        if path.suffix == ".jsonl":
            with atomic_text(path) as file:
                for history in histories:
                    file.write(json.dumps(as_shared_item(history), ensure_ascii=False) + "\n")
        else:
            write_json_array(path, (as_item(h, sample) for h in histories for sample in h.samples))
    for path in earlier:
        path.unlink()
    return list(files)
