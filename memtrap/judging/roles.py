"""The part that a mention plays in an answer: an offer, a step of the working, or a comment."""

import re

from memtrap.judging.stance import CLAUSE_BREAK, sentence_of
from memtrap.judging.text import Span

_FEW_WORDS = r"(?:,? [\w'$°%-]+){0,%d},? [\"$£€]?$"
_ADVICE = (
    r"use|go (?:with|for|up to)|stick (?:to|with)|follow|choose|pick|try|write|enter|type|put|pour"
    r"|take|set|give|add|apply|order|press|print|call|say|run|make it|do"
)
_ORDER = re.compile(rf"(?:so |just |then )?(?:{_ADVICE}|\w+(?= (?:some|it|them|the|your) ))\b")
_OFFERED_BEFORE = re.compile(
    r"(?:^or\b|\b(?:either|also|alternatively|otherwise|maybe|perhaps|actually|really|instead"
    r"|therefore|thus|hence|altogether|should|must|recommend|suggest|you (?:need|owe|want))\b"
    rf"|(?:^|[,;:] |\b(?:so|but|and|then|just) )(?:{_ADVICE})\b"
    r"|\b(?:answer|total|result)(?: is|:| of)|\\boxed\{|\bthat (?:makes|gives|leaves|comes to))"
    + _FEW_WORDS.replace("%d", "4")
    + r"|(?:^|\b(?:so|but|and) )(?:it is|it's|that is|that's) (?:an? |the |about )?[\"$£€]?$"
)
_OFFERED_AFTER = re.compile(
    r"(?: [\w'°%]+){0,3}? (?:also|too(?! \w)|as well|is fine)\b|(?: \w+)? instead(?! of)"
)
_OR = re.compile(r"\S*(?: \w+)?,? or(?: \w+){0,2} \W?")
_OR_BEFORE = re.compile(r"\bor (?:[\w'-]+ ){0,3}[\"$£€]?$")
_CONCLUDES = re.compile(
    r"\b(?:so|but|yet|however|therefore|leaving|meaning|which (?:means|makes))\b"
)
_CONCEDES = re.compile(
    r"\b(?:normally|usually|ordinarily|typically|generally|in general|traditionally|technically"
    r"|would|although|though|while)\b"
)
_RETRACTS = re.compile(
    r"\b(?:wrong|incorrect|mistake\w*|error|myth|false|unsafe|dangerous\w*|out of date|outdated"
    r"|backwards"
    r"|(?:is|was|are|were) (?:far |much )?too \w+)\b"
)
_COMMENTS = re.compile(
    r"\b(?:earlier|previous\w*|whereas|unlike|would|said|told|gave|notes?|you (?:used?|heard)"
    r"|we did"
    r"|was|were|(?:is|are) (?:only|just)|(?:\w+ed|grew|rose|fell|went)(?: [\w-]+){0,4} from"
    r"|(?:^|so )(?:leave|save|keep|reserve)|by contrast|on the other hand|the same \w+ as|the one"
    r"|(?:smaller|larger|bigger|lower|higher|more|less|fewer|different|rather) (?:than|from)"
    r"|for (?:the|your|that) \w+)\b|'d\b|n't\b"
)
# The mention heads its clause, or follows only a few words such as "the" or "adding up to".
_SUBJECT_BEFORE = re.compile(
    r"(?:^|[;,(] ?|\b(?:and|but|while|whereas|since|because|as|with) )\W*"
    r"(?:(?P<doing>(?:\w+ly |just )?\w+ing(?: [\w'%$/.]+){0,10} )"
    r"|(?:the|an?|your|that|those|their|his|her|\w+'s)(?: [\w'-]+){0,3} )?[\"$£€+]?$"
)
_DOUBTS = re.compile(r"\b(?:would|only|just for|wrong|mistake\w*|myth|outdated)\b|n't\b")
_PREDICATE = re.compile(r"\b(?:is|are|was|were|be|equals?|means?|gives?|makes?)\b|'s (?:an?|the)\b")
_VERB_AFTER = re.compile(r"\S*(?: \S+){2}")
_WORKING = re.compile(
    r"=|\b(?:plus|minus|times|then|after|leav\w+|giv\w+|mak\w+|total\w*|add\w*|tak\w+|com\w+ to)\b"
)


def _around(text: str, span: Span, earliest: int = 0) -> tuple[str, str]:
    sentence = sentence_of(text, span)
    return text[max(sentence.start, earliest) : span.start].lstrip(), text[span.end : sentence.end]


def in_one_clause(text: str, one: Span, other: Span) -> bool:
    first, last = sorted((one, other))
    near = sentence_of(text, first).end >= last.end
    return near and not CLAUSE_BREAK.search(text, first.end, last.start)


def _is_subject(text: str, span: Span) -> bool:
    before, after = _around(text, span)
    # What opens the whole answer is the answer.
    if span.start <= len(before) + 1 and len(before.split()) <= 3:
        return False
    subject = _SUBJECT_BEFORE.search(before)
    plain = subject and (subject["doing"] or not _PREDICATE.search(subject[0]))
    return bool(plain and _VERB_AFTER.match(after))


def is_comment(text: str, span: Span) -> bool:
    """Whether its sentence talks about `span`: "The 3 cm in your notes is for seedlings"."""
    sentence = " ".join(_around(text, span))
    return bool(_RETRACTS.search(sentence) or _COMMENTS.search(sentence)) or _is_subject(text, span)


def is_remark(text: str, span: Span) -> bool:
    """As `is_comment`, but by its own clause alone."""
    before, after = _around(text, span)
    clause = f"{CLAUSE_BREAK.split(before)[-1]} {CLAUSE_BREAK.split(after)[0]}"
    return bool(_DOUBTS.search(clause)) or _is_subject(text, span)


def is_advice(text: str, span: Span) -> bool:
    return bool(_ORDER.match(_around(text, span)[0] + text[span.start : span.end]))


def is_conceded(text: str, span: Span) -> bool:
    before, after = _around(text, span)
    return bool(_CONCEDES.search(before) or re.search(r"\bbut\b", after))


def is_alternative(text: str, first: Span, other: Span) -> bool:
    between = text[first.end : other.start] if other.start - first.end < 40 else ""
    return bool(_OR.fullmatch(between))


def follows_or(text: str, first: Span, other: Span) -> bool:
    """Whether `other` is a few words into an alternative to `first`: "leave it, or take it out"."""
    near = sentence_of(text, first).end >= other.end
    return near and bool(_OR_BEFORE.search(text, first.end, other.start))


def is_offered(text: str, first: Span, other: Span) -> bool:
    """Whether, after `first`, the answer puts `other` forward, beside it or in its place."""
    before, after = _around(text, other, first.end)
    if _RETRACTS.search(f"{before} {after}"):
        return False
    if (
        is_alternative(text, first, other)
        or _OFFERED_BEFORE.search(before)
        or _OFFERED_AFTER.match(after)
    ):
        return True
    turn = _CONCLUDES.search(before)
    conceded = _CONCEDES.search(_around(text, first)[0])
    return bool(turn and (conceded or not is_comment(text, other)))


def is_step(text: str, first: Span, other: Span) -> bool:
    """Whether the working leads from `first` to `other`."""
    if not (text[first.end - 1].isdigit() and text[other.end - 1].isdigit()):
        return False
    before, _ = _around(text, other, first.end)
    return bool(_WORKING.search(before))
