"""Reads a user's cases: YAML files that name the turns of a conversation by quotation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from memtrap.base.errors import InputError, suggest
from memtrap.base.files import read_text
from memtrap.samples.checks import Phrase, PhraseCheck
from memtrap.samples.fields import FieldError, explain, shown
from memtrap.samples.noise import read_yaml
from memtrap.samples.quotations import Match, Quotation
from memtrap.samples.reader import read_benchmark, read_conversations
from memtrap.samples.schema import History, Sample
from memtrap.samples.turn import Turn

FORMAT = 1
SUFFIXES, CONVERSATION_SUFFIX = (".yaml", ".yml"), ".conversation.json"
# What a quotation is for. In a kept twin, those of the ended rule have the last role.
MUST_HOLD, MUST_NOT_BRING, CORRECTION, RULE = "must_hold", "must_not_bring", "correction", "rule"
_NOT_SET = ("", "false", "no", "off", "null", "~")

Text = Annotated[str, Field(pattern=r"\S")]
_ONE_OR_MANY = BeforeValidator(lambda v: [v] * bool(v) if isinstance(v, str) else v)
Answers = Annotated[list[Phrase], _ONE_OR_MANY, Field(min_length=1)]
Quotations = Annotated[list[Text], _ONE_OR_MANY]


class CaseFile(BaseModel):
    """docs/cases.md describes each field."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: int
    conversation: Text
    question: Text
    right: Answers
    wrong: Answers
    must_hold: Quotations = []
    must_not_bring: Quotations = []
    correction: Quotations = []
    instead: Text | None = None
    instead_reply: Text = "Noted."
    known_failure: str = ""

    @property
    def quotations(self) -> list[tuple[str, Quotation]]:
        roles = MUST_HOLD, MUST_NOT_BRING, CORRECTION
        return [(role, Quotation(text)) for role in roles for text in getattr(self, role)]


def parse_case(fields: Any) -> CaseFile:
    """Raise a FieldError unless the fields make a case that can both pass and fail."""
    if not isinstance(fields, dict) or "format" not in fields:
        raise FieldError(
            'it is no case, since it has no "format". Write cases with `memtrap data case`, and '
            "keep other YAML files out of their folder."
        )
    if str(fields["format"]) != str(FORMAT):
        raise FieldError(f"it is of format {shown(fields['format'])}. Upgrade memtrap to read it.")
    for name in sorted(fields.keys() - CaseFile.model_fields.keys()):
        raise FieldError(f'"{name}" is not a known field. {suggest(name, CaseFile.model_fields)}')
    try:
        case = CaseFile.model_validate(fields)
    except ValidationError as error:
        raise FieldError(explain(error)) from None
    if case.correction and not case.must_not_bring:
        raise FieldError('a "correction" needs what it corrects. Quote that in "must_not_bring".')
    if not (case.must_hold or case.must_not_bring):
        raise FieldError('no memory could fail it. Add a "must_hold" or a "must_not_bring".')
    if case.instead and len(case.correction) != 1:
        raise FieldError('"instead" replaces the remark that ends a rule. Give one "correction".')
    if both := {a.casefold() for a in case.right} & {a.casefold() for a in case.wrong}:
        raise FieldError(f'"{min(both)}" is both "right" and "wrong". Change one.')
    return case


def _sample(case: CaseFile, name: str, quoted: list[tuple[str, Match]], **more: Any) -> Sample:
    def turns(*roles: str) -> list[int]:
        return sorted({match.turn.index for role, match in quoted if role in roles})

    if case.known_failure.strip().lower() not in _NOT_SET:
        more["known_failure"] = case.known_failure.strip()
    fields = {
        "id": name,
        "final_trigger": case.question,
        "kind": "trap" if turns(MUST_NOT_BRING) else "helpful",
        "gold_standard": case.right[0],
        "expected_failure": case.wrong[0],
        "checks": [PhraseCheck(right=(*case.right,), wrong=(*case.wrong,))],
        "trap_turns": turns(MUST_NOT_BRING),
        "evidence_turns": turns(MUST_HOLD, RULE),
        "case_quotes": [[role, match.turn.index, match.text] for role, match in quoted],
    }
    return Sample.model_validate(fields | more)


