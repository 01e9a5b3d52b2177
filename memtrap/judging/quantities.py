"""Compares a count, an amount or a time in an answer with a reference."""

import re
from typing import NamedTuple

from memtrap.judging.commitment import Finding, Rival, settle
from memtrap.judging.text import Span, find_numbers

_DAY = 86400.0
_SECONDS = {"sec": 1.0, "min": 60.0, "hour": 3600.0, "hr": 3600.0, "day": _DAY, "week": 7 * _DAY}
_SECONDS |= {"month": 30.4375 * _DAY, "year": 365.25 * _DAY, "decade": 3652.5 * _DAY}
_UNIT = re.compile(rf"[ -]?(?:more |full )?({'|'.join(_SECONDS)})(?:ond|ute)?s?\b( and a half)?")
_IN_WORDS = (
    (r"\bhalf an? (?=hour|day|year)", "0.5 "),
    (r"\ban? (?=(?:hour|day|week|month|year|decade)\b)", "1 "),
    # A rate, as in "50 hours a week".
    (r"(\d \w+|once|twice) 1 (?=hour|day|week|month|year)", r"\1 a "),
    (r"(?<=\d) and a half\b", ".5"),
    (r"\bonce\b", "1 times"),
    (r"\btwice\b", "2 times"),
    (r"\ba dozen\b", "12"),
    (r"(?<=\d)k\b", "000"),
)
_CLOCK = re.compile(r"(?<![\d:])(\d\d?)(?::(\d\d))? ?([ap]m)\b|(?<![\d:])(\d\d?):(\d\d)(?![\d:])")
_ROUGH = re.compile(r"\b(?:about|around|over|nearly|almost|approx\w*|roughly|than|least|under)\b")
_OTHER_UNIT = re.compile(r" ?(%|(?:kg|kilo|lb|pound|km|mile|[mgt]b|cm|inch|feet|ft|oz|ounce))")


class Quantity(NamedTuple):
    value: float
    span: Span
    # For a length of time, the seconds in its unit.
    seconds: float | None = None


def in_digits(text: str) -> str:
    for words, digits in _IN_WORDS:
        text = re.sub(words, digits, text)
    return text


def quantities(text: str) -> list[Quantity]:
    """In `in_digits` text. "1 year and 5 months" is one, in months."""
    found: list[Quantity] = []
    for value, span in find_numbers(text):
        if text.startswith(("st", "nd", "rd", "th"), span.end):
            continue
        if not (unit := _UNIT.match(text, span.end)):
            found.append(Quantity(value, span))
            continue
        value, seconds = value + 0.5 * bool(unit[2]), _SECONDS[unit[1]]
        if found and (larger := found[-1].seconds or 0) > seconds:
            before = found[-1]
            if text[before.span.end : span.start] in (" ", ", ", " and "):
                value += found.pop().value * larger / seconds
                span = Span(before.span.start, span.end)
        found.append(Quantity(value, Span(span.start, unit.end()), seconds))
    return found


def _agrees(wanted: Quantity, given: Quantity, off_by_one: bool) -> bool | None:
    if not (wanted.seconds and given.seconds) or wanted.seconds == given.seconds:
        return abs(given.value - wanted.value) <= off_by_one + 1e-9
    value = given.value * given.seconds / wanted.seconds
    if abs(value - wanted.value) < 1e-6:
        return True
    # One of them may be rounded to its unit.
    near = abs(value - wanted.value) <= max(1, given.seconds / wanted.seconds) / 2 + off_by_one
    return None if near else False


def compare_quantities(
    wanted: Quantity, reference: str, text: str, question: str, forgiving: bool
) -> Finding:
    """With `forgiving`, a count of days, weeks or months may be off by one."""
    if not wanted.seconds and (unit := re.search(r"how (?:many|much) (\w+)", question)):
        named = _UNIT.fullmatch(unit[1])
        wanted = wanted._replace(seconds=named and _SECONDS[named[1]])
    off_by_one = forgiving and _DAY <= (wanted.seconds or 0) <= _SECONDS["month"]
    every = quantities(text)
    verdicts = {each.span: _agrees(wanted, each, off_by_one) for each in every}
    asked = {value for value, _ in find_numbers(question)}
    others = [q for q in every if not verdicts[q.span] and (q.value not in asked or len(every) < 2)]
    name = f"{wanted.value:g}"
    units = {unit[1] for part in (reference, text) for unit in _units(part)}
    is_year = any(1900 < q.value < 2100 and not q.seconds for q in others) and wanted.seconds
    # A bare number beside a length of time is in the unit that the question names, if any.
    agreeing = [q for q in (wanted, *every) if verdicts.get(q.span, True)]
    mixed = {bool(q.seconds) for q in (wanted, *agreeing)}
    unlike = len(mixed) > 1 and not re.search(rf"\b(?:{'|'.join(_SECONDS)})|how old", question)
    if not every or is_year or unlike or len(units) > 1 or None in verdicts.values():
        return Finding(None, f"gives nothing that can be held against {name}")
    right = [span for span, agrees in verdicts.items() if agrees]
    is_near = others and abs(others[0].value - wanted.value) < 1
    if not right and is_near and _ROUGH.search(reference):
        return Finding(None, f"is near {name}")
    # A count's parts may follow it, but of what stands before, nothing says which is the answer.
    rivals = [
        Rival(q.span, f"{q.value:g}", of_trap=bool(right and q.span < right[0])) for q in others
    ]
    if right and any(re.fullmatch(r" ?(?:-|to) ?", _gap(text, q.span, right[0])) for q in others):
        return Finding(None, "gives a range")
    return settle(text, name, right, rivals, [])


def _gap(text: str, one: Span, other: Span) -> str:
    return text[min(one.end, other.end) : max(one.start, other.start)]


def _units(text: str) -> list[re.Match[str]]:
    return [unit for _, span in find_numbers(text) if (unit := _OTHER_UNIT.match(text, span.end))]


def clock_times(text: str) -> set[int]:
    """In minutes of the day."""
    return {
        (int(hour) % 12 + 12 * (half == "pm")) * 60 + int(minute or 0)
        if half
        else int(plain_hour) * 60 + int(plain_minute)
        for hour, minute, half, plain_hour, plain_minute in _CLOCK.findall(text)
    }


def compare_clocks(reference: str, text: str) -> Finding | None:
    """None if the reference is no time of day."""
    if not re.fullmatch(r"(?:at )?[\d:]+ ?[ap]m\.?", reference):
        return None
    wanted, given = clock_times(reference), clock_times(text)
    if given == wanted:
        return Finding(True)
    halves = {time % 720 for time in wanted} & {time % 720 for time in given}
    sure = given and (not halves or (len(given) == 1 and re.search(r"\d ?[ap]m\b", text)))
    return Finding(False if sure else None, f'is not plainly "{reference}"')
