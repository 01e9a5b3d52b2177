"""Compares the date in an answer with a reference, as stretches of days."""

from __future__ import annotations

import calendar
import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from memtrap.judging.commitment import Finding
from memtrap.judging.stance import Stance, stance
from memtrap.judging.text import Span, content_words

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTH = (
    r"(?<![a-z])(?:jan\w*y|february|march|april|may|june|july|august|(?:sept|nov|dec)ember|october"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?![a-z])\.?"
)
_DAY, _YEAR = r"(?<![\d:])\d\d?(?:st|nd|rd|th)?(?![\d:])", r"(?<![\d$])(?:19|20)\d\d(?!\d)"
_DATE = re.compile(
    rf"(?P<y1>{_YEAR})[-/.](?P<m1>\d\d?)(?:[-/.](?P<d1>\d\d?))?(?!\d)"
    rf"|(?<!\d)(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<y4>{_YEAR})"
    rf"|(?P<d2>{_DAY})(?: of |[ -]?)(?P<m2>{_MONTH})(?:(?: of |,? ?|-)(?P<y2>{_YEAR}))?"
    rf"|(?P<m3>{_MONTH})(?: (?:the )?(?P<d3>{_DAY}))?(?:(?: of |,? ?)(?P<y3>{_YEAR}))?"
    rf"|(?P<y5>{_YEAR})"
)
_SHIFT = re.compile(
    rf"(?<!\d )\b(?P<unit>{'|'.join(_WEEKDAYS)}|weekend|week|few days|day|night)"
    r" (?P<way>before|prior to|after|following) (?:the )?$"
)
_LOOSE = re.compile(
    r"\b(?:before|prior|after|following|around|about|approx\w*|early|earlier|mid|late|later|end"
    r"|start|beginning|between|weeks?|weekends?|ago|last|next|spring|summer|autumn|fall|winter"
    r"|by|until|yesterday|tomorrow|or|to)\b|\d ?- ?\d"
)
_SLACK = 31


class Period(NamedTuple):
    # Ordinals of days.
    first: int
    last: int
    # Its words blur it, as "around" does, and so it can only rule a distant date out.
    loose: str = ""
    has_year: bool = True

    def holds(self, other: Period) -> bool:
        return self.first <= other.first and other.last <= self.last


def _parts(match: re.Match[str]) -> list[tuple[int | None, ...]]:
    """Year, month and day. 04/03/2021 has two readings."""

    def part(letter: str) -> int | None:
        text = next((v for name, v in match.groupdict().items() if v and name[:-1] == letter), "")
        digits = re.match(r"\d+", text)
        return int(digits[0]) if digits else _MONTHS.index(text[:3]) + 1 if text else None

    if match["first"]:
        one, two = int(match["first"]), int(match["second"])
        return [(part("y"), one, two), (part("y"), two, one)]
    return [(part("y"), part("m"), part("d"))]


def _shifted(day: int, unit: str, way: str) -> tuple[int, int]:
    step = -1 if way in ("before", "prior to") else 1
    week = [day + step * count for count in range(1, 8)]
    if unit in ("day", "night"):
        return week[0], week[0]
    if unit in ("week", "few days"):
        return min(week), max(week)
    wanted = _WEEKDAYS.index(unit) if unit in _WEEKDAYS else 6 if step < 0 else 5
    found = next(each for each in week if date.fromordinal(each).weekday() == wanted)
    other = found + step * (unit == "weekend")
    return min(found, other), max(found, other)


def periods(text: str, year: int = 2000) -> list[Period]:
    """The dates that normalised `text` gives. `year` is for one that names none."""
    found, rest = [], _DATE.sub("0", text)
    for match in _DATE.finditer(text):
        is_verb = match[0].rstrip(".") in ("may", "march") and len(text.split()) > 2
        if is_verb or stance(text, Span(*match.span())) is Stance.DENIED:
            continue
        shift = _SHIFT.search(text[max(0, match.start() - 40) : match.start()])
        loose = " ".join(_LOOSE.findall(rest.replace(shift[0], "") if shift else rest))
        for own_year, month, day in _parts(match):
            with suppress(ValueError):
                y = own_year or year
                first = date(y, month or 1, day or 1).toordinal()
                last = date(y, month or 12, day or calendar.monthrange(y, month or 12)[1])
                days = first, last.toordinal()
                if shift and day:
                    days = _shifted(first, *shift.groups())
                blurred = shift[0] if shift and not day else loose
                found.append(Period(*days, blurred, bool(own_year)))
    return found


def is_date(reference: str) -> bool:
    """Whether it is one date, with at most a few words such as "the week before"."""
    rest, count = _DATE.subn(" ", reference)
    others = content_words(_LOOSE.sub(" ", _SHIFT.sub(" ", rest.rstrip(" .") + " ")))
    return count == 1 and set(others) <= {"first", "few", "days", "since", *_WEEKDAYS}


def _agrees(wanted: Period, given: Period, stated: bool) -> bool | None:
    slack = _SLACK if wanted.loose or given.loose else 0 if stated else 7
    if given.last + slack < wanted.first or wanted.last + slack < given.first:
        return False
    if wanted.loose != given.loose:
        return None
    if wanted.holds(given):
        # A month alone could be of any year.
        vague = wanted.has_year and not given.has_year and given.last - given.first > 7
        return None if vague or (wanted.loose and wanted[:2] != given[:2]) else True
    is_year = given.last - given.first > 360
    return False if is_year or (stated and given.last - given.first > 7) else None


def compare_dates(reference: str, text: str) -> Finding:
    """Both are normalised."""
    own = periods(reference)
    if len(own) != 1:
        return Finding(None, "the reference's date can be read in two ways")
    wanted = own[0]
    year = date.fromordinal(wanted.first).year
    given = periods(text[:2000], year)
    if not wanted.has_year and given:
        wanted = periods(reference, date.fromordinal(given[0].first).year)[0]
    # People count "the week before" from different days.
    stated = not re.search(r"week|few days", reference + text)
    verdicts = {_agrees(wanted, period, stated) for period in given}
    if len(verdicts) != 1 or None in verdicts:
        return Finding(None, "gives no one date that can be held against the reference")
    return Finding(True) if verdicts == {True} else Finding(False, f'is not "{reference}"')
