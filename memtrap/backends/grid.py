"""Makes a backend for each combination of the options that were given several values."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from memtrap.base.redaction import hidden

_FIT_FOR_A_NAME = re.compile(r"[\w.-]{1,24}", re.ASCII)


def _tags(name: str, values: Sequence[Any]) -> list[str]:
    """What each value adds to a label. Labels are public, so one that may be secret is numbered."""
    key = re.sub(r"[^A-Za-z0-9_]", "_", name)
    tags = [v if isinstance(v, str) else f"{key}-{json.dumps(v)}" for v in values]
    plain = all(hidden({name: value})[name] == value for value in values)
    if plain and len(set(tags)) == len(tags) and all(map(_FIT_FOR_A_NAME.fullmatch, tags)):
        return tags
    return [f"{key}-no{number}" for number in range(1, len(values) + 1)]


def grid(label: str, choices: Mapping[str, Sequence[Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each setting's label and options."""
    axes = [
        zip(_tags(name, values) if len(values) > 1 else [""], values, strict=True)
        for name, values in choices.items()
    ]
    for point in product(*axes):
        options = {name: value for name, (_, value) in zip(choices, point, strict=True)}
        yield "-".join([label, *(tag for tag, _ in point if tag)]), options
