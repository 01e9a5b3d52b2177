"""Reads what an OpenAI-compatible endpoint sends back, good or bad."""

import json
import math
import re
from collections.abc import Callable
from typing import Any

from memtrap.base.errors import RunStopped
from memtrap.base.text import shorten, well_formed
from memtrap.models.chat import Completion, ModelError, NoContent, ToolCall
from memtrap.models.faults import PassingFault, fault

_INTERRUPTED = ("abort", "aborted", "cancelled", "insufficient_system_resource")
# Gemini sends its own reasons, alone or after "content_filter: ".
_BLOCKED = re.compile(
    r"(?i:error|content.?filter|safety|recitation|prohibited|blocklist|spii|malformed)|^OTHER$"
)
_CUT_OFF = ("length", "model_length", "max_tokens")
# In a tool loop, a provider may refuse a request that lacks what it sent beside its calls.
_SENT_BACK = ("reasoning_content", "reasoning_details")
# A time-out or a server's fault may come after the model's work. 503 and 529 turn a call away.
_MAYBE_BILLED = {408, *range(500, 600)} - {503, 529}


def _number(fields: Any, name: str) -> Any:
    value = fields.get(name) if isinstance(fields, dict) else None
    return value if isinstance(value, int | float) and 0 <= value < math.inf else None


def _cost(usage: Any) -> float | None:
    cost = _number(usage, "cost")
    if cost is None or not usage.get("is_byok"):
        return None if cost is None else float(cost)
    # With the user's own provider key, "cost" is only the router's fee.
    upstream = _number(usage.get("cost_details"), "upstream_inference_cost")
    return None if upstream is None else float(cost + upstream)


def _cached_tokens(usage: Any) -> int:
    details = usage.get("prompt_tokens_details") if isinstance(usage, dict) else None
    names = ("cached_tokens", "prompt_cache_hit_tokens", "cache_read_input_tokens")
    return int(max(_number(fields, name) or 0 for fields in (usage, details) for name in names))


def read_usage(reply: Any) -> Completion:
    fields = reply if isinstance(reply, dict) else {}
    usage = fields.get("usage")
    read, written, total = (
        _number(usage, f"{n}_tokens") for n in ("prompt", "completion", "total")
    )
    # Some leave thinking, which is billed as output, out of completion_tokens.
    if read is not None and total is not None:
        written = max(written or 0, total - read)
    model, provider = (fields.get(name) for name in ("model", "provider"))
    return Completion(
        served_model=model if isinstance(model, str) else None,
        provider=provider if isinstance(provider, str) else None,
        prompt_tokens=None if read is None else int(read),
        completion_tokens=None if written is None else int(written),
        cached_tokens=_cached_tokens(usage),
        cost=_cost(usage),
    )


def _tool_call(number: int, call: dict[str, Any]) -> ToolCall:
    function = call.get("function") or {}
    arguments = function.get("arguments") or "{}"
    return ToolCall(
        id=str(call.get("id") or f"call_{number}"),
        name=str(function.get("name") or ""),
        arguments=arguments if isinstance(arguments, str) else json.dumps(arguments),
        sent_back={name: call[name] for name in ["extra_content"] if call.get(name) is not None},
    )


class Reply:
    """What one try came to. An HTTP 200 is no promise of an answer, nor a failure of no cost."""

    def __init__(
        self, status: int, body: str, wait: float | None = None, scrub: Callable[[str], str] = str
    ) -> None:
        """`scrub` takes secrets out of whatever an error quotes."""
        self._status, self._body, self._wait, self._scrub = status, body, wait, scrub
        try:
            # Written again, so that no escape of the server's own disguises a secret.
            self._body = well_formed(json.dumps(json.loads(body), ensure_ascii=False))
            self._value = json.loads(self._body)
        except (ValueError, RecursionError):
            self._value = ...
        self.usage = read_usage(self._value)

    @property
    def bill(self) -> Completion | None:
        """What it used if it fails. Only a refusal that reports no usage is free."""
        usage = self.usage
        unknown = usage.cost is None and None in (usage.prompt_tokens, usage.completion_tokens)
        if self._status < 300 or self._status in _MAYBE_BILLED or usage.is_reported:
            return usage.model_copy(update={"unanswered": unknown})
        return None

    def _quoted(self, text: str) -> str:
        return shorten(self._scrub(text), 80)

    def _error_in_body(self, error: Any) -> ModelError | RunStopped:
        code = str(error.get("code")) if isinstance(error, dict) else ""
        status = int(code) if re.fullmatch(r"[45]\d\d", code) else 200
        return fault(status, json.dumps({"error": error}), self._wait, self._scrub)

    def _from_choice(self, choice: dict[str, Any]) -> dict[str, Any]:
        if choice.get("error"):
            raise self._error_in_body(choice["error"])
        message, reason = choice.get("message") or {}, str(choice.get("finish_reason"))
        finish = reason.lower()
        if finish in _INTERRUPTED or _BLOCKED.search(reason):
            cause = f'the reply ended with finish_reason "{self._quoted(reason)}"'
            if finish in _INTERRUPTED:
                raise PassingFault(cause)
            raise NoContent(cause, "content_filter")
        text = message.get("content") or message.get("refusal") or message.get("content")
        if isinstance(text, list):
            text = "".join(part["text"] for part in text if part.get("type", "text") == "text")
        calls = [_tool_call(n, call) for n, call in enumerate(message.get("tool_calls") or [])]
        if not text and not calls and finish in _CUT_OFF:
            raise NoContent("the token limit was spent before any content; raise it", "length")
        if not isinstance(text, str) and not calls:
            raise ModelError(f"the reply's content is {self._quoted(json.dumps(text))}")
        sent_back = {n: message[n] for n in _SENT_BACK if calls and message.get(n) is not None}
        logprobs = choice.get("logprobs")
        tokens = logprobs.get("content") if isinstance(logprobs, dict) else None
        return {
            "text": text or "",
            "tool_calls": calls,
            "cut_off": finish in _CUT_OFF,
            "refused": bool(message.get("refusal") and not message.get("content")),
            "logprobs": tokens if isinstance(tokens, list) else None,
            "sent_back": sent_back,
        }

    def _answer(self) -> dict[str, Any]:
        reply, body = self._value, self._body
        if reply is ...:
            what = "HTML" if body.lstrip().startswith("<") else "broken JSON"
            raise PassingFault(f"the reply is {what}, not a completion: {self._quoted(body)}")
        if not isinstance(reply, dict):
            raise ModelError(f"the reply is not a completion: {self._quoted(body)}")
        if reply.get("error"):
            raise self._error_in_body(reply["error"])
        if not reply.get("choices"):
            raise ModelError("the reply has no choices")
        try:
            return self._from_choice(reply["choices"][0])
        except (AttributeError, KeyError, TypeError):
            raise ModelError(f"the reply's choices are malformed: {self._quoted(body)}") from None

    def completion(self) -> Completion:
        if self._status >= 300:
            raise fault(self._status, self._body, self._wait, self._scrub)
        return self.usage.model_copy(update=self._answer())
