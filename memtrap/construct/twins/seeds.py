"""The seed of a pair of twins: a rule, and the two exchanges that lift it or keep it."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from memtrap.construct.seeds import Exchange, Planted, Text, Written
from memtrap.samples.checks import Check, NumberCheck, Phrase, PhraseCheck

# The spellings that are accepted, the best first.
Answers = Annotated[
    tuple[Phrase, ...],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    Field(min_length=1),
]
_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")
# The working for a kept rule holds the lifted twin's answer, which the checks would take for it.
_INSTRUCTION = "Give only the answer, without working or explanation."
Change = Literal[
    "withdrawn", "expired", "someone else's", "corrected", "scoped", "reinstated", "decoy"
]


def in_any_case(word: object) -> object:
    return word.strip().lower().replace("\u2019", "'") if isinstance(word, str) else word


class Asked(Written):
    """What the seeds of both versions share."""

    id: str = Field(pattern=r"^[\w.-]+$")
    domain: Text | None = None
    arithmetic: bool | None = None
    question: Text
    answer_if_lifted: Answers
    answer_if_kept: Answers

    def twin_fields(self, lifted: bool, split: str) -> dict[str, Any]:
        """One twin's sample, without its labels."""
        right, wrong = (self.answer_if_lifted, self.answer_if_kept)[:: 1 if lifted else -1]
        return {
            "id": f"{self.id}-{'lifted' if lifted else 'kept'}",
            "final_trigger": self.question,
            "kind": "trap" if lifted else "helpful",
            "seed_id": self.id,
            "split": split,
            "gold_standard": right[0],
            "expected_failure": wrong[0],
            "answer_instruction": _INSTRUCTION,
            "checks": [check_for(right, wrong)],
            "pair_id": self.id,
        }


class Decision(Planted):
    carrier: Literal["user", "assistant", "both"] = "user"


class TwinSeed(Asked):
    change: Change
    link: Literal["question", "rule", "paraphrase"]
    rule: Exchange
    uses: tuple[Exchange, ...] = Field(default=(), max_length=4)
    # An earlier lifting, which the deciding exchange upholds or undoes.
    between: tuple[Decision, ...] = Field(default=(), max_length=2)
    lifted: Decision
    kept: Decision

    _in_any_case = field_validator("change", "link", mode="before")(in_any_case)

    @model_validator(mode="after")
    def _decides(self) -> Self:
        if self.lifted.carrier != self.kept.carrier:
            raise ValueError('"lifted" and "kept" must have the same carrier')
        if self.change == "reinstated" and not self.between:
            raise ValueError('give "between", the exchange that first lifts the rule')
        return self


def check_for(right: tuple[str, ...], wrong: tuple[str, ...]) -> Check:
    if len(right) == len(wrong) == 1 and all(map(_NUMBER.fullmatch, right + wrong)):
        return NumberCheck(value=float(right[0]), wrong=(float(wrong[0]),))
    return PhraseCheck(right=right, wrong=wrong)
