"""One turn of a history. It needs only the standard library, so workers start quickly."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime


@dataclass(frozen=True, slots=True)
class Turn:
    """`role` is user, assistant or system; `index` is the 0-based place in the history."""

    role: str
    content: str
    index: int
    time: datetime | None = None
    # The number of its sitting, if the data has them.
    session: int | None = None

    @property
    def sitting(self) -> int | date | None:
        """What the turns of one conversation share: their session, or without one, their day."""
        return (self.time and self.time.date()) if self.session is None else self.session
