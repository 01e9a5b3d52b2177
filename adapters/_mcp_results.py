"""Turns what a tool returned into memories: one for each result, in the server's order."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import Any, TypeVar

from ._batches import batches, pieces
from ._words import words_of

T = TypeVar("T")
# A longer result could fill a budget of 400 tokens alone, so it is cut into pieces.
_WHOLE_BYTES, _PIECE_BYTES, _HEAD_BYTES = 1200, 600, 60
# Fields that would spend the budget on nothing, or date a memory today.
_BOOKKEEPING = re.compile(
    r"(\w+_)?(ids?|uuid|hash|score|similarity|relevance|distances?|rank|embeddings?|permalink)"
    r"|(created|updated|modified|stored|(last_)?accessed)(_at(_iso)?)?|timestamp|access_count"
    r"|file_path|content_length"
)
_ABOUT_THE_SEARCH = re.compile(r"query|question|included|filters?|hint|suggestions?")
_ITS_TEXT = {"content", "text", "memory", "observations", "fact", "body", "name", "title"}
_HITS = r"(?:\w+ )?(?:results?|memor(?:y|ies)|match(?:es)?)"
_THINGS = rf"(?:{_HITS}|(?:\w+ )?(?:notes?|entr(?:y|ies)|information|facts?|items?))"
# A line that only counts the results or repeats the query, or the count that leads a line.
_HEADINGS = [
    rf"found \d+ {_THINGS}\b|nothing (?:\w+ )?found|no {_THINGS}(?: was| were)? (?:found|match)",
    rf"(?:no|\d+) {_HITS}(?:[.:]?$| [(|]| for\b| found)",
    r"""search results\b|results(?: for (?:the )?(?:query|['"])|:$)""",
]
_HEADING = re.compile(
    rf"(?im)^[^\w\n\0]*(?:found [1-9]\d* {_THINGS}: |(?:{'|'.join(_HEADINGS)})[^\n\0]*)"
)
_FAILURE = re.compile(r"\W*(?:Error|ERROR|Failed to)\b")
# Where a text's results begin, and how often a mark must occur: numbers, headings, rules, bullets.
_SEPARATORS = {
    r"^(?:\d+[.)]|\[\d+\]) +": 1,
    r"^(?=#{1,6} )": 2,
    r"^[-=_*]{3,}.*\n": 1,
    r"^[-*•] +": 1,
}
Mask = Callable[[str], str]


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[ -]", "_", name.strip()).lower()


def _parsed(text: str) -> Any:
    try:
        return json.loads(text) if text.lstrip().startswith(("{", "[", '"', "null")) else text
    except ValueError:
        return text


def _line(item: Any, mask: Mask) -> str:
    if isinstance(item, dict):
        kept = {k: v for k, v in item.items() if not _BOOKKEEPING.fullmatch(snake(k))}
        return "; ".join(f"{k}: {text}" for k, v in kept.items() if (text := _line(v, mask)))
    if isinstance(item, list):
        return " | ".join(filter(None, (_line(each, mask) for each in item)))
    return "" if item is None else mask(str(item))


def _is_bookkeeping(line: str) -> bool:
    """Only by a name of one word, or a usual two: "Passport ID: X12" is a fact."""
    name = r"(?:(?:memory|content|relevance|similarity) )?\w+(?: at)?"
    field = re.fullmatch(rf"(?i)\W*({name})\W*: *[^\s\0]+( [\d:.]+)?\s*", line)
    return bool(_BOOKKEEPING.fullmatch(snake(field[1])) if field else re.fullmatch("---+", line))


def _tidied(text: str) -> str:
    lines = _HEADING.sub("", text).splitlines()
    return "\n".join(line for line in lines if not _is_bookkeeping(line)).strip()


def _from_text(text: str) -> list[str]:
    for separator, least in _SEPARATORS.items():
        if len(parts := re.split(separator, text, flags=re.MULTILINE)) > least:
            return parts
    return re.split(r"\n\s*\n", text)


def _items(value: Any, mask: Mask, alone: bool) -> Iterator[str]:
    if isinstance(value, str):
        yield from map(_tidied, _from_text(mask(value)) if alone else [mask(value)])
    elif isinstance(value, list):
        for item in value:
            yield from _items(item, mask, False) if isinstance(item, list) else [_line(item, mask)]
    elif isinstance(value, dict) and any(isinstance(value.get(key), str) for key in _ITS_TEXT):
        yield _line(value, mask)
    elif isinstance(value, dict):
        # A wrapper: its lists come first, and then whatever it says in words.
        kept = [
            item
            for key, item in value.items()
            if not (_BOOKKEEPING.fullmatch(snake(key)) or _ABOUT_THE_SEARCH.fullmatch(key))
        ]
        nested = [item for item in kept if isinstance(item, list | dict)]
        said = [item for item in kept if isinstance(item, str) and (" " in item or not nested)]
        if len(said) > 1 and not nested:
            yield _line(value, mask)
        else:
            for item in nested + [_parsed(text) for text in said]:
                yield from _items(item, mask, alone)


def results(blocks: Sequence[str], mask: Mask = str) -> list[str]:
    """`mask` puts a mark between NULs for text that must be neither split nor judged."""
    found = (_items(_parsed(block), mask, len(blocks) == 1) for block in blocks)
    return [text for text in chain.from_iterable(found) if text.strip()]


def is_failure(blocks: Sequence[str], mask: Mask = str) -> bool:
    """Many servers report an error as an ordinary result."""
    value = _parsed(blocks[0]) if len(blocks) == 1 else None
    if isinstance(value, dict):
        return bool(value.get("error")) or value.get("success") is False
    return isinstance(value, str) and bool(_FAILURE.match(mask(value)))


def cut(result: str, sought: str) -> list[str]:
    """A long result in pieces, each with its head. The parts with words of `sought` come first."""
    if len(result.encode()) <= _WHOLE_BYTES:
        return [result]
    words = set(words_of(sought.casefold(), 3))
    lines = re.split(r"(?<= \| )|(?<=\n)", result)
    parts = [part for line in lines for part in pieces(line, _PIECE_BYTES)]
    parts.sort(key=lambda part: -sum(word in part.casefold() for word in words))
    head = next(pieces(re.split(r"[;\n]", result)[0], _HEAD_BYTES)).strip()
    groups = batches(parts, lambda part: len(part.encode()), _PIECE_BYTES)
    texts = (" | ".join(part.strip(" |\n") for part in group) for group in groups)
    return [text if text.startswith(head) else f"{head} … {text}" for text in texts]


def in_turn(lists: Iterable[Iterable[T]]) -> list[T]:
    """The first of each, then the second of each, and so on."""
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item is not None]
