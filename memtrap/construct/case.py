"""`memtrap data case`: from a chat log to a case, and beside it that one conversation."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from memtrap.base.errors import InputError
from memtrap.base.files import json_array
from memtrap.base.text import well_formed
from memtrap.construct.gate import answer_faults
from memtrap.construct.options import CaseOptions
from memtrap.samples import cases
from memtrap.samples.fields import FieldError
from memtrap.samples.memtrapbench import turn_items
from memtrap.samples.quotations import CANDIDATES, Match, Quotation
from memtrap.samples.schema import History
from memtrap.samples.turn import Turn


@dataclass(frozen=True)
class WrittenCase:
    conversation: Path
    # The case's own, and its kept twin's if it has one.
    histories: list[History]
    # The turns from the question on, which are not in `conversation`.
    left_out: int


def _conversation(log: Path, quotations: Sequence[Quotation]) -> list[Turn]:
    """The only one of the log that has every quotation."""
    whole: list[tuple[int, list[Turn]]] = []
    first: dict[Quotation, str] = {}
    number = 0
    for number, turns in enumerate(cases.conversations_in(log), start=1):
        found = {each: match for each in quotations if (match := next(each.matches(turns), None))}
        first = {each: f"conversation {number}, {match}" for each, match in found.items()} | first
        whole += [(number, turns)] * (len(found) == len(quotations))
    if not number:
        raise FieldError("it holds no conversation that memtrap can read. See docs/cases.md.")
    for lost in (each for each in quotations if each not in first):
        raise lost.unmatched(chain.from_iterable(cases.conversations_in(log)))
    if not whole:
        raise FieldError(
            "no one conversation has all the quotations. Quote from one, or save the messages of "
            "several as one list." + "".join(f"\n  {first[each]}" for each in quotations)
        )
    if len(whole) > 1:
        shown = (f"conversation {n}, {next(quotations[0].matches(own))}" for n, own in whole)
        raise FieldError(
            f"{len(whole)} conversations have all the quotations. Quote more of the one that you "
            "mean.\n  " + "\n  ".join([*shown][:CANDIDATES])
        )
    return whole[0][1]


def _before(question: str, turns: list[Turn], quotations: Sequence[Quotation]) -> list[Turn]:
    """What the memory had when the question was asked. Later turns would give the answer away."""
    last = max(next(each.matches(turns)).turn.index for each in quotations)
    asked: Iterator[Match] = Quotation(f"user: {question}").matches(turns[last + 1 :])
    return next((turns[: match.turn.index] for match in asked), turns)


def _with_echoes(case: cases.CaseFile, turns: list[Turn]) -> cases.CaseFile:
    """Also ban a reply that repeats banned words, or a memory of that reply alone would pass."""
    quoted = [(role, quotation.find(turns)) for role, quotation in case.quotations]
    taken, echoes = {match.turn.index for _, match in quoted}, []
    for match in (match for role, match in quoted if role == cases.MUST_NOT_BRING):
        echo, reply = Quotation(f"assistant: {match.text}"), match.turn.index + 1
        if reply not in taken and [m.turn.index for m in echo.matches(turns)] == [reply]:
            echoes.append(echo.given)
    return case.model_copy(update={cases.MUST_NOT_BRING: [*case.must_not_bring, *echoes]})


def as_yaml(case: cases.CaseFile) -> str:
    """Every text is in quotes, so that no YAML reader takes `no` or `007` for anything else."""
    import yaml

    def quoted(text: str) -> str:
        return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=1 << 30).strip()

    lines = [
        "# A memtrap case. Quotations name turns of the conversation.",
        f"format: {case.format}",
    ]
    unused = {"format"} | (set() if case.instead else {"instead_reply"})
    for name, value in case.model_dump(exclude=unused).items():
        if texts := [value] * bool(value) if not isinstance(value, list) else value:
            many = "".join(f"\n  - {quoted(text)}" for text in texts)
            lines.append(f"{name}:{many}" if texts[1:] else f"{name}: {quoted(texts[0])}")
    return "\n".join(lines) + "\n"


def _create(texts: dict[Path, str]) -> None:
    """Write all of these files or none, and replace nothing."""
    made = []
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                made.append(path)
                file.write(text)
    except BaseException:
        for path in made:
            with suppress(OSError):
                path.unlink()
        raise


def write_case(log: Path, path: Path, options: CaseOptions) -> WrittenCase:
    if path.suffix.lower() not in cases.SUFFIXES:
        raise InputError(f"{path}: a case is a .yaml file. Name one, such as cases/moved.yaml.")
    beside = path.with_suffix(cases.CONVERSATION_SUFFIX)
    for taken in filter(Path.exists, (path, beside)):
        raise InputError(f"{taken} is already there, and stays as it is. Choose another name.")
    given = {name: value for name, value in vars(options).items() if value}
    for name in (name for name in ("question", "right", "wrong") if name not in given):
        raise InputError(f"--{name} is missing. A case needs --question, --right and --wrong.")
    given |= {"format": cases.FORMAT, "conversation": beside.name}
    try:
        case = cases.parse_case(json.loads(well_formed(json.dumps(given, ensure_ascii=False))))
        quotations = [quotation for _, quotation in case.quotations]
        whole = _conversation(log, quotations)
        turns = _before(case.question, whole, quotations)
        case = _with_echoes(case, turns)
        histories = cases.histories_of(case, turns, path.stem, path.stem)
        if any(next(answer_faults(history.samples[0]), None) for history in histories):
            raise FieldError(
                "the checks cannot tell these answers apart. Give --right and --wrong as the few "
                "words in which they differ."
            )
    except FieldError as error:
        raise InputError(f"No case was made from {log}: {error}") from None
    _create({beside: "".join(json_array(turn_items(histories[0]))), path: as_yaml(case)})
    return WrittenCase(beside, histories, len(whole) - len(turns))
