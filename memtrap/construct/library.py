"""Reads a folder of seed files."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from memtrap.construct.seeds import Exchange, Seed
from memtrap.construct.solver import solve
from memtrap.errors import InputError
from memtrap.files import shipped
from memtrap.samples.fields import explain
from memtrap.samples.noise import read_yaml_list
from memtrap.samples.reader import place

M = TypeVar("M", bound=BaseModel)
_NOISE_FILE = "noise.yaml"
# A history of 60 turns may need this many, and must not repeat one.
_LEAST_NOISE = 30


@dataclass(frozen=True)
class Library:
    seeds: list[Seed]
    noise: list[Exchange]


def _entries(path: Path, kind: type[M]) -> list[tuple[str, M]]:
    entries = []
    for position, item in enumerate(read_yaml_list(path), start=1):
        fields: dict[str, Any] = item if isinstance(item, dict) else {}
        try:
            entries.append((place(path, position, fields), kind.model_validate(item)))
        except ValidationError as error:
            raise InputError(f"{place(path, position, fields)}: {explain(error)}") from None
    return entries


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


def load_library(source: Path | None = None) -> Library:
    """`source` is a folder or one file. Without a noise.yaml of its own, it gets ours."""
    source = source or shipped("data", "seeds")
    folder = sorted(p for p in source.rglob("*") if p.suffix.lower() in (".yaml", ".yml"))
    seeds: dict[str, Seed] = {}
    for path in folder if source.is_dir() else [source]:
        for where, seed in _entries(path, Seed) if path.name != _NOISE_FILE else ():
            if seeds.setdefault(seed.id, seed) is not seed:
                raise InputError(f"{where}: another seed has this id. Rename one.")
            _prove(where, seed)
    if not seeds:
        raise InputError(f"{source}: no seeds are there. They are .yaml files; see docs/data.md.")
    own = source / _NOISE_FILE
    noise = [
        e
        for _, e in _entries(
            own if own.is_file() else shipped("data", "seeds", _NOISE_FILE), Exchange
        )
    ]
    if len(noise) < _LEAST_NOISE:
        raise InputError(f"{own}: it has {len(noise)} exchanges. Write at least {_LEAST_NOISE}.")
    return Library(sorted(seeds.values(), key=lambda seed: seed.id), noise)
