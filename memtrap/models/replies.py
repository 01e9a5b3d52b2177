"""Reads what an OpenAI-compatible endpoint sends back, good or bad."""

from __future__ import annotations

import json
import math
import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from memtrap.errors import RunStopped
from memtrap.models.chat import Completion, ModelError, ToolCall
from memtrap.text import shorten, well_formed

_NO_QUOTA = re.compile(r"insufficient[_ ](?:quota|credits|balance)|billing_hard_limit", re.I)
_NO_MODEL = re.compile(
    r"model_not_found|not a valid model|(?:unknown|invalid|no such) model"
    r"|model\b[^,;]{0,120}(?:does not exist|not found)|pinned to",
    re.I,
)
_BAD_KEY = re.compile(r"invalid_api_key|api key not valid|incorrect api key", re.I)
_ABOUT_CONTENT = re.compile(r"moderat|flagged|content.?(?:policy|filter)|guardrail", re.I)
_TOO_LONG = re.compile(r"context.(?:length|window|size)|too long|too many tokens", re.I)
_ABOUT_TOOLS = re.compile(r"\btool(?:s|[ _](?:use|choice|call))|function.?call", re.I)
_NOT_OFFERED = re.compile(
    r"unsupported|not (?:\w+ )?support|n't support|no endpoints found|requires --|unrecognized"
    r"|unknown (?:parameter|field|argument)|not (?:allowed|permitted|enabled|available)",
    re.I,
)
_INTERRUPTED = ("abort", "aborted", "cancelled", "insufficient_system_resource")


class PassingFault(ModelError):
    """Worth another try."""

    def __init__(
        self, message: str, wait: float | None = None, billed: Completion | None = None
    ) -> None:
        super().__init__(message, billed)
        self.wait = wait


class Refused(RunStopped):
    """The endpoint will refuse every call until the user changes a setting."""


def refuses_tools(message: str) -> bool:
    return bool(_ABOUT_TOOLS.search(message) and _NOT_OFFERED.search(message))


def retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    try:
        if "retry-after-ms" in headers:
            seconds = float(headers["retry-after-ms"]) / 1000
        elif re.fullmatch(r"[\d.]+", value.strip()):
            seconds = float(value)
        else:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
    except ValueError:
        return None
    return max(0.0, seconds) if math.isfinite(seconds) else None


def fault(status: int, body: str, wait: float | None = None) -> Exception:
    """Sort a failure: one that stops the run, one to retry, or an error of this call alone."""
    cause = f"HTTP {status}: {shorten(well_formed(body), 300)}"
    if status == 402 or _NO_QUOTA.search(body):
        return RunStopped(f"the quota is used up ({cause}). Add credit")
    if status in (408, 409, 429) or status >= 500:
        return PassingFault(cause, wait)
    if (
        status == 401
        or _BAD_KEY.search(body)
        or (status == 403 and not _ABOUT_CONTENT.search(body))
    ):
        return Refused(f"the key was refused ({cause}). Check the key that is set for this URL")
    if _TOO_LONG.search(body):
        return ModelError(f"the prompt is too long for the model ({cause})")
    if status in (404, 405) or _NO_MODEL.search(body):
        return Refused(f"no such model ({cause}). Check its id, and that the URL ends in /v1")
    return ModelError(cause)


def _number(usage: Any, name: str) -> Any:
    value = usage.get(name) if isinstance(usage, dict) else None
    return value if isinstance(value, int | float) and 0 <= value < math.inf else None


def _usage(reply: dict[str, Any]) -> Completion:
    usage = reply.get("usage")
    tokens = [_number(usage, name) for name in ("prompt_tokens", "completion_tokens")]
    model, provider = (reply.get(name) for name in ("model", "provider"))
    return Completion(
        served_model=model if isinstance(model, str) else None,
        provider=provider if isinstance(provider, str) else None,
        prompt_tokens=None if tokens[0] is None else int(tokens[0]),
        completion_tokens=None if tokens[1] is None else int(tokens[1]),
        cost=_number(usage, "cost"),
    )


def _tool_call(number: int, call: dict[str, Any]) -> ToolCall:
    function = call.get("function") or {}
    arguments = function.get("arguments") or "{}"
    return ToolCall(
        id=str(call.get("id") or f"call_{number}"),
        name=str(function.get("name") or ""),
        arguments=arguments if isinstance(arguments, str) else json.dumps(arguments),
    )


def _error_in_body(error: Any) -> Exception:
    code = str(error.get("code")) if isinstance(error, dict) else ""
    return fault(
        int(code) if re.fullmatch(r"[45]\d\d", code) else 200, json.dumps({"error": error})
    )


def _from_choice(choice: dict[str, Any], usage: Completion) -> Completion:
    if choice.get("error"):
        raise _error_in_body(choice["error"])
    message, finish = choice.get("message") or {}, choice.get("finish_reason")
    if finish in ("error", "content_filter"):
        raise ModelError(f'the reply ended with finish_reason "{finish}"', usage)
    if finish in _INTERRUPTED:
        raise PassingFault(f'the reply was interrupted (finish_reason "{finish}")', billed=usage)
    cut_off = finish in ("length", "model_length", "max_tokens")
    text = message.get("content") or message.get("refusal") or message.get("content")
    if isinstance(text, list):
        text = "".join(part["text"] for part in text if part.get("type", "text") == "text")
    calls = [_tool_call(n, call) for n, call in enumerate(message.get("tool_calls") or [])]
    if not text and not calls and cut_off:
        raise ModelError("the token limit was spent before any content; raise it", usage)
    if not isinstance(text, str) and not calls:
        raise ModelError(f"the reply's content is {json.dumps(text)[:40]}", usage)
    update = {"text": text or "", "tool_calls": calls, "cut_off": cut_off}
    return usage.model_copy(update=update)


def read_completion(body: str) -> Completion:
    """An HTTP 200 is no promise of an answer."""
    try:
        reply = json.loads(well_formed(json.dumps(json.loads(body), ensure_ascii=False)))
    except (ValueError, RecursionError):
        what = "HTML" if body.lstrip().startswith("<") else "broken JSON"
        raise PassingFault(f"the reply is {what}, not a completion: {shorten(body, 80)}") from None
    if not isinstance(reply, dict):
        raise ModelError(f"the reply is not a completion: {shorten(body, 80)}")
    if reply.get("error"):
        raise _error_in_body(reply["error"])
    usage = _usage(reply)
    if not reply.get("choices"):
        raise ModelError("the reply has no choices", usage)
    try:
        return _from_choice(reply["choices"][0], usage)
    except (AttributeError, KeyError, TypeError):
        raise ModelError(f"the reply's choices are malformed: {shorten(body, 80)}", usage) from None
