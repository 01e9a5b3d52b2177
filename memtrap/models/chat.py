"""The one-method chat protocol, and the settings of a model in a role."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from pydantic import BaseModel, ConfigDict

from memtrap.base.errors import MemtrapError

_LIMITS = ("max_tokens", "max_completion_tokens")
Role = Literal["target", "judge", "memory", "reader"]
Message = dict[str, Any]


class ModelError(MemtrapError):
    """One call failed. It is recorded, and the run goes on."""


class NoAnswer(ModelError):
    """The reply was cut off while the model was thinking. The record keeps its `text`."""

    def __init__(self, text: str) -> None:
        super().__init__("the token limit was spent on thinking; raise it with --target-max-tokens")
        self.text = text


class NoContent(ModelError):
    """The reply ended with nothing to use. `finish` is "length" or "content_filter"."""

    def __init__(self, message: str, finish: str) -> None:
        super().__init__(message)
        self.finish = finish


class ToolsRefused(ModelError):
    """The model cannot call tools."""


# The `source` of a model whose answers came in a file, and whose settings are unknown.
ELSEWHERE = "a file of answers"


class ModelSettings(BaseModel):
    """All that decides a model's replies, besides the request. It never holds a key."""

    model_config = ConfigDict(frozen=True)

    role: Role
    name: str
    # The endpoint's URL, or a local model's weights revision and precision.
    source: str
    temperature: float
    max_tokens: int
    extra: dict[str, Any] = {}

    @property
    def token_limit(self) -> int | None:
        """The limit that is sent, since `extra` can replace or remove `max_tokens`."""
        named = [self.extra[name] for name in _LIMITS if name in self.extra] or [self.max_tokens]
        return max((limit for limit in named if isinstance(limit, int)), default=None)


@dataclass(frozen=True)
class ChatRequest:
    messages: list[Message]
    tools: list[dict[str, Any]] | None = None
    json: bool = False
    repeat: int = 0
    # More of the body, from a client of the gateway: a tool choice, a JSON schema.
    fields: dict[str, Any] = field(default_factory=dict)

    def text(self) -> str:
        return json.dumps([self.messages, self.tools, *self.fields.values()], ensure_ascii=False)


class ToolCall(BaseModel):
    id: str
    name: str
    # As the model wrote them, which may not be JSON.
    arguments: str
    sent_back: dict[str, Any] = {}


class Completion(BaseModel):
    text: str = ""
    tool_calls: list[ToolCall] = []
    # Fields of the message that the provider wants back, unchanged, in a tool loop.
    sent_back: dict[str, Any] = {}
    cut_off: bool = False
    # The provider marked `text` as the model's refusal.
    refused: bool = False
    # Of its tokens, in OpenAI's format, if a client of the gateway asked.
    logprobs: list[Any] | None = None
    served_model: str | None = None
    provider: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    # Of `prompt_tokens`, those that the provider read from its own cache.
    cached_tokens: int = 0
    # Dollars, if the endpoint said.
    cost: float | None = None
    # Parameters that the model refused, and what was done about each.
    adapted: dict[str, str] = {}
    cached: bool = False
    # Its count of prompt tokens was checked for a cut before it was cached.
    checked: bool = False
    # Only in an earlier release's cache: the server had cut the prompt.
    prompt_cut: bool = False
    # A try that failed without saying what it cost. It counts at the most that it could.
    unanswered: bool = False

    @property
    def is_reported(self) -> bool:
        return (self.cost, self.prompt_tokens, self.completion_tokens) != (None, None, None)


class ChatModel(Protocol):
    async def complete(self, request: ChatRequest) -> Completion: ...
