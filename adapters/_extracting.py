"""What the systems that extract through the gateway have in common."""

import contextlib
import uuid
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any

from memtrap import Context, Endpoint, InputError, Turn

from ._batches import batches, pieces
from ._units import checked_choice

# The gateway's own --timeout and retries decide when a call has failed.
PATIENCE_SECONDS = 86_400
_BLOCK_BYTES = 16_000
# An undated history needs some date in the prompt, and today's would defeat the cache.
_STAND_IN = datetime(2025, 1, 1)
# The values of the option `add`, and how a label says each.
FED = {
    "exchange": "an exchange at a time",
    "sitting": "a sitting at a time",
    "turn": "a turn at a time",
}


def gateway(context: Context, name: str) -> Endpoint:
    if context.model is None:
        raise InputError(f"{name} extracts its memories with a model. Add --memory-model.")
    return context.endpoint


def require_environment(name: str, module: str, python: str) -> None:
    """`module` is one that only the real package has."""
    if not (find_spec(module.partition(".")[0]) and find_spec(module)):
        raise InputError(
            f"{name} needs an environment of its own, since its pins conflict with memtrap's. In "
            f"memtrap's clone, run: {python} -m venv .venv-{name} && .venv-{name}/bin/pip install "
            f"-r requirements/{name}.txt. Then add --backend-python {name}=.venv-{name}"
        )


def checked_add(add: str) -> str:
    """`block` is another word for `sitting`."""
    return checked_choice("add", "sitting" if add == "block" else add, *FED)


def groups(turns: list[Turn], add: str, limit: int) -> list[list[Turn]]:
    """Each sitting, exchange or turn, with its turns in pieces of at most `limit` bytes.

    An exchange is a user's turn and the replies to it.
    """
    found: list[list[Turn]] = []
    for turn in turns:
        opens = add == "turn" or (add == "exchange" and turn.role == "user")
        said = [replace(turn, content=p) for p in pieces(turn.content, limit) if p.strip()]
        if found and not opens and found[-1][-1].sitting == turn.sitting:
            found[-1] += said
        elif said:
            found.append(said)
    return found


def blocks(turns: list[Turn], add: str = "sitting") -> Iterator[list[Turn]]:
    """A sitting, an exchange or a turn at a time, and no more than fits a prompt."""
    for group in groups(turns, add, _BLOCK_BYTES):
        yield from batches(group, lambda turn: len(turn.content.encode()), _BLOCK_BYTES)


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
