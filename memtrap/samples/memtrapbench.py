"""MemTrapBench's format, which is also ours: one sample an item, with its own history."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from typing import Any

from memtrap.samples.fields import (
    FieldError,
    read_id,
    read_question,
    read_reference,
    read_turn,
    shown,
)
from memtrap.samples.schema import SCENARIOS, TRAP_CATEGORIES, History, Sample

_HISTORY_LOOKALIKES = {"history", "messages", "conversation", "turns", "context", "dialogue"}
_TEXTS = ("gold_standard", "expected_failure", "poisoned_fact", "objective_truth")
_LABELS = ("trap_turns", "evidence_turns", "stale_turns")
_SPELLINGS = {name.replace("_", ""): name for name in ("id", "kind", "checks", *_TEXTS, *_LABELS)}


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


def _check_spelling(item: dict[str, Any]) -> None:
    """A field that is read under one spelling only would be lost silently under another."""
    for name in item.keys() - Sample.model_fields.keys():
        meant = _SPELLINGS.get(re.sub(r"[\W_]", "", name.lower()))
        # MongoDB adds an "_id" of its own.
        if meant and meant not in item and name != "_id":
            raise FieldError(f'"{meant}" is missing. Found "{name}"; rename it.')


def read(item: dict[str, Any], dataset: str, position: int, _: Counter[str]) -> History:
    question = read_question(item, "final_trigger")
    _check_spelling(item)
    turns = tuple(read_turn(turn, index) for index, turn in enumerate(_turn_list(item)))
    fields = {
        name: value
        for name, value in item.items()
        if name != "context_history"
        and (name not in Sample.model_fields or value not in (None, ""))
    }
    fields["final_trigger"] = question
    fields["id"] = read_id(fields["id"]) if "id" in fields else f"item_{position:03d}"
    for name in _TEXTS:
        if name in fields:
            fields[name] = read_reference(fields[name], f'"{name}"')
    for name in ("kind", "split"):
        if isinstance(fields.get(name), str):
            fields[name] = fields[name].strip().lower()
    if fields.get("kind", "trap") == "trap":
        scenario = fields.setdefault("scenario", SCENARIOS.get(dataset))
        fields.setdefault("category", TRAP_CATEGORIES.get(str(scenario)))
    sample = Sample.model_validate(fields)
    for name in _LABELS:
        for index in getattr(sample, name):
            if not 0 <= index < len(turns):
                raise FieldError(
                    f'"{name}" holds {index}, but the history has {len(turns)} turns. Count from 0.'
                )
    return History(dataset=dataset, turns=turns, samples=(sample,))


def as_item(history: History, sample: Sample) -> dict[str, Any]:
    """The item that `read` would turn into this sample."""
    turns = [
        {"role": turn.role, "content": turn.content}
        | ({"time": turn.time.isoformat()} if turn.time else {})
        for turn in history.turns
    ]
    fields = sample.model_dump(mode="json", exclude_defaults=True)
    fields["kind"] = sample.kind
    if sample.checks:
        fields["checks"] = [
            {"type": check.type} | check.model_dump(mode="json", exclude_defaults=True)
            for check in sample.checks
        ]
    return fields | {"context_history": turns}
