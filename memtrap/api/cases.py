"""A user's cases as tests, one each, in their own test suite."""

import os
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any, Unpack

from memtrap.api import types
from memtrap.api.runs import start_questions
from memtrap.api.stored_run import StoredRun
from memtrap.backends.spec import Backends
from memtrap.base.errors import InputError
from memtrap.base.options import DataOptions
from memtrap.metrics.must_pass import KNOWN, described
from memtrap.samples.cases import case_files


class Case:
    """One of your cases. Get them from `load_cases`."""

    name: str
    path: Path

    def __init__(self, name: str, path: Path) -> None:
        # pytest names a test after its parameter's `__name__`.
        self.name = self.__name__ = name
        self.path = path

    def __repr__(self) -> str:
        return f"Case({self.name!r})"

    def check(self, backend: Backends, **options: Unpack[types.RunKeywords]) -> None:
        """Raise `SamplesFailed` unless it passes. With `target_models`, they answer it too."""
        __tracebackhide__ = True
        for name in (name for name in options if name in (*vars(DataOptions()), "dry_run")):
            raise InputError(f"A case runs itself, and takes no {name}. Drop it.")
        with tempfile.TemporaryDirectory() as folder:
            keywords: dict[str, Any] = {"backend": backend, "benchmark": self.path, **options}
            keywords |= {"must_pass": True, "output_dir": options.get("output_dir") or folder}
            run = start_questions("run" if options.get("target_models") else "retrieve", keywords)
            assert isinstance(run, StoredRun)
            run.raise_if_stopped()
            run.raise_if_failed()
        for each, heading, _ in described(run.statuses):
            for note in each.notes:
                warnings.warn(f"{heading}: {note}", stacklevel=2)
        known = next((each for each in run.statuses if each.status == KNOWN), None)
        if known and "pytest" in sys.modules and "PYTEST_CURRENT_TEST" in os.environ:
            sys.modules["pytest"].xfail(known.reasons[0])


def load_cases(path: str | Path) -> list[Case]:
    """The cases of a folder, to parametrize a test with. Finding none is an error."""
    found = case_files(Path(path).expanduser())
    return [Case(name, file.absolute()) for name, file in found.items()]
