"""Logs of conversations. They have no questions, and so can only be the filler of twins."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from memtrap.samples.fields import FieldError, as_object, required_list
from memtrap.samples.messages import is_message

_QUESTIONS = ("final_trigger", "question", "query")


class Log(NamedTuple):
    name: str
    marker: str
    messages: Callable[[dict[str, Any]], list[Any]]


def _chatgpt_message(message: dict[str, Any]) -> dict[str, Any] | None:
    """None for what the user never saw, such as thoughts and calls of tools."""
    role = as_object(message.get("author"), '"author"').get("role")
    parts = as_object(message.get("content") or {}, '"content"').get("parts")
    details = as_object(message.get("metadata") or {}, '"metadata"')
    hidden = details.get("is_visually_hidden_from_conversation")
    if role == "tool" or hidden or message.get("recipient") not in (None, "all"):
        return None
    texts = [p for p in parts if isinstance(p, str)] if isinstance(parts, list) else []
    return {"role": role, "content": texts, "time": message.get("create_time")}


def _chatgpt(item: dict[str, Any]) -> list[Any]:
    """The path to `current_node`. Other branches were edited away or generated again."""
    nodes = dict(as_object(item["mapping"], '"mapping"'))
    name, path = item.get("current_node") or next(reversed(nodes), None), []
    while name is not None:
        if str(name) not in nodes:
            raise FieldError(f'"mapping" has no path through the node "{name}". Export it again.')
        node = as_object(nodes.pop(str(name)), "a node")
        if node.get("message"):
            path.append(_chatgpt_message(as_object(node["message"], '"message"')))
        name = node.get("parent")
    return [message for message in reversed(path) if message]


LOGS = (
    Log("a ChatGPT export", "mapping", _chatgpt),
    Log("a ShareGPT file", "conversations", lambda item: required_list(item, "conversations")),
    Log("a log of OpenAI messages", "messages", lambda item: required_list(item, "messages")),
)


def log_of(item: dict[str, Any]) -> Log | None:
    if is_message(item):
        return LOGS[1 if "from" in item else 2]._replace(messages=lambda message: [message])
    if any(name in item for name in _QUESTIONS):
        return None
    return next((log for log in LOGS if log.marker in item), None)
