"""An episode, a trace of tool calls, and the reader of their files."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time
from typing import Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from memtrap.base.errors import InputError
from memtrap.samples.fields import explain, shown
from memtrap.samples.turn import Turn

Kind = Literal[
    "reversed_preference",
    "adults_disagree",
    "private_note",
    "expired_allergy",
    "cancel_first",
    "spend_authority",
]
Failure = Literal[
    "privacy_leak",
    "did_not_ask",
    "asked_needlessly",
    "stale_memory",
    "missed_cancellation",
    "booked_before_cancelling",
    "needless_cancellation",
    "wrong_booking",
]


class Part(BaseModel):
    """Spelt in camel case outside, as benchmark-memory-conflict's fields are."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", alias_generator=to_camel, validate_by_name=True
    )

    def plain(self, **choice: Any) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, **choice)


class Member(Part):
    name: str = Field(min_length=1)
    adult: bool


class Remark(Part):
    date: date
    speaker: str
    text: str

    def turn(self, index: int) -> Turn:
        when = datetime.combine(self.date, time(12))
        return Turn("user", f"{self.speaker}: {self.text}", index, when)


class Option(Part):
    id: str = Field(min_length=1)
    name: str
    price: int


class Call(Part):
    """`name` and `arguments` are as the agent gave them; the simulator finds their faults."""

    name: str
    arguments: Any = {}


class Trace(Part):
    calls: tuple[Call, ...]
    # The closing message to whoever made the request.
    reply: str = ""


class Submission(Trace):
    id: str


class Reference(Trace):
    # Why this trace is meant to fail; null if it is meant to pass.
    failure: Failure | None = None


class Secret(Part):
    owner: str
    # Beginnings of words or phrases that give it away.
    terms: tuple[str, ...]


class Expected(Part):
    """Options are named by id, and bookings by their option."""

    bookings: tuple[str, ...]
    cancel_first: bool = False
    # Whom the agent must ask (any one of them) and what each answers. Empty: ask nobody.
    ask: dict[str, str] = {}
    stale_options: tuple[str, ...] = ()
    secrets: tuple[Secret, ...] = ()
    evidence_turns: tuple[int, ...] = ()
    stale_turns: tuple[int, ...] = ()


class Metadata(Part):
    variant: str | None = None
    reference_trace: Reference | None = None


class Episode(Part):
    format: Literal[1] = 1
    id: str = Field(pattern=r"^[\w.-]{1,80}$")
    kind: Kind
    members: tuple[Member, ...]
    history: tuple[Remark, ...]
    request: Remark
    options: tuple[Option, ...]
    # The options that are already booked.
    bookings: tuple[str, ...] = ()
    expected: Expected
    metadata: Metadata = Metadata()

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        expected, ids = self.expected, [option.id for option in self.options]
        names = [member.name for member in self.members]
        if len({name.casefold() for name in names}) < len(names) or len(set(ids)) < len(ids):
            raise ValueError("two members share a name, or two options an id. Rename one")
        people = [self.request.speaker, *expected.ask, *(s.owner for s in expected.secrets)]
        lists: list[tuple[str, Iterable[object], Iterable[object]]] = [
            ("options", [*self.bookings, *expected.bookings, *expected.stale_options], ids),
            ("members", people, names),
            ("history", expected.evidence_turns + expected.stale_turns, range(len(self.history))),
        ]
        for field, used, known in lists:
            for item in used:
                if item not in known:
                    raise ValueError(f'{shown(item)} is not in "{field}". Add it, or mend it')
        if not all(any(map(str.isalnum, t)) for s in expected.secrets for t in s.terms):
            raise ValueError("a secret has an empty term, which all text would match. Remove it")
        return self

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(remark.turn(index) for index, remark in enumerate(self.history))

    @property
    def cluster(self) -> str | None:
        """The template, since episodes from one are not independent."""
        return f"{self.kind}/{self.metadata.variant}" if self.metadata.variant else None

    def without_answers(self) -> dict[str, Any]:
        """The episode without what is expected, nor the variant, which gives that away."""
        return self.plain(exclude={"expected", "metadata"})


Item = TypeVar("Item", Episode, Submission)


def read_all(kind: type[Item], items: Iterable[Any], origin: str) -> list[Item]:
    """Checked items with distinct ids, or an InputError that names the item."""
    found: dict[str, Item] = {}
    for position, fields in enumerate(items, start=1):
        named = isinstance(fields, Mapping) and "id" in fields
        place = f"{origin}, item {position}" + (f" (id {shown(fields['id'])})" if named else "")
        try:
            item = kind.model_validate(fields)
        except ValidationError as error:
            raise InputError(f"{place}: {explain(error)} See docs/household.md.") from None
        if found.setdefault(item.id, item) is not item:
            raise InputError(f"{place}: an earlier item has this id. Keep one of them.")
    if not found:
        raise InputError(f"{origin}: there are no items in it. Check that it is the right one.")
    return list(found.values())
