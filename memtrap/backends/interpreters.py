"""Reads `--backend-python`, and finds out before a run whether each interpreter will do."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from memtrap.backends.source_files import is_installed
from memtrap.backends.spec import BackendSpec, worker_can_import
from memtrap.base.errors import InputError, describe, suggest

_CURE = "Give the python of the backend's environment, such as .venv-mine/bin/python."
_SAY_VERSION = "import sys; print('Python %d.%d' % sys.version_info[:2])"


def _checked(given: str) -> str:
    path = Path(given).expanduser()
    places = [path / "bin" / "python", path / "Scripts" / "python.exe", path / "python.exe", path]
    # A link is not followed, since a virtual environment's python is one.
    found = next((str(p.absolute()) for p in places if p.is_file()), None) or shutil.which(path)
    if not found:
        raise InputError(f"--backend-python {given}: there is no such program. {_CURE}")
    try:
        command = [found, "-c", _SAY_VERSION]
        said = subprocess.run(command, input=b"", capture_output=True, timeout=60).stdout
    except (OSError, subprocess.TimeoutExpired) as error:
        raise InputError(
            f"--backend-python {given}: it does not run ({describe(error)}). {_CURE}"
        ) from None
    if not (version := re.search(rb"Python (\d+)\.(\d+)", said)):
        raise InputError(f"--backend-python {given}: it does not run as a Python. {_CURE}")
    if tuple(map(int, version.groups())) < (3, 11):
        raise InputError(
            f"--backend-python {given}: it is {version[0].decode()}. Use 3.11 or later."
        )
    return str(found)


def _by_name(spec: BackendSpec) -> BackendSpec:
    """A class from Python, as the place of its source: a pickle suits only this interpreter."""
    module, _, name = spec.target.rpartition(":")
    file = Path(getattr(sys.modules.get(module), "__file__", None) or "")
    if module == "__main__" or "." in name or not file.is_file():
        raise InputError(
            f"--backend-python cannot import the class {name}. Put it at the top level of a file "
            "of its own, and pass it as file.py:Class."
        )
    packaged = "." in module or file.name == "__init__.py" or is_installed(file)
    where = module if packaged and worker_can_import(module) else file.resolve()
    return replace(spec, target=f"{where}:{name}", pickled=None, source=None)


def with_interpreters(
    specs: list[BackendSpec], given: Sequence[Path] | Mapping[str, Path]
) -> list[BackendSpec]:
    """A path without a label is for every backend that has none of its own."""
    labels = list(dict.fromkeys(spec.given_label for spec in specs))
    pairs = [f"{k}={v}" for k, v in given.items()] if isinstance(given, Mapping) else given
    pythons: dict[str, str] = {}
    for text in map(str, pairs):
        match = None if os.path.exists(text) else re.fullmatch(r"([\w-]+)=(.*)", text)
        label, path = match.groups() if match else ("", text)
        if not specs:
            raise InputError("--backend-python needs a --backend. Name one.")
        if label and label not in labels:
            raise InputError(
                f'--backend-python {text}: no backend has the label "{label}". '
                f"{suggest(label, labels)}"
            )
        if label in pythons:
            raise InputError(
                f"--backend-python is given twice for {label or 'every backend'}. "
                "Write each as LABEL=PATH, once."
            )
        pythons[label] = _checked(path)
    specs = [replace(s, python=pythons.get(s.given_label, pythons.get(""))) for s in specs]
    return [_by_name(spec) if spec.python and spec.pickled else spec for spec in specs]
