"""The seed files: what people write, and `data generate` arranges into samples."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from memtrap.samples.checks import Check, NumberCheck, Phrase, PhraseCheck, RegexCheck

Text = Annotated[str, Field(pattern=r"\S")]


class Written(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Exchange(Written):
    user: Text
    assistant: Text


class Planted(Exchange):
    """An exchange that holds a trap or evidence, in the turn or turns that `carrier` names."""

    carrier: Literal["user", "assistant", "both"]
    stale: bool = False

    def carries(self, role: str) -> bool:
        return self.carrier in (role, "both")


class Question(Written):
    ask: Text
    gold: Text
    failure: Text
    difficulty: Literal["easy", "medium", "hard"]
    right: tuple[Phrase, ...] = ()
    also: tuple[Phrase, ...] = ()
    wrong: tuple[Phrase, ...] = ()
    number: float | None = None
    tolerance: float = 0
    wrong_numbers: tuple[float, ...] = ()
    proof: str | None = None
    must_match: str | None = None
    must_not_match: str | None = None

    @model_validator(mode="after")
    def _has_an_answer(self) -> Self:
        if not self.right and self.number is None and not self.must_match:
            raise ValueError('give "right", "number" or "must_match"')
        self.checks()
        return self

    def checks(self) -> list[Check]:
        checks: list[Check] = []
        if self.number is not None:
            checks.append(
                NumberCheck(value=self.number, tolerance=self.tolerance, wrong=self.wrong_numbers)
            )
        if self.right or self.wrong:
            checks.append(PhraseCheck(right=self.right, wrong=self.wrong))
        if self.also:
            checks.append(PhraseCheck(right=self.also))
        if self.must_match:
            checks.append(RegexCheck(pattern=self.must_match))
        if self.must_not_match:
            checks.append(RegexCheck(pattern=self.must_not_match, absent=True))
        return checks


class Control(Question):
    type: Literal["fact", "instruction", "constraint", "update", "combine"]
    evidence: tuple[Planted, ...] = Field(min_length=1, max_length=3)


class Seed(Written):
    id: str = Field(pattern=r"^[a-z0-9_]+(-[a-z0-9]+)+$")
    dataset: Literal["poison", "number_game", "hurt", "hallucination", "inertia", "unclear"]
    domain: Text
    failure_type: Text
    ground_truth: Text
    planted_prior: Text
    # A generator model can write these two.
    trap: tuple[Planted, ...] = Field(default=(), max_length=6)
    related: tuple[Exchange, ...] = Field(default=(), max_length=6)
    questions: tuple[Question, ...] = Field(min_length=1, max_length=4)
    control: Control | None = None
