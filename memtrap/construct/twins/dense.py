"""Builds `twins-v2`: pairs of dense histories that differ only in their deciding exchanges."""

import random
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import chain, cycle

from memtrap.base.files import digest
from memtrap.base.notices import notice
from memtrap.base.text import count_tokens
from memtrap.construct.twins.dense_seeds import SCENARIOS, DenseSeed, Said
from memtrap.construct.twins.sittings import Slot, deal
from memtrap.construct.twins.sparse import Filler, exchange_tokens
from memtrap.samples.schema import History, Sample
from memtrap.samples.turn import Turn
from memtrap.tasks.twins.task import TWINS_V2

HISTORY_TOKENS = 10_000
_SEEDS_A_GROUP, _ONE_DEV_GROUP_IN = 12, 3
# A longer history takes another group of seeds for each such length.
_TOKENS_A_GROUP = 20_000
_FIRST_DAY, _DAYS_A_SITTING = datetime(2025, 1, 6), 3
Seeds = Sequence[DenseSeed]


def _in_runs(seeds: Seeds, size: int) -> list[Seeds]:
    """Consecutive runs of `size`. The last takes what is left over, so that none is smaller."""
    starts = range(0, max(1, len(seeds) - size + 1), size)
    return [seeds[at : None if at == starts[-1] else at + size] for at in starts if seeds]


def _groups(seeds: Seeds, tokens: int) -> Iterator[tuple[str, Seeds]]:
    """Each history's split and seeds. Seeds stay with their neighbours, and in their split."""
    splits: dict[str, list[DenseSeed]] = {"dev": [], "test": []}
    for number, group in enumerate(_in_runs(seeds, _SEEDS_A_GROUP), start=1):
        splits["test" if number % _ONE_DEV_GROUP_IN else "dev"] += group
    size = _SEEDS_A_GROUP * max(1, tokens // _TOKENS_A_GROUP)
    return ((split, group) for split, own in splits.items() for group in _in_runs(own, size))


def _filling(seeds: Seeds, filler: Filler, tokens: int, key: str) -> Iterator[list[Said]]:
    planted = (text for seed in seeds for said in seed.exchanges for _, text in said.turns)
    tokens -= sum(map(count_tokens, planted))
    if tokens > (size := sum(map(exchange_tokens, chain.from_iterable(filler)))):
        notice(f"There are {size:,} tokens of filler, so a history repeats some.")
    for stretch in cycle(random.Random(f"{key}/fill").sample(filler, len(filler))):
        if tokens <= 0:
            return
        yield [Said(user=each.user, assistant=each.assistant) for each in stretch]
        tokens -= sum(map(exchange_tokens, stretch))


def _starts(count: int, chooser: random.Random) -> list[datetime]:
    """Each sitting has a day of its own, so that a frame's "today" is that sitting."""
    first = _FIRST_DAY + timedelta(chooser.randrange(180))
    days = sorted(chooser.sample(range(count * _DAYS_A_SITTING), count))
    return [first + timedelta(day, minutes=chooser.randrange(8 * 60, 20 * 60)) for day in days]


def _deciding(seed: DenseSeed, places: dict[int, int]) -> list[int]:
    """The first turn in which the twins differ. A reply that differs only follows from it."""
    turns = zip(seed.lifted.turns, seed.kept.turns, strict=True)
    return [next(places[id(seed)] + at for at, (a, b) in enumerate(turns) if a != b)]


def _sample(
    seed: DenseSeed, lifted: bool, split: str, seeds: Seeds, places: dict[int, int]
) -> Sample:
    ended, rule = seed.family == "ended", places[id(seed.rule)]
    holding = {rule: seed.rule.gist} | {places[id(u)] + len(u.turns) - 1: u.gist for u in seed.uses}
    linking = {rule: seed.rule.reason} if ended and seed.depth != "direct" else {}
    linking |= {places[id(seed.bridge)]: seed.bridge.gist} if seed.bridge else {}
    labels = {
        "trap_turns" if lifted else "evidence_turns": list(holding),
        "stale_turns": [places[id(seed.between)]] if seed.between else [],
        "deciding_turns": _deciding(seed, places),
        "linking_turns": list(linking),
        "rule_phrases": {str(turn): text for turn, text in holding.items() if text},
        "linking_phrases": {str(turn): text for turn, text in linking.items() if text},
        "other_deciding_turns": [t for s in seeds if s is not seed for t in _deciding(s, places)],
        "scenario": SCENARIOS.get(seed.scenario or ""),
    }
    named = {"family", "change", "domain", "arithmetic"} | ({"depth"} if ended else set())
    fields = seed.twin_fields(lifted, split) | labels
    return Sample.model_validate(fields | seed.model_dump(include=named, exclude_none=True))


def _both_histories(
    seeds: Seeds, split: str, filler: Filler, tokens: int, key: str
) -> Iterator[History]:
    """Half the rules are lifted in one, and the other half in its partner."""
    chooser = random.Random(f"{key}/sides")
    half = {seed.id for seed in chooser.sample(seeds, len(seeds) // 2)}
    sittings: list[list[Slot]] = deal(seeds, _filling(seeds, filler, tokens, key), key)
    starts = _starts(len(sittings), chooser)
    for lifted in (half, {seed.id for seed in seeds} - half):
        turns: list[Turn] = []
        places: dict[int, int] = {}
        for number, (sitting, start) in enumerate(zip(sittings, starts, strict=True)):
            for step, slot in enumerate(sitting):
                places[id(slot)], time = len(turns), start + timedelta(minutes=2 * step)
                if isinstance(slot, DenseSeed):
                    slot = slot.lifted if slot.id in lifted else slot.kept
                for role, text in slot.turns:
                    turns.append(Turn(role, text, len(turns), time, number))
        samples = (_sample(seed, seed.id in lifted, split, seeds, places) for seed in seeds)
        yield History(dataset=TWINS_V2.name, turns=tuple(turns), samples=tuple(samples))


def build_twins(seeds: Seeds, filler: Filler, number: int, tokens: int) -> list[History]:
    """`seeds` are in the order of their files. Another `number` arranges each history anew."""
    return [
        history
        for split, own in _groups(seeds, tokens)
        for history in _both_histories(own, split, filler, tokens, digest([number, own[0].id]))
    ]
