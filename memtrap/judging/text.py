"""Puts answers and phrases in one spelling, and finds phrases and numbers in them."""

from __future__ import annotations

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import regex
from text_to_num import alpha2digit

# Kept from text2num: words that count nothing, hyphens that join no number, and the large units,
# so that the phrase "66" is found in "66 million". `find_numbers` scales by them.
_NO_COUNT = re.compile(
    r"((?:\b(?:the|this|that|which|no|each|any|every|new|old|other|right|last|first) one"
    r"|\b(?:first|second|third|\w+th|\w+s|nought|thousand|\w+illion))\b|[\n']"
    r"|(?<!ty)-|-(?!(?:one|two|three|four|five|six|seven|eight|nine)\b))"
)
_BOLD = re.compile(r"\*\*([^*\n]{1,200})\*\*")
_MOST_BOLD = 20
_NUMBER_OR_WORD = regex.compile(r"\d+(?:[.:]\d+)*|(?:[\p{L}\p{Nl}\p{No}_]\p{M}*)+")
# They are no accents: with them, a kana is another letter.
_VOICING = "\u3099\u309a"
_FUNCTION_WORDS = frozenset(
    """a about after again all also although am an and any are around as at be because been before
    being both but by can could d did do does for from get go goes had has have he her here hers him
    his how however i if in into is it its just ll m may me might must my of on onto or our out over
    re s she should so some t than that the their them then there these they this those though to
    too until up us use ve very was we were what when where which while who whom why will with would
    you your""".split()  # noqa: SIM905
)
_PLAIN = str.maketrans(
    {"\u2019": "'", "\u2018": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-", "\u2044": "/"}
    | {"\u2013": "-", "\u2010": "-", "\u2011": "-", "\u00d7": " x "}
)
_NUMBER = re.compile(
    r"(?<![\d.:/])(?P<sign>(?<![\w)%])-|minus (?<!\d minus )|negative )?[$£€]?"
    r"(?:(?:(?P<whole>\d{1,9}) )?(?P<top>\d{1,9})/(?P<bottom>\d{1,9})|(?P<plain>\d*\.?\d+))"
    r"(?![\d:]?\d)(?:[ -](?P<scale>thousand|million|billion|trillion)\b)?"
)
SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}


@dataclass(frozen=True, order=True)
class Span:
    start: int
    end: int

    def inside(self, other: Span) -> bool:
        return other.start <= self.start and self.end <= other.end and self != other

    def meets(self, other: Span | None) -> bool:
        return other is not None and self.start < other.end and other.start < self.end


def _with_digits(text: str) -> str:
    parts = _NO_COUNT.split(re.sub(r"\ba (?=(?:hundred|thousand|\w+illion)\b)", "one ", text))
    parts[::2] = (alpha2digit(part, "en", threshold=0) for part in parts[::2])
    return "".join(parts)


def normalise(text: str) -> str:
    """Lower case, without accents or Markdown, with numbers as digits."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub(r"(?<=\d)(?=[²³])", "^", text)
    text = unicodedata.normalize("NFKD", text)
    text = "".join(c for c in text if c in _VOICING or not unicodedata.combining(c))
    text = unicodedata.normalize("NFC", text).translate(_PLAIN).lower()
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
    found: list[tuple[float, Span]] = []
    last_scale = 1.0
    for match in _NUMBER.finditer(text):
        if match["plain"]:
            value = float(match["plain"])
        elif int(match["bottom"]):
            value = int(match["whole"] or 0) + int(match["top"]) / int(match["bottom"])
        else:
            continue
        scale, start = SCALES.get(match["scale"], 1.0), match.start()
        value *= -scale if match["sign"] else scale
        # "2 thousand and 50" is one number.
        joined = last_scale > 1 and start - found[-1][1].end < 6 and 0 < value < last_scale
        if joined and text[found[-1][1].end : start] in (" ", " and "):
            larger, span = found.pop()
            value, start = larger + math.copysign(value, larger), span.start
        found.append((value, Span(start, match.end())))
        last_scale = scale
    return found


def find_bold(raw: str, text: str) -> list[Span]:
    """Where normalised `text` has what is bold in `raw`. A heading such as "Answer:" is not."""
    found, at = [], 0
    for match in islice(_BOLD.finditer(raw), _MOST_BOLD):
        words = normalise(match[1])
        # Not in the middle of a word or number, nor an earlier mention of the same words.
        lead = normalise(raw[max(0, match.start() - 12) : match.start()])[-3:]
        pattern = re.compile(rf"{re.escape(lead)} ?((?<!\w){re.escape(words)})")
        place = pattern.search(text, max(0, at - 4)) or re.search(f"({re.escape(words)})", text)
        if place and words and ":" not in (words[-1], raw[match.end() : match.end() + 1]):
            found.append(Span(*place.span(1)))
            at = place.end()
    return found


def content_words(text: str) -> list[str]:
    words = _NUMBER_OR_WORD.findall(text)
    return [word for word in words if word not in _FUNCTION_WORDS]
