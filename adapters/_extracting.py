"""What the systems that extract through the gateway have in common."""

import contextlib
import uuid
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from importlib.util import find_spec
from itertools import groupby
from types import SimpleNamespace
from typing import Any

from memtrap import Context, Endpoint, InputError, Turn

from ._batches import batches, pieces

# The gateway's own --timeout and retries decide when a call has failed.
PATIENCE_SECONDS = 86_400
_BLOCK_BYTES = 16_000
# An undated history needs some date in the prompt, and today's would defeat the cache.
_STAND_IN = datetime(2025, 1, 1)


def gateway(context: Context, name: str) -> Endpoint:
    if context.model is None:
        raise InputError(f"{name} extracts its memories with a model. Add --memory-model.")
    return context.endpoint


def require_environment(name: str, module: str, python: str) -> None:
    """`module` is one that only the real package has."""
    if not (find_spec(name) and find_spec(module)):
        raise InputError(
            f"{name} needs an environment of its own, since its pins conflict with memtrap's. In "
            f"memtrap's clone, run: {python} -m venv .venv-{name} && .venv-{name}/bin/pip install "
            f"-r requirements/{name}.txt. Then add --backend-python {name}=.venv-{name}"
        )


def blocks(turns: list[Turn]) -> Iterator[list[Turn]]:
    """A day's turns at a time, and no more than fits a prompt."""
    spoken = [
        replace(turn, content=piece)
        for turn in turns
        for piece in pieces(turn.content, _BLOCK_BYTES)
        if piece.strip()
    ]
    for _, day in groupby(spoken, lambda turn: turn.time and turn.time.date()):
        yield from batches(day, lambda turn: len(turn.content.encode()), _BLOCK_BYTES)


class Calendar:
    """Gives every turn a time, and takes back only the dates that the history had."""

    def __init__(self) -> None:
        self._last = _STAND_IN
        self._real: set[date] = set()

    def time_of(self, turn: Turn) -> datetime:
        if turn.time:
            # In UTC, since an offset that is only dropped can change the order.
            self._last = turn.time.replace(tzinfo=None) - (turn.time.utcoffset() or timedelta())
            self._real.add(self._last.date())
        return self._last

    def if_real(self, text: str) -> datetime | None:
        time = datetime.fromisoformat(text).replace(tzinfo=None)
        return time if time.date() in self._real else None


@contextlib.contextmanager
def ids_in_order(module: Any, numbers: Iterator[int]) -> Iterator[None]:
    """Within `module`, `uuid.uuid4` counts. Random ids would make every prompt a new one."""

    def next_id() -> uuid.UUID:
        return uuid.uuid5(uuid.NAMESPACE_OID, str(next(numbers)))

    module.uuid = SimpleNamespace(**vars(uuid) | {"uuid4": next_id})
    try:
        yield
    finally:
        module.uuid = uuid
