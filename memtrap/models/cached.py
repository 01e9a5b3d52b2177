"""The wrapper that answers a repeated request without a call, if the stored reply still holds."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError

from memtrap.base.cache import Cache
from memtrap.base.files import digest
from memtrap.base.text import is_only_thinking
from memtrap.models.alias import Alias, Serving
from memtrap.models.chat import ChatModel, ChatRequest, Completion, ModelSettings, NoAnswer
from memtrap.models.cost import Ledger
from memtrap.models.window import Window, counted


class Cached:
    """The key is the whole request: source, model, parameters, messages, tools and repeat."""

    def __init__(
        self,
        model: ChatModel,
        settings: ModelSettings,
        cache: Cache,
        ledger: Ledger | None = None,
        window: Window | None = None,
    ) -> None:
        """A model without a `window` never cuts a prompt."""
        self._model, self.settings, self._cache = model, settings, cache
        self._ledger, self._window = ledger, window
        self._identity = settings.model_dump(exclude={"role"})
        self._alias = Alias(cache, digest([self._identity, "router"]))
        self._in_flight: dict[str, asyncio.Event] = {}
        # The count of prompt tokens of each reply that was handed out.
        self._counts: dict[str, int] = {}
        self._cuts_known = 0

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
                return completion.model_copy(update={"cached": True})
        self._cache.discard([key])
        return None

    def _serving(self) -> Serving:
        blank = Serving(role=self.settings.role, model=self.settings.name)
        return (self._ledger and self._ledger.serving(blank.key)) or blank

    def _note(self, name: str | None = None, cut: bool = False) -> None:
        before = self._serving()
        now = before.model_copy(deep=True)
        now.names += [name] if name and name not in now.names else []
        now.is_router |= self._alias.is_router
        now.cut |= cut
        if self._ledger and now != before:
            self._ledger.note(now)

    def _holds(self, request: ChatRequest, stored: Completion) -> bool:
        if stored.prompt_cut or self._alias.is_stale(stored.served_model, self._serving()):
            return False
        return not (self._window and self._window.suspects(request, stored))

    def _take_back(self, window: Window) -> None:
        """Forget the replies that were handed out before a cut showed them to be in doubt."""
        if len(window.cut) == self._cuts_known:
            return
        self._cuts_known = len(window.cut)
        doubted = [key for key, count in self._counts.items() if window.is_near_a_cut(count)]
        for key in doubted:
            del self._counts[key]
        self._cache.remove(doubted)
        self._note(cut=bool(doubted))

    async def _fresh(self, key: str, request: ChatRequest, stale: Completion | None) -> Completion:
        completion = await self._model.complete(request)
        self._alias.heard(completion.served_model)
        if stale:
            self._cache.remove([key])
        if window := self._window:
            if stale and stale.served_model == completion.served_model:
                window.compare(stale, completion)
            self._take_back(window)
            try:
                await window.check(self._model, request, completion)
            finally:
                self._take_back(window)
        return completion.model_copy(update={"checked": True})

    def has(self, request: ChatRequest) -> Completion | None:
        stored = self._stored(self._key(request))
        return stored if stored and self._holds(request, stored) else None

    async def draft(self, request: ChatRequest) -> tuple[Completion, Callable[[], None]]:
        """A reply, and a function that caches it: for replies that must parse first."""
        key = self._key(request)
        # Duplicates wait for the first, so that equal prompts get equal answers and one bill.
        while key in self._in_flight:
            await self._in_flight[key].wait()
        completion = self._stored(key)
        if not (completion and self._holds(request, completion)):
            self._in_flight[key] = asyncio.Event()
            try:
                completion = await self._fresh(key, request, completion)
            finally:
                self._in_flight.pop(key).set()
        self._counts[key] = counted(completion)
        self._note(completion.served_model)

        def keep() -> None:
            if key in self._counts and not completion.cached:
                self._cache.put({key: completion.model_dump_json().encode()})

        return completion, keep

    async def complete(self, request: ChatRequest) -> Completion:
        completion, keep = await self.draft(request)
        if completion.cut_off and is_only_thinking(completion.text):
            raise NoAnswer(completion.text)
        keep()
        # Another process may have cached its own reply first; all conditions must see that one.
        first = None if completion.cached else self.has(request)
        return first.model_copy(update={"cached": False}) if first else completion
