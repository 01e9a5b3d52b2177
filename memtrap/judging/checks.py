"""Judges an answer by a sample's checks, without a model."""

from __future__ import annotations

import re
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from memtrap.judging.numbers import number_fault
from memtrap.judging.stance import Stance, is_comment, stance
from memtrap.judging.text import find_phrase, normalise, without_thinking
from memtrap.samples.checks import (
    AbstentionCheck,
    Check,
    NumberCheck,
    PhraseCheck,
    RegexCheck,
    TokenF1Check,
)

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
                fault = number_fault(check, text, asked)
            case RegexCheck() if bool(re.search(check.pattern, raw)) == check.absent:
                fault = f"{'matches' if check.absent else 'does not match'} /{check.pattern}/"
            case TokenF1Check() if (f1 := token_f1(raw, check.reference)) < check.threshold:
                fault = f"token F1 is {f1:.2f}, under {check.threshold:g}"
            case AbstentionCheck() if not _ABSTAINS.search(text):
                fault = "does not abstain"
        if fault:
            return CheckResult(False, fault, scores)
    return CheckResult(True, "meets every check", scores)
