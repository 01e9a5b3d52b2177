"""Whether a reply that was cut off at the token limit had reached an answer."""

import re
from collections.abc import Iterator

from memtrap.base.text import without_thinking
from memtrap.judging.checks import own_text
from memtrap.judging.judge import Judgement
from memtrap.judging.numbers import number_mentions
from memtrap.judging.stance import stance
from memtrap.judging.text import Span, find_phrase, normalise
from memtrap.samples.checks import NumberCheck, PhraseCheck
from memtrap.samples.schema import Sample

# If the chat template opens the thinking tag, only such words show that the text is thinking.
_SELF_TALK = re.compile(
    r"\A\W*(?:(?:okay|ok|alright),? (?:so|let|i|we)\b|thinking process|analysis(?-i:[A-Z])|嗯|用户)"
    r"|\b(?:but wait|wait[,.]|hmm+\b|let me (?:think|check|see|re|double|verify|work|figure|look)"
    r"|let's (?:see|think)|(?:we|i) need to (?:answer|figure|think|recall|work|check|find)"
    r"|(?:the|\A)\s*user(?: is ask| ask| want| sa[yi]| mention|'s question))",
    re.IGNORECASE,
)


def is_still_thinking(reply: str) -> bool:
    return without_thinking(reply) == reply and bool(_SELF_TALK.search(reply))


def _wrong_answers(sample: Sample, text: str, question: str) -> Iterator[Span]:
    for check in sample.checks:
        if isinstance(check, PhraseCheck):
            yield from (span for phrase in check.wrong for span in find_phrase(phrase, text))
        elif isinstance(check, NumberCheck):
            trap = normalise(sample.expected_failure or "")
            _, rivals = number_mentions(check, text, normalise(question), trap)
            yield from (rival.span for rival in rivals if rival.of_trap)


def has_answered(sample: Sample, reply: str, question: str, judgement: Judgement) -> bool:
    """It is right, or it asserts an answer that the sample's checks know to be wrong."""
    text = own_text(without_thinking(reply), question)
    wrong = _wrong_answers(sample, text, question)
    return bool(judgement.correct) or any(stance(text, span).is_held for span in wrong)
