"""Describes the installed backends, for `adapters list`."""

import contextlib
import inspect
import sys
from typing import Any

from memtrap.backends.loading import load_class
from memtrap.backends.spec import BackendSpec, installed_backends
from memtrap.base.errors import InputError


def _entry(name: str, target: str) -> dict[str, Any]:
    try:
        with contextlib.redirect_stdout(sys.stderr):
            backend = load_class(BackendSpec(name, target))
    except InputError as error:
        return {"name": name, "target": target, "about": str(error), "options": []}
    names = list(inspect.signature(backend).parameters) if callable(backend) else []
    if "context" in names and hasattr(backend, "texts_to_embed"):
        names.insert(0, "embedder")
    options = dict.fromkeys(name for name in names if name != "context")
    about = (inspect.getdoc(backend) or "").partition("\n")[0]
    return {"name": name, "target": target, "about": about, "options": list(options)}


def catalogue() -> list[dict[str, Any]]:
    return [_entry(name, target) for name, target in installed_backends().items()]
