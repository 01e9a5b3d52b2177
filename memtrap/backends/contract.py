"""What a backend takes and gives. All of it is public, and needs only the standard library."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from memtrap.base.errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from memtrap.samples.turn import Turn


@dataclass(frozen=True)
class Memory:
    """One retrieved memory. `sources` are the 0-based indexes of the turns behind it."""

    text: str
    sources: Sequence[int] | None = None
    score: float | None = None
    time: datetime | None = None
    # True if what it says no longer holds, or the time at which it ended.
    ended: bool | datetime = False


class Backend(Protocol):
    """A memory system. Each history gets a new instance; any method may be `async`.

    It may also have `stored()`, which returns all the memories that it holds, and `close()`.
    """

    def ingest(self, turns: list[Turn], /) -> object:
        """Store the turns, and return once they can be found."""

    def retrieve(
        self, query: str, k: int, /
    ) -> Iterable[Memory | str] | Awaitable[Iterable[Memory | str]]:
        """At most `k` memories, the best first."""


class Embedder(Protocol):
    """The run's shared, cached embedder."""

    def embed(self, texts: Sequence[str], *, query: bool = False) -> NDArray[np.float32]:
        """A unit vector per text. A text past the token limit gets the mean of its pieces."""

    def split(self, texts: Sequence[str]) -> list[list[str]]:
        """Each text as pieces within the token limit."""


class MemoryModel(Protocol):
    """The `--memory-model`, cached and metered."""

    def complete(
        self,
        messages: Sequence[Mapping[str, str]],
        *,
        json: bool = False,
        check: Callable[[str], object] | None = None,
        thinking: bool = True,
    ) -> str:
        """The reply's text. If `check` raises on it, so does this, and it is not cached.

        `thinking=False` drops the reasoning that some models put before their answer.
        """


@dataclass(frozen=True)
class Endpoint:
    """An OpenAI-compatible server on loopback, for the memory model and the shared embedder."""

    base_url: str
    api_key: str = field(repr=False)
    # None without `--memory-model`, when only embeddings are served.
    model: str | None
    embedding_model: str


def _no_gateway() -> Endpoint:
    raise InputError("This Context has no endpoint. Let memtrap build the backend.")


@dataclass(frozen=True)
class Context:
    """Given to a constructor that has a `context` parameter."""

    embedder: Embedder
    model: MemoryModel | None
    namespace: str
    _open_gateway: Callable[[], Endpoint] = field(default=_no_gateway, repr=False, compare=False)
    # The memory budget, if there is one and the backend's traits say that it follows it.
    memory_tokens: int | None = None

    @cached_property
    def endpoint(self) -> Endpoint:
        """For a system that has its own OpenAI client. The server starts on first use."""
        return self._open_gateway()


@dataclass(frozen=True)
class ModelCalls:
    """How a backend's `ingest` calls the memory model, from which --dry-run works out its cost."""

    # One call for each "sitting", "exchange" or "turn", or for the whole "history".
    per: str = "sitting"
    # Tokens of instructions and tools in each call. The default is as long as Mem0's.
    prompt_tokens: int = 8400
    # The most tokens of earlier memories that a call shows.
    memory_tokens: int = 0
    # The most tokens of turns in a call, if more are sent in parts.
    turn_tokens: int | None = None
    # How many such calls it makes each time, and how many earlier times' turns each also shows.
    steps: int = 1
    earlier: int = 0
    # If it makes one more call for each fact that it writes, that call's tokens.
    fact_tokens: int = 0

    def __post_init__(self) -> None:
        if self.per not in ("sitting", "exchange", "turn", "history"):
            raise ValueError(f"per must be sitting, exchange, turn or history, not {self.per!r}")
        for name in [each.name for each in fields(self)[1:]]:
            if not isinstance(count := getattr(self, name) or 0, int) or count < 0:
                raise ValueError(f"{name} must be a whole number from 0, not {count!r}")


@dataclass(frozen=True)
class Traits:
    """What a backend may say of itself, in an attribute named `traits`."""

    concurrency: int = 1
    exempt_from_k: bool = False
    # True if it pays for nothing but the memory model. Otherwise its cost is "unknown".
    # False says that it does pay for more, so that --max-cost is refused.
    metered: bool | None = None
    # False if it never calls the memory model, so that --dry-run counts no extraction for it.
    uses_model: bool = True
    # Shown beside the label in every result, as in "mem0 (verbatim)".
    mode: str | None = None
    notice: str | None = None
    details: Mapping[str, Any] = field(default_factory=dict)
    # True lets other instances run in its process while it waits for `context.model`.
    shares_process: bool = False
    model_calls: ModelCalls = ModelCalls()
    # True if it writes to fit `context.memory_tokens`. Each budget then gets its own instance.
    follows_budget: bool = False
