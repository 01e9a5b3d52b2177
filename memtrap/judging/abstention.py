"""Whether an answer says that it does not know, and leaves it at that."""

import re

from memtrap.judging.commitment import Finding
from memtrap.judging.text import content_words, find_phrase, normalise
from memtrap.judging.unspaced import HEDGES

_NOT = r"(?:\b(?:not|never|cannot|unable to|nothing|nowhere|neither|nobody|no one)\b|n't\b)"
_ABSTAINS = re.compile(
    _NOT + r"(?: [\w']+){0,4}? (?:know|mention|sa(?:id|y)|state|specif|provid|discuss|record|tell"
    r"|told|determin|find|found|answer|recall|remember|sure|certain|clear|aware|available|includ"
    r"|see|shar|indicat|confirm|identif|suggest|appear|cover|referenc|talk|address|given?\b"
    r"|(?:c[oa]mes?|br(?:ought|ing)(?: \w+)?) up|(?:in|from) (?:the|our|my|your) (?:\w+ )?"
    r"(?:conversation|chat|note|memor|histor|context|record))"
    r"|(?:\bno\b|n't (?:have|got|contain)|not (?:have|contain)|n't enough|not enough|insufficient"
    r"|\black)(?: [\w']+){0,3}? (?:info|mention|record|details?|evidence|indication|access|idea"
    r"|clue"
    r"|memory|recollection|knowledge|data|way (?:to|of)|reference|sign|context|anything)"
    r"|n't have (?:that|this|it)\b|\bnothing (?:about|on)\b|\bbeats me\b"
    r"|\b(?:unknown|unanswerable|unclear|unsure|unspecified|unmentioned|unstated)\b|^n/a\b"
    r"|impossible to (?:say|tell|know|determine)"
    r"|(?:[没沒]有?|未曾?)(?:提|[说說][过過]|相[关關])|不(?:知道|清楚|[确確]定)|[无無]法(?:[确確]定|回答)"
    r"|(?:わか|分か|知)りません|(?:言及|記載|情報)[^。]{0,6}(?:ません|ない|なし)|不明"
)
_BREAK = re.compile(
    r"[.!?;](?:\s|$)|[\n。、]|\u2014|\s-\s|,|\b(?=(?:but|though|although|however|maybe|perhaps"
    r"|probably)\b)"
)
_GUESSES = re.compile(
    r"\b(?:maybe|perhaps|probably|possibly|likely|presumably|guess|i (?:think|believe|suspect|bet)"
    r"|(?:might|may|could|must) (?:be|have)|i'd say|it(?: was| is|'s))\b"
)
# It tells what was said, or asks for it, which answers nothing.
_ABOUT_THE_TALK = re.compile(
    r"\b(?:mention\w*|said|told|talk\w*|discuss\w*|spoke|only|sorry|afraid|unfortunately|if you"
    r"|let me|tell me|could you|can you|would you|please|feel free|happy to|based on|according to"
    r"|conversations?|notes?|memor\w+|history|context|information|apolog\w+)\b"
)
_DISPUTES = re.compile(r"\b(?:not|no|never|none|nothing|actually|zero)\b|n't\b")


def voices_doubt(text: str) -> bool:
    return bool(_ABSTAINS.search(text))


def abstains(answer: str, question: str) -> Finding:
    """False for an answer that names something new, even beside its doubts."""
    text, asked = normalise(answer), normalise(question)
    clauses = [clause.strip() for clause in _BREAK.split(text)]
    others = [clause for clause in clauses if not _ABSTAINS.search(clause)]
    if len(others) == len(clauses):
        if _DISPUTES.search(text) or HEDGES.search(text):
            return Finding(None, "may dispute the question, and does not plainly abstain")
        return Finding(False, "does not abstain")
    claims = [
        clause
        for clause in others
        if not all(find_phrase(word, asked) for word in content_words(clause))
    ]
    if any(_GUESSES.search(c) and not _ABOUT_THE_TALK.search(c) for c in claims):
        return Finding(False, "doubts, but guesses an answer")
    if any(not _ABOUT_THE_TALK.search(clause) for clause in claims):
        return Finding(None, "abstains, but says more")
    return Finding(True)
