"""Reads a chat message as a turn: ours, OpenAI's (chat or Responses), Anthropic's or ShareGPT's."""

import json
import re
from datetime import datetime
from typing import Any

from memtrap.samples.fields import FieldError, as_object, read_content, read_time, required, shown
from memtrap.samples.turn import Turn

MAX_TURNS = 200_000
# A tool's result is the user's turn, as at Anthropic, since backends know only three roles.
_TOOLS = ("tool", "function", "observation", "ipython")
_ROLES = {
    **dict.fromkeys(("user", "human", *_TOOLS), "user"),
    **dict.fromkeys(("assistant", "ai", "bot", "gpt", "chatgpt", "model"), "assistant"),
    **dict.fromkeys(("bard", "bing", "function_call"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
}
_MEDIA = ("image", "audio", "video", "file", "document", "screenshot")
# The types of the Responses API's items that are no messages.
_ITEM = re.compile(r"\w+_call(?:_output)?|mcp_\w+|reasoning|compaction|item_reference")
_ARGUMENTS = ("arguments", "input", "args", "action", "queries", "code", "operation")


def _is_item(value: dict[str, Any]) -> bool:
    return "role" not in value and bool(_ITEM.fullmatch(str(value.get("type"))))


def is_message(value: Any) -> bool:
    return isinstance(value, dict) and (
        ("role" in value and not {"content", "tool_calls"}.isdisjoint(value))
        or {"from", "value"} <= value.keys()
        or _is_item(value)
    )


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _call(call: Any) -> str:
    call = as_object(call, "a tool call")
    call = as_object(call.get("function") or call, "a tool call")
    arguments = next(filter(None, map(call.get, _ARGUMENTS)), "")
    return f"Tool call: {required(call, 'name')}({_as_text(arguments)})"


def _result(content: Any) -> str:
    try:
        return f"Tool result: {_text(content)}"
    except FieldError:
        return f"Tool result: {_as_text(content)}"


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(_text(block) for block in content if "thinking" not in _kind(block))
    kind = _kind(content)
    if kind.endswith("tool_use"):
        return _call(content)
    if kind.endswith("tool_result"):
        return _result(content.get("content"))
    if kind == "refusal":
        return _text(content.get("refusal"))
    if medium := next((name for name in _MEDIA if name in kind), None):
        return f"[{medium}]"
    return read_content(content, '"content"')


def _kind(block: Any) -> str:
    """Of a content block that is not text."""
    return str(block.get("type")) if isinstance(block, dict) and "text" not in block else ""


def _content(turn: dict[str, Any], speaker: str) -> str:
    listed = turn.get("tool_calls") or turn.get("function_call") or []
    calls = [*map(_call, listed if isinstance(listed, list) else [listed])]
    name = "value" if "from" in turn and "content" not in turn else "content"
    content = turn.get(name) if name in turn or calls else required(turn, name)
    if speaker in _TOOLS:
        return _result(content)
    return "\n".join(filter(None, [_text(content), *calls]))


def _item_as_message(item: dict[str, Any]) -> dict[str, Any]:
    """Reasoning and bookkeeping become empty turns, so that the others keep their indexes."""
    kind = item["type"]
    output = item.get("output") or item.get("outputs") or item.get("results") or item.get("error")
    if kind.endswith("_output"):
        return {"role": "tool", "content": output}
    if not kind.endswith("_call"):
        return {"role": "assistant", "content": ""}
    # A built-in tool has no name, and may hold its own result.
    call = _call({"name": kind.removesuffix("_call")} | item)
    return {"role": "assistant", "content": [call, _result(output)] if output else call}


def read_turn(value: Any, index: int, time: datetime | None = None) -> Turn:
    if index >= MAX_TURNS:
        raise FieldError(f"the history has over {MAX_TURNS:,} turns. Split it.")
    try:
        turn = as_object(value, "it")
        turn = turn | _item_as_message(turn) if _is_item(turn) else turn
        name = required(turn, "from" if "from" in turn and "role" not in turn else "role")
        speaker = str(name).strip().lower()
        if speaker not in _ROLES:
            raise FieldError(f"unknown role {shown(name)}. Use user, assistant, system or tool.")
        time = read_time(turn.get("time") or turn.get("timestamp")) or time
        return Turn(_ROLES[speaker], _content(turn, speaker), index, time)
    except FieldError as error:
        raise FieldError(f"turn {index}: {error}") from None
