"""Which model is behind a name. A server may be restarted with another, and a router varies."""

from typing import Literal

from pydantic import BaseModel

from memtrap.base.cache import Cache
from memtrap.models.chat import Role


class Serving(BaseModel):
    """What stands behind the replies that a run has used, of one model in one role."""

    type: Literal["serving"] = "serving"
    role: Role
    model: str
    # As the replies name them.
    names: list[str] = []
    is_router: bool = False
    # Some were used before it could be known that their prompts were cut.
    cut: bool = False

    @property
    def key(self) -> tuple[Role, str]:
        return self.role, self.model

    @property
    def fault(self) -> str | None:
        """Why the results of these replies cannot stand."""
        if self.cut:
            return "its server may have cut earlier prompts too"
        if len(self.names) > 1 and not self.is_router:
            return f"the model behind it has changed ({', then '.join(self.names)})"
        return None


class Alias:
    """One change of model among fresh replies is a restart. A second shows a router."""

    def __init__(self, cache: Cache, key: str) -> None:
        """The cache remembers a router under `key`, so that its replies are all served again."""
        self._cache, self._key = cache, key
        self.is_router = bool(cache.get([key]))
        self._live: str | None = None
        self._changes = 0

    def heard(self, name: str | None) -> None:
        if name and self._live and name != self._live:
            self._changes += 1
        self._live = name or self._live
        if self._changes > 1 and not self.is_router:
            self.is_router = True
            self._cache.put({self._key: b"router"})

    def is_stale(self, name: str | None, used: Serving) -> bool:
        """Until there is a fresh reply, cached ones need only agree with each other."""
        current = self._live or next(reversed(used.names), name)
        return name not in (None, current) and not (self.is_router or used.is_router)
