"""A worker process: a `BackendRunner` that talks to the driver in length-prefixed pickles."""

import io
import os
import pickle
import queue
import struct
import sys
import threading
import time
from typing import IO, Any

from memtrap.backends.workers.backend_runner import BackendRunner
from memtrap.base.errors import BackendError
from memtrap.base.redaction import Secrets

HEADER = struct.Struct("!Q")
_GRACE_SECONDS = 2
# One that every supported Python reads.
_PROTOCOL = 5


def frame(message: object) -> bytes:
    body = pickle.dumps(message, _PROTOCOL)
    return HEADER.pack(len(body)) + body


def _listen(pipe: IO[bytes], inbox: queue.SimpleQueue[bytes | None]) -> None:
    while len(header := pipe.read(HEADER.size)) == HEADER.size:
        inbox.put(pipe.read(HEADER.unpack(header)[0]))
    # The driver is gone. A hung backend must not outlive it.
    inbox.put(None)
    time.sleep(_GRACE_SECONDS)
    os._exit(1)


class _Scrubbed(io.TextIOWrapper):
    """The worker's stderr, on which a library may log a URL with its password."""

    def __init__(self, secrets: Secrets) -> None:
        super().__init__(io.FileIO(os.dup(2), "w"), errors="backslashreplace", write_through=True)
        self._secrets = secrets

    def write(self, text: str) -> int:
        super().write(self._secrets.scrub(text))
        return len(text)


def main() -> None:
    # The pipes move aside, so that a backend's print or input cannot touch them.
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    inbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(reader, inbox), daemon=True).start()
    asking = threading.Lock()

    def send(message: object) -> None:
        data = memoryview(frame(message))
        try:
            while data:
                data = data[writer.write(data) :]
        except OSError:
            raise SystemExit(0) from None

    def receive() -> Any:
        if (body := inbox.get()) is None:
            inbox.put(None)
            raise SystemExit(0)
        return pickle.loads(body)

    def ask(*request: Any) -> Any:
        with asking:
            send(("ask", request))
            kind, value = receive()
        if kind != "result":
            raise BackendError(value)
        return value

    # Another interpreter keeps its own path.
    sys.path[:] = receive() or sys.path
    host = BackendRunner(ask)
    sys.stdout = sys.stderr = _Scrubbed(host.secrets)
    while True:
        send(host.handle(*receive()))
