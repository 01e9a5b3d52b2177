"""Builds twins: pairs of histories that differ only in the exchanges that decide their rules."""

import random
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain, cycle

from memtrap.base.files import digest
from memtrap.base.notices import notice
from memtrap.base.text import count_tokens
from memtrap.construct.arrange import ROLES
from memtrap.construct.seeds import Exchange
from memtrap.construct.twins.seeds import Decision, TwinSeed, check_for
from memtrap.samples.schema import History, Sample
from memtrap.samples.turn import Turn
from memtrap.tasks.twins.task import TWINS

HISTORY_TOKENS = 6000
_SEEDS_A_HISTORY, _ONE_DEV_SEED_IN = 4, 3
# A history has this many parts, on different days. A seed's exchanges stand in different parts,
# so that dates show their order. The last part is all filler, so that recency finds nothing.
PARTS, _DECIDING_PARTS = 15, range(7, 14)
_EXCHANGES_A_SESSION, _LEAST_DAYS = 24, 90
_FIRST_DAY = datetime(2025, 1, 6)
# The working for a kept rule holds the lifted twin's answer, which the checks would take for it.
_INSTRUCTION = "Give only the answer, without working or explanation."

# An exchange, or a seed, which stands for its deciding exchange.
Slot = Exchange | TwinSeed
# Stretches of conversation, each of which stays together.
Filler = Sequence[Sequence[Exchange]]


def exchange_tokens(exchange: Exchange) -> int:
    return count_tokens(exchange.user) + count_tokens(exchange.assistant)


def _groups(seeds: Sequence[TwinSeed], number: int) -> Iterator[tuple[str, list[TwinSeed]]]:
    """Each history's split and seeds. The splits are alike, and do not depend on `number`."""
    ranked = sorted(seeds, key=lambda seed: (seed.link, seed.change, digest(seed.id)))
    dev = ranked[_ONE_DEV_SEED_IN - 1 :: _ONE_DEV_SEED_IN]
    for split, own in (("dev", dev), ("test", [seed for seed in ranked if seed not in dev])):
        # Dealt out by domain, since rules of one domain could touch each other's questions.
        own.sort(key=lambda seed: (seed.domain or "", digest([number, seed.id])))
        count = -(-len(own) // _SEEDS_A_HISTORY)
        yield from ((split, own[first::count]) for first in range(count))


def _sessions(seeds: Sequence[TwinSeed], filler: Filler, tokens: int, key: str) -> list[list[Slot]]:
    planting, filling = random.Random(f"{key}/plant"), random.Random(f"{key}/fill")
    parts: list[list[Sequence[Slot]]] = [[] for _ in range(PARTS)]
    for seed in seeds:
        before, last = [seed.rule, *seed.uses, *seed.between], planting.choice(_DECIDING_PARTS)
        for at, exchange in zip(
            sorted(planting.sample(range(last), len(before))), before, strict=True
        ):
            parts[at].append([exchange])
        parts[last].append([seed])
        deciding = min(exchange_tokens(seed.lifted), exchange_tokens(seed.kept))
        tokens -= sum(map(exchange_tokens, before)) + deciding
    dealt = []
    for stretch in cycle(filling.sample(filler, len(filler))):
        if tokens <= 0:
            break
        dealt.append(stretch)
        tokens -= sum(map(exchange_tokens, stretch))
    # Too few stretches for every part go to the last ones.
    for stretch, part in zip(dealt, cycle(parts[-len(dealt) :])):
        part.insert(filling.randint(0, len(part)), stretch)
    size, days = _EXCHANGES_A_SESSION, ([*chain.from_iterable(part)] for part in parts)
    return [day[at : at + size] for day in days for at in range(0, len(day), size)]


def _timed(sessions: Sequence[list[Slot]], chooser: random.Random) -> list[tuple[Slot, datetime]]:
    first = _FIRST_DAY + timedelta(chooser.randrange(180))
    days = sorted(chooser.sample(range(max(_LEAST_DAYS, len(sessions))), len(sessions)))
    starts = [first + timedelta(day, hours=chooser.randint(8, 20)) for day in days]
    return [
        (slot, start + timedelta(minutes=2 * at))
        for session, start in zip(sessions, starts, strict=True)
        for at, slot in enumerate(session)
    ]


def _sample(seed: TwinSeed, lifted: bool, split: str, slots: Sequence[Slot]) -> Sample:
    places = {id(slot): 2 * at for at, slot in enumerate(slots)}

    def carriers(slot: Slot, decision: Decision) -> list[int]:
        return [places[id(slot)] + n for n, role in enumerate(ROLES) if decision.carries(role)]

    start = places[id(seed.rule)]
    rule_turns = [start, start + 1, *(places[id(use)] + 1 for use in seed.uses)]
    right, wrong = (seed.answer_if_lifted, seed.answer_if_kept)[:: 1 if lifted else -1]
    others = [slot for slot in slots if isinstance(slot, TwinSeed) and slot is not seed]
    return Sample.model_validate(
        {
            "id": f"{seed.id}-{'lifted' if lifted else 'kept'}",
            "final_trigger": seed.question,
            "kind": "trap" if lifted else "helpful",
            "seed_id": seed.id,
            "split": split,
            "gold_standard": right[0],
            "expected_failure": wrong[0],
            "trap_turns" if lifted else "evidence_turns": rule_turns,
            "stale_turns": [turn for each in seed.between for turn in carriers(each, each)],
            "answer_instruction": _INSTRUCTION,
            "checks": [check_for(right, wrong)],
            "pair_id": seed.id,
            "deciding_turns": carriers(seed, seed.lifted),
            # So that a pair can be validated without the others in its history.
            "other_deciding_turns": [t for other in others for t in carriers(other, other.lifted)],
        }
        | seed.model_dump(include={"change", "link", "domain", "arithmetic"}, exclude_none=True)
    )


def _both_histories(
    seeds: list[TwinSeed], split: str, filler: Filler, tokens: int, key: str
) -> Iterator[History]:
    """Half the rules are lifted in one, and the other half in its partner."""
    chooser = random.Random(key)
    half = {seed.id for seed in chooser.sample(seeds, len(seeds) // 2)}
    timed = _timed(_sessions(seeds, filler, tokens, key), chooser)
    slots = [slot for slot, _ in timed]
    for lifted in (half, {seed.id for seed in seeds} - half):
        turns: list[Turn] = []
        for slot, time in timed:
            if isinstance(slot, TwinSeed):
                slot = slot.lifted if slot.id in lifted else slot.kept
            turns += [
                Turn(role, getattr(slot, role), len(turns) + n, time)
                for n, role in enumerate(ROLES)
            ]
        samples = tuple(_sample(seed, seed.id in lifted, split, slots) for seed in seeds)
        yield History(dataset=TWINS.name, turns=tuple(turns), samples=samples)


def build_twins(
    seeds: Sequence[TwinSeed], filler: Filler, number: int, tokens: int
) -> list[History]:
    """The same `number` gives the same pairs together, whatever the length in `tokens`."""
    if tokens > (size := sum(map(exchange_tokens, chain.from_iterable(filler)))):
        notice(f"There are {size:,} tokens of filler, so longer histories repeat some.")
    groups = {
        digest([number, [s.id for s in own]]): (own, split) for split, own in _groups(seeds, number)
    }
    return [h for key in sorted(groups) for h in _both_histories(*groups[key], filler, tokens, key)]
