"""Imports a backend's class, checks it against its options, and hashes its source."""

from __future__ import annotations

import hashlib
import importlib
import importlib.util
import inspect
import pickle
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

from memtrap.errors import InputError, describe, suggest
from memtrap.memory.spec import BackendSpec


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


def _import_file(path: Path) -> ModuleType:
    # A cached .pyc can outlive a quick edit, and then old code would be measured.
    writes_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.insert(0, str(path.parent))
    # A neighbour of an earlier backend must not stand in for this one's of the same name.
    for name, loaded in list(sys.modules.items()):
        if (
            getattr(loaded, "__memtrap_neighbour__", False)
            and (path.parent / f"{name}.py").exists()
        ):
            del sys.modules[name]
    before = set(sys.modules)
    module = ModuleType(f"memtrap_backend_{hashlib.sha256(bytes(path)).hexdigest()[:8]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    try:
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), module.__dict__)
    finally:
        sys.dont_write_bytecode = writes_bytecode
    for name in set(sys.modules) - before:
        if Path(getattr(sys.modules[name], "__file__", None) or "").parent == path.parent:
            vars(sys.modules[name])["__memtrap_neighbour__"] = True
    return module


def load_class(spec: BackendSpec) -> Any:
    where, _, name = spec.target.rpartition(":")
    try:
        if spec.pickled:
            return pickle.loads(spec.pickled)
        if where.endswith(".py"):
            module = _import_file(Path(where))
        else:
            if "" not in sys.path:
                sys.path.append("")
            module = importlib.import_module(where)
    except (Exception, SystemExit) as error:
        missing = isinstance(error, ModuleNotFoundError)
        cure = "Install that module, or check its name." if missing else "Mend that first."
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
        if (
            p.default is p.empty
            and p.kind < p.VAR_KEYWORD
            and p.kind != p.VAR_POSITIONAL
            and name not in given
        ):
            raise InputError(f'The backend "{spec.label}" needs --option {name}=VALUE.')
    return given


def _own_files(module: ModuleType) -> set[Path]:
    """The module's file, and those of the modules beside or below it that it uses."""
    if not getattr(module, "__file__", None):
        return set()
    home = Path(str(module.__file__)).parent
    files: set[Path] = set()
    waiting = [module]
    while waiting:
        current = waiting.pop()
        path = Path(getattr(current, "__file__", None) or "")
        installed = "site-packages" in path.parts and "site-packages" not in home.parts
        ours = current.__name__.partition(".")[0] == "memtrap"
        if path in files or not path.is_relative_to(home) or installed or ours:
            continue
        files.add(path)
        # Constants carry no trace of their module, so the import statements are read too.
        names = {*getattr(_code(path), "co_names", ())}
        names |= {f"{current.__package__}.{name}" for name in names}
        names |= {v.__module__ for v in vars(current).values() if inspect.isclass(v)}
        waiting += [sys.modules[name] for name in names if sys.modules.get(name)]
    return files


def _code(path: Path) -> object:
    return compile(path.read_bytes(), str(path), "exec") if path.suffix == ".py" else None


def source_hash(backend: Any, spec: BackendSpec) -> str:
    module = sys.modules.get(backend.__module__)
    files = _own_files(module) if module and backend.__module__ != "__main__" else set()
    content = hashlib.sha256((spec.source or "").encode())
    for path in sorted(files):
        content.update(path.read_bytes())
    return content.hexdigest()[:32]
