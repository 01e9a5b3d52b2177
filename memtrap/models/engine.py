"""What it takes to run a kind of model. `registry.ENGINES` lists the kinds."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from memtrap.base.environment import Environment
from memtrap.base.options import CallOptions
from memtrap.models.chat import ChatRequest, Completion, ModelSettings, Role
from memtrap.models.stop_signal import StopSignal


@dataclass
class Bill:
    """What a try has used so far. The engine keeps it up to date, in case the try fails."""

    used: Completion | None = None


@dataclass(eq=False, repr=False)
class Engine(ABC):
    """Runs one model. A subclass sets up its own state in `__post_init__`."""

    # A model's name starts with this.
    prefix: ClassVar[str] = ""
    # It runs on this machine: it is free, and calls no tools.
    in_process: ClassVar[bool] = False
    default_max_tokens: ClassVar[int] = 1024
    # Requests that it takes at once, if --concurrency does not apply.
    queue_size: ClassVar[int] = 0
    # What it imports that the light install leaves out.
    libraries: ClassVar[tuple[str, ...]] = ("openai",)

    settings: ModelSettings
    calls: CallOptions
    environment: Environment
    stop: StopSignal

    def __post_init__(self) -> None:
        # How a message that stops the run names it.
        self.where = f"The {self.settings.role} model {self.settings.name}"

    @classmethod
    @abstractmethod
    def source(cls, role: Role, name: str, environment: Environment) -> str:
        """What serves the model. It is part of the cache key, and never holds a secret."""

    @classmethod
    def extra(cls, role: Role, name: str, fields: dict[str, Any]) -> dict[str, Any]:
        """The further parameters that it will use, given the user's."""
        return fields

    @abstractmethod
    async def complete(self, request: ChatRequest, bill: Bill) -> Completion:
        """One try."""

    @abstractmethod
    async def close(self) -> None: ...
