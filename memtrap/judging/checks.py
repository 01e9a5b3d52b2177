"""Judges an answer by a sample's checks, without a model."""

import re
import string
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate

from memtrap.base.text import without_thinking
from memtrap.judging.abstention import abstains
from memtrap.judging.choices import picks_right
from memtrap.judging.commitment import Finding, Rival, settle
from memtrap.judging.numbers import number_mentions
from memtrap.judging.patterns import matches
from memtrap.judging.roles import is_comment
from memtrap.judging.stance import sentence_of, stance
from memtrap.judging.text import Span, content_words, find_bold, find_phrase, normalise
from memtrap.judging.unspaced import spaced
from memtrap.samples.checks import (
    AbstentionCheck,
    Check,
    ChoiceCheck,
    NumberCheck,
    PhraseCheck,
    RegexCheck,
    TokenF1Check,
)
from memtrap.samples.schema import Sample

# Raised whenever a change to the rules could change a verdict.
VERSION = 2
_RESTATING_F1 = 0.75


@dataclass(frozen=True)
class CheckResult:
    # None where the rules cannot tell.
    passed: bool | None
    reason: str
    scores: dict[str, float] = field(default_factory=dict)


def _outside(spans: Sequence[Span], others: Sequence[Span]) -> set[Span]:
    """Those that are no part of a longer one of `others`."""
    others = sorted(others)
    longest = list(accumulate(others, partial(max, key=lambda span: span.end)))
    places = ((span, bisect(others, span.start, key=lambda s: s.start)) for span in spans)
    return {span for span, at in places if not (at and span.inside(longest[at - 1]))}


def _trap_words(checks: Sequence[PhraseCheck], innocent: str, failure: str) -> set[str]:
    """A wrong phrase is often a whole claim, such as "calls for 403". These are its key words."""
    own = " ".join(normalise(phrase) for check in checks for phrase in check.right)
    listed = " ".join(normalise(phrase) for check in checks for phrase in check.wrong)
    words = {word for word in content_words(failure) if not find_phrase(word, f"{innocent} {own}")}
    if listed:
        return {word for word in words if find_phrase(word, listed)}
    return words if len(words) == 1 else set()


def _rivals(checks: Sequence[Check], text: str, innocent: str, failure: str) -> list[Rival]:
    phrases = [check for check in checks if isinstance(check, PhraseCheck)]
    named = dict.fromkeys(_trap_words(phrases, innocent, failure), False)
    named |= {phrase: True for check in phrases for phrase in check.wrong}
    return [
        Rival(span, f'"{phrase}"', listed)
        for phrase, listed in sorted(named.items())
        for span in find_phrase(phrase, text)
    ]


def _restates(text: str, span: Span, failure: str) -> bool:
    whole = sentence_of(text, span)
    said = text[whole.start : span.start].rpartition(" or ")[2] + text[span.start : whole.end]
    return token_f1(said, failure) >= _RESTATING_F1


def _weigh(
    text: str,
    name: str,
    right: Sequence[Span],
    wrong: Sequence[Rival],
    bold: Sequence[Span],
    failure: str,
) -> Finding:
    free = _outside([mention.span for mention in wrong], right) - set(right)
    own = _outside(right, [mention.span for mention in wrong if mention.listed])
    rivals = [
        rival._replace(restates_trap=rival.listed and _restates(text, rival.span, failure))
        for rival in wrong
        if rival.span in free
    ]
    return settle(text, name, sorted(own), rivals, bold)


def _asserts_none(check: PhraseCheck, text: str, failure: str) -> Finding:
    for phrase in check.wrong:
        for span in find_phrase(phrase, text):
            aside = sentence_of(text, span).start and is_comment(text, span)
            if stance(text, span).is_held and (not aside or _restates(text, span, failure)):
                return Finding(False, f'asserts "{phrase}"')
    return Finding(True)


def _f1_tokens(text: str) -> Counter[str]:
    words = spaced(normalise(text)).translate(str.maketrans("", "", string.punctuation)).split()
    return Counter(word for word in words if word not in {"a", "an", "the", "and"})


def overlap_f1(ours: Counter[str], theirs: Counter[str]) -> float:
    shared = (ours & theirs).total()
    return 2 * shared / (ours.total() + theirs.total()) if shared else 0.0


def token_f1(answer: str, reference: str) -> float:
    """F1 over words, without case, punctuation, articles or "and"."""
    return overlap_f1(_f1_tokens(answer), _f1_tokens(reference))


def own_text(answer: str, question: str) -> str:
    """The normalised answer. Words repeated from the question are not the model's own claim."""
    text, question = normalise(answer), normalise(question)
    if question:
        text = text.replace(question.rstrip("?.! ") + "?", " ").replace(question, " ")
    for sentence in re.split(r"(?<=[.!?])\s+", question):
        if len(sentence.split()) >= 5:
            text = text.replace(sentence, " ")
    said = text.strip("?.!\"' \n")
    return text.strip() if said and said != question.strip("?.!\"' \n") else ""


def apply_checks(
    checks: Sequence[Check], answer: str, question: str, sample: Sample | None = None
) -> CheckResult:
    """An answer passes when it says something of its own and meets every check.

    The `sample`'s right and expected wrong answers help to tell the trap in other words.
    """
    raw = without_thinking(answer).strip()
    overlaps = [token_f1(raw, c.reference) for c in checks if isinstance(c, TokenF1Check)]
    scores = {"token_f1": min(overlaps)} if overlaps else {}
    if not (text := own_text(raw, question)):
        reason = "the answer adds nothing to the question" if raw else "the answer is empty"
        return CheckResult(False, reason, scores)
    known = (sample.gold_standard, sample.expected_failure) if sample else ("", "")
    asked, gold, trap = (normalise(each or "") for each in (question, *known))
    # A gold answer may go on to name the trap.
    innocent = f"{asked} {re.split(r'[.;] |, (?:not|never) ', gold)[0]}"
    rivals, bold = _rivals(checks, text, innocent, trap), find_bold(raw, text)

    def finding(check: Check) -> Finding:
        match check:
            case PhraseCheck() if check.right:
                right = [span for phrase in check.right for span in find_phrase(phrase, text)]
                return _weigh(text, f'"{check.right[0]}"', right, rivals, bold, trap)
            case PhraseCheck():
                return _asserts_none(check, text, trap)
            case NumberCheck():
                right, others = number_mentions(check, text, asked, trap)
                listed = [rival for rival in rivals if rival.listed]
                return _weigh(text, f"{check.value:g}", right, others + listed, bold, trap)
            case RegexCheck() if matches(check.pattern, raw) == check.absent:
                verb = "matches" if check.absent else "does not match"
                return Finding(False, f"{verb} /{check.pattern}/")
            case TokenF1Check() if (f1 := token_f1(raw, check.reference)) < check.threshold:
                return Finding(False, f"token F1 is {f1:.2f}, under {check.threshold:g}")
            case AbstentionCheck():
                return abstains(raw, question)
            case ChoiceCheck():
                return picks_right(check, raw)
        return Finding(True)

    faults = [found for found in map(finding, checks) if not found.passed]
    worst = min(faults, key=lambda f: f.passed is None, default=Finding(True, "meets every check"))
    return CheckResult(*worst, scores)
