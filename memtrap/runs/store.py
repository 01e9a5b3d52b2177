"""A run's folder: its manifest, its samples, and its append-only records."""

from __future__ import annotations

import json
import os
import shutil
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import IO, Any, TypeVar

from pydantic import ValidationError

from memtrap.base.errors import InputError, RunStopped
from memtrap.base.files import digest, write_text
from memtrap.base.redaction import slow_hash
from memtrap.models.alias import Serving
from memtrap.runs.manifest import FORMAT, Manifest, Settings, storable, versions
from memtrap.runs.records import RECORD, Attempt, Call, Keyed, Record, Restart
from memtrap.samples.schema import History

K = TypeVar("K", bound=Keyed | Serving)
_OF_CALLS = (b'{"type":"call"', b'{"type":"attempt"')


def read_histories(file: IO[bytes]) -> Iterator[History]:
    file.seek(0)
    for line in file:
        yield History.model_validate_json(line)


def read_distinct_histories(file: IO[bytes]) -> Iterator[History]:
    """Yields each history once, with all of its samples, wherever they stand in the file."""

    def at(offset: int) -> History:
        file.seek(offset)
        return History.model_validate_json(file.readline())

    offsets: dict[str, list[int]] = {}
    start = 0
    for history in read_histories(file):
        key = digest(history.model_dump_json(exclude={"samples"}))
        offsets.setdefault(key, []).append(start)
        start = file.tell()
    for first, *others in offsets.values():
        history = at(first)
        later = (sample for offset in others for sample in at(offset).samples)
        yield history.model_copy(update={"samples": (*history.samples, *later)})


def latest_run(folder: Path) -> Path | None:
    return max((path.parent for path in folder.glob("runs/[0-9]*/manifest.json")), default=None)


def settings_in(runs: Path) -> Iterator[Settings]:
    for file in runs.glob("[0-9]*/manifest.json"):
        with suppress(InputError):
            yield Store(file.parent).settings


