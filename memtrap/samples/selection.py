"""Finds the benchmark files that the user means, and picks their samples."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterator
from pathlib import Path

from pydantic import BaseModel

from memtrap.errors import InputError, suggest
from memtrap.files import file_name, json_files, shipped
from memtrap.options import DataOptions
from memtrap.samples import upstream
from memtrap.samples.reader import dataset_name, read_benchmark
from memtrap.samples.schema import TWINS, History, Sample

_NOT_SAMPLES = ("seeds", "household")


class DatasetInfo(BaseModel):
    """What a run records of one dataset. The hashes are of content, not of its spelling."""

    name: str
    path: str
    shipped: bool
    # It is a file of the --upstream checkout.
    official: bool = False
    samples: int = 0
    filtered_out: int = 0
    file_hash: str = ""
    selection_hash: str = ""

    @property
    def full_size(self) -> int:
        """How many samples it has, or as a file of the checkout, should have."""
        own = self.samples + self.filtered_out
        return upstream.DATASETS[self.name].size if self.official else own


def is_official(datasets: Collection[DatasetInfo]) -> bool:
    """Whether some are an --upstream checkout's, and each of those has the official count."""
    return {d.samples + d.filtered_out == d.full_size for d in datasets if d.official} == {True}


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


def _holds_our_twins(path: Path) -> bool:
    return path.parent.name == dataset_name(path) == TWINS != path.stem


def _named(options: DataOptions, known: Collection[str]) -> set[str]:
    """The official Inertia_150.json answers to its capital too."""
    named = {
        name if name in known else name.replace("Inertia", "inertia") for name in options.dataset
    }
    for name in sorted(named - {*known, "all"}):
        raise InputError(f'Unknown dataset "{name}". {suggest(name, [*known, "all"])}')
    return named or {"all"}


def find_datasets(options: DataOptions) -> dict[str, Path]:
    if options.benchmark:
        if options.data_dir or set(options.dataset) - {"all"}:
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
    if not paths:
        raise InputError(f"{folder}: no .json or .jsonl file is in it. Check --data-dir.")
    names = {dataset_name(path) for path in paths}
    named = _named(options, names)
    wanted = named - {"all"}
    if "all" in named:
        # Our twins are a benchmark of their own, which "all" takes only where there is no other.
        others = {dataset_name(p) for p in paths if options.sample or not _holds_our_twins(p)}
        wanted |= others or names
    return _by_name([path for path in paths if dataset_name(path) in wanted])


def _unit(sample: Sample) -> str:
    """Twins are chosen together, since one alone gives no pair figure."""
    return (sample.deciding_turns and sample.pair_id) or sample.id


def _names(history: History, sample: Sample) -> set[str]:
    """`compare` prints an id after its dataset. A pair's id names both twins."""
    return {
        form for name in (sample.id, _unit(sample)) for form in (name, f"{history.dataset}/{name}")
    }


class Selection:
    """Iterates the chosen histories, and meanwhile fills in `datasets`."""

    def __init__(self, options: DataOptions) -> None:
        self._options = options
        self._paths = find_datasets(options)
        self.datasets: list[DatasetInfo] = []

    def _matches(self, history: History, sample: Sample) -> bool:
        split, ids = self._options.split, self._options.sample
        named = not ids or not _names(history, sample).isdisjoint(ids)
        return named and (not split or sample.split == split)

    def _spread(self, path: Path, count: int) -> set[str]:
        histories = read_benchmark(path, quiet=True)
        every = [_unit(s) for h in histories for s in h.samples if self._matches(h, s)]
        ids = list(dict.fromkeys(every))
        count = min(max(1, count * len(ids) // max(1, len(every))), len(ids))
        return {ids[(2 * step + 1) * len(ids) // (2 * count)] for step in range(count)}

    def _read(self, name: str, path: Path) -> Iterator[History]:
        ours = path.resolve().is_relative_to(shipped("data"))
        info = DatasetInfo(name=name, path=path.name if ours else str(path), shipped=ours)
        if (checkout := self._options.upstream) and name in upstream.DATASETS:
            info.official = path.resolve() == (checkout / upstream.dataset_file(name)).resolve()
        limit = self._options.test_limit
        spread = self._spread(path, self._options.spread) if self._options.spread else None
        whole, chosen = hashlib.sha256(), hashlib.sha256()
        # The pairs of which only one twin has been taken.
        halves: set[str] = set()
        for history in read_benchmark(path):
            kept, filed = [], history.as_filed()
            for sample, hashed in zip(history.samples, filed.samples, strict=True):
                content = filed.hash + hashed.model_dump_json(exclude=set(sample.model_extra or ()))
                content += "".join(map(str, sample.twin_labels))
                whole.update(content.encode())
                unit, size = _unit(sample), 2 if sample.deciding_turns else 1
                wanted = self._matches(history, sample) and (spread is None or unit in spread)
                fits = (
                    limit is None or not info.samples or info.samples + len(halves) + size <= limit
                )
                if wanted and (fits or unit in halves):
                    halves ^= {unit} if sample.deciding_turns else set()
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
            for history in self._read(name, path):
                unseen -= {name for sample in history.samples for name in _names(history, sample)}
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
