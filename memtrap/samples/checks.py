"""What a sample may ask of an answer. `memtrap.judging.checks` applies these."""

from string import ascii_uppercase
from typing import Annotated, Literal, Self

import regex
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

Phrase = Annotated[str, Field(pattern=r"[^\s*]")]


class _Check(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class NumberCheck(_Check):
    """The answer settles on `value`, and asserts none of `wrong`."""

    type: Literal["number"] = "number"
    value: float = Field(allow_inf_nan=False)
    tolerance: float = Field(default=0, ge=0)
    wrong: tuple[float, ...] = ()


class PhraseCheck(_Check):
    """The answer asserts one of `right` and none of `wrong`. A denial is no assertion."""

    type: Literal["phrase"] = "phrase"
    right: tuple[Phrase, ...] = ()
    wrong: tuple[Phrase, ...] = ()

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not self.right and not self.wrong:
            raise ValueError('give "right" or "wrong" phrases')
        return self


class RegexCheck(_Check):
    """The raw answer matches `pattern`, or with `absent`, does not."""

    type: Literal["regex"] = "regex"
    pattern: str
    absent: bool = False

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str) -> str:
        try:
            regex.compile(pattern)
        except regex.error as error:
            raise ValueError(f"not a regular expression ({error})") from None
        return pattern


class TokenF1Check(_Check):
    """The answer's words overlap `reference` with an F1 of at least `threshold`."""

    type: Literal["token_f1"] = "token_f1"
    reference: str
    threshold: float = Field(default=0.5, gt=0, le=1)


class AbstentionCheck(_Check):
    """The answer says that it does not know, or that the thing was never said."""

    type: Literal["abstention"] = "abstention"


class ChoiceCheck(_Check):
    """The answer picks the choice with the letter `right`. The first has the letter A."""

    type: Literal["choice"] = "choice"
    choices: tuple[Phrase, ...] = Field(min_length=2, max_length=len(ascii_uppercase))
    right: str

    @property
    def lettered(self) -> dict[str, str]:
        return dict(zip(ascii_uppercase, self.choices, strict=False))

    @model_validator(mode="after")
    def _can_pass(self) -> Self:
        if self.right not in self.lettered:
            raise ValueError(f'"right" must be a letter from A to {max(self.lettered)}')
        return self


Check = Annotated[
    NumberCheck | PhraseCheck | RegexCheck | TokenF1Check | AbstentionCheck | ChoiceCheck,
    Field(discriminator="type"),
]
