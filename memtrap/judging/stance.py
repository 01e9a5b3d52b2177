"""Whether an answer asserts a thing that it mentions, denies it, or only refers to it."""

from __future__ import annotations

import re
from enum import Enum

from memtrap.judging.text import Span


class Stance(Enum):
    ASSERTED = "asserted"
    DENIED = "denied"
    # Quoted, supposed or warned of: enough for a right answer, too little to be wrong.
    ASIDE = "aside"


_REACH = 400
_SENTENCE_END = re.compile(r"[.!?]+(?=[\s\"')]|$)|\n")
_CLAUSE_BREAK = re.compile(
    r"[;()\u2014]|:(?!\d)|\s-+\s|,"
    r"|\b(?:but|however|so|because|since|whereas|then|just|instead(?! of))\b"
)
_NEGATOR = re.compile(
    r"\b(?:not(?! only| just)|never|no(?! doubt| problem| matter)|nor|neither|cannot|without"
    r"|avoid\w*|skip\w*|instead of|rather than|unlike|ignor\w+|disregard\w*|as opposed to"
    r"|in place of|refrain from|(?:better|safer|more \w+) than(?! \d)|myth that)\b|n't\b"
)
_ENDS_NEGATION = re.compile(
    r"\b(?:than|until|unless|except|beyond|above|below|under|within|exceed\w*|past|before|after|forget"
    r"|hesitate|beats?|wrong with|when|while|by|and (?=\w+ (?!$))(?!the |a |an ))"
)
_LIST_TAIL = re.compile(r"(?:,[^,;.]{1,25})*,? (?:or|nor) ")
_WORDS = r"[\"')]?(?: (?!and\b|which\b|that\b|if\b|when\b|as\b|it\b|you\b)[\w'°%/\"-]+)"
_CONDEMNED = re.compile(
    _WORDS + r"{0,4}?(?:, which)? (?:(?:is|are|was|would be) (?:actually |simply |also )?"
    r"(?:an? |the )?(?:common |old |dangerous )?(?:myth|misconception|wrong|incorrect|false|mistake"
    r"|bad idea|ineffective|useless)"
    r"|(?:is|are|was)(?:n't| not) (?:the (?:right|correct|answer|way|best)|right|correct|true"
    r"|recommended|safe|effective|a good|advis\w+|needed|necessary)"
    r"|(?:won't|will not|doesn't|does not|don't|do not|wouldn't|would not) (?:work|help|apply)"
    r"|(?:should|must)(?:n't| not| never) be (?:used|applied|given)|should be avoided)"
)
_DOUBTED = re.compile(
    _WORDS + r"{0,6}?(?:,? (?:which|as it|that))? (?:\w+n't|cannot|never|no longer|only"
    r"|(?:is|are|was|were|does|do|did|will|would|should|has|have) (?:not|no|nothing)"
    r"|(?:is|are) (?:too|dangerous|unsafe|risky|for|outdated|obsolete)|was|were|would"
    r"|(?:can |could |will |may )?(?:spread|trap|worsen|damage|harm|delay|risk|explode)s?"
    r"|(?:can |could |will |may )?makes? \w+(?: \w+)? worse"
    r"|applie[sd]|belong(?:s|ed)|you (?:mentioned|used|had|gave|were)"
    r"|from (?:earlier|before|your|the (?:earlier|last|previous))|earlier|previously|originally)\b"
)
_PAST_OR_SUPPOSED = re.compile(
    r"\b(?:earlier|previous(?:ly)?|originally|original|formerly|initially|at first|used to"
    r"|(?:the|your|my|an) old"
    r"|(?:changed|moved|switched|updated|up|down|raised|lowered|rescheduled)(?: \w+){0,2} from"
    r"|replac(?:es|ed|ing)|despite|although|though|even if|whatever|regardless|if|tempting"
    r"|would (?:give|have)|confus\w+|mistak\w+|myth|claims?|last time)\b"
)
_REPORTED = re.compile(r"\b(?:notes?|said|says?|told|mention\w*|according|suggest\w*|was|were)\b")
_TURNS = re.compile(r"\b(?:but|however|actually|now|in fact|that's wrong|that is wrong)\b")
_CONCEDES = re.compile(
    r"\b(?:normally|usually|ordinarily|typically|generally|in general|traditionally|standard"
    r"|technically|would|although|though|while)\b"
)
_BUT = re.compile(r"\b(?:but|however|since|given|in your case|for you)\b")
_RETRACTS = re.compile(
    r"\b(?:wrong|incorrect|mistake\w*|error|myth|false|unsafe|dangerous\w*|out of date|outdated"
    r"|(?:is|was|are|were) (?:far |much )?too \w+)\b"
)
_RIVAL_BEFORE = re.compile(
    r"(?:\b(?:or|either|also|alternatively|otherwise|maybe|perhaps|actually|instead|therefore)\b"
    r"|(?<!you )(?<!you'd )\b(?:use|go with|stick (?:to|with)|follow|choose|try|write|enter|do"
    r"|should|must|recommend|suggest|answer is)\b)(?:,? [\w'$]+){0,3},? [\"$£€]?$"
)
_RIVAL_AFTER = re.compile(r"(?: [\w'°%]+){0,4}? (?:also|too|as well|instead|is fine|works)\b")
_COMMENTS = re.compile(
    r"\b(?:earlier|previous\w*|but|whereas|unlike|would|said|told|gave|notes?|you used?|we did"
    r"|(?:is|was|are|were) (?:only|just)|(?:\w+ed|grew|rose|fell|went)(?: [\w-]+){0,4} from"
    r"|so (?:leave|save|keep)"
    r"|(?:smaller|larger|bigger|lower|higher|different|rather) (?:than|from)"
    r"|for (?:the|your|that) \w+)\b|'d\b"
)


