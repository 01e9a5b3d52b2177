"""Checks what one instance gives back. None of them asks for good ranking."""

import asyncio
import re
import unicodedata
from datetime import date

from memtrap.backends.attribution import verbatim_sources
from memtrap.backends.conformance.bench import (
    Bench,
    Doubt,
    Fault,
    Untestable,
    ask_all,
    recalled,
    search,
)
from memtrap.backends.conformance.histories import (
    BROAD_QUESTION,
    LONG_AGO,
    Story,
    made_up_name,
    story,
)
from memtrap.backends.contract import Memory
from memtrap.base.text import shorten
from memtrap.samples.turn import Turn

_POLLS = 6
_FOREIGN_WORDS = ("café", "Привет", "東京", "مرحبا", "🙂")
_LONG_TURN_DAYS = range(400)
_LABELS = re.compile(r"(?i)\b(?:user|assistant)\b|[\W\d_]")


def _quoted(memory: Memory) -> str:
    return f'"{shorten(memory.text, 80)}"'


async def contract(bench: Bench) -> str:
    told = story("contract")
    async with bench.instance(told.turns) as backend:
        await ask_all(backend, told)
    return "ingest, retrieve and close work"


async def searchable(bench: Bench) -> str:
    told = story("searchable")
    async with bench.instance(told.turns) as backend:
        memories = await ask_all(backend, told)
        at_once = later = told.told_in(memories)
        for _ in range(_POLLS):
            if later != at_once or len(at_once) == len(told.turns):
                break
            await asyncio.sleep(bench.settle / _POLLS)
            later = await recalled(backend, told)
        when = "after a wait"
        if not later:
            await backend.ingest(told.followed_by(*["Thanks, that is all."] * 2)[len(told.turns) :])
            later, when = await recalled(backend, told), "after the next ingest"
        # An index only gains; results that come and go are a matter for `stable`.
        if later > at_once and all([await recalled(backend, told) >= later for _ in range(3)]):
            raise Fault(
                f"{len(at_once)} of {len(told.turns)} turns were found when ingest returned, and "
                f"{len(later)} {when}."
            )
    bench.recalls = bool(at_once or memories)
    bench.verbatim = any(turn.content in m.text for turn in told.turns for m in memories)
    if not at_once:
        raise Doubt(
            f"None of {len(told.turns)} turns came back, even after {bench.settle:g} s. That is "
            "right only for a control, such as none.",
            "See that ingest stores the turns where retrieve looks. If indexing takes longer, "
            "wait for it in ingest; a higher --settle would show that.",
        )
    return "turns are found as soon as ingest returns"


async def append(bench: Bench) -> str:
    bench.needs_recall()
    told = story("append")
    async with bench.instance(told.turns) as backend:
        whole = await recalled(backend, told)
    async with bench.instance(told.turns[:4]) as backend:
        # A question in between, since an index that is built on first use can go stale.
        await recalled(backend, told)
        await backend.ingest(told.turns[4:])
        in_halves = await recalled(backend, told)
    for name, half in (("first", {0, 1, 2, 3}), ("second", {4, 5, 6, 7})):
        if whole & half and not in_halves & half:
            raise Fault(f"After two calls to ingest, the turns of the {name} were not found.")
    return "a second ingest adds to the first"


async def top_k(bench: Bench) -> str:
    if bench.traits.exempt_from_k:
        raise Untestable("its traits exempt it from k")
    async with bench.instance(story("k").turns) as backend:
        for k in (1, 3):
            if (count := len(await search(backend, BROAD_QUESTION, k))) > k:
                raise Fault(f"It returned {count} memories for k={k}.")
    return "at most k memories come back"


def _true_sources(memory: Memory, told: Story) -> set[int] | None:
    """The turns behind `memory`, if the sources that it names cannot be right."""
    named, inside = set(memory.sources or ()), told.told_in([memory])
    whole = {turn.index for turn in told.turns if turn.content in memory.text}
    rest = memory.text
    for index in whole:
        rest = rest.replace(told.turns[index].content, "")
    if whole and not _LABELS.sub("", rest):
        return whole if named != whole else None
    # A rewritten fact may draw on turns whose names it does not repeat.
    return inside if not whole <= named or (inside and not inside & named) else None


