"""Reading text as people save it, writing files atomically, and finding the shipped ones."""

from __future__ import annotations

import gzip
import hashlib
import io
import json
import os
import re
import uuid
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from memtrap.errors import InputError
from memtrap.notices import notice

_PACKAGE = Path(__file__).resolve().parent
_SNIFF_BYTES = 1 << 20
MAX_TEXT_CHARS = 16_000_000


def shipped(*parts: str) -> Path:
    """A path under `data`, `examples`, `prompts` or `skills`, in a wheel or in a checkout."""
    in_wheel = _PACKAGE / "_shipped"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parent).joinpath(*parts)


def _open_bytes(path: Path) -> IO[bytes] | gzip.GzipFile:
    return gzip.GzipFile(path) if path.suffix.lower() == ".gz" else path.open("rb")


def _encoding(path: Path) -> str:
    """Told from the file's start, so that a large one can be streamed."""
    from bs4 import UnicodeDammit

    with _open_bytes(path) as file:
        head = file.read(_SNIFF_BYTES)
        # Not in the middle of a character.
        while not head[-2:].isascii() and len(head) < 2 * _SNIFF_BYTES and (more := file.read(4)):
            head += more
    unicode = json.detect_encoding(head)
    found = UnicodeDammit(head or b" ", user_encodings=[unicode, "windows-1252"]).original_encoding
    # A file with some sound UTF-8 in it is damaged, not in another encoding.
    if found != "windows-1252" or not head.decode("utf-8", "ignore").isascii():
        return unicode
    notice(f"{path} is not UTF-8, and is read as Windows-1252.")
    return found


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """Open a user's file, whatever its byte order mark and line ends."""
    if path.is_dir():
        raise InputError(f"{path}: this is a folder. Name a file in it.")
    try:
        encoding = _encoding(path)
        with io.TextIOWrapper(_open_bytes(path), encoding) as file:
            yield file
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(
            f"{path}: not a whole gzip file ({error}). Fetch it again, or drop .gz from its name."
        ) from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError as error:
        near = error.object[max(0, error.start - 20) : error.end + 10]
        raise InputError(
            f"{path}: the bytes near {near!r} are not text. Save the file as UTF-8, or if it is "
            "gzip, end its name in .gz."
        ) from None


def read_text(path: Path) -> str:
    with open_text(path) as file:
        text = file.read(MAX_TEXT_CHARS + 1)
    if len(text) > MAX_TEXT_CHARS or "\0" in text:
        raise InputError(
            f"{path}: not a text file of at most {MAX_TEXT_CHARS:,} characters. Check the path."
        )
    return text


@contextmanager
def atomic_text(path: Path) -> Iterator[IO[str]]:
    """A file that replaces `path` whole, or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            yield file
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic_text(path) as file:
        file.write(text)


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def write_json_array(path: Path, items: Iterable[Any]) -> None:
    """Stream an array to `path`, one item a line."""
    with atomic_text(path) as file:
        file.write("[")
        for number, item in enumerate(items):
            file.write((",\n" if number else "\n") + json.dumps(item, ensure_ascii=False))
        file.write("\n]\n")


def digest(value: Any) -> str:
    """A hash of any JSON value."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def file_name(text: str) -> str:
    """`text` as one harmless part of a path."""
    name = re.sub(r"[^\w.+-]", "_", text).strip(".")
    return name if 0 < len(name.encode()) <= 80 else f"{name[:16]}_{digest(text)[:8]}"
