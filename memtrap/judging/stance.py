"""Whether an answer asserts a thing that it mentions, denies it, or only refers to it."""

import re
from enum import IntEnum

from memtrap.judging.text import Span


class Stance(IntEnum):
    DENIED = 0
    # What others say, or what only seems so: too little to be right or wrong.
    HEARSAY = 1
    # Past, supposed or warned of: enough for a right answer, too little to be wrong.
    ASIDE = 2
    ASSERTED = 3

    @property
    def is_held(self) -> bool:
        return self is Stance.ASSERTED


_REACH = 400
_SENTENCE_END = re.compile(r"[.!?]+(?=[\s\"')]|$)|\n")
CLAUSE_BREAK = re.compile(
    r"[;()\u2014]|:(?!\d)|\s-+\s|,"
    r"|\b(?:but|however|so|because|since|whereas|then|just|instead(?! of))\b"
)
_NEGATOR = re.compile(
    r"\b(?:not(?! only| just)|never|no(?! doubt| problem| matter)|nor|neither|cannot|without"
    r"|avoid\w*|skip\w*|instead of|rather than|unlike|ignor\w+|disregard\w*|as opposed to"
    r"|in place of|(?:advis|warn|recommend)\w* against|discourag\w+|refrain from|(?:better|safer"
    r"|more \w+) than(?! \d)|myth that)\b|n't\b"
)
_ENDS_NEGATION = re.compile(
    r"\b(?:than|until|unless|except|beyond|above|below|under|within|exceed\w*|past|before|after"
    r"|forget"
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
    r"|replac(?:es|ed|ing)|despite|although|though|even if|whatever|regardless|if|tempting|^while"
    r"|would (?:give|have|be)|confus\w+|mistak\w+|myth|claims?|last time)\b"
)
_REPORTED = re.compile(r"\b(?:notes?|said|says?|told|mention\w*|according|suggest\w*|was|were)\b")
_TURNS = re.compile(r"\b(?:but|however|actually|now|in fact|that's wrong|that is wrong)\b")
_HEARD_BEFORE = re.compile(
    r"\b(?:tempt\w+|easy to|mistak\w+ for|mistranslated|confused? with|myth|although|even though"
    r"|you(?: may| might|'ll| will| could|'d)?(?: have| often| sometimes)* (?:see|seen|hear|heard"
    r"|read|expect|think|be thinking|assume|guess)|(?:may|might|can|could) (?:look|seem|sound"
    r"|feel|appear)"
    r"|(?:often|commonly|sometimes|widely|popularly) (?:called|said|thought|quoted|given|described)"
    r"|(?:people|some|many|others|folks|books|guides|sources|sites|charts|websites)(?: \w+){0,2}"
    r" (?:say|says|assume|think|believe|expect|claim|suggest|recommend|quote|call|talk|tell|give"
    r"|list|show|reach))\b"
)
_HEARD_AFTER = re.compile(
    _WORDS + r"{0,5}? (?:(?:may|might|can|could) (?:look|seem|sound|feel|appear)|seems?|sounds?"
    r"|feels? (?:natural|right|safe\w*|like)|used to be|gets the credit|(?:is|are) tempting"
    r"|(?:is|are|gets?) (?:often|commonly|sometimes|widely|easily|frequently) \w+(?:ed|en|t|d)"
    r"|you (?:may |might )?(?:have )?(?:sometimes |often )?(?:hear|see|read|heard|seen)"
    r"|(?:is|was|are) (?:the|an?) (?:old|older|usual|popular|common|textbook|obvious))\b"
)
_YET = re.compile(r"\b(?:but|however|yet|though)\b")


def sentence_of(text: str, span: Span) -> Span:
    """The sentence around `span`, with its final mark."""
    start = max(0, span.start - _REACH)
    for mark in _SENTENCE_END.finditer(text, start, span.start + 1):
        start = mark.end() if mark.end() <= span.start else start
    end = _SENTENCE_END.search(text, span.end, span.end + _REACH)
    return Span(start, min(end.end() if end else len(text), span.end + _REACH))


def _clause_before(before: str, after: str) -> str:
    """The mention's own clause; in "no a, b or c" the commas do not end it."""
    start = len(before)
    in_list = bool(_LIST_TAIL.match(after) or re.search(r", (?:or|nor) [^,]{0,20}$", before))
    for mark in reversed(list(CLAUSE_BREAK.finditer(before))):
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
    return not _ENDS_NEGATION.search(scope) and not re.search(r"\b(?:is|are|was|were)\b", scope)


def stance(text: str, span: Span) -> Stance:
    """How normalised `text` treats the words at `span`."""
    sentence = sentence_of(text, span)
    before, after = text[sentence.start : span.start], text[span.end : sentence.end]
    clause = _clause_before(before, after)
    asked = after.endswith("?") and not re.search(r"[,;\u2014]", after)
    if asked or _is_negated(clause) or _CONDEMNED.match(after):
        return Stance.DENIED
    following = after + text[sentence.end : sentence.end + 20]
    heard = _HEARD_BEFORE.search(clause) or _HEARD_AFTER.match(after)
    if heard and (_YET.search(following) or sentence.start or "though" in heard[0]):
        return Stance.HEARSAY
    if (
        _PAST_OR_SUPPOSED.search(clause)
        or _DOUBTED.match(after)
        or (_REPORTED.search(before) and _TURNS.search(following))
    ):
        return Stance.ASIDE
    return Stance.ASSERTED
