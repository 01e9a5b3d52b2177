"""Reads `--backend` and `--option` into specs that can be sent to a worker."""

import json
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from memtrap.backends.contract import Backend
from memtrap.backends.grid import grid
from memtrap.base.errors import InputError, describe, suggest
from memtrap.base.redaction import hidden
from memtrap.embedding import DEFAULT_EMBEDDER

# A name, `module:Class` or `file.py:Class`, or a class.
OneBackend = str | Path | type[Backend]
Backends = OneBackend | Mapping[str, OneBackend] | Sequence[OneBackend | Mapping[str, OneBackend]]
ENTRY_POINTS = "memtrap.backends"
_LABEL = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_-]{0,47}")
_RESERVED = ("no_memory", "with_memory", "skill_only")


@dataclass(frozen=True)
class BackendSpec:
    label: str
    # `module:Class` or `/absolute/file.py:Class`.
    target: str
    options: Mapping[str, Any] = field(default_factory=dict)
    # A class handed over from Python, which a worker may have no way to import.
    pickled: bytes | None = field(default=None, repr=False)
    source: str | None = field(default=None, repr=False)
    # The interpreter of its workers, if that is not the driver's.
    python: str | None = None
    # The budget of the instance to be built, for a backend that follows it.
    memory_tokens: int | None = None
    # In a grid, the label that the user gave, and the options that vary.
    grid: str | None = None
    swept: tuple[str, ...] = ()

    @property
    def given_label(self) -> str:
        return self.grid or self.label

    @property
    def file(self) -> Path | None:
        """Where its class is, if that is known without importing it."""
        where = self.target.rpartition(":")[0]
        found = getattr(sys.modules.get(where), "__file__", None) if self.pickled else where
        return Path(found) if found and found.endswith(".py") else None

    @property
    def embedder(self) -> str:
        return str(self.options.get("embedder", DEFAULT_EMBEDDER))


def installed_backends() -> dict[str, str]:
    from importlib.metadata import entry_points

    found: dict[str, str] = {}
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        if found.setdefault(point.name, point.value) != point.value:
            raise InputError(
                f'Two packages offer a backend named "{point.name}" ({found[point.name]} and '
                f"{point.value}). Uninstall one, or name the class as module:Class."
            )
    return found


def worker_can_import(module: str) -> bool:
    """Not so for a module that was loaded by its path, as pytest may load a test file."""
    folders, found = None, None
    parts = module.split(".")
    for name in (".".join(parts[: end + 1]) for end in range(len(parts))):
        found = next(filter(None, (f.find_spec(name, folders) for f in sys.meta_path)), None)
        if found is None:
            return False
        folders = list(found.submodule_search_locations or ())
    return found is not None and found.origin == getattr(sys.modules[module], "__file__", None)


def _pickled(backend: type) -> bytes:
    import cloudpickle

    home = sys.modules.get(backend.__module__)
    if home is None or backend.__module__ == "__main__" or worker_can_import(backend.__module__):
        return bytes(cloudpickle.dumps(backend))
    cloudpickle.register_pickle_by_value(home)
    try:
        return bytes(cloudpickle.dumps(backend))
    finally:
        cloudpickle.unregister_pickle_by_value(home)


def _from_class(backend: type, label: str | None) -> BackendSpec:
    import inspect

    try:
        pickled = _pickled(backend)
    except Exception as error:
        raise InputError(
            f"The class {backend.__name__} cannot be sent to a worker ({describe(error)}). "
            "Open clients and files in its constructor, or pass it as file.py:Class."
        ) from None
    # A notebook's class has no file, but its methods remember their cells.
    sources = []
    members = [pair for base in backend.__mro__[:-1] for pair in vars(base).items()]
    for name, member in members:
        if isinstance(member, str | int | float) and not name.startswith("__"):
            sources.append(f"{name}={member!r}")
            continue
        try:
            sources.append(inspect.getsource(member))
        except (OSError, TypeError):
            code = getattr(member, "__code__", None)
            plain = [c for c in code.co_consts if not inspect.iscode(c)] if code else None
            sources.append(f"{code.co_code.hex()}{plain}{code.co_names}" if code else "")
    target = f"{backend.__module__}:{backend.__qualname__}"
    return BackendSpec(label or backend.__name__.lower(), target, {}, pickled, "".join(sources))


