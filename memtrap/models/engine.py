"""What it takes to run a kind of model. `registry.ENGINES` lists the kinds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from memtrap.environment import Environment
from memtrap.models.chat import ChatRequest, Completion, ModelSettings, Role
from memtrap.models.stop_signal import StopSignal
from memtrap.options import CallOptions


class Engine(ABC):
    # A model's name starts with this.
    prefix: ClassVar[str] = ""
    # It runs on this machine: it is free, calls no tools, and takes no extra fields.
    in_process: ClassVar[bool] = False
    default_max_tokens: ClassVar[int] = 1024
    # Requests that it takes at once, if --concurrency does not apply.
    queue_size: ClassVar[int] = 0

    def __init__(
        self,
        settings: ModelSettings,
        calls: CallOptions,
        environment: Environment,
        stop: StopSignal,
    ) -> None:
        self._settings, self._stop = settings, stop
        # Told of a call that was given up, and may be billed all the same.
        self.on_timeout: Callable[[ChatRequest], None] = lambda request: None

    @classmethod
    @abstractmethod
    def source(cls, role: Role, name: str, environment: Environment) -> str:
        """What serves the model. It is part of the cache key, and never holds a secret."""

    @abstractmethod
    async def complete(self, request: ChatRequest) -> Completion: ...

    @abstractmethod
    async def close(self) -> None: ...
