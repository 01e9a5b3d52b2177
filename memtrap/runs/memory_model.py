"""The `--memory-model` as one backend instance reaches it, and whom its calls are put down to."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from memtrap.judging.verdicts import UnreadableVerdict, last_json_object
from memtrap.models.cached import Cached
from memtrap.models.chat import ChatRequest, Completion, ModelError
from memtrap.models.served import read_request, write_completion

# Fields for the record of a call. It is written below the cache, which knows nothing of samples.
CALLER: ContextVar[Mapping[str, Any]] = ContextVar("caller")


def _holds_json(reply: str) -> bool:
    try:
        last_json_object(reply)
    except UnreadableVerdict:
        return reply.strip().startswith("[") and reply.strip().endswith("]")
    return True


@dataclass
class MemoryCalls:
    name: str
    # None while a backend is only being built, before there is a run to pay.
    model: Cached | None = None
    backend: str | None = None
    dataset: str | None = None
    sample: str | None = None

    async def _draft(self, request: ChatRequest) -> tuple[Completion, Callable[[], None]]:
        if self.model is None:
            raise ModelError("the memory model is for ingest and retrieve, not for the constructor")
        caller = {"backend": self.backend, "dataset": self.dataset, "sample": self.sample}
        before = CALLER.set(caller)
        try:
            completion, keep = await self.model.draft(request)
        finally:
            CALLER.reset(before)
        if completion.cut_off:
            raise ModelError("the memory model's reply was cut off; raise --memory-max-tokens")
        return completion, keep

    async def complete(
        self, messages: list[dict[str, Any]], json: bool
    ) -> tuple[str, Callable[[], None]]:
        completion, keep = await self._draft(ChatRequest(messages, json=json))
        return completion.text, keep

    async def chat(self, body: dict[str, Any]) -> dict[str, Any]:
        request = read_request(body)
        completion, keep = await self._draft(request)
        # Broken JSON is asked for again in the next run, not replayed from the cache for ever.
        asks_for_json = request.json or "response_format" in request.fields
        if completion.tool_calls or not asks_for_json or _holds_json(completion.text):
            keep()
        return write_completion(completion, self.name)
