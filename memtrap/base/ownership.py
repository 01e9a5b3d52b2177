"""Tells memtrap's own files from the user's. Only its own are replaced or deleted.

A file is memtrap's if its content is of the right kind, and nobody has edited it. Each test of
content must also hold for what every earlier release wrote.
"""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from memtrap.base.errors import InputError
from memtrap.base.files import atomic_text

# In an output folder: a line of checksum and path for each file there that people may edit.
CHECKSUMS = ".memtrap-checksums"
_HEAD_CHARS = 100_000


def _checksum(pieces: Iterable[str]) -> str:
    total = hashlib.sha256()
    for piece in pieces:
        total.update(piece.encode())
    return total.hexdigest()


def _checksum_of(path: Path) -> str:
    """Of the text, so that line ends which git converts are no edit."""
    with path.open(encoding="utf-8") as file:
        return _checksum(file)


def _recorded(path: Path) -> set[str]:
    """Every checksum that a folder above `path` lists for it."""
    path, found = Path(os.path.abspath(path)), set[str]()
    for folder in path.parents:
        with suppress(OSError):
            lines = (folder / CHECKSUMS).read_text("utf-8", "surrogateescape").splitlines()
            ending = f"  {path.relative_to(folder).as_posix()}"
            found.update(line.removesuffix(ending) for line in lines if line[64:] == ending)
    return found


def record(path: Path, folder: Path) -> None:
    """Note in `folder` that memtrap has just written `path` under it, so that an edit shows."""
    if (checksum := _checksum_of(path)) not in _recorded(path):
        with (folder / CHECKSUMS).open("a", encoding="utf-8", errors="surrogateescape") as file:
            file.write(f"{checksum}  {path.relative_to(folder).as_posix()}\n")


def write(path: Path, pieces: Iterable[str], folder: Path) -> None:
    """Write a file that people may edit, and record it in `folder`."""
    with atomic_text(path) as file:
        file.writelines(pieces)
    record(path, folder)


def has_text(path: Path, pieces: Iterable[str]) -> bool:
    """Whether `path` holds this text already, so that writing it loses nothing."""
    with suppress(OSError, ValueError):
        return path.is_file() and _checksum_of(path) == _checksum(pieces)
    return False


class FileKind(NamedTuple):
    name: str
    test: Callable[[IO[str]], object]
    # It is made to be edited, so a file without a checksum counts as edited.
    needs_checksum: bool = False

    def _is_unedited(self, path: Path) -> bool:
        recorded = _recorded(path)
        return _checksum_of(path) in recorded if recorded else not self.needs_checksum

    def holds(self, path: Path) -> bool:
        with suppress(OSError, ValueError, RecursionError):
            if path.is_file():
                with path.open(encoding="utf-8") as file:
                    return bool(self.test(file)) and self._is_unedited(path)
        return False


Output = tuple[Path, FileKind]


def _has(text: str, keys: str) -> bool:
    value = json.loads(text)
    return isinstance(value, dict) and value.keys() >= set(keys.split())


def _object(keys: str) -> Callable[[IO[str]], bool]:
    return lambda file: file.read(4) == "{\n  " and _has("{" + file.read(), keys)


def _lines(keys: str) -> Callable[[IO[str]], bool]:
    return lambda file: all(_has(line, keys) for line in file)


def _array(keys: str) -> Callable[[IO[str]], bool]:
    """As `json_array` lays one out: an item a line."""
    return lambda file: (
        file.readline(3) == "[\n"
        and all(line == "]\n" or _has(line.rstrip(",\n"), keys) for line in file)
    )


def _starts(pattern: str) -> Callable[[IO[str]], object]:
    return lambda file: re.match(pattern, file.read(_HEAD_CHARS))


def _is_table(file: IO[str]) -> object:
    caption = r"(?:(?:A|Commit|Run|Model|Task|Data|Split|Samples|Skill|Judge): .*)?"
    forms = (
        # To its end, since a page of the user's may begin with a table.
        rf"(?:(?:Gate:|Not like for like\.) .*\n\n)*{caption}\n\n"
        r"\| (?:Condition|Metric) \|.*\n(?:\| .*\n)+(?:\n[^#|\n].*\n)*\Z",
        r"% Needs \\usepackage\{booktabs,graphicx\}\n\n(?!(?s:.*)\\(?:section|begin\{document))",
        r"run,place,title,model,data,split,|metric,by,group,a,a_low,",
    )
    text = file.read(_HEAD_CHARS)
    return re.match("|".join(forms), text) or (
        text.startswith('{\n  "format": ') and _has(text + file.read(), "format rows notes")
    )


COST = FileKind("cost log", _object("format run roles unmetered_backends"))
SUMMARY = FileKind("summary", _object("format run provenance conditions retrieval usage"))
REPORT = FileKind("report", _starts(r'<!doctype html>(?s:.{0,400})name="memtrap-report-format"'))
BASELINE = FileKind("baseline", _starts(r'\{\s*"kind": "memtrap baseline"'))
TABLE = FileKind("table", _is_table)
MANIFEST = FileKind("manifest", _object("format run datasets"))
RETRIEVED = FileKind("export", _array("id final_trigger retrieved_memory memories"))
ANSWERS = FileKind("export", _array("id status error model gold_standard model_response cut_off"))
PROMPTS = FileKind("file of prompts", _lines("format id dataset sample condition prompt messages"))
SAMPLES = FileKind("dataset", _array("id final_trigger kind context_history"), needs_checksum=True)
TWINS = FileKind(
    "dataset", _lines("format history_id samples context_history"), needs_checksum=True
)
EPISODES = FileKind(
    "split", _lines("format id kind members history request expected metadata"), needs_checksum=True
)


def _check_writable(path: Path) -> None:
    nearest = next(filter(os.path.lexists, path.parents), path)
    if not nearest.is_dir():
        raise InputError(f"Cannot write {path}: {nearest} is no folder. Write to another place.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(f"Cannot write {path}: {nearest} is read-only. Write to another place.")


def check_outputs(outputs: Iterable[Output], inputs: Iterable[Path] = ()) -> None:
    """Raise unless each path is writable, no input, and free, empty or our own of its kind."""
    read, written = {path.resolve() for path in inputs}, set()
    for path, kind in outputs:
        if (real := path.resolve()) in read:
            raise InputError(f"{path} is both an input and an output. Write to another place.")
        if real in written:
            raise InputError(f"{path} is named for two outputs. Give each its own.")
        written.add(real)
        _check_writable(path)
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a plain file. Write to another place.")
        if path.exists() and path.stat().st_size and not kind.holds(path):
            raise InputError(
                f"{path} is no {kind.name} that memtrap wrote, or may have been edited since, so "
                "it stays as it is. Move it away, or write to another place."
            )
