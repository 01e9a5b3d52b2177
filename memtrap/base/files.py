"""Reading text as people save it, writing files atomically, and finding the shipped ones."""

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

from memtrap.base.errors import InputError

_PACKAGE = Path(__file__).resolve().parents[1]
MAX_TEXT_CHARS = 16_000_000


def shipped(*parts: str) -> Path:
    """A path under `data`, `examples`, `prompts` or `skills`, in a wheel or in a checkout."""
    in_wheel = _PACKAGE / "_shipped"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parent).joinpath(*parts)


def json_files(folder: Path) -> list[Path]:
    """Every JSON and JSON Lines file under `folder`, packed or not, that is not hidden."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.name.lower().removesuffix(".gz").endswith((".json", ".jsonl"))
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


@contextmanager
def _decoded(path: Path, errors: str = "strict") -> Iterator[IO[str]]:
    with gzip.GzipFile(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
        yield io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors)


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """Open a user's file, whatever its byte order mark and line ends."""
    if path.is_dir():
        raise InputError(f"{path}: this is a folder. Name a file in it.")
    try:
        with _decoded(path) as file:
            yield file
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(
            f"{path}: not a whole gzip file ({error}). Fetch it again, or drop .gz from its name."
        ) from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        # Only the line's number is shown, since its text may hold a key.
        with _decoded(path, "replace") as file:
            line = next((n for n, text in enumerate(file, 1) if "\ufffd" in text), 1)
        raise InputError(
            f"{path}, line {line}: not UTF-8 text. Save the file as UTF-8 (in Excel, as "
            '"CSV UTF-8"). If it is packed, unpack it, or end a gzip file\'s name in .gz.'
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


def json_array(items: Iterable[Any]) -> Iterator[str]:
    """The text of an array in pieces, one item a line."""
    yield "["
    for number, item in enumerate(items):
        yield (",\n" if number else "\n") + json.dumps(item, ensure_ascii=False)
    yield "\n]\n"


def digest(value: Any) -> str:
    """A hash of any JSON value."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def file_name(text: str) -> str:
    """`text` as one harmless part of a path."""
    name = re.sub(r"[^\w.+-]", "_", text).strip(".")
    return name if 0 < len(name.encode()) <= 80 else f"{name[:16]}_{digest(text)[:8]}"


def without_number(name: str) -> str:
    """`logs` for `logs_2024`."""
    return re.sub(r"(?<=.)_\d+$", "", name)
