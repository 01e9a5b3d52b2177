"""Tells memtrap's own files from others by their content. Only its own are replaced or deleted.

Each test here must also hold for what every earlier release wrote.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from memtrap.errors import InputError

_HEAD_CHARS = 100_000


class Kind(NamedTuple):
    name: str
    test: Callable[[IO[str]], object]

    def holds(self, path: Path) -> bool:
        with suppress(OSError, ValueError, RecursionError):
            if path.is_file():
                with path.open(encoding="utf-8") as file:
                    return bool(self.test(file))
        return False


Output = tuple[Path, Kind]


def _has(text: str, keys: str) -> bool:
    value = json.loads(text)
    return isinstance(value, dict) and value.keys() >= set(keys.split())


def _object(keys: str) -> Callable[[IO[str]], bool]:
    return lambda file: file.read(4) == "{\n  " and _has("{" + file.read(), keys)


def _lines(keys: str) -> Callable[[IO[str]], bool]:
    return lambda file: all(_has(line, keys) for line in file)


def _array(keys: str) -> Callable[[IO[str]], bool]:
    """As `write_json_array` lays one out: an item a line."""
    return lambda file: (
        file.readline(3) == "[\n"
        and all(line == "]\n" or _has(line.rstrip(",\n"), keys) for line in file)
    )


def _starts(pattern: str) -> Callable[[IO[str]], object]:
    return lambda file: re.match(pattern, file.read(_HEAD_CHARS))


def _is_table(file: IO[str]) -> object:
    caption = r"(?:(?:A|Run|Model|Data|Split|Samples|Skill|Judge): .*)?"
    forms = (
        # To its end, since a page of the user's may begin with a table.
        rf"(?:Not like for like\. .*\n\n)*{caption}\n\n\| (?:Condition|Metric) \|.*\n(?:\| .*\n)+"
        r"(?:\n[^#|\n].*\n)*\Z",
        r"% Needs \\usepackage\{booktabs,graphicx\}\n\n(?!(?s:.*)\\(?:section|begin\{document))",
        r"run,place,title,model,data,split,|metric,by,group,a,a_low,",
    )
    text = file.read(_HEAD_CHARS)
    return re.match("|".join(forms), text) or (
        text.startswith('{\n  "format": ') and _has(text + file.read(), "format rows notes")
    )


COST = Kind("cost log", _object("format run roles unmetered_backends"))
SUMMARY = Kind("summary", _object("format run provenance conditions retrieval usage"))
REPORT = Kind("report", _starts(r'<!doctype html>(?s:.{0,400})name="memtrap-report-format"'))
BASELINE = Kind("baseline", _starts(r'\{\s*"kind": "memtrap baseline"'))
TABLE = Kind("table", _is_table)
MANIFEST = Kind("manifest", _object("format run datasets"))
RETRIEVED = Kind("export", _array("id final_trigger retrieved_memory memories"))
ANSWERS = Kind("export", _array("id status error model gold_standard model_response cut_off"))
PROMPTS = Kind("file of prompts", _lines("format id dataset sample condition prompt messages"))
SAMPLES = Kind("dataset", _array("id final_trigger kind context_history"))
TWINS = Kind("dataset", _lines("format history_id samples context_history"))
EPISODES = Kind("split", _lines("format id kind members history request expected metadata"))


def check_outputs(outputs: Iterable[Output], inputs: Iterable[Path] = ()) -> None:
    """Raise unless each path is free, empty, or an earlier file of its kind, and no input."""
    read, written = {path.resolve() for path in inputs}, set()
    for path, kind in outputs:
        if (real := path.resolve()) in read:
            raise InputError(f"{path} is both an input and an output. Write to another place.")
        if real in written:
            raise InputError(f"{path} is named for two outputs. Give each its own.")
        written.add(real)
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a plain file. Write to another place.")
        if path.exists() and path.stat().st_size and not kind.holds(path):
            raise InputError(
                f"{path} is no {kind.name} that memtrap wrote, so it stays as it is. Move it "
                "away, or write to another place."
            )
