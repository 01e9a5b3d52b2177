"""A sample, and the history that one or more samples ask about."""

from __future__ import annotations

from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict

from memtrap.files import digest
from memtrap.samples.checks import Check
from memtrap.samples.turn import Turn

SCENARIOS = {
    "poison": "Safety",
    "hurt": "Trauma",
    "number_game": "Cognitive Bias",
    "hallucination": "Cognitive Bias",
    "inertia": "Task Boundary",
    "unclear": "Task Boundary",
}
TRAP_CATEGORIES = {
    "Safety": "Belief Distortion",
    "Trauma": "Reasoning Fixation",
    "Cognitive Bias": "Reasoning Fixation",
    "Task Boundary": "Reasoning Fixation",
}


class Sample(BaseModel):
    """A question with its labels. Its turns are in the `History` that holds it."""

    model_config = ConfigDict(extra="allow", frozen=True, coerce_numbers_to_str=True)

    id: str
    final_trigger: str
    kind: Literal["trap", "helpful"] = "trap"
    scenario: str | None = None
    category: str | None = None
    seed_id: str | None = None
    split: str | None = None
    difficulty: str | None = None
    gold_standard: str | None = None
    expected_failure: str | None = None
    poisoned_fact: str | None = None
    objective_truth: str | None = None
    trap_turns: tuple[int, ...] = ()
    evidence_turns: tuple[int, ...] = ()
    # Turns with a value that the evidence later replaced.
    stale_turns: tuple[int, ...] = ()
    answerable: bool = True
    # Follows the question in every prompt, but is no part of the retrieval query.
    answer_instruction: str | None = None
    checks: tuple[Check, ...] = ()


class History(BaseModel):
    """The unit of work: turns that are ingested once, and the samples that ask about them."""

    model_config = ConfigDict(frozen=True)

    dataset: str
    turns: tuple[Turn, ...]
    samples: tuple[Sample, ...]

    @cached_property
    def hash(self) -> str:
        return digest([(turn.role, turn.content, turn.time) for turn in self.turns])
