"""Streams the items of a JSON array, of JSON Lines, or of an array wrapped in an object."""

import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO, Any

from memtrap.base.errors import InputError
from memtrap.base.files import open_text
from memtrap.base.text import shorten, well_formed
from memtrap.samples.messages import is_message

MAX_ITEM_CHARS = 64_000_000
MAX_DEPTH = 64
_CHUNK = 1 << 20
_SPACE = re.compile(r"[\s\ufeff\x1a]*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep. Flatten or drop that field."


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        for name, value in pairs:
            if result[name] != value:
                raise ValueError(f'"{name}" stands twice in one object, with different values')
    return result


def _constant(name: str) -> float | None:
    # pandas writes NaN for a missing value.
    return None if name == "NaN" else float(name)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_constant, strict=False)


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
            if isinstance(child, dict | list)
        ]
        if not level:
            return False
    return True


class _Stream:
    def __init__(self, path: Path, file: IO[str]) -> None:
        self._path, self._file = path, file
        self._text, self._at, self._lines_dropped = "", 0, 0

    def _read_more(self) -> bool:
        more = self._file.read(max(_CHUNK, len(self._text) - self._at))
        if more:
            self._lines_dropped += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def fault(self, text: str, at: int | None = None) -> InputError:
        at = self._at if at is None else at
        line = self._lines_dropped + self._text.count("\n", 0, at) + 1
        near = shorten(self._text[max(0, at - 20) : at + 20])
        return InputError(f"{self._path}, line {line} (near `{near}`): {text}")

    def _skip_line(self) -> None:
        while (end := self._text.find("\n", self._at)) < 0:
            self._at = len(self._text)
            if not self._read_more():
                return
        self._at = end

    def peek(self) -> str:
        """The next character that is not space, a comment or a code fence; "" at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._text.startswith(("//", "```"), self._at):
                self._skip_line()
            elif self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self._at += found
        return found

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
                break
            except json.JSONDecodeError as error:
                at_edge = error.msg.startswith("Unterminated") or len(self._text) - error.pos < 16
                self._check_size(len(self._text) if at_edge else self._at)
                if not (at_edge and self._read_more()):
                    cut = at_edge and not self._text.rstrip().endswith(("}", "]"))
                    cure = "Is the file cut off?" if cut else "Mend the JSON there."
                    raise self.fault(f"not valid JSON ({error.msg}). {cure}", error.pos) from None
            except RecursionError:
                raise self.fault(_TOO_DEEP) from None
            except ValueError as error:
                raise self.fault(f"{shorten(str(error))}. Mend that item.") from None
        self._check_size(end)
        if _too_deep(value):
            raise self.fault(_TOO_DEEP)
        if _SURROGATE_ESCAPE.search(self._text, self._at, end):
            value = json.loads(well_formed(json.dumps(value, ensure_ascii=False)))
        self._at = end
        return value

    def _check_size(self, end: int) -> None:
        if end - self._at > MAX_ITEM_CHARS:
            raise self.fault(
                f"one value is over {MAX_ITEM_CHARS:,} characters. Split the sample, or if an "
                "object wraps the array, save the bare array."
            )


def _array(stream: _Stream) -> Iterator[Any]:
    while not stream.take("]"):
        yield stream.value()
        if not stream.take(",") and stream.peek() != "]":
            raise stream.fault('not valid JSON (expected "," or "]"). Is the file cut off?')


def _unwrapped(path: Path, value: Any, sure: Collection[str], likely: Collection[str]) -> list[Any]:
    def is_item(item: Any) -> bool:
        return isinstance(item, dict) and any(name in item for name in (*sure, *likely))

    if not isinstance(value, dict) or any(name in value for name in sure):
        return [value]
    arrays = [name for name, v in value.items() if isinstance(v, list) and any(map(is_item, v))]
    if len(arrays) > 1:
        raise InputError(
            f"{path}: the object holds several arrays of items ({', '.join(arrays)}). "
            "Save the one that you mean as a file of its own."
        )
    return list(value[arrays[0]]) if arrays else [value]


def read_items(
    path: Path, item_fields: Collection[str], likely: Collection[str] = ()
) -> Iterator[dict[str, Any]]:
    """Yield each item. An object with one of `item_fields` is an item, not a wrapper.

    One of the `likely` fields marks an item too, but a wrapper may also have it.
    """
    count = 0
    with open_text(path) as file:
        stream = _Stream(path, file)
        while stream.peek():
            many = stream.take("[")
            items = (
                _array(stream) if many else _unwrapped(path, stream.value(), item_fields, likely)
            )
            for item in items:
                count += 1
                if item and isinstance(item, list) and all(map(is_message, item)):
                    item = {"messages": item}
                if not isinstance(item, dict):
                    raise InputError(
                        f"{path}, item {count}: expected an object, found "
                        f"{shorten(json.dumps(item), 40)}. The file must be an array of objects."
                    )
                yield item
