"""Small things done to any text: sizing it, and making it safe to store or show."""

import re

_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_THOUGHT = "think|thinking|thought|reasoning"
_THINKING = re.compile(
    rf"<({_THOUGHT})>.*?(?:</\1>|\Z)|\[THINK\].*?(?:\[/THINK\]|\Z)", re.DOTALL | re.IGNORECASE
)
_THINKING_END = re.compile(rf"\A.*(?:</(?:{_THOUGHT})>|\[/THINK\])", re.DOTALL | re.IGNORECASE)
# gpt-oss's channels. A server that strips special tokens leaves "analysis...assistantfinal...".
_BEFORE_FINAL = re.compile(
    r"\A(?:.*<\|channel\|>\s*final\b.{0,40}?<\|message\|>|.*assistantfinal"
    r"|\s*(?:assistant)?analysis.*[^\w ] ?assistant\s+final\b|final(?=[A-Z\d]))",
    re.DOTALL,
)
_OTHER_CHANNEL = re.compile(
    r"(?:<\|start\|>assistant)?<\|channel\|>\s*(?:analysis|commentary).*?(?:<\|end\|>|\Z)"
    r"(?:<\|start\|>(?:assistant)?(?:<\|channel\|>\w*\Z)?)?|<\|(?:return|end)\|>\s*\Z",
    re.DOTALL,
)


def without_thinking(text: str) -> str:
    """Drop thinking tags, even if unclosed or unopened, and all channels but the final one."""
    text = _OTHER_CHANNEL.sub("", _BEFORE_FINAL.sub("", text))
    return _THINKING_END.sub("", _THINKING.sub("", text))


def is_only_thinking(text: str) -> bool:
    return bool(text.strip()) and not without_thinking(text).strip()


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
