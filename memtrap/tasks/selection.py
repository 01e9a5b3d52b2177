"""Finds the benchmark files that the user means, and picks their samples."""

import hashlib
from collections.abc import Collection, Iterator
from pathlib import Path

from memtrap.base.errors import InputError, suggest
from memtrap.base.files import file_name, json_files, shipped
from memtrap.base.options import DataOptions
from memtrap.samples import upstream
from memtrap.samples.cases import CONVERSATION_SUFFIX, holds_cases, read_dataset
from memtrap.samples.dataset import DatasetInfo
from memtrap.samples.reader import dataset_name
from memtrap.samples.schema import History, Sample
from memtrap.tasks.registry import SHIPPED, task_of

_NOT_SAMPLES = ("seeds", "household")


def _by_name(paths: list[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in paths:
        # Exports are named after the dataset, also on disks that ignore case.
        other = found.setdefault(file_name(dataset_name(path)).lower(), path)
        if other != path:
            raise InputError(
                f'{other} and {path} are both the dataset "{dataset_name(path)}". '
                "Rename one, or name one alone with --benchmark."
            )
    return {dataset_name(path): path for path in found.values()}


def _is_declared(path: Path) -> bool:
    """Whether it has the name and folder of a task's dataset, as `data generate` writes them."""
    name = dataset_name(path)
    return name in SHIPPED and SHIPPED[name].data[name] == path.parent.name and name != path.stem


def _joins_all(path: Path, options: DataOptions) -> bool:
    if not _is_declared(path):
        return bool(options.data_dir)
    return bool(options.sample) or SHIPPED[dataset_name(path)].in_all


def _named(options: DataOptions, known: Collection[str]) -> set[str]:
    named = set(options.dataset)
    for name in sorted(named - {*known, "all"}):
        raise InputError(f'Unknown dataset "{name}". {suggest(name, [*known, "all"])}')
    return named or {"all"}


def find_datasets(options: DataOptions) -> dict[str, Path]:
    if options.benchmark:
        if options.data_dir or set(options.dataset) - {"all"}:
            for path in (path for path in options.benchmark if not path.exists()):
                raise InputError(f"{path}: no such file or folder. Check --benchmark.")
            raise InputError("--benchmark names the file itself. Drop --dataset and --data-dir.")
        return _by_name(list(options.benchmark))
    if options.upstream and not options.data_dir:
        named = _named(options, upstream.DATASETS)
        return {
            name: upstream.in_checkout(options.upstream, upstream.dataset_file(name))
            for name in upstream.DATASETS
            if named & {name, "all"}
        }
    folder = options.data_dir or shipped("data")
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Check --data-dir, or use --benchmark FILE.")
    laid_out_as_ours = (folder / "seeds").is_dir()
    paths = [
        path
        for path in json_files(folder)
        if not (laid_out_as_ours and path.relative_to(folder).parts[0] in _NOT_SAMPLES)
        and not upstream.is_no_benchmark(path)
    ]
    if options.data_dir and holds_cases(folder):
        if options.dataset or any(not p.name.endswith(CONVERSATION_SUFFIX) for p in paths):
            raise InputError(f"{folder} holds cases. Name their own folder with --benchmark.")
        return _by_name([folder])
    if not paths:
        raise InputError(f"{folder}: no .json or .jsonl file is in it. Check --data-dir.")
    names = {dataset_name(path) for path in paths}
    named = _named(options, names)
    wanted = named - {"all"}
    if "all" in named:
        # A task that stands apart is taken only where there is no other.
        others = {dataset_name(path) for path in paths if _joins_all(path, options)}
        current = {name for name in names if not (name in SHIPPED and SHIPPED[name].superseded_by)}
        wanted |= others or current or names
    return _by_name([path for path in paths if dataset_name(path) in wanted])


def _unit(dataset: DatasetInfo, sample: Sample) -> str:
    """A pair is chosen whole, since one half gives no pair figure."""
    return task_of(dataset, sample).pair_of(sample) or sample.id


def _names(dataset: DatasetInfo, sample: Sample) -> set[str]:
    """`compare` prints an id after its dataset. A pair's id names both halves."""
    names = sample.id, _unit(dataset, sample)
    return {form for name in names for form in (name, f"{dataset.name}/{name}")}


class Selection:
    """Iterates the chosen histories, and meanwhile fills in `datasets`."""

    def __init__(self, options: DataOptions) -> None:
        self._options = options
        self._paths = find_datasets(options)
        self.datasets: list[DatasetInfo] = []

    def _matches(self, info: DatasetInfo, sample: Sample) -> bool:
        split, ids = self._options.split, self._options.sample
        named = not ids or not _names(info, sample).isdisjoint(ids)
        # A case is in no split, and must not drop out of a gate unseen.
        return named and (not split or sample.split == split or bool(sample.quotes))

    def _spread(self, info: DatasetInfo, path: Path, count: int) -> set[str]:
        histories = read_dataset(path, info.name, quiet=True)
        every = [_unit(info, s) for h in histories for s in h.samples if self._matches(info, s)]
        ids = list(dict.fromkeys(every))
        count = min(max(1, count * len(ids) // max(1, len(every))), len(ids))
        return {ids[(2 * step + 1) * len(ids) // (2 * count)] for step in range(count)}

    def _describe(self, name: str, path: Path) -> DatasetInfo:
        ours = _is_declared(path) and path.resolve().is_relative_to(shipped("data"))
        info = DatasetInfo(name=name, path=path.name if ours else str(path), shipped=ours)
        if (checkout := self._options.upstream) and name in upstream.DATASETS:
            info.official = path.resolve() == (checkout / upstream.dataset_file(name)).resolve()
        return info

    def _read(self, info: DatasetInfo, path: Path) -> Iterator[History]:
        limit = self._options.test_limit
        spread = self._spread(info, path, self._options.spread) if self._options.spread else None
        whole, chosen = hashlib.sha256(), hashlib.sha256()
        # The pairs of which only one half has been taken.
        halves: set[str] = set()
        for history in read_dataset(path, info.name):
            kept, filed = [], history.as_filed()
            for sample, hashed in zip(history.samples, filed.samples, strict=True):
                content = filed.hash + hashed.model_dump_json(exclude=set(sample.model_extra or ()))
                content += "".join(map(str, sample.hashed_extras))
                whole.update(content.encode())
                task = task_of(info, sample)
                unit, size = _unit(info, sample), 2 if task.pair_of(sample) else 1
                wanted = self._matches(info, sample) and (spread is None or unit in spread)
                fits = (
                    limit is None or not info.samples or info.samples + len(halves) + size <= limit
                )
                if wanted and (fits or unit in halves):
                    halves ^= {unit} if size > 1 else set()
                    info.tasks[task.name] = task.version
                    chosen.update(content.encode())
                    info.samples += 1
                    kept.append(sample)
                else:
                    info.filtered_out += 1
            if kept:
                yield history.model_copy(update={"samples": tuple(kept)})
        info.file_hash, info.selection_hash = whole.hexdigest()[:32], chosen.hexdigest()[:32]
        if info.samples:
            self.datasets.append(info)

    def __iter__(self) -> Iterator[History]:
        self.datasets = []
        unseen = set(self._options.sample)
        for name, path in self._paths.items():
            info = self._describe(name, path)
            for history in self._read(info, path):
                unseen -= {name for sample in history.samples for name in _names(info, sample)}
                yield history
        if unseen:
            raise InputError(
                f'No chosen sample has the id "{min(unseen)}". Check it, --dataset and --split.'
            )
        if not self.datasets:
            raise InputError(
                f'No sample of {", ".join(self._paths)} has "split": "{self._options.split}". '
                "Drop --split."
            )
