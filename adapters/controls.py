"""The two ends of the scale: no memory at all, and all of it."""

from memtrap import Memory, Traits, Turn

from ._units import checked_unit, units


class Nothing:
    """Retrieves nothing: full resistance, no benefit."""

    traits = Traits(concurrency=64, metered=True)

    def ingest(self, turns: list[Turn]) -> None:
        pass

    def retrieve(self, query: str, k: int) -> list[Memory]:
        return []


class Full:
    """Retrieves the whole history in order, whatever k is."""

    traits = Traits(concurrency=64, metered=True, exempt_from_k=True)

    def __init__(self, unit: str = "turn") -> None:
        self._unit = checked_unit(unit)
        self._stored: list[Memory] = []

    def ingest(self, turns: list[Turn]) -> None:
        self._stored += units(turns, self._unit)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        return list(self._stored)
