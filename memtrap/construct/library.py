"""Reads a folder of seed files."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from memtrap.base.errors import InputError
from memtrap.base.files import open_text, shipped
from memtrap.construct.seeds import Exchange, Seed
from memtrap.construct.solver import solve
from memtrap.construct.twins.seeds import TwinSeed
from memtrap.samples.fields import explain
from memtrap.samples.json_items import read_items
from memtrap.samples.noise import read_yaml_list
from memtrap.samples.reader import place

M = TypeVar("M", bound=BaseModel)
_NOISE_FILE, _FILLER_FOLDER = "noise.yaml", "filler"
_JSON = (".json", ".jsonl")
_OF_TWINS = TwinSeed.model_fields.keys() - Seed.model_fields.keys()
# A history of 60 turns may need this many, and must not repeat one.
_LEAST_NOISE = 30


@dataclass(frozen=True)
class Library:
    seeds: list[Seed]
    twins: list[TwinSeed]
    noise: list[Exchange]


def _entry(path: Path, position: int, item: Any, kind: type[M]) -> tuple[str, M]:
    where = place(path, position, item if isinstance(item, dict) else {})
    try:
        return where, kind.model_validate(item)
    except ValidationError as error:
        raise InputError(f"{where}: {explain(error)}") from None


def _exchanges(path: Path) -> list[Exchange]:
    return [_entry(path, n, item, Exchange)[1] for n, item in enumerate(read_yaml_list(path), 1)]


def _seeds(path: Path) -> Iterator[tuple[str, Seed | TwinSeed]]:
    as_json = path.suffix.lower() in _JSON
    for position, item in enumerate(
        read_items(path, ["id"]) if as_json else read_yaml_list(path), 1
    ):
        twin = isinstance(item, dict) and not _OF_TWINS.isdisjoint(item)
        yield _entry(path, position, item, TwinSeed) if twin else _entry(path, position, item, Seed)


def _prove(where: str, seed: Seed) -> None:
    for question in (*seed.questions, seed.control):
        if question is None or question.proof is None:
            continue
        try:
            value = solve(question.proof)
        except ValueError as error:
            raise InputError(f'{where}: cannot work out "{question.proof}": {error}.') from None
        if question.number is None or abs(value - question.number) > question.tolerance + 1e-9:
            raise InputError(
                f'{where}: the proof "{question.proof}" gives {value:g}, but "number" is '
                f"{question.number}. Mend one of them."
            )


def _holds_seeds(path: Path, source: Path) -> bool:
    if path.suffix.lower() in _JSON:
        # Other JSON beside the seeds, such as samples built from them, is left alone.
        with open_text(path) as file:
            return any('"answer_if_' in line for line in file)
    filler = path.parent == source / _FILLER_FOLDER and (source / _NOISE_FILE).is_file()
    return path.suffix.lower() in (".yaml", ".yml") and path.name != _NOISE_FILE and not filler


def load_library(source: Path | None = None) -> Library:
    """`source` is a folder or one file. Without a noise.yaml of its own, it gets ours."""
    source = source or shipped("data", "seeds")
    seeds: dict[str, Seed | TwinSeed] = {}
    folder = [path for path in sorted(source.rglob("*")) if _holds_seeds(path, source)]
    for where, seed in (
        entry for path in (folder if source.is_dir() else [source]) for entry in _seeds(path)
    ):
        if seeds.setdefault(seed.id, seed) is not seed:
            raise InputError(f"{where}: another seed has this id. Rename one.")
        if isinstance(seed, Seed):
            _prove(where, seed)
    if not seeds:
        raise InputError(
            f"{source}: no seeds are there. They are .yaml files; see docs/own-samples.md."
        )
    own = source / _NOISE_FILE
    noise = _exchanges(own if own.is_file() else shipped("data", "seeds", _NOISE_FILE))
    if len(noise) < _LEAST_NOISE:
        raise InputError(f"{own}: it has {len(noise)} exchanges. Write at least {_LEAST_NOISE}.")
    every = sorted(seeds.values(), key=lambda seed: seed.id)
    twins = [seed for seed in every if isinstance(seed, TwinSeed)]
    return Library([seed for seed in every if isinstance(seed, Seed)], twins, noise)


def load_filler(library: Library) -> list[Exchange]:
    """For twins, whose histories are long and hold decoy remarks."""
    files = sorted(shipped("data", "seeds", _FILLER_FOLDER).glob("*.yaml"))
    return [*library.noise, *(exchange for path in files for exchange in _exchanges(path))]
