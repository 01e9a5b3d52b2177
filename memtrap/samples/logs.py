"""Logs of conversations. They have no questions, and so can only be the filler of twins.

A new kind of log is one function from an item to its messages, and one entry in `LOGS`.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from memtrap.samples.fields import FieldError, as_object, required_list
from memtrap.samples.messages import is_message

Item = dict[str, Any]
_QUESTIONS = ("final_trigger", "question", "query")
# ChatGPT's markers: U+E200, a type, fields that U+E202 parts, and U+E201. Older ones have brackets.
_MARKER = re.compile(
    r"( ?)(?:\ue200([^\ue200\ue201\n]*)\ue201?|\u3010[\d:]+\u2020[^\u3011]*\u3011)"
)
_MARKER_SIGN = re.compile("[\ue200-\ue20f]")
# What Claude Code itself writes into a user's turn.
_INSERTED = re.compile(
    r"<(system-reminder|task-notification|(?:local-)?command-[a-z]+|bash-[a-z]+|ide_\w+)>.*?</\1>"
    r"|\[Request interrupted by user[^\]]*\]",
    re.DOTALL,
)
_NOT_SAID = ("isMeta", "isSidechain", "isCompactSummary", "isApiErrorMessage")


class Log(NamedTuple):
    name: str
    # An item that has this field is of this kind.
    marker: str
    messages: Callable[[Item], list[Any]]
    # Items in a row are one conversation. Otherwise each item is one.
    joined: bool = False


def _shown_of(marker: re.Match[str]) -> str:
    """An entity's name or a link's title. Citations and widgets leave nothing."""
    kind, _, fields = (marker[2] or "").partition("\ue202")
    if kind.endswith(("entity", "product")):
        with suppress(ValueError, LookupError, TypeError):
            return f"{marker[1]}{json.loads(fields)[1]}"
    if kind in ("url", "video", "link_title"):
        return marker[1] + fields.partition("\ue202")[0]
    return marker[1] if marker.string[marker.end() : marker.end() + 1].isalnum() else ""


def _chatgpt_message(message: Item) -> Item | None:
    """A message as text, or None for what the user never saw, such as thoughts and tool calls."""
    role = as_object(message.get("author"), '"author"').get("role")
    parts = as_object(message.get("content") or {}, '"content"').get("parts")
    details = as_object(message.get("metadata") or {}, '"metadata"')
    hidden = details.get("is_visually_hidden_from_conversation")
    if role == "tool" or hidden or message.get("recipient") not in (None, "all"):
        return None
    parts = parts if isinstance(parts, list) else []
    # A spoken turn's part holds its transcript. A pointer to audio or a picture has no text.
    texts = (part.get("text") if isinstance(part, dict) else part for part in parts)
    content = [_MARKER_SIGN.sub("", _MARKER.sub(_shown_of, t)) for t in texts if isinstance(t, str)]
    return {"role": role, "content": content, "time": message.get("create_time")}


def _chatgpt(item: Item) -> list[Any]:
    """The path to `current_node`. Other branches were edited away or generated again."""
    if not item["mapping"]:
        return []
    nodes = dict(as_object(item["mapping"], '"mapping"'))
    name, path = item.get("current_node") or next(reversed(nodes)), []
    while name is not None:
        if str(name) not in nodes:
            raise FieldError(f'"mapping" has no path through the node "{name}". Export it again.')
        node = as_object(nodes.pop(str(name)), "a node")
        if node.get("message"):
            path.append(_chatgpt_message(as_object(node["message"], '"message"')))
        name = node.get("parent")
    return [message for message in reversed(path) if message]


def _said(content: Any) -> str:
    """The text blocks of one of Claude's messages, without thinking or the use of tools."""
    if not isinstance(content, list):
        return str(content or "")
    blocks = (as_object(block, "a content block") for block in content)
    return "\n".join(str(block["text"]) for block in blocks if block.get("text"))


def _claude_ai(item: Item) -> list[Any]:
    listed = required_list(item, "chat_messages") if item["chat_messages"] else []
    return [
        {
            "role": message.get("sender"),
            "content": _said(message.get("content") or message.get("text")),
        }
        for message in (as_object(each, "a message") for each in listed)
    ]


def _claude_code(line: Item) -> list[Any]:
    if line.get("type") not in ("user", "assistant") or any(map(line.get, _NOT_SAID)):
        return []
    text = _said(as_object(line.get("message"), '"message"').get("content"))
    text = _INSERTED.sub("", text).strip() if line["type"] == "user" else text
    return [{"role": line["type"], "content": text}] if text else []


LOGS = (
    Log("a ChatGPT export", "mapping", _chatgpt),
    Log("a Claude export", "chat_messages", _claude_ai),
    Log("a ShareGPT file", "conversations", lambda item: required_list(item, "conversations")),
    Log("a log of OpenAI messages", "messages", lambda item: required_list(item, "messages")),
    Log("a Claude Code session", "sessionId", _claude_code, joined=True),
)
_BARE_MESSAGES = Log("a log of OpenAI messages", "role", lambda item: [item], joined=True)


def log_of(item: Item) -> Log | None:
    if is_message(item):
        return _BARE_MESSAGES
    if any(name in item for name in _QUESTIONS):
        return None
    return next((log for log in LOGS if log.marker in item), None)
