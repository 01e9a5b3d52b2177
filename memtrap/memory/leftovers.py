"""Lets a second worker remove what a killed one left on a shared server."""

from __future__ import annotations

from typing import Any

from memtrap.memory.host import Host
from memtrap.memory.spec import BackendSpec


class TidyHost(Host):
    """An instance may have plain data as `leftovers`, for its class's static `clean_up`."""

    def leftovers(self) -> Any:
        tidy = hasattr(self._instance, "clean_up")
        return getattr(self._instance, "leftovers", None) if tidy else None

    def clean_up(self, spec: BackendSpec, leftovers: Any) -> None:
        self._finish(self._class(spec).clean_up(leftovers, spec.options))
