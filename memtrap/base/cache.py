"""A key-value store on SQLite, which threads and processes can share."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import tenacity

from memtrap.base.errors import InputError
from memtrap.base.notices import notice

FORMAT = 1
_SELECT = "SELECT key, CAST(IFNULL(value, '') AS BLOB) FROM entries WHERE key = ?"
_OTHER_TABLES = (
    "SELECT 1 FROM sqlite_master WHERE tbl_name != 'entries' AND name NOT LIKE 'sqlite_%'"
)


# The switch to WAL does not wait for another process that is making the same file.
@tenacity.retry(
    retry=tenacity.retry_if_exception_message(match="database.* is locked"),
    wait=tenacity.wait_fixed(0.1),
    stop=tenacity.stop_after_attempt(50),
    reraise=True,
)
def _connect(path: Path | None) -> sqlite3.Connection:
    # SQLite keeps a database named "" in a temporary file, so memory stays flat.
    database = sqlite3.connect(path or "", timeout=60, check_same_thread=False)
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise InputError(f"{path} is from a newer memtrap. Upgrade, or use --cache-dir.")
    if database.execute(_OTHER_TABLES).fetchone():
        raise sqlite3.DatabaseError("it is another program's database")
    if version < FORMAT:
        database.executescript(
            "PRAGMA journal_mode=WAL;"
            "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB);"
            f"PRAGMA user_version={FORMAT};"
        )
    database.execute("PRAGMA synchronous=NORMAL")
    return database


class Cache:
    """Stores bytes by key. With no path, the entries last until `close`."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._lock, self._warned = path, threading.Lock(), False
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._database = _connect(path)
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"{path}: cannot open the cache ({error}). Move that file away, or use "
                "--cache-dir or --no-cache."
            ) from None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Holds the lock, and turns the database's failure into a warning, so the run goes on."""
        try:
            with self._lock:
                yield
        except sqlite3.Error as error:
            if not self._warned:
                notice(f"The cache {self._path} is failing ({error}); the run goes on without it.")
            self._warned = True

    def get(self, keys: Sequence[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        with self._guarded():
            for key in keys:
                found.update(self._database.execute(_SELECT, [key]))
        return found

    def put(self, entries: Mapping[str, bytes]) -> None:
        """Adds entries. The first value for a key stays."""
        with self._guarded(), self._database as database:
            database.executemany("INSERT OR IGNORE INTO entries VALUES (?, ?)", entries.items())

    def discard(self, keys: Sequence[str]) -> None:
        """Removes damaged entries with a notice, so that new ones can take their place."""
        notice(f"The cache {self._path} has damaged entries. They are made again.")
        self.remove(keys)

    def remove(self, keys: Sequence[str]) -> None:
        with self._guarded(), self._database as database:
            database.executemany("DELETE FROM entries WHERE key = ?", zip(keys))

    def close(self) -> None:
        with self._lock:
            self._warned = True
            self._database.close()
