"""Finds what a backend has added to the turns that it copied.

Escapes, ids, speakers and a turn's own date say nothing. Any other word may say that a rule has
ended, and so only a model can read the memory.
"""

from __future__ import annotations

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


class Additions(NamedTuple):
    own_words: list[str]
    # Keys, tags and names. They are harmless only while they do not tell two histories apart.
    labels: list[str]


def _is_day_of(date: str, time: datetime | None) -> bool:
    parts = (
        _MONTHS.get(part) or int(part) for part in re.findall(rf"\d+|{'|'.join(_MONTHS)}", date)
    )
    return time is not None and set(parts) <= {time.year, time.month, time.day}


def additions(memory: Memory, turns: Sequence[Turn]) -> Additions:
    index, text = index_of(tuple(turns)), unescaped(memory.text).casefold()
    copied = {run.turn for run in index.runs(text, set(memory.sources or ()))}
    # A chunk may begin or end with a few words of the turns beside those that it holds.
    near = [at for turn in copied for at in (turn - 1, turn, turn + 1) if 0 <= at < len(turns)]
    source = _SPEAKERS + index.letters_of(sorted({*near, *index.short_turns}))
    dated = [turns[at] for at in near or memory.sources or ()] or turns
    found = Additions([], [])

    def without_date(date: re.Match[str]) -> str:
        if squashed(date[0]) in (source if copied else index.letters):
            return date[0]
        if not any(_is_day_of(date[0], turn.time) for turn in dated):
            found.own_words.append(date[0])
        return "null "

    def without_label(label: re.Match[str]) -> str:
        name = next(filter(None, label.groups()))
        new = [word for word in words(name) if word not in source and word not in _HARMLESS]
        reverses = not label[5] and _REVERSES.search(" ".join(new))
        (found.own_words if reverses else found.labels).extend(new)
        return " "

    if not copied and squashed(text) in index.letters:
        return found
    text = _LABEL.sub(without_label, _DATE.sub(without_date, _ID.sub(" ", text)))
    said = [word for word in words(text) if not any(map(str.isdigit, word))]
    left = [word for word in said if squashed(word) not in source and word not in _HARMLESS]
    # Too short to be traced, it is still a copy if the history has it in one piece.
    if copied or not any(squashed(" ".join(some)) in index.letters for some in (said, left)):
        found.own_words.extend(left)
    return found