def _parse(backend: Any, label: str | None = None) -> BackendSpec:
    if isinstance(backend, type):
        return _from_class(backend, label)
    if not isinstance(backend, str | Path):
        raise InputError(f"A backend is a name or a class, not an instance. Found {backend!r}.")
    text = str(backend).strip()
    if "=" in text and not Path(text.rpartition(":")[0]).is_file():
        label, _, text = text.partition("=")
    where, colon, name = text.rpartition(":")
    if text.endswith(".py") or (colon and not (where and name)):
        raise InputError(f'--backend {text}: name the class too, as in "my_backend.py:MyClass".')
    if not colon:
        known = installed_backends()
        if text not in known:
            raise InputError(
                f'Unknown backend "{text}". {suggest(text, known)} Your own is file.py:Class.'
            )
        return BackendSpec(label or text, known[text])
    if where.endswith(".py"):
        path = Path(where).expanduser()
        if not path.is_file():
            raise InputError(f"--backend {text}: there is no file {where}. Check the path.")
        where = str(path.resolve())
    return BackendSpec(label or name.lower(), f"{where}:{name}")


def _option(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key:
        raise InputError(f'--option {hidden(text)}: write it as key=value, as in "unit=exchange".')
    try:
        return key, json.loads(value)
    except ValueError:
        return key, value


def _settings(
    specs: Mapping[str, BackendSpec], choices: Mapping[str, Mapping[str, list[Any]]]
) -> list[BackendSpec]:
    found: dict[str, BackendSpec] = {}
    for given, spec in specs.items():
        swept = tuple(name for name, values in choices[given].items() if len(values) > 1)
        for label, options in grid(given, choices[given]):
            if label.lower() in found:
                raise InputError(f'The sweep makes the name "{label}" twice. Choose another label.')
            found[label.lower()] = replace(
                spec, label=label, options=options, grid=given if swept else None, swept=swept
            )
    return list(found.values())


def parse_backends(
    backends: Sequence[Any], options: Sequence[str] | Mapping[str, Any] = ()
) -> list[BackendSpec]:
    """Each of `backends` is a spec's text, a class, or a dict of either by label.

    An option with several values gives a spec for each.
    """
    specs: dict[str, BackendSpec] = {}
    for backend in backends:
        for label, each in backend.items() if isinstance(backend, dict) else [(None, backend)]:
            spec = _parse(each, label)
            if not _LABEL.fullmatch(spec.label) or spec.label in _RESERVED:
                raise InputError(
                    f'"{spec.label}" cannot be a label. Put another before the backend, as in '
                    "mine=...: up to 48 letters, digits, - and _."
                )
            if spec.label.lower() in map(str.lower, specs):
                raise InputError(
                    f'Two backends have the label "{spec.label}". Label one: other={spec.label}.'
                )
            specs[spec.label] = spec
    choices: dict[str, dict[str, list[Any]]] = {label: {} for label in specs}
    for key, value in options.items() if isinstance(options, Mapping) else map(_option, options):
        label, dot, name = key.partition(".")
        if not dot and len(specs) == 1:
            label, name = next(iter(specs)), key
        elif not dot or label not in specs:
            raise InputError(
                f"--option {key}: say which backend it is for, as in LABEL.{name or key}=... "
                f"Labels: {', '.join(specs) or 'none; add --backend'}."
            )
        values = choices[label].setdefault(name, [])
        values += [value] * (value not in values)
    return _settings(specs, choices)
