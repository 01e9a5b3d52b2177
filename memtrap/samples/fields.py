"""Reads the fields that every format shares, in the spellings that people use."""

import difflib
import json
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from pydantic import ValidationError

from memtrap.base.text import shorten

# No form with a bare day and month, since 04/03/2021 is two dates.
_DAYS = ("%Y/%m/%d", "%Y/%m/%d (%a)", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y")
_TIME_FORMATS = (
    "%I:%M %p on %d %B, %Y",
    *(day + clock for day in _DAYS for clock in (" %H:%M", " %H:%M:%S", "")),
)
# The public formats' fields that look like another, and are no misspelling of it.
_LOOKALIKES = re.compile(
    r"question(?:_(?:id|type|date))?|speaker_[ab]|num_(?:choices|sessions)"
    r"|haystack_(?:sessions|session_(?:ids|summaries))"
)


class FieldError(ValueError):
    """A fault inside one item. The reader adds the file and the item."""


def shown(value: Any) -> str:
    return shorten(json.dumps(value, ensure_ascii=False, default=str), 60)


def required(item: Mapping[str, Any], name: str) -> Any:
    if item.get(name) is not None:
        return item[name]
    if name in item:
        raise FieldError(f'"{name}" is null. Give it a value.')
    others = [key.lower() for key in item if not _LOOKALIKES.fullmatch(key)]
    near = difflib.get_close_matches(name, others, n=1)
    found = next((key for key in item if near and key.lower() == near[0]), None)
    cure = f'Found "{found}"; rename it.' if found else f"Add it. Found: {shown(list(item))}."
    raise FieldError(f'"{name}" is missing. {cure}')


def required_list(item: Mapping[str, Any], name: str) -> list[Any]:
    value = required(item, name)
    if not isinstance(value, list):
        raise FieldError(f'"{name}" must be a list, but is {shown(value)}.')
    return value


def as_object(value: Any, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise FieldError(f"{what} must be an object, but is {shown(value)}.")
    return value


def read_id(value: Any) -> str:
    """An id as text, so that 7, 7.0 and "7" are one."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, str | int) or not str(value).strip():
        raise FieldError(f'"id" must be text or a whole number, but is {shown(value)}.')
    return str(value).strip()


def read_content(value: Any, what: str) -> str:
    """Text, a number, nothing, or a list of text parts."""
    if value is None:
        return ""
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        return str(value)
    if isinstance(value, dict) and isinstance(value.get("text"), str):
        return str(value["text"])
    if isinstance(value, list):
        return "\n".join(read_content(part, what) for part in value)
    raise FieldError(f"{what} must be text or text parts, but holds {shown(value)}. Use text.")


def read_reference(value: Any, what: str) -> str:
    """An answer to compare with. One that is structured, or true or false, is kept as JSON."""
    try:
        return read_content(value, what)
    except FieldError:
        return json.dumps(value, ensure_ascii=False)


def read_question(item: Mapping[str, Any], name: str) -> str:
    question = read_content(required(item, name), f'"{name}"')
    if not question.strip():
        raise FieldError(f'"{name}" is empty. Write the question.')
    return question


def read_time(value: Any) -> datetime | None:
    if value is None or value == "":
        return None
    if isinstance(value, int | float) and 1e8 < value < 1e14:
        return datetime.fromtimestamp(value / 1000 if value > 1e11 else value, UTC)
    if isinstance(value, str):
        for form in (None, *_TIME_FORMATS):
            try:
                text = value.strip()
                return datetime.strptime(text, form) if form else datetime.fromisoformat(text)
            except ValueError:
                continue
    raise FieldError(f"cannot read the date {shown(value)}. Write it as 2023-05-08T13:56:00.")


def explain(error: ValidationError) -> str:
    """Pydantic's first complaint, as one sentence."""
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"]))
    message = first["msg"].removeprefix("Value error, ")
    if first["type"] == "missing":
        return f'"{place}" is missing. Add it.'
    if first["type"] == "string_pattern_mismatch" and not first["input"].strip():
        return f'"{place}" is empty. Fill it in.'
    if first["type"] == "extra_forbidden":
        return f'"{place}" is not a known field. Rename or remove it.'
    return f'"{place}": {message}. Found {shown(first["input"])}.' if place else f"{message}."
