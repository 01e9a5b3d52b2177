"""One-line messages for the user. They travel by `logging`; the doors decide where they show."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LOGGER = logging.getLogger("memtrap")
_QUIET = ContextVar("quiet", default=False)


def notice(text: str) -> None:
    if not _QUIET.get():
        LOGGER.warning("%s", text)


@contextmanager
def no_notices() -> Iterator[None]:
    token = _QUIET.set(True)
    try:
        yield
    finally:
        _QUIET.reset(token)
