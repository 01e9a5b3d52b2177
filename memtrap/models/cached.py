"""The wrapper that answers a repeated request without a call."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError

from memtrap.cache import Cache
from memtrap.files import digest
from memtrap.models.chat import ChatModel, ChatRequest, Completion, ModelSettings, NoAnswer
from memtrap.notices import notice
from memtrap.text import is_only_thinking

_LEAST_WINDOW = 256


class Cached:
    """The key is the whole request: source, model, parameters, messages, tools and repeat."""

    def __init__(self, model: ChatModel, settings: ModelSettings, cache: Cache) -> None:
        self._model, self.settings, self._cache = model, settings, cache
        self._identity = settings.model_dump(exclude={"role"})
        self._in_flight: dict[str, asyncio.Event] = {}
        self._warned = False

    def _key(self, request: ChatRequest) -> str:
        parts = [self._identity, request.messages, request.tools, request.json, request.repeat]
        # Without `fields`, the key stays the one that stored caches have.
        return digest([*parts, request.fields] if request.fields else parts)

    def _stored(self, key: str) -> Completion | None:
        if not (found := self._cache.get([key])):
            return None
        with suppress(ValidationError):
            completion = Completion.model_validate_json(found[key])
            if "text" in completion.model_fields_set:
                return completion
        self._cache.discard([key])
        return None

    def _checked(self, completion: Completion, request: ChatRequest) -> Completion:
        """Text has about four characters a token, so eight means that half of it is gone."""
        read, texts = completion.prompt_tokens or 0, (m.get("content") for m in request.messages)
        sent = sum(len(" ".join(text.split())) for text in texts if isinstance(text, str))
        if not _LEAST_WINDOW <= read < sent / 8:
            return completion
        if not self._warned:
            notice(
                f"{self.settings.name} read {read:,} tokens of a prompt of about {sent // 4:,}, so "
                "its server cut the prompt short. Raise the server's context length (in Ollama, "
                "OLLAMA_CONTEXT_LENGTH), and run again with --no-cache."
            )
        self._warned = True
        return completion.model_copy(update={"prompt_cut": True})

    def has(self, request: ChatRequest) -> Completion | None:
        return self._stored(self._key(request))

    async def draft(self, request: ChatRequest) -> tuple[Completion, Callable[[], None]]:
        """A reply, and a function that caches it: for replies that must parse first."""
        key = self._key(request)
        # Duplicates wait for the first, so that equal prompts get equal answers and one bill.
        while key in self._in_flight:
            await self._in_flight[key].wait()
        if stored := self._stored(key):
            return self._checked(stored, request).model_copy(update={"cached": True}), lambda: None
        self._in_flight[key] = asyncio.Event()
        try:
            completion = self._checked(await self._model.complete(request), request)
        finally:
            self._in_flight.pop(key).set()
        return completion, lambda: self._cache.put({key: completion.model_dump_json().encode()})

    async def complete(self, request: ChatRequest) -> Completion:
        completion, keep = await self.draft(request)
        if completion.cut_off and is_only_thinking(completion.text):
            raise NoAnswer(completion.text)
        keep()
        # Another process may have cached its own reply first; all conditions must see that one.
        return completion if completion.cached else self.has(request) or completion
