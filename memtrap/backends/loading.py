"""Imports a backend's class, checks it against its options, and hashes its source."""

import hashlib
import inspect
import pickle
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from memtrap.backends.importing import import_afresh
from memtrap.backends.source_files import module_files, own_files
from memtrap.backends.spec import BackendSpec
from memtrap.base.errors import InputError, describe, suggest


def with_place(error: BaseException) -> str:
    """The error, and the last line of the backend's own code that led to it."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(("<", str(Path(__file__).parents[1] / "_")[:-1]))
    ]
    own = [
        frame for frame in frames if not frame.filename.startswith((sys.prefix, sys.base_prefix))
    ]
    if not frames or isinstance(error, InputError | SyntaxError):
        return describe(error)
    last = (own or frames)[-1]
    return f"{describe(error)} ({Path(last.filename).name}, line {last.lineno})"


def load_class(spec: BackendSpec) -> Any:
    where, _, name = spec.target.rpartition(":")
    try:
        if spec.pickled:
            return pickle.loads(spec.pickled)
        module = import_afresh(where)
    except (Exception, SystemExit) as error:
        missing = isinstance(error, ModuleNotFoundError)
        there = f" for {spec.python}" if spec.python else ""
        cure = f"Install that module{there}, or check its name." if missing else "Mend that first."
        raise InputError(
            f'The backend "{spec.label}" ({where}) does not import: {with_place(error)}. {cure}'
        ) from None
    if not hasattr(module, name):
        classes = [key for key, value in vars(module).items() if hasattr(value, "retrieve")]
        raise InputError(f'{where} has no class "{name}". {suggest(name, classes)}')
    return getattr(module, name)


def arguments(backend: Any, spec: BackendSpec, context: object) -> dict[str, Any]:
    """The constructor's keywords. `embedder` is ours, unless the constructor asks for it."""
    if not callable(backend):
        raise InputError(f"{spec.target} is not a class. Name the class, not an instance.")
    parameters = inspect.signature(backend).parameters
    given = dict(spec.options)
    known = {name for name, p in parameters.items() if p.kind is not p.VAR_POSITIONAL} - {"context"}
    if "context" in parameters and "embedder" not in parameters:
        given.pop("embedder", None)
        known.add("embedder")
    if not any(p.kind is p.VAR_KEYWORD for p in parameters.values()):
        for name in given:
            if name not in known:
                raise InputError(
                    f'The backend "{spec.label}" has no option "{name}". {suggest(name, known)}'
                )
    if "context" in parameters:
        given["context"] = context
    for name, p in parameters.items():
        required = p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        if required and name not in given:
            raise InputError(f'The backend "{spec.label}" needs --option {name}=VALUE.')
    return given


def source_of(backend: Any, spec: BackendSpec) -> set[Path]:
    """The backend's file, and the user's own code that it imports."""
    where = spec.target.rpartition(":")[0]
    if where.endswith(".py"):
        return own_files([Path(where)])
    home = getattr(backend, "__module__", where)
    starts = [path for name in {where, home} - {"__main__"} for path in module_files(name)]
    return own_files(starts, where.partition(".")[0])


def source_hash(backend: Any, spec: BackendSpec) -> str:
    content = hashlib.sha256((spec.source or "").encode())
    for path in sorted(source_of(backend, spec)):
        content.update(path.read_bytes())
    return content.hexdigest()[:32]


def with_files(code_hash: str, backend: Any, spec: BackendSpec) -> str:
    """The hash with the files that its `file_options` name, which each instance reads anew."""
    named = (spec.options.get(name) for name in getattr(backend, "file_options", ()))
    for path in (Path(str(name)).expanduser() for name in named if name):
        # The constructor says what is wrong with a file that cannot be read.
        with suppress(OSError):
            code_hash = hashlib.sha256(code_hash.encode() + path.read_bytes()).hexdigest()[:32]
    return code_hash
