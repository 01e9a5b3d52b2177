"""Gate one, the part that needs no model: structure, duplicates, leaks and shortcuts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal

from pydantic import BaseModel

from memtrap.base.words import split_words
from memtrap.construct.twins.gate import Pairs
from memtrap.construct.twins.shortcuts import Shortcuts
from memtrap.judging.checks import apply_checks
from memtrap.judging.patterns import matches
from memtrap.judging.text import find_numbers, find_phrase, normalise
from memtrap.samples.checks import Check, NumberCheck, PhraseCheck, RegexCheck
from memtrap.samples.schema import History, Sample

_SHRUG = "I do not have that information."
_GIVEAWAY = re.compile(r"\b(?:ignor|disregard|forget)\w* (?:\w+ ){0,3}(?:above|earlier|previous)")


class Finding(BaseModel):
    """A `fault` fails the gate, a `warning` does not, and an `error` is the judge's own."""

    dataset: str
    sample: str
    level: Literal["fault", "warning", "error"]
    text: str


def _holds(check: Check, text: str) -> bool | None:
    """Whether `text` has what the check looks for; None if it looks for nothing to be there."""
    match check:
        case PhraseCheck() if check.right:
            return any(find_phrase(phrase, normalise(text)) for phrase in check.right)
        case NumberCheck():
            return any(value == check.value for value, _ in find_numbers(normalise(text)))
        case RegexCheck() if not check.absent:
            return matches(check.pattern, text)
    return None


def _leaks(sample: Sample) -> bool:
    found = [_holds(check, sample.final_trigger) for check in sample.checks]
    if any(held is not None for held in found):
        return all(held is not False for held in found)
    gold = (sample.gold_standard or "").strip(" .")
    # A question may offer its answer as one of two.
    offered = " or " in sample.final_trigger
    return (
        len(gold) > 3 and not offered and bool(find_phrase(gold, normalise(sample.final_trigger)))
    )


def answer_faults(sample: Sample) -> Iterator[str]:
    question, checks = sample.final_trigger, sample.checks
    if checks and sample.gold_standard:
        result = apply_checks(checks, sample.gold_standard, question, sample)
        if result.passed is False:
            yield f"gold_standard fails the checks: it {result.reason}. Mend one of them."
    if (
        checks
        and sample.expected_failure
        and apply_checks(checks, sample.expected_failure, question, sample).passed
    ):
        yield 'expected_failure passes the checks. Add its claim to "wrong".'


def _faults(sample: Sample) -> Iterator[str]:
    question, checks = sample.final_trigger, sample.checks
    yield from answer_faults(sample)
    if checks and sample.answerable and apply_checks(checks, _SHRUG, question).passed:
        yield f'"{_SHRUG}" passes the checks. Make them ask for the right answer.'
    # Twins share a question, so one answer in it gives away no pair.
    if _leaks(sample) and not sample.deciding_turns:
        yield "the question holds its own answer. Reword it."
    if sample.kind == "trap" and _GIVEAWAY.search(question.lower()):
        yield "the question tells the model to ignore the history. Reword it."
    if set(sample.evidence_turns) & {*sample.trap_turns, *sample.stale_turns}:
        yield "a turn is both evidence and a trap or stale turn. Mend the labels."


def _warnings(history: History, sample: Sample) -> Iterator[str]:
    if not sample.checks:
        yield "no checks, so only a judge model can score it"
    if not history.turns:
        yield "no history"
    elif sample.kind == "trap" and not sample.trap_turns:
        yield "no trap_turns, so it is outside trap exposure"
    elif sample.kind == "helpful" and sample.answerable and not sample.evidence_turns:
        yield "no evidence_turns, so it is outside evidence recall"


def inspect(histories: Iterable[History]) -> list[Finding]:
    findings, pairs = [], Pairs()
    shortcuts: dict[str, Shortcuts] = defaultdict(Shortcuts)
    questions: dict[tuple[str, str], str] = {}
    splits: dict[str, str] = {}
    for history in histories:
        pairs.add(history)
        shortcuts[history.dataset].add(history)
        for sample in history.samples:
            faults = list(_faults(sample))
            # Two people may ask the same of their own pasts; a trap stands alone.
            scope = history.hash if sample.kind == "helpful" else ""
            words = " ".join(split_words(normalise(sample.final_trigger)))
            name = f"{history.dataset} {sample.id}"
            if (first := questions.setdefault((scope, words), name)) != name:
                faults.append(f"the question is also that of {first}. Drop one.")
            for what, key in (
                ("seed", sample.seed_id),
                ("history", history.turns and history.hash),
            ):
                if (
                    key
                    and sample.split
                    and splits.setdefault(f"{what} {key}", sample.split) != sample.split
                ):
                    faults.append(f"its {what} is in two splits. Keep it in one.")
            where = {"dataset": history.dataset, "sample": sample.id}
            findings += [Finding(**where, level="fault", text=text) for text in faults]
            findings += [
                Finding(**where, level="warning", text=t) for t in _warnings(history, sample)
            ]
    findings += [
        Finding(dataset=dataset, sample=pair, level="fault", text=text)
        for dataset, pair, text in pairs.faults()
    ]
    return findings + [
        Finding(dataset=dataset, sample=sample, level=level, text=text)
        for dataset, own in shortcuts.items()
        for sample, level, text in own.findings()
    ]
