"""Reads one benchmark file of any known format."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from memtrap.errors import InputError
from memtrap.notices import notice
from memtrap.samples import long_term, memtrapbench
from memtrap.samples.fields import FieldError, explain, shown
from memtrap.samples.json_items import read_items
from memtrap.samples.schema import History

_ITEM_FIELDS = ("final_trigger", "context_history", "qa", "haystack_sessions")


def dataset_name(path: Path) -> str:
    return re.sub(r"(?<=.)_\d+$", "", path.stem)


def place(path: Path, position: int, item: dict[str, Any]) -> str:
    name = item.get("id", item.get("sample_id", item.get("question_id")))
    return f"{path}, item {position}" + ("" if name is None else f" (id {shown(name)})")


def _read_item(item: dict[str, Any], dataset: str, position: int, quirks: Counter[str]) -> History:
    if "final_trigger" not in item:
        if "qa" in item:
            return long_term.read_locomo(item, dataset, quirks)
        if "haystack_sessions" in item:
            return long_term.read_longmemeval(item, dataset, quirks)
    return memtrapbench.read(item, dataset, position)


def read_benchmark(path: Path, *, quiet: bool = False) -> Iterator[History]:
    """Stream a file's histories, or raise an InputError that names the item."""
    seen: dict[str, int] = {}
    quirks: Counter[str] = Counter()
    for position, item in enumerate(read_items(path, _ITEM_FIELDS), start=1):
        try:
            history = _read_item(item, dataset_name(path), position, quirks)
        except (FieldError, ValidationError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise InputError(f"{place(path, position, item)}: {cause}") from None
        for sample in history.samples:
            if seen.setdefault(sample.id, position) != position:
                raise InputError(
                    f'{path}, item {position}: the id "{sample.id}" is also that of item '
                    f"{seen[sample.id]}. Give each sample its own id."
                )
        yield history
    if not seen:
        raise InputError(f"{path}: the file holds no samples. Check that it is the right one.")
    if +quirks and not quiet:
        notice(f"{path.name}: " + "; ".join(f"{n} {what}" for what, n in (+quirks).items()) + ".")
