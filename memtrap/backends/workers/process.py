"""A worker process, which talks to the driver in length-prefixed pickles.

Each message is for a seat: a thread with a `BackendRunner`. Seat 0 is the main thread, and the
only one unless instances share the process.
"""

import io
import os
import pickle
import queue
import struct
import sys
import threading
import time
from collections.abc import Iterator
from typing import IO, Any

from memtrap.backends.workers.backend_runner import BackendRunner, Loaded
from memtrap.base.errors import BackendError
from memtrap.base.redaction import Secrets

# The body's size, the seat, and the seconds for which the message queued behind other seats.
HEADER = struct.Struct("!QQd")
_GRACE_SECONDS = 2
# One that every supported Python reads.
_PROTOCOL = 5
# The message None ends a seat.
_LEAVE = pickle.dumps(None, _PROTOCOL)
_WRITING = threading.Lock()


def frame(message: object, seat: int = 0, queued: float = 0) -> bytes:
    body = pickle.dumps(message, _PROTOCOL)
    return HEADER.pack(len(body), seat, queued) + body


def _frames(pipe: IO[bytes]) -> Iterator[tuple[bytes, int, float]]:
    while len(header := pipe.read(HEADER.size)) == HEADER.size:
        size, seat, queued = HEADER.unpack(header)
        yield pipe.read(size), seat, queued


class _Scrubbed(io.TextIOWrapper):
    """The worker's stderr, on which a library may log a URL with its password."""

    def __init__(self, secrets: Secrets) -> None:
        super().__init__(io.FileIO(os.dup(2), "w"), errors="backslashreplace", write_through=True)
        self._secrets = secrets

    def write(self, text: str) -> int:
        super().write(self._secrets.scrub(text))
        return len(text)


class _Seat:
    """One runner's end of the conversation with the driver."""

    def __init__(self, number: int, writer: IO[bytes], loaded: Loaded) -> None:
        self._number, self._writer, self._loaded = number, writer, loaded
        self.inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.queued = 0.0
        self._asking = threading.Lock()

    def _send(self, message: object) -> None:
        data = memoryview(frame(message, self._number))
        try:
            with _WRITING:
                while data:
                    data = data[self._writer.write(data) :]
        except OSError:
            raise SystemExit(0) from None

    def _receive(self) -> Any:
        if (message := pickle.loads(body := self.inbox.get())) is None:
            self.inbox.put(body)
            raise SystemExit(0)
        return message

    def _ask(self, *request: Any) -> Any:
        with self._asking:
            self._send(("ask", request))
            kind, value = self._receive()
        if kind != "result":
            raise BackendError(value)
        return value

    def serve(self) -> None:
        runner = BackendRunner(self._ask, self._loaded, lambda: time.perf_counter() - self.queued)
        while True:
            self._send(runner.handle(*self._receive()))


def main() -> None:
    # The pipes move aside, so that a backend's print or input cannot touch them.
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    frames, loaded = _frames(reader), Loaded()
    # Another interpreter keeps its own path.
    sys.path[:] = pickle.loads(next(frames, (_LEAVE,))[0]) or sys.path
    sys.stdout = sys.stderr = _Scrubbed(loaded.secrets)
    seats = {0: _Seat(0, writer, loaded)}

    def listen() -> None:
        for body, number, queued in frames:
            if number not in seats:
                seats[number] = _Seat(number, writer, loaded)
                threading.Thread(target=seats[number].serve, daemon=True).start()
            seats[number].queued += queued
            seats[number].inbox.put(body)
            if body == _LEAVE:
                del seats[number]
        # The driver is gone. A hung backend must not outlive it.
        seats[0].inbox.put(_LEAVE)
        time.sleep(_GRACE_SECONDS)
        os._exit(1)

    threading.Thread(target=listen, daemon=True).start()
    seats[0].serve()
