"""One turn of a history. It needs only the standard library, so workers start quickly."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Turn:
    """`role` is user, assistant or system; `index` is the 0-based place in the history."""

    role: str
    content: str
    index: int
    time: datetime | None = None
