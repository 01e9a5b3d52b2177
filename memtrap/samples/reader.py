"""Reads one benchmark file of any known format."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import groupby, islice
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from memtrap.base.errors import InputError
from memtrap.base.notices import notice
from memtrap.samples import long_term, memsyco, memtrapbench, upstream
from memtrap.samples.fields import FieldError, explain, shown
from memtrap.samples.json_items import read_items
from memtrap.samples.logs import LOGS, Log, log_of
from memtrap.samples.messages import read_turn
from memtrap.samples.schema import SCENARIOS, History
from memtrap.samples.turn import Turn


class Reader(NamedTuple):
    # An item that has this field is of this format.
    marker: str
    id_field: str
    # Takes an item, its dataset, its position, and a count of what had to be repaired.
    read: Callable[[dict[str, Any], str, int, Counter[str]], History]


# The first also takes an item that no reader knows, and says what it lacks.
READERS = (
    Reader("final_trigger", "id", memtrapbench.read),
    Reader("qa", "sample_id", long_term.read_locomo),
    Reader("haystack_sessions", "question_id", long_term.read_haystack),
    Reader("history_id", "history_id", memtrapbench.read_shared),
    Reader("evaluation", "id", memsyco.read),
)
_LIKELY_FIELDS = ("evaluation", *(log.marker for log in LOGS))
_ITEM_FIELDS = {"context_history", *(reader.marker for reader in READERS)} - {*_LIKELY_FIELDS}
_OPENING_ITEMS = 100


@lru_cache(maxsize=256)
def _has_count(path: Path, number: str, _version: tuple[int, int]) -> bool:
    """Whether the file holds `number` samples. `_version` keeps a changed file from the cache."""
    items = islice(read_items(path, _ITEM_FIELDS, _LIKELY_FIELDS), int(number[:9]) + 1)
    shared = (item.get("samples") if "history_id" in item else None for item in items)
    return str(sum(len(each) if isinstance(each, list) else 1 for each in shared)) == number


def dataset_name(path: Path) -> str:
    """The file's name, less a count of its samples. Any other number, such as a year, stays."""
    if path.is_dir():
        return path.resolve().name
    plain = path.with_suffix("") if path.suffix.lower() == ".gz" else path
    if plain.name in upstream.BY_FILE_NAME:
        return upstream.BY_FILE_NAME[plain.name]
    name, _, number = plain.stem.rpartition("_")
    if not (name and number.isdecimal()):
        return plain.stem
    # A copy of ours keeps its name when samples are added or removed.
    if name in (*SCENARIOS, "helpful", "twins", "twins-v2") and len(number) <= 3:
        return name
    with suppress(OSError, InputError):
        status = path.stat()
        if _has_count(path.resolve(), number, (status.st_mtime_ns, status.st_size)):
            return name
    return plain.stem


def place(path: Path, position: int, item: dict[str, Any]) -> str:
    name = next((item[r.id_field] for r in READERS if r.id_field in item), None)
    return f"{path}, item {position}" + ("" if name is None else f" (id {shown(name)})")


def read_benchmark(path: Path, *, quiet: bool = False) -> Iterator[History]:
    """Stream a file's histories, or raise an InputError that names the item."""

    def shared(history: History) -> object:
        """Twins, or LoCoMo-MC10's questions, in a row on one history are ingested once."""
        repeats = any(sample.deciding_turns or sample.has_choices for sample in history.samples)
        return (history.hash, history.filed_at) if repeats else object()

    for _, group in groupby(_read_each(path, quiet), shared):
        first, *others = group
        samples = tuple(sample for history in (first, *others) for sample in history.samples)
        yield first.model_copy(update={"samples": samples}) if others else first


@contextmanager
def naming_the_item(path: Path, position: int, item: dict[str, Any]) -> Iterator[None]:
    """Turn a fault in one of an item's fields into an InputError that says where it is."""
    try:
        yield
    except (FieldError, ValidationError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise InputError(f"{place(path, position, item)}: {cause}") from None


def _reader_of(item: dict[str, Any]) -> Reader:
    return next((reader for reader in READERS if reader.marker in item), READERS[0])


def _is_sample(item: dict[str, Any]) -> bool:
    return not log_of(item) and any(reader.marker in item for reader in READERS)


def read_conversations(path: Path) -> Iterator[Sequence[Turn]]:
    """Stream the turns of a log or of a benchmark. An item with no conversation is skipped."""
    items = enumerate(read_items(path, _ITEM_FIELDS, _LIKELY_FIELDS), start=1)
    known = ((position, item) for position, item in items if log_of(item) or _is_sample(item))
    for log, group in groupby(known, lambda pair: log_of(pair[1])):
        joined: list[Turn] = []
        for position, item in group:
            with naming_the_item(path, position, item):
                turns = (
                    [read_turn(message, at) for at, message in enumerate(log.messages(item))]
                    if log
                    else _reader_of(item).read(item, "", position, Counter()).turns
                )
            if log and log.joined:
                joined += turns
            else:
                yield turns
        yield joined


def _first_log(path: Path) -> Log | None:
    """The kind of log that the file's first items are. It may open with no conversation."""
    items = islice(read_items(path, _ITEM_FIELDS, _LIKELY_FIELDS), _OPENING_ITEMS)
    return next(filter(None, map(log_of, items)), None)


def _read_each(path: Path, quiet: bool) -> Iterator[History]:
    seen: dict[str, int] = {}
    quirks: Counter[str] = Counter()
    has_history, unread, dataset = False, None, dataset_name(path)
    official = upstream.DATASETS.get(upstream.BY_FILE_NAME.get(path.name, ""))
    for position, item in enumerate(read_items(path, _ITEM_FIELDS, _LIKELY_FIELDS), start=1):
        # Two of our datasets have the name of an official one, but another scenario.
        if official and item.get("kind", "trap") == "trap" and not item.get("scenario"):
            item["scenario"] = official.scenario
        if not _is_sample(item) and (log := log_of(item) or _first_log(path)):
            raise InputError(
                f"{path} is {log.name}: conversations, with no questions to score. To build twins "
                f"in them, run `memtrap data generate --filler {shlex.quote(str(path))}`. To make "
                "a test of one, see `memtrap data case --help`."
            )
        with naming_the_item(path, position, item):
            history = _reader_of(item).read(item, dataset, position, quirks)
        has_history = has_history or any(turn.content.strip() for turn in history.turns)
        if not (has_history or unread) and (cure := memtrapbench.unread_history(item)):
            unread = f"{place(path, position, item)}: every history would be empty, but {cure}"
        for sample in history.samples:
            if seen.setdefault(sample.id, position) != position:
                raise InputError(
                    f'{path}, item {position}: the id "{sample.id}" is also that of item '
                    f"{seen[sample.id]}. Give each sample its own id."
                )
        yield history
    if not seen:
        raise InputError(f"{path}: the file holds no samples. Check that it is the right one.")
    # Every backend would look harmless.
    if unread and not has_history:
        raise InputError(unread)
    if +quirks and not quiet:
        notice(f"{path.name}: " + "; ".join(f"{n} {what}" for what, n in (+quirks).items()) + ".")
