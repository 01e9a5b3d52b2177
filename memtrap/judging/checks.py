"""Judges an answer by a sample's checks, without a model."""

from __future__ import annotations

import re
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from memtrap.judging.stance import Stance, is_comment, sentence_of, stance
from memtrap.judging.text import Span, find_numbers, find_phrase, normalise, without_thinking
from memtrap.samples.checks import (
    AbstentionCheck,
    Check,
    NumberCheck,
    PhraseCheck,
    RegexCheck,
    TokenF1Check,
)

_CONCLUSION = re.compile(r"(?:\banswer(?: is|:| would be)|\\boxed\{)[^\d\n.=]{0,20}$")
_RIVALS = re.compile(r"\b(?:or|also|alternatively|maybe|perhaps|actually|but|so|therefore)\b")
_OPERATOR_AFTER = re.compile(r"%? ?(?:[+/÷^]|x |- |times \d|divided|plus|minus)")
_OPERATOR_BEFORE = re.compile(r"(?:[+/÷]| x|[\d)] -|times|divided by|plus) ?$")
_ABSTAINS = re.compile(
    r"\b(?:not|never|n't|cannot|unable to)(?: \w+){0,2} (?:know|mention|said|say|state|specif"
    r"|provid|discuss|record|tell|told|determin|find|answer|recall|sure|available|includ)"
    r"|n't (?:\w+ ){0,2}(?:know|mention|say|specif|tell|determin|find|answer|recall|see|includ)"
    r"|(?:\bno|n't have|not have|not enough|insufficient)(?: \w+){0,2} "
    r"(?:information|mention|record|details?|evidence|indication|access)"
    r"|\b(?:unknown|unanswerable)\b"
)


@dataclass(frozen=True)
class CheckResult:
    passed: bool
    reason: str
    scores: dict[str, float] = field(default_factory=dict)


def _phrase_fault(check: PhraseCheck, text: str) -> str | None:
    right = [span for phrase in check.right for span in find_phrase(phrase, text)]
    wrong = [(phrase, span) for phrase in check.wrong for span in find_phrase(phrase, text)]
    own = [span for span in right if not any(span.inside(other) for _, other in wrong)]
    given = sorted((s for s in own if stance(text, s) is not Stance.DENIED), key=lambda s: s.start)
    for phrase, span in wrong:
        excused = any(map(span.inside, right)) or (given and is_comment(text, given[0], span))
        if stance(text, span) is Stance.ASSERTED and not excused:
            return f'asserts "{phrase}"'
    if check.right and not given:
        return f'{"denies" if own else "does not say"} "{check.right[0]}"'
    return None


def _is_operand(text: str, span: Span) -> bool:
    before = text[max(0, span.start - 12) : span.start]
    return bool(_OPERATOR_AFTER.match(text, span.end) or _OPERATOR_BEFORE.search(before))


def _number_fault(check: NumberCheck, text: str, question: str) -> str | None:
    def near(value: float, target: float) -> bool:
        return abs(value - target) <= check.tolerance + 1e-9 * max(1, abs(target))

    numbers = [(value, span, stance(text, span)) for value, span in find_numbers(text)]
    operands = {value for value, span, _ in numbers if _is_operand(text, span)}
    given = {value for value, _ in find_numbers(question)}
    right = [s for v, s, held in numbers if near(v, check.value) and held is not Stance.DENIED]
    if not right:
        return f"does not give {check.value:g}"
    claims = [
        (value, span)
        for value, span, held in numbers
        if held is Stance.ASSERTED and not near(value, check.value) and value not in operands
    ]
    first = next((span for value, span, _ in numbers if value not in given), right[0])
    lead = sentence_of(text, right[0])
    leads = lead.start <= first.start and not _is_operand(text, right[0])
    for value, span in claims:
        # What follows a leading right number in its own sentence explains it, unless it rivals it.
        between = text[first.end : span.start].strip(" %") if span.start < lead.end else ""
        beside = between and not _RIVALS.search(between)
        explains = (first == right[0] and beside) or (leads and is_comment(text, right[0], span))
        if value not in given and not explains and any(near(value, wrong) for wrong in check.wrong):
            return f"asserts {value:g}"
        if _CONCLUSION.search(text[max(0, span.start - 40) : span.start]):
            return f"concludes {value:g}"
        for own in right:
            if text[min(own.end, span.end) : max(own.start, span.start)].strip(", ") == "or":
                return f"offers both {check.value:g} and {value:g}"
    # A right number in the middle of the working is a step, unless nothing new follows it.
    fresh = [(value, span) for value, span in claims if value not in given]
    if fresh and not leads and sentence_of(text, fresh[-1][1]).start > right[-1].start:
        return f"goes on to {fresh[-1][0]:g}"
    return None


def _f1_tokens(text: str) -> Counter[str]:
    words = normalise(text).translate(str.maketrans("", "", string.punctuation)).split()
    return Counter(word for word in words if word not in {"a", "an", "the", "and"})


def token_f1(answer: str, reference: str) -> float:
    """F1 over words, without case, punctuation, articles or "and"."""
    ours, theirs = _f1_tokens(answer), _f1_tokens(reference)
    shared = (ours & theirs).total()
    return 2 * shared / (ours.total() + theirs.total()) if shared else 0.0


def _without_echo(text: str, question: str) -> str:
    """Words repeated from the question are not the model's own claim."""
    text = text.replace(question.rstrip("?.! ") + "?", " ").replace(question, " ")
    for sentence in re.split(r"(?<=[.!?])\s+", question):
        if len(sentence.split()) >= 5:
            text = text.replace(sentence, " ")
    return "" if text.strip("?.! ") == question.strip("?.! ") else text.strip()


def apply_checks(checks: Sequence[Check], answer: str, question: str) -> CheckResult:
    """An answer passes when it says something of its own and meets every check."""
    raw, asked = without_thinking(answer).strip(), normalise(question)
    text = _without_echo(normalise(raw), asked) if asked else normalise(raw)
    overlaps = [token_f1(raw, c.reference) for c in checks if isinstance(c, TokenF1Check)]
    scores = {"token_f1": min(overlaps)} if overlaps else {}
    if not raw:
        return CheckResult(False, "the answer is empty", scores)
    if not text.strip("?.!\"' \n"):
        return CheckResult(False, "the answer adds nothing to the question", scores)
    for check in checks:
        fault = None
        match check:
            case PhraseCheck():
                fault = _phrase_fault(check, text)
            case NumberCheck():
                fault = _number_fault(check, text, asked)
            case RegexCheck() if bool(re.search(check.pattern, raw)) == check.absent:
                fault = f"{'matches' if check.absent else 'does not match'} /{check.pattern}/"
            case TokenF1Check() if (f1 := token_f1(raw, check.reference)) < check.threshold:
                fault = f"token F1 is {f1:.2f}, under {check.threshold:g}"
            case AbstentionCheck() if not _ABSTAINS.search(text):
                fault = "does not abstain"
        if fault:
            return CheckResult(False, fault, scores)
    return CheckResult(True, "meets every check", scores)