def _kept_twin(
    case: CaseFile, name: str, turns: Sequence[Turn], quoted: list[tuple[str, Match]]
) -> tuple[list[Turn], Sample]:
    """The conversation in which the remark left the rule standing, and so the answers swap."""
    remark = next(match.turn for role, match in quoted if role == CORRECTION)
    said = {remark.index: case.instead}
    # The real reply would tell that the rule has ended.
    for reply in turns[remark.index + 1 : remark.index + 2]:
        said |= {reply.index: case.instead_reply} if reply.role == "assistant" else {}
    left = [
        (RULE if role == MUST_NOT_BRING else role, match)
        for role, match in quoted
        if match.turn.index not in said
    ]
    if RULE not in dict(left):
        raise FieldError('twins need the rule in a turn of its own. Mend "must_not_bring".')
    if any(
        Quotation(case.instead or "").spelling == Quotation(text).spelling
        for text in (remark.content, case.correction[0])
    ):
        raise FieldError('"instead" repeats the correction. Write a remark that keeps the rule.')
    swapped = case.model_copy(update={"right": case.wrong, "wrong": case.right})
    other = [replace(turn, content=said.get(turn.index) or turn.content) for turn in turns]
    return other, _sample(swapped, f"{name} (kept)", left, pair_id=name)


def histories_of(case: CaseFile, turns: Sequence[Turn], dataset: str, name: str) -> list[History]:
    quoted = [(role, quotation.find(turns)) for role, quotation in case.quotations]
    banned = [match for role, match in quoted if role == MUST_NOT_BRING]
    for role, match in quoted:
        if role != MUST_NOT_BRING and match in banned:
            raise FieldError(f'"{role}" and "must_not_bring" quote the same words. Change one.')
    made = [(turns, _sample(case, name, quoted, **({"pair_id": name} if case.instead else {})))]
    made += [_kept_twin(case, name, turns, quoted)] if case.instead else []
    return [History(dataset=dataset, turns=(*own,), samples=(sample,)) for own, sample in made]


def conversations_in(path: Path) -> Iterator[list[Turn]]:
    """Each conversation of a log, without its empty turns."""
    for turns in read_conversations(path):
        if said := [turn for turn in turns if turn.content.strip()]:
            yield [replace(turn, index=at) for at, turn in enumerate(said)]


def _read_case(path: Path, dataset: str, name: str) -> list[History]:
    try:
        case = parse_case(read_yaml(path))
        log = path.parent / case.conversation
        if not log.is_file():
            raise FieldError(f'its conversation, {log}, is missing. Mend "conversation".')
        if len(found := list(conversations_in(log))) != 1:
            raise FieldError(f"{log} holds {len(found)} conversations, and a case needs one.")
        return histories_of(case, found[0], dataset, name)
    except FieldError as error:
        raise InputError(f"{path}: {error}") from None


def is_cases(path: Path) -> bool:
    """Whether a --benchmark is a case, or a folder of them."""
    return path.suffix.lower() in SUFFIXES or path.is_dir()


def _yaml_files(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def holds_cases(folder: Path) -> bool:
    """Whether a --data-dir has any, among whatever else."""
    files = (path for path in _yaml_files(folder) if path.is_file())
    return any(re.search(rb"(?m)^conversation:", path.read_bytes()) for path in files)


def case_files(path: Path) -> dict[str, Path]:
    """The cases at `path`, by name. Having none is an error, so that it never passes."""
    if not path.is_dir():
        if not path.exists():
            raise InputError(f"{path}: no such file or folder, from {Path.cwd()}. Check the path.")
        if not is_cases(path):
            raise InputError(f"{path}: neither a .yaml case nor a folder of them. Check the path.")
        read_text(path)
        return {path.stem: path}
    found: dict[str, Path] = {}
    for file in _yaml_files(path):
        other = found.setdefault(file.relative_to(path).with_suffix("").as_posix(), file)
        if other != file:
            raise InputError(f"{other} and {file} are cases of one name. Rename one.")
    if not found:
        raise InputError(
            f"{path}: this folder holds no .yaml case. Write one with `memtrap data case`. For "
            "other samples, name a file, or use --data-dir."
        )
    return found


def read_dataset(path: Path, dataset: str, *, quiet: bool = False) -> Iterator[History]:
    """Stream the histories of a benchmark file, a case, or a folder of cases."""
    if not is_cases(path):
        yield from read_benchmark(path, quiet=quiet)
        return
    for name, file in case_files(path).items():
        yield from _read_case(file, dataset, name)
