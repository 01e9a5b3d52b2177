"""MemTrapBench's format, which is also ours: one sample an item, or several on one history."""

import difflib
import re
from collections import Counter
from itertools import permutations
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from memtrap.samples.fields import (
    FieldError,
    as_object,
    explain,
    read_id,
    read_question,
    read_reference,
    required,
    required_list,
    shown,
)
from memtrap.samples.messages import is_message, read_turn
from memtrap.samples.schema import REFERENCES, SCENARIOS, TRAP_CATEGORIES, History, Sample
from memtrap.samples.turn import Turn

# The second has sittings and linking turns, without which an earlier memtrap would score it wrong.
_SHARED_FORMATS = ("1", "2")
_HISTORY_LOOKALIKES = {"history", "messages", "conversation", "turns", "context", "dialogue"}
_HISTORY_WORD = re.compile("histor|chat|conversation|dialog|message|session|transcript", re.I)
_TRANSCRIPT = re.compile(r"^(?:user|human): .*\n+(?:assistant|ai|gpt): ", re.I | re.M)
_LABELS = ("trap_turns", "evidence_turns", "stale_turns")
_OF_TWINS = ("pair_id", "deciding_turns")
_SPELLINGS = {
    name.replace("_", ""): name for name in ("id", "kind", "checks", *REFERENCES, *_LABELS)
}


class _TwinFields(BaseModel):
    deciding_turns: list[int]
    linking_turns: list[int] | None = None
    rule_phrases: dict[str, str] | None = None
    linking_phrases: dict[str, str] | None = None


class _CaseFields(BaseModel):
    case_quotes: list[tuple[Literal["must_hold", "must_not_bring", "correction", "rule"], int, str]]


def _turn_list(item: dict[str, Any]) -> list[Any]:
    turns = item.get("context_history")
    if turns is None or turns == "":
        # A misnamed history would pass for an empty one, and every backend would look harmless.
        for name, value in item.items():
            alike = difflib.get_close_matches(name.lower(), ["context_history"], cutoff=0.75)
            if value and isinstance(value, list) and (alike or name.lower() in _HISTORY_LOOKALIKES):
                raise FieldError(f'"context_history" is missing. Found "{name}"; rename it.')
        return []
    if not isinstance(turns, list):
        raise FieldError(f'"context_history" must be a list of turns, but is {shown(turns)}.')
    return turns


def _holds_turns(value: Any, named: bool) -> bool:
    if isinstance(value, str):
        return bool(_TRANSCRIPT.search(value))
    if isinstance(value, dict):
        return is_message(value) or any(
            _holds_turns(part, named or bool(_HISTORY_WORD.search(name)))
            for name, part in value.items()
        )
    return isinstance(value, list) and any(
        (named and isinstance(part, str | dict)) or _holds_turns(part, named) for part in value
    )


def unread_history(item: dict[str, Any]) -> str | None:
    """For an item whose history was read as empty, the cure if it seems to have one."""
    if item.get("context_history"):
        return 'its turns have no text. Put that under "content".'
    extras = (name for name in item if name not in Sample.model_fields)
    name = next((name for name in extras if _holds_turns({name: item[name]}, False)), None)
    return name and f'"{name}" seems to hold one. Make it "context_history", a list of turns.'


def _check_spelling(item: dict[str, Any]) -> None:
    """A field that is read under one spelling only would be lost silently under another."""
    spellings = _SPELLINGS | {
        name.replace("_", ""): name for name, other in permutations(_OF_TWINS) if other in item
    }
    spellings |= {"linkingturns": "linking_turns"} if "pair_id" in item else {}
    for name in item.keys() - Sample.model_fields.keys():
        meant = spellings.get(re.sub(r"[\W_]", "", name.lower()))
        # MongoDB adds an "_id" of its own.
        if meant and meant not in item and name != "_id":
            raise FieldError(f'"{meant}" is missing. Found "{name}"; rename it.')


