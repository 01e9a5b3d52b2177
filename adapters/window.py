"""The naive baseline."""

from memtrap import Memory, Traits

from .controls import Full


class Window(Full):
    """The last k turns, newest first, whatever the question."""

    traits = Traits(concurrency=64, metered=True)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        return self._stored[: -k - 1 : -1]
