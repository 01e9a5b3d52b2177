"""The `--memory-model` as one backend instance reaches it, and whom its calls are put down to."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from memtrap.base.text import count_tokens, shorten
from memtrap.judging.verdicts import UnreadableVerdict, last_json_object
from memtrap.models.cached import Cached
from memtrap.models.chat import ChatRequest, Completion, ModelError, NoContent
from memtrap.models.served import read_request, write_completion

# Fields for the record of a call. It is written below the cache, which knows nothing of samples.
CALLER: ContextVar[Mapping[str, Any]] = ContextVar("caller")
_CUT_OFF = "the memory model's reply was cut off; raise --memory-max-tokens"


def _holds_json(reply: str) -> bool:
    try:
        last_json_object(reply)
    except UnreadableVerdict:
        return reply.strip().startswith("[") and reply.strip().endswith("]")
    return True


def _asks_for_json(request: ChatRequest) -> bool:
    return request.json or "response_format" in request.fields


def _flaw(request: ChatRequest, completion: Completion) -> str | None:
    if completion.cut_off:
        return _CUT_OFF
    if completion.refused:
        return f"the memory model refused: {shorten(completion.text)}"
    if "logprobs" in request.fields and completion.text and not completion.logprobs:
        return "it asked for `logprobs`, and the memory model gave none; use a model that does"
    return None


@dataclass
class MemoryCalls:
    name: str
    # Or a function that opens it when it is needed. None in a dry run, which calls no model.
    model: Cached | Callable[[], Cached] | None = None
    backend: str | None = None
    dataset: str | None = None
    sample: str | None = None
    tokens: int = field(default=0, init=False)

    async def _draft(self, request: ChatRequest) -> tuple[Completion, Callable[[], None]]:
        if callable(self.model):
            self.model = self.model()
        if self.model is None:
            return Completion(text="{}" if _asks_for_json(request) else "ok"), lambda: None
        caller = {"backend": self.backend, "dataset": self.dataset, "sample": self.sample}
        before = CALLER.set(caller)
        try:
            completion, keep = await self.model.draft(request)
        finally:
            CALLER.reset(before)
        self.tokens += completion.prompt_tokens or count_tokens(request.text())
        self.tokens += completion.completion_tokens or count_tokens(completion.text)
        return completion, keep

    async def complete(
        self, messages: list[dict[str, Any]], json: bool
    ) -> tuple[str, Callable[[bool], None]]:
        request = ChatRequest(messages, json=json)
        completion, keep = await self._draft(request)
        if completion.cut_off:
            raise ModelError(_CUT_OFF)
        if not isinstance(self.model, Cached):
            return completion.text, lambda _: None
        end_trial = self.model.on_trial(request, completion)

        def settle(accepted: bool) -> None:
            end_trial()
            if accepted:
                keep()

        return completion.text, settle

    async def chat(
        self, body: dict[str, Any]
    ) -> tuple[dict[str, Any] | None, str | None, Callable[[bool], None]]:
        try:
            request = read_request(body)
            completion, keep = await self._draft(request)
        except NoContent as error:
            empty = write_completion(Completion(), self.name, error.finish)
            return empty, str(error), lambda _: None
        except ModelError as error:
            return None, str(error), lambda _: None
        flaw = _flaw(request, completion) if self.model else None
        # Broken JSON is asked for again in the next run, not replayed from the cache for ever.
        readable = completion.tool_calls or not _asks_for_json(request)
        if not flaw and (readable or _holds_json(completion.text)):
            keep()
        return write_completion(completion, self.name), flaw, lambda _: keep()
