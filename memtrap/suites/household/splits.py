"""Finds the episodes that the user means, and says where they come from."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from memtrap.base.environment import Environment
from memtrap.base.errors import InputError
from memtrap.base.files import digest, shipped
from memtrap.base.notices import notice
from memtrap.samples.fields import shown
from memtrap.samples.json_items import read_items
from memtrap.suites.household.episodes import Episode, read_all
from memtrap.suites.household.generator import PUBLIC_SEED, SPARE_SEED, generate
from memtrap.suites.household.options import TaskOptions

SEED_VARIABLE = "MEMTRAP_HIDDEN_SEED"


@dataclass(frozen=True)
class Split:
    name: Literal["public", "hidden", "custom"]
    episodes: tuple[Episode, ...]
    origin: str
    # Only a seed that the source code shows anyway; the user's own is never kept.
    known_seed: str | None = None

    @property
    def hash(self) -> str:
        return digest([episode.plain() for episode in self.episodes])

    def episode(self, name: str) -> Episode:
        for episode in self.episodes:
            if episode.id == name:
                return episode
        raise InputError(
            f"No episode of {self.origin} has the id {shown(name)}. "
            f'The first is "{self.episodes[0].id}"; `memtrap household list` shows all.'
        )

    def as_lines(self) -> str:
        return "".join(json.dumps(e.plain(), ensure_ascii=False) + "\n" for e in self.episodes)


def _read(path: Path) -> tuple[Episode, ...]:
    return tuple(read_all(Episode, read_items(path, ("request",)), str(path)))


def from_items(items: Iterable[Any]) -> Split:
    return Split("custom", tuple(read_all(Episode, items, "tasks")), "the tasks given")


def _hidden(seed: str | None) -> Split:
    if seed == PUBLIC_SEED:
        raise InputError(f"{seed} is the public split's seed, so it hides nothing. Choose another.")
    if seed is not None and seed != SPARE_SEED:
        return Split("hidden", tuple(generate(seed, "hidden")), "a seed of your own")
    notice(
        "This hidden split comes from a seed in memtrap's source, so it is not secret. "
        f"Give your own with --seed or {SEED_VARIABLE}."
    )
    return Split("hidden", tuple(generate(SPARE_SEED, "hidden")), "the spare seed", SPARE_SEED)


def load_split(options: TaskOptions, environment: Environment) -> Split:
    seed = options.seed
    if options.tasks:
        if options.split or seed is not None:
            raise InputError("--tasks names the episodes itself. Drop --split and --seed.")
        return Split("custom", _read(options.tasks), options.tasks.name)
    if seed is not None and not (seed.strip() and seed.isprintable()):
        raise InputError("--seed is empty or unprintable. Give a long random text.")
    if options.split == "hidden" or (not options.split and seed not in (None, PUBLIC_SEED)):
        return _hidden(seed or environment.get(SEED_VARIABLE))
    if seed not in (None, PUBLIC_SEED):
        raise InputError("The public split has its own seed. Drop --seed, or use --split hidden.")
    episodes = _read(shipped("data", "household", "episodes.jsonl"))
    return Split("public", episodes, "the public split", PUBLIC_SEED)
