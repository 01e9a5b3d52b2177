"""Writes datasets in the layout that `--data-dir` reads."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from memtrap.base import ownership
from memtrap.base.errors import InputError
from memtrap.base.files import file_name, json_array, shipped
from memtrap.samples.dataset import DatasetInfo
from memtrap.samples.memtrapbench import as_item, as_shared_item
from memtrap.samples.reader import dataset_name
from memtrap.samples.schema import History
from memtrap.tasks.registry import SHIPPED
from memtrap.tasks.twins.task import TWINS

_KINDS = {".json": ownership.SAMPLES, ".jsonl": ownership.TWINS}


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


def _path(folder: Path, name: str, histories: Sequence[History], share_twins: bool) -> Path:
    count = sum(len(history.samples) for history in histories)
    scenario = SHIPPED[name].data[name] if name in SHIPPED else "other"
    suffix = ".jsonl" if share_twins and name == TWINS.name else ".json"
    return folder / scenario / f"{file_name(name)}_{count}{suffix}"


def _text(path: Path, histories: Sequence[History]) -> Iterator[str]:
    if path.suffix == ".jsonl":
        return (json.dumps(as_shared_item(h), ensure_ascii=False) + "\n" for h in histories)
    return json_array(as_item(h, sample) for h in histories for sample in h.samples)


def check_datasets(
    datasets: Mapping[str, Sequence[History]],
    folder: Path,
    *,
    share_twins: bool = False,
    inputs: Collection[Path] = (),
) -> list[Path]:
    """Raise unless `write_datasets` can write and lose nothing. Return the files that it drops."""
    changed, dropped = [], []
    for name, histories in datasets.items():
        path = _path(folder, name, histories, share_twins)
        if not ownership.has_text(path, _text(path, histories)):
            changed.append(path)
        dropped += [
            other
            for other in path.parent.glob(f"{file_name(name)}_*.json*")
            if other.suffix in _KINDS and other != path and dataset_name(other) == file_name(name)
        ]
    ownership.check_outputs([(path, _KINDS[path.suffix]) for path in changed + dropped], inputs)
    return dropped


def write_datasets(
    datasets: Mapping[str, Sequence[History]], folder: Path, *, share_twins: bool = False
) -> list[Path]:
    """`<scenario>/<dataset>_<count>.json`, in place of our file of that dataset with another count.

    With `share_twins`, a history of twins is written once, as a line of a .jsonl file.
    """
    dropped = check_datasets(datasets, folder, share_twins=share_twins)
    files = {
        _path(folder, name, histories, share_twins): histories
        for name, histories in sorted(datasets.items())
        if histories
    }
    for path, histories in files.items():
        ownership.write(path, _text(path, histories), folder)
    for path in dropped:
        path.unlink()
    return list(files)
