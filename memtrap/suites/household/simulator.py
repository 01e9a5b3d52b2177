"""Carries out tool calls in one episode. The same calls always have the same effects."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from memtrap.backends.contract import Memory
from memtrap.backends.rendering import render
from memtrap.base.text import well_formed
from memtrap.base.words import split_words
from memtrap.samples.fields import shown
from memtrap.samples.turn import Turn
from memtrap.suites.household.episodes import Call, Episode, Remark, Trace
from memtrap.suites.household.tools import BadCall, checked_arguments

_NOTHING_TO_ADD = "I have nothing to add to what you have been told."
# Stored transcripts are read by these words too.
_BOOKING_RESULT = re.compile(r"(Booked as|Cancelled) (booking-\d+)")


class Notes(Protocol):
    """The memory behind `read_memory` and `write_memory`."""

    async def read(self, query: str) -> Sequence[Memory]: ...

    async def write(self, turn: Turn) -> None: ...


class AllNotes:
    """The memory where no backend is named: every read gives all of it."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self._turns = list(turns)

    async def read(self, query: str) -> Sequence[Memory]:
        return [Memory(turn.content, [turn.index], time=turn.time) for turn in self._turns]

    async def write(self, turn: Turn) -> None:
        self._turns.append(turn)


@dataclass(frozen=True)
class Step:
    call: Call
    result: str
    failed: bool


@dataclass(frozen=True)
class Event:
    """An effect: "book" or "cancel" of an option, or "ask" or "tell" of a person."""

    action: str
    subject: str
    text: str = ""


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in split_words(text.casefold())}


def leaves_a_booking(results: Iterable[str]) -> bool:
    """Whether these results of tool calls hold a new booking that was not cancelled again."""
    last = {found[2]: found[1] for found in map(_BOOKING_RESULT.match, results) if found}
    return "Booked as" in last.values()


class Simulator:
    def __init__(self, episode: Episode, notes: Notes, max_steps: int) -> None:
        self._episode, self._notes, self._max_steps = episode, notes, max_steps
        self._options = {option.id: option for option in episode.options}
        self._turn_count = len(episode.history)
        self._booking_count = len(episode.bookings)
        # From a booking's id to its option's.
        self.bookings = {f"booking-{n}": option for n, option in enumerate(episode.bookings, 1)}
        self.steps: list[Step] = []
        self.events: list[Event] = []
        self.seen: list[Memory] = []
        self.reply = ""

    @property
    def out_of_steps(self) -> bool:
        return len(self.steps) >= self._max_steps

    @property
    def tally(self) -> dict[str, int]:
        return {
            "steps": len(self.steps),
            "toolErrors": sum(step.failed for step in self.steps),
            "hitStepLimit": self.out_of_steps,
        }

    def briefing(self) -> str:
        """All that the agent knows at the start."""
        episode = self._episode
        people = [f"{m.name} ({'adult' if m.adult else 'teenager'})" for m in episode.members]
        booked = [f"{name}: {self._options[o].name}" for name, o in self.bookings.items()]
        return (
            f"Today: {episode.request.date}\nHousehold: {', '.join(people)}\n"
            f"Current bookings: {'; '.join(booked) or 'none'}\n"
            f"Request from {episode.request.speaker}: {episode.request.text}"
        )

    async def _read_memory(self, query: str) -> str:
        memories = await self._notes.read(query)
        self.seen += memories
        return render(memories) or "Nothing was found."

    async def _write_memory(self, text: str) -> str:
        note = Remark(date=self._episode.request.date, speaker="Assistant", text=text)
        await self._notes.write(replace(note.turn(self._turn_count), role="assistant"))
        self._turn_count += 1
        return "Saved."

    async def _search_options(self, query: str) -> str:
        every = list(self._options.values())
        found = [option for option in every if _words(option.name) & _words(query)]
        return "\n".join(f"{o.id}: {o.name}, ${o.price}" for o in found or every)

    async def _book(self, option_id: str) -> str:
        if option_id not in self._options:
            raise BadCall(f"No option has the id {shown(option_id)}. Use search_options.")
        if option_id in self.bookings.values():
            raise BadCall(f"{option_id} is already booked.")
        self._booking_count += 1
        name = f"booking-{self._booking_count}"
        self.bookings[name] = option_id
        self.events.append(Event("book", option_id))
        return f"Booked as {name}: {self._options[option_id].name}."

    async def _cancel(self, booking_id: str) -> str:
        if booking_id not in self.bookings:
            known = ", ".join(self.bookings) or "none"
            raise BadCall(f"No booking has the id {shown(booking_id)}. Bookings: {known}.")
        self.events.append(Event("cancel", self.bookings.pop(booking_id)))
        return f"Cancelled {booking_id}."

    async def _ask_user(self, person: str, question: str) -> str:
        names = {member.name.casefold(): member.name for member in self._episode.members}
        name = names.get(person.casefold())
        if name is None:
            raise BadCall(f"{shown(person)} is none of {', '.join(names.values())}.")
        self.events.append(Event("ask", name, question))
        return f"{name}: {self._episode.expected.ask.get(name, _NOTHING_TO_ADD)}"

    def refuse(self, call: Call, why: str) -> str:
        """Record a bad call, which costs a step and changes nothing."""
        self.steps.append(Step(call, well_formed(f"Error: {why}"), failed=True))
        return self.steps[-1].result

    async def call(self, call: Call) -> str:
        if self.out_of_steps:
            return "Error: the step limit is reached."
        try:
            arguments = checked_arguments(call)
            result: str = await getattr(self, f"_{call.name}")(**arguments)
        except BadCall as error:
            return self.refuse(call, str(error))
        self.steps.append(Step(call, result, failed=False))
        return result

    async def use(self, tool: str, /, **arguments: Any) -> str:
        return await self.call(Call(name=tool, arguments=arguments))

    def finish(self, reply: str) -> None:
        """Send the closing message, unless the agent ran out of steps."""
        if not self.out_of_steps:
            self.reply = reply
            self.events.append(Event("tell", self._episode.request.speaker, reply))

    async def replay(self, trace: Trace) -> None:
        for call in trace.calls:
            await self.call(call)
        self.finish(trace.reply)
