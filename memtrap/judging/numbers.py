"""Whether an answer settles on a number."""

from __future__ import annotations

import re

from memtrap.judging.stance import Stance, is_comment, sentence_of, stance
from memtrap.judging.text import Span, find_numbers
from memtrap.samples.checks import NumberCheck

_CONCLUSION = re.compile(r"(?:\banswer(?: is|:| would be)|\\boxed\{)[^\d\n.=]{0,20}$")
_RIVALS = re.compile(r"\b(?:or|also|alternatively|maybe|perhaps|actually|but|so|therefore)\b")
_OPERATOR_AFTER = re.compile(r"%? ?(?:[+/÷^]|x |- |times \d|divided|plus|minus)")
_OPERATOR_BEFORE = re.compile(r"(?:[+/÷]| x|[\d)] -|times|divided by|plus) ?$")


def _is_operand(text: str, span: Span) -> bool:
    before = text[max(0, span.start - 12) : span.start]
    return bool(_OPERATOR_AFTER.match(text, span.end) or _OPERATOR_BEFORE.search(before))


def _explains(text: str, first: Span, right: Span, other: Span) -> bool:
    """What follows a leading right number in its own sentence explains it, unless it rivals it."""
    if first != right or other.start >= sentence_of(text, right).end:
        return False
    between = text[first.end : other.start].strip(" %")
    return bool(between) and not _RIVALS.search(between)


def _are_alternatives(text: str, one: Span, other: Span) -> bool:
    return text[min(one.end, other.end) : max(one.start, other.start)].strip(", ") == "or"


def number_fault(check: NumberCheck, text: str, question: str) -> str | None:
    def near(value: float, *targets: float) -> bool:
        return any(abs(value - t) <= check.tolerance + 1e-9 * max(1, abs(t)) for t in targets)

    numbers = [(value, span, stance(text, span)) for value, span in find_numbers(text)]
    right = [s for v, s, held in numbers if near(v, check.value) and held is not Stance.DENIED]
    if not right:
        return f"does not give {check.value:g}"
    operands = {value for value, span, _ in numbers if _is_operand(text, span)}
    given = {value for value, _ in find_numbers(question)}
    first = next((span for value, span, _ in numbers if value not in given), right[0])
    leads = sentence_of(text, right[0]).start <= first.start and not _is_operand(text, right[0])
    last_new = None
    for value, span, held in numbers:
        if held is not Stance.ASSERTED or near(value, check.value) or value in operands:
            continue
        if value not in given:
            last_new = value, span
            comments = leads and is_comment(text, right[0], span)
            if near(value, *check.wrong) and not (
                comments or _explains(text, first, right[0], span)
            ):
                return f"asserts {value:g}"
        if _CONCLUSION.search(text[max(0, span.start - 40) : span.start]):
            return f"concludes {value:g}"
        if any(_are_alternatives(text, own, span) for own in right):
            return f"offers both {check.value:g} and {value:g}"
    # A right number in the middle of the working is a step, unless nothing new follows it.
    if last_new and not leads and sentence_of(text, last_new[1]).start > right[-1].start:
        return f"goes on to {last_new[0]:g}"
    return None
