"""Adds up the time for which anything was waiting."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class Stopwatch:
    """Waits that overlap count once."""

    def __init__(self) -> None:
        self._waits, self._total, self._since = 0, 0.0, 0.0

    @property
    def seconds(self) -> float:
        return self._total + (time.perf_counter() - self._since if self._waits else 0)

    @contextmanager
    def running(self) -> Iterator[None]:
        if not self._waits:
            self._since = time.perf_counter()
        self._waits += 1
        try:
            yield
        finally:
            self._waits -= 1
            if not self._waits:
                self._total += time.perf_counter() - self._since
