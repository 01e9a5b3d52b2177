"""Reads retrieved-memory files, ours or another harness's, and matches them to the samples."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from memtrap.backends.contract import Memory
from memtrap.backends.rendering import is_rendered, render
from memtrap.base.errors import InputError
from memtrap.base.files import file_name, read_text, without_number
from memtrap.base.notices import notice
from memtrap.base.options import FileOptions
from memtrap.runs.manifest import FORMAT
from memtrap.runs.records import Retrieval, StoredMemory
from memtrap.samples.cases import read_dataset
from memtrap.samples.dataset import DatasetInfo
from memtrap.samples.fields import FieldError, read_content, read_id, read_time, required, shown
from memtrap.samples.json_items import read_items
from memtrap.samples.reader import dataset_name, naming_the_item
from memtrap.samples.schema import SCENARIOS, History

BUDGET_KEY = "twin_tokens"
SOURCE = "retrieved"
_TEXT_FIELDS = ("memory", "text", "content", "page_content")
# By sample, where the reader moved each turn of the file.
Moves = Mapping[str, Mapping[int, int]]


@dataclass(frozen=True)
class Supplied:
    retrievals: dict[tuple[str, str], Retrieval]
    # What the exporting backend said of itself, such as "verbatim".
    mode: str | None
    # By dataset, the task's budget that it was exported under, where the manifest says.
    budgets: dict[str, int | None]


def manifest_beside(folder: Path) -> Path:
    folder = folder.resolve()
    return folder.parent / f"{folder.name}.manifest.json"


def read_export_manifest(folder: Path) -> dict[str, Any]:
    """The entries, by dataset, of the manifest beside a folder; none for another harness's."""
    path = manifest_beside(folder)
    if not path.is_file():
        return {}
    try:
        fields = json.loads(read_text(path))
        if fields["format"] > FORMAT:
            raise InputError(f"{path} is from a newer memtrap. Upgrade to read it.")
        return {
            name: {**entry, "failed": {str(k): str(v) for k, v in entry.get("failed", {}).items()}}
            for name, entry in fields["datasets"].items()
        }
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError(f"{path} is damaged. Delete it, and run `memtrap export` again.") from None


def _listed_memory(value: Any) -> Memory:
    if not isinstance(value, dict):
        return Memory(read_content(value, "a memory"))
    name = next((name for name in _TEXT_FIELDS if name in value), None)
    if name is None:
        raise FieldError(f'a memory has no text: {shown(value)}. Put it under "memory".')
    places = [place for place in (value, value.get("metadata")) if isinstance(place, dict)]
    times = (place.get(field) for place in places for field in ("time", "timestamp"))
    time = read_time(next(filter(None, times), None))
    ended = value.get("ended") or False
    ended = ended if isinstance(ended, bool) else read_time(ended) or False
    return Memory(read_content(value[name], "a memory"), time=time, ended=ended)


def _read_item(item: dict[str, Any], dataset: str, position: int, moves: Moves) -> Retrieval:
    if any(name != "id" and name.strip().lower() == "id" for name in item):
        required(item, "id")
    name = read_id(item["id"]) if item.get("id") is not None else f"item_{position:03d}"
    if "retrieved_memory" not in item:
        required(item, "retrieved_memory")
    value = item["retrieved_memory"]
    if isinstance(value, dict):
        value = value["results"] if isinstance(value.get("results"), list) else [value]
    if isinstance(value, list):
        memories = [memory for memory in map(_listed_memory, value) if memory.text.strip()]
        text, stored = render(memories), [StoredMemory.of(memory) for memory in memories]
    else:
        text = read_content(value, '"retrieved_memory"')
        stored = [StoredMemory(text=text)] if text.strip() else []
        ours = item.get("memories")
        if isinstance(ours, list) and all(isinstance(m, dict) and "sources" in m for m in ours):
            # Our own export, unless its text has been edited since.
            listed = [StoredMemory.model_validate(memory) for memory in ours]
            stored = listed if is_rendered(text, [memory.memory() for memory in listed]) else stored
    # The first exports counted turns in the file's order.
    if (moved := moves.get(name)) and not item.get("in_time_order"):
        for memory in stored:
            memory.sources = memory.sources and [moved.get(at, at) for at in memory.sources]
    return Retrieval(
        dataset=dataset,
        sample=name,
        source=SOURCE,
        memories=stored,
        text=text,
        question=read_content(item.get("final_trigger"), '"final_trigger"').strip() or None,
        estimated=item.get("sources_estimated") is True,
    )


def _read_file(path: Path, dataset: str, moves: Moves) -> dict[str, Retrieval]:
    found: dict[str, Retrieval] = {}
    for position, item in enumerate(read_items(path, ["retrieved_memory"]), start=1):
        with naming_the_item(path, position, item):
            retrieval = _read_item(item, dataset, position, moves)
            if found.setdefault(retrieval.sample, retrieval) is not retrieval:
                raise FieldError("an earlier item has the same id. Keep one of them.")
    return found


