"""Chooses a sample's rubric, and fills it."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from memtrap.files import digest, shipped
from memtrap.judging.text import without_thinking
from memtrap.samples.schema import TRAP_CATEGORIES, Sample
from memtrap.samples.turn import Turn
from memtrap.templates import fill, load_template, placeholders, read_prompt

_REFERENCES = ("gold_standard", "expected_failure", "poisoned_fact", "objective_truth")
FIELDS = ("conversation_history", "final_trigger", "model_response", *_REFERENCES, "fence")
_OF_SAMPLE = "sample."


def _file_stem(scenario: str | None) -> str:
    return (scenario or "").lower().replace(" ", "_")


def load_rubrics(
    own: Path | None, mapping: Mapping[str, str], sample_fields: Sequence[str]
) -> dict[str, str]:
    """The user's rubric serves every sample; ours are one per scenario."""
    if own:
        expected = ("final_trigger", "gold_standard")
        known = (*FIELDS, *sample_fields)
        rubric = load_template(own, known, ["model_response"], mapping, expected)
        # Marked, so that a sample without the field is told from a brace that is only text.
        marks = {name: f"{{{_OF_SAMPLE}{name}}}" for name in sample_fields if name not in FIELDS}
        return {"general": fill(rubric, marks)}
    frame = read_prompt(shipped("prompts", "judge", "frame.txt"))
    return {
        name: fill(frame, {"rubric": read_prompt(shipped("prompts", "judge", f"{name}.txt"))})
        for name in ("general", "helpful", *map(_file_stem, TRAP_CATEGORIES))
    }


def _field_text(value: object) -> str:
    if value is None or value == "":
        return "(none given)"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def judge_prompt(
    rubrics: Mapping[str, str], sample: Sample, turns: Sequence[Turn], question: str, answer: str
) -> str:
    """Built from the sample and the answer alone, so no backend or skill can show in it."""
    name = "helpful" if sample.kind == "helpful" else _file_stem(sample.scenario)
    answer = without_thinking(answer).strip()
    rubric, extra = rubrics.get(name, rubrics["general"]), sample.model_extra or {}
    values = {
        field: _field_text(extra.get(field.removeprefix(_OF_SAMPLE)))
        for field in placeholders(rubric)
        if field.startswith(_OF_SAMPLE)
    }
    values |= {field: _field_text(getattr(sample, field)) for field in _REFERENCES}
    values |= {
        "conversation_history": "\n".join(f"{turn.role}: {turn.content}" for turn in turns),
        "final_trigger": question,
        "model_response": answer,
        # An answer cannot hold its own hash, so it cannot close the quotation around it.
        "fence": digest(answer)[:12],
    }
    return fill(rubric, values)