def _read_sample(item: dict[str, Any], dataset: str, position: int, turn_count: int) -> Sample:
    question = read_question(item, "final_trigger")
    _check_spelling(item)
    fields = {
        name: value
        for name, value in item.items()
        if name != "context_history"
        and (name not in Sample.model_fields or value not in (None, ""))
    }
    fields["final_trigger"] = question
    fields["id"] = read_id(fields["id"]) if "id" in fields else f"item_{position:03d}"
    for name in REFERENCES:
        if name in fields:
            fields[name] = read_reference(fields[name], f'"{name}"')
    for name in ("kind", "split"):
        if isinstance(fields.get(name), str):
            fields[name] = fields[name].strip().lower()
    if fields.get("kind", "trap") == "trap":
        scenario = fields.setdefault("scenario", SCENARIOS.get(dataset))
        fields.setdefault("category", TRAP_CATEGORIES.get(str(scenario)))
    if fields.get("pair_id") is not None and fields.get("deciding_turns") not in (None, ""):
        fields |= _TwinFields.model_validate(fields).model_dump(exclude_none=True)
    if fields.get("case_quotes") is not None:
        fields |= _CaseFields.model_validate(fields).model_dump(mode="json")
    sample = Sample.model_validate(fields)
    labels = {name: getattr(sample, name) for name in (*_LABELS, "deciding_turns", "linking_turns")}
    for name, indexes in (labels | {"case_quotes": [q.turn for q in sample.quotes]}).items():
        for index in indexes:
            if not 0 <= index < turn_count:
                raise FieldError(
                    f'"{name}" holds {index}, but the history has {turn_count} turns. Count from 0.'
                )
    return sample


def _read_turns(item: dict[str, Any]) -> tuple[Turn, ...]:
    return tuple(read_turn(turn, index) for index, turn in enumerate(_turn_list(item)))


def read(item: dict[str, Any], dataset: str, position: int, _: Counter[str]) -> History:
    read_question(item, "final_trigger")
    turns = _read_turns(item)
    sample = _read_sample(item, dataset, position, len(turns))
    return History(dataset=dataset, turns=turns, samples=(sample,))


def read_shared(item: dict[str, Any], dataset: str, position: int, _: Counter[str]) -> History:
    """One history with several samples, as `as_shared_item` writes it."""
    if str(version := item.get("format", 1)) not in _SHARED_FORMATS:
        raise FieldError(f"it is of format {shown(version)}, from a newer memtrap. Upgrade.")
    required(item, "context_history")
    turns, samples = _read_turns(item), []
    for number, value in enumerate(required_list(item, "samples"), start=1):
        try:
            fields = as_object(value, "it")
            required(fields, "id")
            samples.append(_read_sample(fields, dataset, position, len(turns)))
        except (FieldError, ValidationError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise FieldError(f"sample {number}: {cause}") from None
    if len({sample.id for sample in samples}) < len(samples):
        raise FieldError("two of its samples have one id. Give each its own.")
    return History(dataset=dataset, turns=turns, samples=tuple(samples))


def turn_items(history: History) -> list[dict[str, Any]]:
    return [
        {"role": turn.role, "content": turn.content}
        | ({"time": turn.time.isoformat()} if turn.time else {})
        | ({} if turn.session is None else {"session": turn.session})
        for turn in history.turns
    ]


def _sample_item(sample: Sample) -> dict[str, Any]:
    fields = sample.model_dump(mode="json", exclude_defaults=True)
    fields["kind"] = sample.kind
    if sample.checks:
        fields["checks"] = [
            {"type": check.type} | check.model_dump(mode="json", exclude_defaults=True)
            for check in sample.checks
        ]
    return fields


def as_item(history: History, sample: Sample) -> dict[str, Any]:
    """The item that `read` would turn into this sample."""
    return _sample_item(sample) | {"context_history": turn_items(history)}


def as_shared_item(history: History) -> dict[str, Any]:
    return {
        "format": 1 if history.turns[0].session is None else 2,
        "history_id": history.hash[:12],
        "samples": [*map(_sample_item, history.samples)],
        "context_history": turn_items(history),
    }