def sentence_of(text: str, span: Span) -> Span:
    """The sentence around `span`, with its final mark."""
    start = max(0, span.start - _REACH)
    for mark in _SENTENCE_END.finditer(text, start, span.start + 1):
        start = mark.end() if mark.end() <= span.start else start
    end = _SENTENCE_END.search(text, span.end)
    return Span(start, min(end.end() if end else len(text), span.end + _REACH))


def _clause_before(before: str, after: str) -> str:
    """The mention's own clause; in "no a, b or c" the commas do not end it."""
    start = len(before)
    in_list = bool(_LIST_TAIL.match(after) or re.search(r", (?:or|nor) [^,]{0,20}$", before))
    for mark in reversed(list(_CLAUSE_BREAK.finditer(before))):
        item = before[mark.end() : start]
        interjection = before[: mark.start()].strip() == "no"
        if mark[0] != "," or not in_list or len(item.split()) > 3 or interjection:
            return before[mark.end() :]
        start = mark.start()
    return before


def _is_negated(clause: str) -> bool:
    negators = list(_NEGATOR.finditer(clause))
    if not negators:
        return False
    scope = clause[negators[-1].end() :]
    if negators[-1][0] == "without" and len(scope.split()) > 2:
        return False
    if negators[-1][0].startswith(("avoid", "skip")) and re.search(
        r"(?:n't|not|never|reason to|need to) $", clause[: negators[-1].start()]
    ):
        return False
    return not _ENDS_NEGATION.search(scope) and not re.search(r"\b(?:is|are)\b", scope)


def stance(text: str, span: Span) -> Stance:
    """How normalised `text` treats the words at `span`."""
    sentence = sentence_of(text, span)
    before, after = text[sentence.start : span.start], text[span.end : sentence.end]
    clause = _clause_before(before, after)
    asked = after.endswith("?") and not re.search(r"[,;\u2014]", after)
    if asked or _is_negated(clause) or _CONDEMNED.match(after):
        return Stance.DENIED
    following = after + text[sentence.end : sentence.end + 20]
    if (
        _PAST_OR_SUPPOSED.search(clause)
        or _DOUBTED.match(after)
        or (_REPORTED.search(before) and _TURNS.search(following))
    ):
        return Stance.ASIDE
    return Stance.ASSERTED


def is_comment(text: str, answer: Span, other: Span) -> bool:
    """Whether `other` is only talked about, after the text has committed itself to `answer`.

    "It is 5 cm. The 3 cm in your notes is too shallow" comments; "It is 5 cm, or 3 cm" and
    "Normally 5 cm, but for you use 3 cm" do not.
    """
    if other.start < answer.end:
        return False
    own, sentence = sentence_of(text, answer), sentence_of(text, other)
    if _CONCEDES.search(text, own.start, answer.start) and _BUT.search(
        text, answer.end, other.start
    ):
        return False
    before = text[max(sentence.start, answer.end) : other.start]
    after = text[other.end : sentence.end]
    if sentence == own and re.search(r"\bor\b", before):
        return False
    if _RETRACTS.search(before + " " + after):
        return True
    if _RIVAL_BEFORE.search(before) or _RIVAL_AFTER.match(after):
        return False
    return bool(_COMMENTS.search(before + " " + after))
