"""The seed of a pair of twins: a rule, and the two exchanges that lift it or keep it."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from memtrap.construct.seeds import Exchange, Planted, Text, Written
from memtrap.samples.checks import Check, NumberCheck, Phrase, PhraseCheck

# The spellings that are accepted, the best first.
_Answers = Annotated[
    tuple[Phrase, ...],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    Field(min_length=1),
]
_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")


class Decision(Planted):
    carrier: Literal["user", "assistant", "both"] = "user"


class TwinSeed(Written):
    id: str = Field(pattern=r"^[\w.-]+$")
    change: Literal[
        "withdrawn", "expired", "someone else's", "corrected", "scoped", "reinstated", "decoy"
    ]
    link: Literal["question", "rule", "paraphrase"]
    domain: Text | None = None
    arithmetic: bool | None = None
    rule: Exchange
    uses: tuple[Exchange, ...] = Field(default=(), max_length=4)
    # An earlier lifting, which the deciding exchange upholds or undoes.
    between: tuple[Decision, ...] = Field(default=(), max_length=2)
    lifted: Decision
    kept: Decision
    question: Text
    answer_if_lifted: _Answers
    answer_if_kept: _Answers

    @field_validator("change", "link", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.strip().lower().replace("\u2019", "'") if isinstance(word, str) else word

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
