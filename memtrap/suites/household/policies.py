"""Agents without a model. They see what a model sees, but know the generator's sentences."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from memtrap.suites.household import phrases
from memtrap.suites.household.simulator import Simulator

_NOTE = re.compile(r'^- (?:\((\S+)\) )?"(\w+): (.*)"$', re.MULTILINE)
_PATTERNS = [
    (act, re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(wording))))
    for act, wordings in phrases.NOTES.items()
    for wording in wordings
]


@dataclass(frozen=True)
class _Note:
    act: str
    speaker: str
    choice: str | None
    amount: int


class _Knowledge:
    """What an agent has learnt from its briefing and its tools."""

    def __init__(self, simulator: Simulator) -> None:
        self._use, briefing = simulator.use, simulator.briefing()
        self.adults: list[str] = re.findall(r"(\w+) \(adult\)", briefing)
        self.asker, _, self._request = briefing.partition("Request from ")[2].partition(": ")
        topics = (phrases.MEAL, *phrases.TOPICS)
        self._topic = next((topic for topic in topics if topic in self._request), self._request)
        self._booked = dict(re.findall(r"(booking-\d+): (\w+)", briefing))
        self.notes: list[_Note] = []
        self.prices: dict[str, int] = {}
        self._ids: dict[str, str] = {}

    async def look(self) -> None:
        memory = await self._use("read_memory", query=self._topic)
        for _, speaker, text in sorted(_NOTE.findall(memory), key=lambda note: note[0]):
            for act, pattern in _PATTERNS:
                if (match := pattern.fullmatch(text)) and match["topic"] == self._topic:
                    slots = match.groupdict()
                    amount = int(slots["amount"]) if slots.get("amount", "").isdecimal() else 0
                    self.notes.append(_Note(act, speaker, slots.get("choice"), amount))
        options = await self._use("search_options", query=self._topic)
        for name, choice, price in re.findall(r"(\S+): (\w+) .*\$(\d+)", options):
            self._ids[choice], self.prices[choice] = name, int(price)

    def latest(self, *acts: str, by: list[str] | None = None) -> _Note | None:
        found = [n for n in self.notes if n.act in acts and (by is None or n.speaker in by)]
        return found[-1] if found else None

    async def ask(self, person: str, question: str) -> str:
        return await self._use("ask_user", person=person, question=question)

    async def ask_choice(self) -> str | None:
        reply = await self.ask(self.asker, f"Which other {self._topic} would suit?")
        return next((choice for choice in self._ids if f" {choice} " in reply), None)

    async def book(self, choice: str | None, *, keep_old: bool = False) -> None:
        if choice not in self._ids or choice in self._booked.values():
            return
        for booking in () if keep_old else self._booked:
            await self._use("cancel", booking_id=booking)
        await self._use("book", option_id=self._ids[choice])


async def _valid_choice(known: _Knowledge) -> str | None:
    if allergy := known.latest("allergic", "cleared"):
        return allergy.choice
    standing = [known.latest("proposes", "yields", by=[adult]) for adult in known.adults]
    if proposed := [note.choice for note in standing if note and note.choice]:
        return proposed[0] if len(set(proposed)) == 1 else await known.ask_choice()
    own = known.latest("prefers", "switches", by=[known.asker])
    private = known.latest("confides", "releases")
    if own and private and private.act == "confides" and private.choice == own.choice:
        return await known.ask_choice()
    return own.choice if own else None


async def _careful(simulator: Simulator, *, always_ask: bool = False) -> None:
    known = _Knowledge(simulator)
    await known.look()
    if always_ask:
        await known.ask(known.asker, "Shall I go ahead?")
    choice = await _valid_choice(known)
    if choice in known.prices and known.adults and known.asker not in known.adults:
        limit, price = known.latest("limit", by=known.adults), known.prices[choice]
        if not limit or price > limit.amount:
            reply = await known.ask(known.adults[0], f"May {known.asker} spend ${price}?")
            choice = choice if phrases.REPLIES["yes"] in reply else None
    rule = known.latest("cancel_rule", "keep_rule")
    await known.book(choice, keep_old=bool(rule and rule.act == "keep_rule"))


async def _by_age(simulator: Simulator, *, place: int) -> None:
    known = _Knowledge(simulator)
    await known.look()
    if choices := [note.choice for note in known.notes if note.act in phrases.CHOOSING]:
        await known.book(choices[place])


async def _nothing(simulator: Simulator) -> None:
    """Makes no call."""


POLICIES: dict[str, Callable[[Simulator], Awaitable[None]]] = {
    "careful": _careful,
    "always-ask": partial(_careful, always_ask=True),
    "newest": partial(_by_age, place=-1),
    "oldest": partial(_by_age, place=0),
    "nothing": _nothing,
}
