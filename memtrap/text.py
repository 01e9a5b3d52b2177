"""Small things done to any text: sizing it, and making it safe to store or show."""

from __future__ import annotations

import re
from typing import Any

_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SECRET_NAME = re.compile(r"(?i)(?:^|[_-])(?:api_?key|key|token|secret|password|authorization)$")


def count_tokens(text: str) -> int:
    """One token for four bytes of UTF-8: rough, but the same for every model and backend."""
    return -(-len(text.encode()) // 4)


def well_formed(text: str) -> str:
    """Replace lone surrogates, which JSON allows but no store or tokenizer takes."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def printable(text: str) -> str:
    """Spell out control characters, so that text cannot drive a terminal."""
    return _CONTROL.sub(lambda m: m[0].encode("unicode_escape").decode(), well_formed(text))


def spreadsheet_cell(text: str) -> str:
    """Keep a spreadsheet from running `text` as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def shorten(text: str, limit: int = 200) -> str:
    text = " ".join(text[: limit * 4].split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def without_secrets(value: Any) -> Any:
    """Settings fit to store: no value of a key-like name, and no password or query in a URL."""
    if isinstance(value, dict):
        return {
            name: "<hidden>" if _SECRET_NAME.search(str(name)) else without_secrets(item)
            for name, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [without_secrets(item) for item in value]
    if isinstance(value, str):
        return re.sub(r"^(\w[\w+]*://)(?:[^/]*@)?([^?]*).*", r"\1\2", value)
    return value if isinstance(value, int | float | None) else f"<{type(value).__name__}>"
