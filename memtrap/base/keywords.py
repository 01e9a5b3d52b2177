"""Turns flat keywords, from the CLI or from Python, into checked groups of options."""

import dataclasses
import math
import os
import typing
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from memtrap.base.errors import InputError, suggest
from memtrap.base.redaction import HIDDEN

T = TypeVar("T")
# Flags of the form KEY=VALUE, where a later value would replace an earlier one.
_ONE_PER_KEY = ("price", "placeholder")


def _with_home(value: Any) -> Any:
    return Path(os.path.expanduser(value)) if isinstance(value, Path) else value


def _checked(field: dataclasses.Field[Any], value: Any) -> Any:
    name = "--" + field.name.replace("_", "-")
    given = list(value) if isinstance(value, list | tuple | range) else [value]
    # An unset shell variable must not pass for the default, which may be every dataset.
    if field.default != "" and any(isinstance(v, str) and not v.strip(", ") for v in given):
        raise InputError(f"{name} is empty. Give it a value, or leave it out.")
    if any(isinstance(v, str) and HIDDEN in v for v in given):
        raise InputError(f"{name} still has the placeholder {HIDDEN}. Put the value in its place.")
    if isinstance(field.default, tuple) and not isinstance(value, dict):
        value = given
        if field.metadata.get("commas"):
            value = [
                part.strip() for item in value for part in str(item).split(",") if part.strip()
            ]
    elif isinstance(value, dict) and typing.get_origin(field.type) is tuple:
        value = [value]
    try:
        value = TypeAdapter(typing.cast(Any, field.type)).validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{name}: {first['msg']}. Found {first['input']!r}.") from None
    if field.metadata.get("commas"):
        value = tuple(dict.fromkeys(value))
    if field.name in _ONE_PER_KEY:
        keys = Counter(item.rpartition("=")[0] for item in set(value))
        if twice := [key for key, count in keys.items() if count > 1]:
            raise InputError(f'{name} is given twice for "{twice[0]}". Keep one.')
    least = field.metadata.get("least", -math.inf)
    for item in value if isinstance(value, tuple) else [value]:
        if isinstance(item, int | float) and not least <= item < math.inf:
            bound = f" of at least {least}" if math.isfinite(least) else ""
            raise InputError(f"{name} must be a number{bound}. Found {item}.")
    if isinstance(value, tuple):
        return tuple(map(_with_home, value))
    return _with_home(value)


class Options:
    """`options[Group]` is that group, with its defaults where the user gave nothing."""

    def __init__(self, groups: Iterable[type], keywords: Mapping[str, Any]) -> None:
        fields = {group: dataclasses.fields(group) for group in groups}
        known = {field.name for members in fields.values() for field in members}
        for name in keywords:
            if name not in known:
                raise InputError(f'Unknown option "{name}". {suggest(name, known)}')
        self._groups = {
            group: group(
                **{
                    field.name: _checked(field, keywords[field.name])
                    for field in members
                    if keywords.get(field.name) is not None
                }
            )
            for group, members in fields.items()
        }

    def __getitem__(self, group: type[T]) -> T:
        return typing.cast(T, self._groups.get(group) or group())

    def items(self) -> Iterator[tuple[dataclasses.Field[Any], Any]]:
        for group, values in self._groups.items():
            yield from ((field, getattr(values, field.name)) for field in dataclasses.fields(group))

    def paths(self, but: Collection[str] = ()) -> list[Path]:
        """Every path that an option names."""
        values = (
            v for group in self._groups.values() for n, v in vars(group).items() if n not in but
        )
        flat = (item for v in values for item in (v if isinstance(v, tuple) else [v]))
        return [item for item in flat if isinstance(item, Path)]
