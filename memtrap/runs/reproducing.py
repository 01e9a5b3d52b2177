"""Writes the command that makes a run again. It is published, so it holds no secret."""

import json
import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

from memtrap.backends.spec import BackendSpec, installed_backends, worker_can_import
from memtrap.base.keywords import Options
from memtrap.base.options import OutputOptions
from memtrap.base.redaction import HIDDEN, masked
from memtrap.base.text import well_formed
from memtrap.runs.plan import Plan

# These say where and how fast, and change no figure. An address may be private.
_LEFT_OUT = {
    *(field.name for field in fields(OutputOptions)),
    *("workers", "backend_concurrency", "engine", "ray_address"),
    *("concurrency", "cache_dir", "no_cache"),
}
# These are written from the plan's backends.
_OF_BACKENDS = {"backend", "option"}


def _place(path: Path) -> str:
    """Without the user's name, where it can be. memtrap expands a ~ itself."""
    for base, mark in ((Path.cwd, "."), (Path.home, "~")):
        with suppress(ValueError, RuntimeError):
            inside = path.absolute().relative_to(base())
            return f"./{inside}" if str(inside).startswith(("-", "~")) else str(mark / inside)
    return str(path)


def _backend(spec: BackendSpec) -> str:
    where, _, name = spec.target.rpartition(":")
    names = [known for known, target in installed_backends().items() if target == spec.target]
    if spec.pickled and not names:
        if where == "__main__" or "." in name or not spec.file:
            where, name = "<its file>.py", name.rpartition(".")[2]
        elif not worker_can_import(where):
            where = _place(spec.file)
    elif spec.file:
        where = _place(spec.file)
    text, default = (names[0], names[0]) if names else (f"{where}:{name}", name.lower())
    return text if spec.given_label == default else f"{spec.given_label}={text}"


def _value(given: Any, shown: Any) -> str:
    """Text that is read back as `shown`. Whatever that lacks of `given` leaves a placeholder."""
    text = json.dumps(shown)
    if HIDDEN not in text and text != json.dumps(given, default=id, skipkeys=True):
        return HIDDEN
    if not (isinstance(shown, str) and shown.isprintable()):
        return text
    try:
        json.loads(shown)
    except ValueError:
        return shown
    return text


def _backend_flags(plan: Plan) -> Iterator[tuple[str, str]]:
    backends = {spec.given_label: spec for spec in plan.specs}
    yield from (("--backend", _backend(spec)) for spec in backends.values())
    values: dict[str, list[Any]] = {}
    options: dict[str, list[str]] = {}
    for spec, stored in zip(plan.specs, plan.settings.backends, strict=False):
        for name, value in spec.options.items():
            key = f"{spec.given_label}.{name}" if len(backends) > 1 or "." in name else name
            if not any(value is other for other in values.setdefault(key, [])):
                values[key].append(value)
                options.setdefault(key, []).append(_value(value, stored.options[name]))
    yield from (("--option", f"{key}={text}") for key, texts in options.items() for text in texts)


def _texts(name: str, value: Any, commas: bool) -> list[str]:
    if name.endswith("_extra"):
        extra = json.loads(value) if isinstance(value, str) else value
        return [_value(extra, masked(extra))]
    if isinstance(value, dict):
        return [f"{label}={_place(path)}" for label, path in value.items()]
    items = value if isinstance(value, tuple) else (value,)
    texts = [_place(item) if isinstance(item, Path) else str(item) for item in items]
    return [",".join(texts)] if commas else texts


def _flags(options: Options, plan: Plan) -> Iterator[tuple[str, str | None]]:
    yield from _backend_flags(plan)
    for field, given in options.items():
        value, name = plan.implied.get(field.name) or given, field.name.replace("_", "-")
        if value == field.default or field.name in _LEFT_OUT | _OF_BACKENDS:
            continue
        if isinstance(value, bool):
            yield f"--{'no-' * (not value)}{name}", None
            continue
        # An extra that is no JSON was of no model in this run.
        with suppress(ValueError):
            texts = _texts(field.name, value, field.metadata.get("commas", False))
            yield from ((f"--{name}", text) for text in texts)


def reproducing_command(options: Options, plan: Plan) -> str:
    """One line for a POSIX shell, to be run in the same folder."""
    words = ["memtrap", *(_place(w) if isinstance(w, Path) else w for w in plan.command)]
    for flag, text in _flags(options, plan):
        words += [flag] if text is None else [f"{flag}={text}"] if text[:1] == "-" else [flag, text]
    return well_formed(shlex.join(words))
