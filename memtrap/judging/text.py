"""Puts answers and phrases in one spelling, and finds phrases and numbers in them."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from text_to_num import alpha2digit

# Kept from text2num: words that count nothing, hyphens that join no number, and the large units,
# since a question may ask for its answer "in thousands".
_NO_COUNT = re.compile(
    r"((?:\b(?:the|this|that|which|no|each|any|every|new|old|other|right|last|first) one"
    r"|\b(?:first|second|third|\w+th|\w+s|nought|thousand|\w+illion))\b|[\n']"
    r"|(?<!ty)-|-(?!(?:one|two|three|four|five|six|seven|eight|nine)\b))"
)
_THINKING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_THINKING_END = re.compile(r"\A.*</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
_PLAIN = str.maketrans(
    {"\u2019": "'", "\u2018": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-", "\u2044": "/"}
    | {"\u2013": "-", "\u2010": "-", "\u2011": "-", "\u00d7": " x "}
)
_NUMBER = re.compile(
    r"(?<![\d.:/])(?P<sign>(?<![\w)%])-|minus (?<!\d minus )|negative )?[$£€]?"
    r"(?:(?:(?P<whole>\d{1,9}) )?(?P<top>\d{1,9})/(?P<bottom>\d{1,9})|(?P<plain>\d*\.?\d+))"
    r"(?![\d:]?\d)"
)


@dataclass(frozen=True)
class Span:
    start: int
    end: int

    def inside(self, other: Span) -> bool:
        return other.start <= self.start and self.end <= other.end and self != other


def without_thinking(text: str) -> str:
    """Drop thinking tags, also one that never closes or that a chat template opened."""
    return _THINKING_END.sub("", _THINKING.sub("", text))


def _with_digits(text: str) -> str:
    parts = _NO_COUNT.split(re.sub(r"\ba hundred\b", "one hundred", text))
    parts[::2] = (alpha2digit(part, "en", threshold=0) for part in parts[::2])
    return "".join(parts)


def normalise(text: str) -> str:
    """Lower case, without accents or Markdown, with numbers as digits."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub(r"(?<=\d)(?=[²³])", "^", text)
    text = unicodedata.normalize("NFKD", text)
    text = "".join(c for c in text if not unicodedata.combining(c)).translate(_PLAIN).lower()
    text = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    text = re.sub(r"(?m)^[ \t]*[-*•#>]+[ \t]+(?=\S)", "", text)
    # "59. A /26 has..." is an answer; only a list that starts at 1 has markers to drop.
    if re.search(r"(?m)^[ \t*]*1[.)][ \t]+\S", text):
        text = re.sub(r"(?m)^[ \t*]*\d{1,2}[.)][ \t]+(?=\S)", "", text)
    text = re.sub(r"(?<=[\d)]) ?\* ?(?=[\d(])", " x ", text)
    text = re.sub(r"[*`]|(?<!\w)_+|_+(?!\w)", "", text)
    text = re.sub(r"\b([ap])\.m\b\.?|(?<=\d)([ap])\.m\b\.?", r"\1\2m", text)
    text = re.sub(r"\b(e\.g|i\.e|dr|mr|mrs|ms|st|vs|approx)\.", r"\1", text)
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    text = re.sub(r"(?<=\d):00(?= ?[ap]m\b)", "", text)
    text = re.sub(r" ?(?:°|\bdegrees?\b) ?", "° ", text)
    text = re.sub(r"° (c|f)(?:elsius|ahrenheit)\b", r"° \1", text)
    text = re.sub(r" ?\bper ?cent\b", "%", text)
    return re.sub(r"[ \t]+", " ", _with_digits(text)).strip()


@lru_cache(maxsize=4096)
def _phrase_pattern(phrase: str) -> re.Pattern[str]:
    text = normalise(phrase.rstrip("*"))
    tokens = re.findall(r"\d+(?:[.:]\d+)*|[^\W\d]+|[^\s\w-]|(?<!\S)-", text)
    if not tokens:
        return re.compile(re.escape(phrase.lower()))
    body = r"[ \-]*".join(map(re.escape, tokens))
    if tokens[0] == ".":
        # ".de" is no full stop before a word.
        body = body.replace(r"[ \-]*", "", 1)
    first, last = tokens[0][0], tokens[-1][-1]
    # Scripts written without spaces have no word boundary to look for.
    start = r"(?<!\d)(?<!\d[.:])" if first.isdigit() else r"(?<![a-z])" if first.isalpha() else ""
    if phrase.endswith("*"):
        end = r"\w*"
    elif last.isdigit():
        end = r"(?:\.0+)?(?![.:]?\d)"
    elif last.isalpha():
        end = r"(?:s|es|d|ed|ing)?(?![a-z])" if len(tokens[-1]) > 2 else r"(?![a-z])"
    else:
        end = ""
    return re.compile(start + body + end)


def find_phrase(phrase: str, text: str) -> list[Span]:
    """Where `phrase` stands in normalised `text`. A final `*` allows any word ending."""
    return [Span(*match.span()) for match in _phrase_pattern(phrase).finditer(text)]


def find_numbers(text: str) -> list[tuple[float, Span]]:
    """Every number in normalised `text`. Clock times are not numbers."""
    found = []
    for match in _NUMBER.finditer(text):
        if match["plain"]:
            value = float(match["plain"])
        elif int(match["bottom"]):
            value = int(match["whole"] or 0) + int(match["top"]) / int(match["bottom"])
        else:
            continue
        found.append((-value if match["sign"] else value, Span(*match.span())))
    return found