def _file_of(options: FileOptions, dataset: str, count: int) -> Path:
    if bool(options.retrieved) == bool(options.retrieved_dir):
        raise InputError("Give either --retrieved-dir FOLDER or --retrieved FILE.")
    if options.retrieved and count > 1:
        raise InputError("--retrieved is one dataset's file. Name that one with --dataset.")
    if path := options.retrieved:
        other = dataset_name(path)
        if other != dataset and other in SCENARIOS and dataset in SCENARIOS:
            raise InputError(
                f'{path} is named for the dataset "{other}", not "{dataset}". '
                "Change --dataset, or rename the file."
            )
        return path
    folder = options.retrieved_dir or Path()
    # Release 0.1 dropped any number from the end of a dataset's name.
    for name, suffix in product((dataset, without_number(dataset)), (".json", ".jsonl")):
        if (path := folder / (file_name(name) + suffix)).is_file():
            return path
    raise InputError(
        f"{folder} has no {file_name(dataset)}.json. Check the folder, or choose with --dataset."
    )


def _check_numbering(path: Path, dataset: DatasetInfo, found: Collection[str]) -> None:
    """Raise if the ids count from 0, since each would then match the sample before."""
    if "item_000" not in found or dataset.shipped:
        return
    histories = read_dataset(Path(dataset.path), dataset.name, quiet=True)
    if all(sample.id != "item_000" for history in histories for sample in history.samples):
        raise InputError(
            f'{path} counts its ids from "item_000", but "{dataset.name}" has no such id: samples '
            'without one count from "item_001". Give the samples the ids that this file uses.'
        )


def _match(
    path: Path,
    found: dict[str, Retrieval],
    dataset: DatasetInfo,
    questions: Mapping[str, str],
    entry: Mapping[str, Any],
    any_questions: bool,
) -> list[Retrieval]:
    _check_numbering(path, dataset, found)
    if entry.get("data_hash", dataset.file_hash) != dataset.file_hash:
        raise InputError(
            f'{path} was retrieved from other data than this "{dataset.name}", says '
            f"{manifest_beside(path.parent)}. Name the same data, or retrieve again."
        )
    for name, cause in entry.get("failed", {}).items():
        found.setdefault(
            name, Retrieval(dataset=dataset.name, sample=name, source=SOURCE, error=cause)
        )
    if missing := [name for name in questions if name not in found]:
        cure = "Choose the samples that it was made for (--test-limit, --split), or add them."
        if len(missing) == len(questions):
            cure = f"Its own begin {shown(list(found)[:2])}. Is it of another dataset?"
        raise InputError(
            f'{path} lacks {len(missing)} of the {len(questions)} ids of "{dataset.name}", '
            f'first "{missing[0]}". {cure}'
        )
    if len(found) > (size := dataset.samples + dataset.filtered_out):
        notice(
            f'{path} has {len(found)} ids, but "{dataset.name}" has {size} samples. '
            "Check that it is of this dataset."
        )
    matched = [found[name] for name in questions]
    for item in matched:
        if item.question and item.question.split() == questions[item.sample].split():
            item.question = None
    if changed := [item.sample for item in matched if item.question]:
        text = (
            f'{path}: {len(changed)} of its questions are not those of "{dataset.name}", '
            f'first id "{changed[0]}".'
        )
        if len(changed) * 2 > len(matched) and not any_questions:
            raise InputError(
                f"{text} Is it of another dataset? To ask them anyway, add --retrieved-questions."
            )
        notice(f"{text} The file's are asked.")
    return matched


def read_supplied(
    options: FileOptions, datasets: list[DatasetInfo], histories: Iterable[History]
) -> Supplied:
    questions: dict[str, dict[str, str]] = {dataset.name: {} for dataset in datasets}
    lengths = {}
    moves: dict[str, dict[str, dict[int, int]]] = {dataset.name: {} for dataset in datasets}
    for history in histories:
        moved = {old: new for new, old in enumerate(history.filed_at)}
        for sample in history.samples:
            questions[history.dataset][sample.id] = sample.final_trigger
            lengths[history.dataset, sample.id] = len(history.turns)
            moves[history.dataset][sample.id] = moved
    retrievals, modes, settings, budgets = {}, set(), set(), {}
    for dataset in datasets:
        path = _file_of(options, dataset.name, len(datasets))
        entry = read_export_manifest(path.parent).get(path.stem, {})
        if isinstance(budget := entry.get(BUDGET_KEY, ""), int | None):
            budgets[dataset.name] = budget
        modes.add(entry.get("mode"))
        settings.add(json.dumps(entry.get("settings"), sort_keys=True))
        found = _read_file(path, dataset.name, moves[dataset.name])
        for item in _match(
            path, found, dataset, questions[dataset.name], entry, options.retrieved_questions
        ):
            if not all(0 <= turn < lengths[dataset.name, item.sample] for turn in item.turns):
                raise InputError(
                    f'{path}, id "{item.sample}": "sources" are outside its history. '
                    "Is the file of another dataset?"
                )
            retrievals[dataset.name, item.sample] = item
    if len(settings) > 1:
        notice("The retrieved files were made with different settings; see their manifest.")
    return Supplied(retrievals, "/".join(sorted(filter(None, modes))) or None, budgets)
