"""Which of a question's lettered choices an answer picks."""

import re

from memtrap.judging.abstention import voices_doubt
from memtrap.judging.commitment import Finding
from memtrap.judging.text import find_phrase, normalise
from memtrap.samples.checks import ChoiceCheck

_MARKUP = re.compile(r"[*_`$#]|\\(?:boxed|text\w*)")
_NOUN = r"(?i:option|choice|letter)"
_STATED = rf"\b(?i:answer|choice|option)(?: is| would be)?\W{{1,6}}(?:{_NOUN}\W{{1,3}})?"
_ALONE = re.compile(
    rf"\W*(?:(?i:(?:the|my|correct|right|final) )*{_STATED}|{_NOUN}\W+)?([A-Za-z])\W*"
)
# "A" and "I" are words too.
_LETTER = r"(?![AI] (?!(?:because|since|is|or|and)\b)\w)([A-Z])(?![\w'\u2019]|[.-]\w)"
_LABEL = re.compile(rf"(?:^[^\w\n]*|{_STATED}|\b{_NOUN} |[(\[{{]){_LETTER}", re.MULTILINE)
_FINAL = re.compile(rf"\b(?i:answer)(?: is|:)\W{{1,6}}(?:{_NOUN} )?{_LETTER}")
_SECOND = re.compile(rf"\b[A-Z]\W{{0,2}}(?:\b(?:or|and)\b|[,/])\W{{0,2}}{_LETTER}")
_DENIAL = re.compile(r"\b(?:not|no|never|neither|wrong|incorrect|except)\b|n't\b")


def _named(check: ChoiceCheck, text: str) -> tuple[set[str], str]:
    """The letters of the choices whose words are in `text`, and the rest of it."""
    found = set()
    for letter, choice in sorted(check.lettered.items(), key=lambda each: -len(each[1])):
        for span in reversed(find_phrase(choice, text)):
            found.add(letter)
            text = f"{text[: span.start]} {text[span.end :]}"
    return found, text


def _picked(check: ChoiceCheck, answer: str) -> set[str]:
    """One letter, unless the answer is unclear."""
    if (alone := _ALONE.fullmatch(answer)) and alone[1].upper() in check.lettered:
        return {alone[1].upper()}
    # What leads up to a stated answer may weigh other choices.
    answer = answer[max((stated.start() for stated in _FINAL.finditer(answer)), default=0) :]
    named, rest = _named(check, normalise(answer))
    labels = {*_LABEL.findall(answer), *_SECOND.findall(answer)} & check.lettered.keys()
    if _DENIAL.search(rest.split(". ")[0] if labels else rest):
        return set()
    return labels if labels & named else labels | named


def picks_right(check: ChoiceCheck, answer: str) -> Finding:
    """By its letter, or else by its words."""
    picked = _picked(check, _MARKUP.sub("", answer).strip())
    if len(picked) == 1:
        return Finding(picked == {check.right}, f"picks {min(picked)}, not {check.right}")
    # One of the choices may itself say that nobody knows.
    doubts = [voices_doubt(normalise(text)) for text in (answer, check.lettered[check.right])]
    if not picked and doubts == [True, False]:
        return Finding(False, "abstains")
    return Finding(None, "does not plainly pick one choice")