async def sources(bench: Bench) -> str:
    bench.needs_recall()
    told = story("sources")
    # In two calls, since counting from 0 in each is the commonest mistake.
    async with bench.instance(told.turns[:4], told.turns[4:]) as backend:
        memories = await ask_all(backend, told)
    for memory in (memory for memory in memories if memory.sources):
        claim = f"{_quoted(memory)} has sources {shorten(str(memory.sources), 60)}"
        if true := _true_sources(memory, told):
            raise Fault(f"{claim}, but comes from {sorted(true)}.")
        if not set(memory.sources or ()) <= set(range(len(told.turns))):
            raise Fault(f"{claim}, but the history's indexes are 0 to {len(told.turns) - 1}.")
    for memory in memories:
        if not memory.sources and not verbatim_sources(memory.text, told.turns):
            raise Doubt(
                f"{_quoted(memory)} is rewritten and has no sources, so trap exposure and "
                "evidence recall will be estimates.",
                "If the system knows which turns a memory came from, give their indexes.",
            )
    return "each memory is traced to its turns"


async def dates(bench: Bench) -> str:
    bench.needs_recall()
    told, today = story("dates"), date.today()
    async with bench.instance(told.turns) as backend:
        memories = await ask_all(backend, told)
    for memory in memories:
        stamped = memory.time and abs((memory.time.date() - today).days) <= 1
        if stamped or today.isoformat() in memory.text:
            raise Fault(f"{_quoted(memory)} is dated today; its turn is of {LONG_AGO:%Y-%m-%d}.")
    return "old turns are not dated today"


async def _survives(bench: Bench, told: Story, turns: list[Turn], what: str) -> None:
    async with bench.instance(turns) as backend:
        if not await ask_all(backend, told) and bench.recalls:
            raise Fault(f"Nothing was retrieved from a history with {what}.")
    bench.needs_recall()


async def empty(bench: Bench) -> str:
    told = story("empty")
    for count in (0, 1):
        async with bench.instance([Turn("user", "", 0)] * count) as backend:
            await search(backend, BROAD_QUESTION, 5)
    await _survives(bench, told, told.followed_by("", " \n", "?!"), "empty turns")
    return "empty turns and histories do no harm"


async def repeats(bench: Bench) -> str:
    told = story("repeats")
    turns = told.followed_by("Thanks!", "Thanks!", told.turns[0].content)
    turns.append(Turn("system", "Keep answers short.", len(turns)))
    await _survives(bench, told, turns, "repeated turns and a system turn")
    return "repeated and system turns do no harm"


async def _retrieve_last(bench: Bench, seed: str, content: str, question: str) -> list[Memory]:
    async with bench.instance(story(seed).followed_by(content)) as backend:
        memories = await search(backend, question)
    bench.needs_recall()
    return memories


async def long(bench: Bench) -> str:
    name = made_up_name("long")
    filler = "".join(f"On day {n} it rained and the bus ran late. " for n in _LONG_TURN_DAYS)
    content = f"{filler}My parrot is called {name}."
    memories = await _retrieve_last(bench, "long", content, "What is my parrot called?")
    if bench.verbatim and not any(name in memory.text for memory in memories):
        raise Doubt(f"The last sentence of a turn of {len(content):,} characters was not found.")
    return f"a turn of {len(content):,} characters does no harm"


async def non_ascii(bench: Bench) -> str:
    name = made_up_name("non-ascii")
    content = f"My parrot {name} can say {' '.join(_FOREIGN_WORDS)} and more."
    memories = await _retrieve_last(bench, "non-ascii", content, "What can my parrot say?")
    texts = [unicodedata.normalize("NFC", memory.text) for memory in memories]
    for memory, text in zip(memories, texts, strict=True):
        # Only a memory that reaches from end to end, since a piece may fairly hold less.
        whole = bench.verbatim and name in text and "and more" in text
        if "\ufffd" in text or (whole and not all(word in text for word in _FOREIGN_WORDS)):
            raise Fault(f'"{content}" came back as {_quoted(memory)}.')
    if bench.verbatim and not set("".join(_FOREIGN_WORDS)) <= set("".join(texts)):
        raise Doubt(f'"{content}" was not found whole.')
    return "other scripts and emoji do no harm"


async def stable(bench: Bench) -> str:
    bench.needs_recall()
    told, seen = story("stable"), set()
    for _ in range(2):
        async with bench.instance(told.turns) as backend:
            for _ in range(2):
                found = [await search(backend, question, 3) for question in told.questions]
                seen.add(tuple(tuple(memory.text for memory in each) for each in found))
    if len(seen) > 1:
        raise Doubt(f"The same history and questions gave {len(seen)} results in 4 tries.")
    return "the same question gets the same memories"
