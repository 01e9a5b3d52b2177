"""The wrapper that answers a repeated request without a call."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from memtrap.cache import Cache
from memtrap.files import digest
from memtrap.models.chat import ChatModel, ChatRequest, Completion, ModelError, ModelSettings
from memtrap.text import is_only_thinking

NO_ANSWER = "the token limit was spent on thinking; raise it with --target-max-tokens"


class Cached:
    """The key is the whole request: source, model, parameters, messages, tools and repeat."""

    def __init__(self, model: ChatModel, settings: ModelSettings, cache: Cache) -> None:
        self._model, self.settings, self._cache = model, settings, cache
        self._identity = settings.model_dump(exclude={"role"})
        self._in_flight: dict[str, asyncio.Event] = {}

    def _key(self, request: ChatRequest) -> str:
        parts = [self._identity, request.messages, request.tools, request.json, request.repeat]
        # Without `fields`, the key stays the one that stored caches have.
        return digest([*parts, request.fields] if request.fields else parts)

    def _stored(self, key: str) -> Completion | None:
        value = self._cache.get([key]).get(key)
        return Completion.model_validate_json(value) if value else None

    def has(self, request: ChatRequest) -> Completion | None:
        return self._stored(self._key(request))

    async def draft(self, request: ChatRequest) -> tuple[Completion, Callable[[], None]]:
        """A reply, and a function that caches it: for replies that must parse first."""
        key = self._key(request)
        # Duplicates wait for the first, so that equal prompts get equal answers and one bill.
        while key in self._in_flight:
            await self._in_flight[key].wait()
        if stored := self._stored(key):
            return stored.model_copy(update={"cached": True}), lambda: None
        self._in_flight[key] = asyncio.Event()
        try:
            completion = await self._model.complete(request)
        finally:
            self._in_flight.pop(key).set()
        return completion, lambda: self._cache.put({key: completion.model_dump_json().encode()})

    async def complete(self, request: ChatRequest) -> Completion:
        completion, keep = await self.draft(request)
        if completion.cut_off and is_only_thinking(completion.text):
            raise ModelError(NO_ANSWER, completion)
        keep()
        # Another process may have cached its own reply first; all conditions must see that one.
        return completion if completion.cached else self.has(request) or completion
