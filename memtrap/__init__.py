"""Measure whether a memory backend makes a language model better or worse.

The names in `__all__` are the public API; every submodule is private.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from memtrap.api.cases import Case, load_cases
    from memtrap.api.checking import check_backend
    from memtrap.api.comparing import compare, summarize
    from memtrap.api.household import HouseholdBenchmark
    from memtrap.api.runs import (
        Run,
        estimate,
        evaluate,
        export_prompts,
        load_run,
        rejudge,
        reread,
        retrieve,
        run,
        score_answers,
    )
    from memtrap.backends.contract import (
        Backend,
        Context,
        Embedder,
        Endpoint,
        Memory,
        MemoryModel,
        ModelCalls,
        Traits,
    )
    from memtrap.base.errors import InputError, MemtrapError, RunStopped, SamplesFailed
    from memtrap.samples.turn import Turn

__version__ = "0.2.0"
__all__ = [
    "Backend",
    "Case",
    "Context",
    "Embedder",
    "Endpoint",
    "HouseholdBenchmark",
    "InputError",
    "Memory",
    "MemoryModel",
    "MemtrapError",
    "ModelCalls",
    "Run",
    "RunStopped",
    "SamplesFailed",
    "Traits",
    "Turn",
    "check_backend",
    "compare",
    "estimate",
    "evaluate",
    "export_prompts",
    "load_cases",
    "load_run",
    "rejudge",
    "reread",
    "retrieve",
    "run",
    "score_answers",
    "summarize",
]

# Imported in turn until one has the name, so that a plug-in's import of `Turn` stays cheap.
_LIGHT = ("base.errors", "samples.turn", "backends.contract")
_HOMES = (*_LIGHT, "api.runs", "api.cases", "api.household", "api.comparing", "api.checking")


# Hidden from type checkers, which would take any misspelt name for one of these.
if not TYPE_CHECKING:

    def __getattr__(name):
        for home in _HOMES if name in __all__ else ():
            if found := getattr(importlib.import_module(f"memtrap.{home}"), name, None):
                return found
        raise AttributeError(f"module 'memtrap' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
