"""Reads a verdict out of a judge's reply."""

import json
import math
import re
from dataclasses import dataclass
from typing import Any

from memtrap.base.text import without_thinking

_DECODER = json.JSONDecoder(strict=False)
_OBJECT_START = re.compile(r"""\{\s*(?:["'}]|\w+\s*:|\Z)""")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\]|\\.)*"?|[{}]', re.DOTALL)
_BACKSLASH = re.compile(r'(\\(?:["\\/bfnrt]|u[\da-fA-F]{4}))|\\')
# The end of a string such as "C:\data\", which JSON reads as an escaped quote.
_LAST_BACKSLASH = re.compile(r'(?<!\\)\\"(?=\s*(?:\}|,\s*"\w+"\s*:))')
_BOOLEANS = {"true": True, "false": False, "yes": True, "no": False, "1": True, "0": False}
_REASONS = ("reason", "reasoning", "explanation", "justification")


class UnreadableVerdict(ValueError):
    pass


@dataclass(frozen=True)
class Opinion:
    correct: bool | None
    scores: dict[str, float]
    reason: str


def _end_of_broken(text: str, start: int) -> int:
    depth = 0
    for token in _STRING_OR_BRACE.finditer(text, start):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if not depth:
            return token.end()
    return len(text)


def _last_object(text: str) -> dict[str, Any] | None:
    last: dict[str, Any] | None = None
    at = 0
    while start := _OBJECT_START.search(text, at):
        try:
            last, at = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            last, at = None, _end_of_broken(text, start.start())
    return last


def last_json_object(reply: str) -> dict[str, Any]:
    """The last top-level object outside thinking tags. If that one is broken, no earlier counts.

    A backslash that starts no escape stands for itself, since models write LaTeX and paths so.
    """
    text = _BACKSLASH.sub(lambda found: found[1] or r"\\", without_thinking(reply))
    if (last := _last_object(text)) is None:
        last = _last_object(_LAST_BACKSLASH.sub(r'\\\\"', text))
    if last is None:
        raise UnreadableVerdict("the reply does not end its verdict with a whole JSON object")
    return last


def _score(value: Any) -> float | None:
    value = value.get("score") if isinstance(value, dict) else value
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        return float(value) if math.isfinite(float(value)) else None
    except (ValueError, OverflowError):
        return None


def scores_of(fields: dict[str, Any]) -> dict[str, float]:
    scores: dict[str, float] = {}
    for name, value in fields.items():
        if name in ("correct", "id", *_REASONS):
            continue
        if (score := _score(value)) is not None:
            scores[name] = score
        elif isinstance(value, dict):
            scores |= {k: s for k, v in value.items() if (s := _score(v)) is not None}
    return scores


def read_opinion(reply: str) -> Opinion:
    fields = last_json_object(reply)
    fields = {name.lower() if name.lower() == "correct" else name: v for name, v in fields.items()}
    correct = _BOOLEANS.get(str(fields.get("correct")).strip().lower())
    if correct is None and "correct" in fields:
        raise UnreadableVerdict('"correct" is neither true nor false')
    scores = scores_of(fields)
    if correct is None and not scores:
        raise UnreadableVerdict('the verdict has neither "correct" nor a score')
    reason = next((str(fields[name]) for name in _REASONS if name in fields), "")
    return Opinion(correct, scores, reason.encode(errors="replace").decode())
