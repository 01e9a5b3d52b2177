"""Measure whether a memory backend makes a language model better or worse.

The names in `__all__` are the public API; every submodule is private.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from memtrap.api import Run, estimate, evaluate, load_run, rejudge, retrieve, run
    from memtrap.errors import InputError, MemtrapError, RunStopped
    from memtrap.memory.contract import Context, Embedder, Memory, MemoryModel, Traits
    from memtrap.samples.turn import Turn

__version__ = "0.1.0"
__all__ = [
    "Context",
    "Embedder",
    "InputError",
    "Memory",
    "MemoryModel",
    "MemtrapError",
    "Run",
    "RunStopped",
    "Traits",
    "Turn",
    "estimate",
    "evaluate",
    "load_run",
    "rejudge",
    "retrieve",
    "run",
]

# Searched in order, lightest first, so that a plug-in's import of `Turn` stays cheap.
_HOMES = ("errors", "samples.turn", "memory.contract", "api")


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            module = importlib.import_module(f"memtrap.{home}")
            if hasattr(module, name):
                return getattr(module, name)
    raise AttributeError(f"module 'memtrap' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
