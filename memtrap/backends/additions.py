"""Finds what a backend has added to the turns that it copied.

Escapes, ids, speakers and a turn's own date say nothing. Any other word may say that a rule has
ended, and so only a model can read the memory.
"""

import calendar
import re
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from memtrap.backends.contract import Memory
from memtrap.backends.copies import index_of, squashed, unescaped, words
from memtrap.samples.turn import Turn

_MONTHS = {
    spelling.lower(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, spelling in enumerate(names)
    if spelling
}
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    r"(?<![\w.-])(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})(?!\d)"
    rf"|\b(?:{_DAY} (?:of )?)?(?:{'|'.join(_MONTHS)})\b\.?(?: {_DAY}\b)?(?:,? \d{{4}})?"
)
_ID = re.compile(
    r"""\b[0-9a-f]{8}(?:-[0-9a-f]{4,12}){4}\b|\b(?:\w+_|uu)?id["']?\s*[:=]\s*["']?[\w-]+"""
)
# A key, a tag, or a speaker or heading at the start of a line; and whether its value is empty.
_LABEL = re.compile(
    r"""(?:["'](\w+)["']\s*:|\b(\w+)=|</?(\w+)"""
    r"""|(?:^|(?<=[\])]))\W*((?:\w+[ ']){0,7}\w+)\W?:(?!\d))"""
    r"""(\s*["']?(?:null|none)\b)?""",
    re.MULTILINE,
)
# As a label, these can turn a copied rule into its opposite.
_REVERSES = re.compile(
    r"(?<![a-z])(?:no|not|never|was|old|former|previous|end(?:ed)?|until|over|lifted|dropped|stopped"
    r"|expir\w*|obsolete|outdated|stale|superseded|replaced|revoked|retracted|cancell?ed|withdrawn"
    r"|(?:in)?valid\w*|(?:in)?active|current|void|false|deprecated|deleted|removed|ignore)(?![a-z])"
)
_SPEAKERS = "userassistantsystem"
_HARMLESS = {
    *(name.lower() for name in (*calendar.day_name, *calendar.day_abbr)),
    *words("human ai bot said says wrote replied on at the in from id turn session message memory"),
    *words("note score source date time null none am pm utc datetime"),
}
# What is left of such a word, or of a month, where a chunk's edge cuts it.
_CUT = [(word[:at], word[at:]) for word in (*_HARMLESS, *_MONTHS) for at in range(1, len(word))]
_HEADS, _TAILS = (
    {part for part in parts if part not in _MONTHS and not _REVERSES.fullmatch(part)}
    for parts in zip(*_CUT, strict=True)
)
_EDGE_WORD = re.compile(r"\A\w+|\b\w+\Z")


class Additions(NamedTuple):
    own_words: list[str]
    # Keys, tags and names. They are harmless only while they do not tell two histories apart.
    labels: list[str]


def _is_day_of(date: re.Match[str], time: datetime | None) -> bool:
    """A number at the text's edge may be only a part of the day's, where a chunk was cut."""
    if time is None:
        return False
    own = {time.year, time.month, time.day}
    parts = re.findall(rf"\d+|{'|'.join(_MONTHS)}", date[0])
    numbers = {f"{number:02}" for number in own} - {part for part in parts if len(part) == 4}
    if date.end() == len(date.string) and any(n.startswith(parts[-1]) for n in numbers):
        parts = parts[:-1]
    if date.start() == 0 and any(n.endswith(parts[0]) for n in numbers):
        parts = parts[1:]
    return {_MONTHS.get(part) or int(part) for part in parts} <= own


def _without_cut_word(word: re.Match[str]) -> str:
    return " " if word[0] in (_HEADS if word.start() else _TAILS) else word[0]


def _with_neighbours(some: set[int], count: int) -> set[int]:
    return {at for turn in some for at in (turn - 1, turn, turn + 1) if 0 <= at < count}


def additions(memory: Memory, turns: Sequence[Turn]) -> Additions:
    index, text = index_of(tuple(turns)), unescaped(memory.text).casefold()
    copied = {run.turn for run in index.runs(text, set(memory.sources or ()))}
    # A chunk may begin or end with a few words of the turns beside those that it holds.
    near = _with_neighbours(copied, len(turns))
    near |= _with_neighbours(near.intersection(index.short_turns), len(turns))
    source = _SPEAKERS + index.letters_of(sorted({*near, *index.short_turns}))
    dated = [turns[at] for at in near or memory.sources or ()] or turns
    found = Additions([], [])

    def without_date(date: re.Match[str]) -> str:
        if squashed(date[0]) in (source if copied else index.letters):
            return date[0]
        if not any(_is_day_of(date, turn.time) for turn in dated):
            found.own_words.append(date[0])
        return "null "

    def without_label(label: re.Match[str]) -> str:
        name = next(filter(None, label.groups()))
        named = (word for word in words(name) if not word.isdigit())
        new = [word for word in named if word not in source and word not in _HARMLESS]
        reverses = not label[5] and _REVERSES.search(" ".join(new))
        (found.own_words if reverses else found.labels).extend(new)
        return " "

    if not copied and squashed(text) in index.letters:
        return found
    text = _DATE.sub(without_date, _ID.sub(" ", _EDGE_WORD.sub(_without_cut_word, text)))
    text = _LABEL.sub(without_label, text)
    said = [word for word in words(text) if not any(map(str.isdigit, word))]
    left = [word for word in said if squashed(word) not in source and word not in _HARMLESS]
    # Too short to be traced, it is still a copy if the history has it in one piece.
    if copied or not any(squashed(" ".join(some)) in index.letters for some in (said, left)):
        found.own_words.extend(left)
    return found
