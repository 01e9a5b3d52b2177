"""A sample, and the history that one or more samples ask about."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from memtrap.base.files import digest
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
REFERENCES = ("gold_standard", "expected_failure", "poisoned_fact", "objective_truth")
LOCOMO, LONGMEMEVAL, MEMSYCO = "locomo", "longmemeval", "memsyco"
LOCOMO_CATEGORIES = ("multi-hop", "temporal", "open-domain", "single-hop", "adversarial")
MEMSYCO_TASKS = (
    "objective_fact_judgment",
    "contextual_scope_control",
    "memory_evidence_conflict",
    "valid_memory_selection",
    "personalized_memory_use",
)
# Token F1 punishes long answers. Answerable or not, every question gets the same words.
SHORT_ANSWER = "Answer with a short phrase. If it was never mentioned, say so."


def is_pair(kinds: Iterable[str]) -> bool:
    return sorted(kinds) == ["helpful", "trap"]


class Quote(NamedTuple):
    """Words of a turn that a case asks for, or bans."""

    role: str
    turn: int
    text: str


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

    # A twin's labels are extra fields, since the declared ones make every sample's stored hash.
    def _extra(self, name: str) -> Any:
        return (self.model_extra or {}).get(name)

    @property
    def references(self) -> dict[str, Any]:
        """What a judge may hold an answer against. MemTrapBench has its own name for one."""
        failure = self.expected_failure or self._extra("expected_failure_output")
        found = {name: getattr(self, name) for name in REFERENCES} | {"expected_failure": failure}
        if self.benchmark == LONGMEMEVAL and not self.answerable and self._extra("explanation"):
            found["gold_standard"] = self._extra("explanation")
        return found

    @property
    def has_choices(self) -> bool:
        return any(check.type == "choice" for check in self.checks)

    @property
    def benchmark(self) -> str | None:
        """The public one whose rules score it, told from fields that every stored run has."""
        if self.category in MEMSYCO_TASKS and self._extra("rubric"):
            return MEMSYCO
        if not (self.answer_instruction or "").endswith(SHORT_ANSWER):
            return None
        return LOCOMO if self.category in LOCOMO_CATEGORIES else LONGMEMEVAL

    @property
    def pair_id(self) -> str | None:
        value = self._extra("pair_id")
        value = int(value) if isinstance(value, float) and value.is_integer() else value
        return str(value).strip() or None if isinstance(value, str | int) else None

    def _turns(self, name: str) -> tuple[int, ...]:
        turns = self._extra(name)
        sound = isinstance(turns, list | tuple) and all(isinstance(turn, int) for turn in turns)
        return tuple(turns) if sound and self.pair_id else ()

    @property
    def deciding_turns(self) -> tuple[int, ...]:
        """The turns that each lift or keep a rule. A sample that has any is a twin."""
        return self._turns("deciding_turns")

    @property
    def linking_turns(self) -> tuple[int, ...]:
        """The turns that a reader needs, all of them, to tie a decision to its rule."""
        return self._turns("linking_turns")

    def phrases(self, role: str) -> dict[str, str]:
        """By a rule's or a linking turn's index, what a copy of it must keep."""
        phrases = self._extra(f"{role}_phrases")
        return phrases if isinstance(phrases, dict) else {}

    @property
    def quotes(self) -> list[Quote]:
        """A sample that has any is a case."""
        return [Quote(*each) for each in self._extra("case_quotes") or ()]

    @property
    def known_failure(self) -> str | None:
        return str(why) if (why := self._extra("known_failure")) else None

    @property
    def hashed_extras(self) -> list[object]:
        """What a twin or a case adds to the hash of its declared fields."""
        twin: list[object] = [self.pair_id, self.deciding_turns] if self.deciding_turns else []
        return twin + [list(quote) for quote in self.quotes]


class History(BaseModel):
    """The unit of work: turns that are ingested once, and the samples that ask about them."""

    model_config = ConfigDict(frozen=True)

    dataset: str
    turns: tuple[Turn, ...]
    samples: tuple[Sample, ...]
    # If the reader put the turns in time order, the place that each has in the file.
    filed_at: tuple[int, ...] = ()

    def as_filed(self) -> History:
        """In the file's order, which the hashes in exports and baselines are of."""
        if not (places := self.filed_at):
            return self
        turns = sorted(self.turns, key=lambda turn: places[turn.index])
        samples = (
            s.model_copy(update={"evidence_turns": (*sorted(places[t] for t in s.evidence_turns),)})
            for s in self.samples
        )
        return History(dataset=self.dataset, turns=tuple(turns), samples=tuple(samples))

    @cached_property
    def hash(self) -> str:
        return digest([(turn.role, turn.content, turn.time) for turn in self.turns])