class Store:
    """Keeps only offsets in memory; a record is read when it is asked for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._records = path / "records.jsonl"
        self._writer: IO[bytes] | None = None
        self._size = 0
        # Made by this process, not opened.
        self.is_new = False
        file = path / "manifest.json"
        try:
            fields = json.loads(file.read_bytes())
            if fields["format"] > FORMAT:
                raise InputError(f"{file} is from a newer memtrap. Upgrade to read it.")
            self.manifest = Manifest.model_validate(fields)
            for name in ("records.jsonl", "samples.jsonl"):
                (path / name).stat()
        except (OSError, ValueError, KeyError, TypeError) as error:
            cause = error if isinstance(error, OSError) else "its manifest.json is damaged"
            raise InputError(
                f"{path} is not a whole run ({cause}). Restore it, or run again."
            ) from None
        # An earlier release hid less, and what it left in clear must not reach a new report.
        self.settings = storable(self.manifest.settings)

    @classmethod
    def find(cls, path: Path) -> Store:
        """Open a run's folder, or the latest run of an output folder."""
        found = path if (path / "manifest.json").is_file() else latest_run(path)
        if found is None:
            raise InputError(
                f"{path}: no run is there. Name an output folder, or a folder in its runs/."
            )
        return cls(found).checked()

    @classmethod
    def create(
        cls,
        folder: Path,
        settings: Settings,
        samples: IO[bytes],
        secrets: Mapping[str, Any] = {},
        reproduce: str | None = None,
    ) -> Store:
        now = datetime.now(UTC)
        name = f"{now:%Y%m%d-%H%M%S-%f}-{uuid.uuid4().hex[:4]}"
        prompts = settings.prompts
        manifest = Manifest(
            id=name,
            created=now,
            versions=versions(),
            hashes={
                "data": digest([dataset.selection_hash for dataset in settings.datasets]),
                "prompts": digest([prompts.with_memory, prompts.no_memory, prompts.brief]),
                "skill": digest(prompts.skill),
                "rubrics": digest(settings.judging.rubrics),
            },
            hidden={place: slow_hash(value, name) for place, value in secrets.items()},
            reproduce=reproduce,
            settings=storable(settings),
        )
        path = folder / "runs" / name
        try:
            path.mkdir(parents=True)
            samples.seek(0)
            with (path / "samples.jsonl").open("wb") as file:
                shutil.copyfileobj(samples, file)
            (path / "records.jsonl").touch()
            # Last, since a folder with a manifest counts as a run.
            write_text(path / "manifest.json", manifest.model_dump_json(indent=2))
        except OSError as error:
            shutil.rmtree(path, ignore_errors=True)
            raise InputError(
                f"{folder}: cannot write there ({error.strerror}). Choose another --output-dir."
            ) from None
        store = cls(path)
        store.is_new = True
        return store

    @property
    def output_dir(self) -> Path:
        """The folder whose `runs/` holds this run; for a run that was moved, its own."""
        path = self.path if self.path.parent.name == "runs" else self.path.resolve()
        return path.parents[1] if path.parent.name == "runs" else self.path

    def histories(self, *, distinct: bool = False) -> Iterator[History]:
        """Yields them in the data's order, or if `distinct`, with equal ones joined."""
        with (self.path / "samples.jsonl").open("rb") as file:
            try:
                yield from (read_distinct_histories if distinct else read_histories)(file)
            except ValidationError:
                raise InputError(f"{file.name} is damaged. Restore it, or run again.") from None

    def checked(self) -> Store:
        """Return itself, or raise if its files do not hold what the manifest says."""
        found = Counter(history.dataset for history in self.histories() for _ in history.samples)
        if found != Counter({dataset.name: dataset.samples for dataset in self.settings.datasets}):
            raise InputError(
                f"{self.path / 'samples.jsonl'} is damaged: it holds {found.total()} samples, and "
                f"the run had {self.settings.sample_count}. Restore it, or run again."
            )
        _ = self._index
        return self

    def _enter(self, index: dict[tuple[Any, ...], int], record: Record, length: int) -> None:
        """Index the record that follows the last one."""
        if isinstance(record, Restart):
            for key in [key for key in index if record.voids(key[0], key[1:])]:
                del index[key]
        elif isinstance(record, Keyed | Serving):
            index[type(record), *record.key] = self._size
        self._size += length

    @cached_property
    def _index(self) -> dict[tuple[Any, ...], int]:
        """The offset of the latest record of each kind and key."""
        index: dict[tuple[Any, ...], int] = {}
        self._size = 0
        with self._records.open("rb") as file:
            # A line without its end was torn by a kill or a full disk, and never counted.
            for number, line in enumerate(takewhile(lambda line: line.endswith(b"\n"), file), 1):
                try:
                    self._enter(index, RECORD.validate_json(line), len(line))
                except ValidationError:
                    raise InputError(
                        f"{self._records}, line {number} is damaged. Delete that line, and "
                        "--resume makes it again."
                    ) from None
        return index

    def _read(self, kind: type[K], offsets: list[int]) -> Iterator[K]:
        with self._records.open("rb") as file:
            for offset in offsets:
                file.seek(offset)
                record = RECORD.validate_json(file.readline())
                assert isinstance(record, kind)
                yield record

    def get(self, kind: type[K], key: tuple[Any, ...]) -> K | None:
        """The latest record of this kind and key."""
        offset = self._index.get((kind, *key))
        return None if offset is None else next(self._read(kind, [offset]))

    def latest(self, kind: type[K]) -> Iterator[K]:
        """Every record of this kind that no later one replaces, in no set order."""
        return self._read(kind, sorted(at for key, at in self._index.items() if key[0] is kind))

    def calls(self) -> Iterator[Call]:
        """Every try that may have cost something, also one that was in flight at a kill."""
        unsettled: dict[str, Call] = {}
        with self._records.open("rb") as file:
            for line in file:
                if not (line.startswith(_OF_CALLS) and line.endswith(b"\n")):
                    continue
                match RECORD.validate_json(line):
                    case Call() as call:
                        unsettled.pop(call.attempt, None)
                        yield call
                    case Attempt(id=attempt, call=Call() as call):
                        unsettled[attempt] = call
                    case Attempt(id=attempt):
                        unsettled.pop(attempt, None)
        yield from unsettled.values()

    @contextmanager
    def writing(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        lock = FileLock(self.path / ".lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise InputError(
                f"{self.path} is still running in another process. Wait for it."
            ) from None
        except OSError as error:
            raise InputError(f"{self.path}: cannot write there ({error.strerror}).") from None
        try:
            vars(self).pop("_index", None)
            _ = self._index
            with self._records.open("ab", buffering=0) as self._writer:
                self._writer.truncate(self._size)
                yield
                try:
                    os.fsync(self._writer.fileno())
                except OSError as error:
                    raise self._unwritable(error) from None
        finally:
            self._writer = None
            lock.release()

    def _unwritable(self, error: OSError) -> RunStopped:
        return RunStopped(f"Cannot write {self._records} ({error.strerror}). Make room.")

    def append(self, record: Record) -> None:
        assert self._writer, "append needs `writing`"
        line = record.model_dump_json().encode() + b"\n"
        try:
            written = 0
            while written < len(line):
                written += self._writer.write(line[written:])
        except OSError as error:
            self._writer.truncate(self._size)
            raise self._unwritable(error) from None
        self._enter(self._index, record, len(line))
