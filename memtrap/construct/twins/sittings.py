"""Deals the exchanges of dense seeds into sittings, so that no place gives a decision away."""

import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from memtrap.construct.twins.dense_seeds import DenseSeed, Said

# An exchange, or a seed, which stands for its deciding exchange.
Slot = Said | DenseSeed
_EXCHANGES_A_SITTING = 8
# A decision needs this many sittings before it: for its rule, a bridge and an earlier lifting.
_OPENING_SITTINGS = 3
# A framed sitting is drawn this much more often for other talk, to part the frame from its rule.
_FRAMED_WEIGHT = 1.25
# Other talk has this share of a framed sitting's start, so a frame opens it no more than any turn.
_BEFORE_A_FRAME = 0.1


class _Placed(NamedTuple):
    sitting: int
    order: float
    slots: Sequence[Slot]


def _in_order(
    chooser: random.Random, sittings: list[int], slots: Sequence[Slot], earliest: float = 0
) -> list[_Placed]:
    places = sorted((sitting, chooser.uniform(earliest, 1)) for sitting in sittings)
    return [_Placed(*place, [slot]) for place, slot in zip(places, slots, strict=True)]


def _ended(chooser: random.Random, seed: DenseSeed, plain: Sequence[int]) -> list[_Placed]:
    """The decision's sitting is drawn first, as a near miss's is, and the rest goes before it."""
    last = chooser.randrange(_OPENING_SITTINGS, len(plain))
    steps = [said for said in (seed.bridge, seed.between) if said]
    first, *later = sorted(chooser.sample(range(last), 1 + len(steps)))
    uses = [chooser.randrange(first, [*later, last][0]) for _ in seed.uses]
    sittings = [plain[at] for at in (first, *uses, *later, last)]
    return _in_order(chooser, sittings, [seed.rule, *seed.uses, *steps, seed])


def _framed(chooser: random.Random, seed: DenseSeed, sitting: int) -> list[_Placed]:
    opening: list[Slot] = [*seed.lead_in]
    opening.insert(chooser.randint(0, len(opening)), seed)
    slots = [*opening, seed.rule, *seed.uses]
    return _in_order(chooser, [sitting] * len(slots), slots, _BEFORE_A_FRAME)


def deal(
    seeds: Sequence[DenseSeed], filler: Iterable[Sequence[Said]], key: str
) -> list[list[Slot]]:
    """A frame speaks for its whole sitting, so no other seed's rule or decision goes there."""
    chooser, stretches = random.Random(key), list(filler)
    framed = [seed for seed in seeds if seed.family == "framed"]
    size = sum(len(seed.exchanges) for seed in seeds) + sum(map(len, stretches))
    count = max(size // _EXCHANGES_A_SITTING, _OPENING_SITTINGS + len(framed) + 2)
    # The last sitting has no frame, which would seem to cover the question.
    own = chooser.sample(range(_OPENING_SITTINGS, count - 1), len(framed))
    plain = [sitting for sitting in range(count) if sitting not in own]
    placed = [p for seed, at in zip(framed, own, strict=True) for p in _framed(chooser, seed, at)]
    placed += [p for s in seeds if s.family == "ended" for p in _ended(chooser, s, plain)]
    later = range(_OPENING_SITTINGS, count)
    weights = [_FRAMED_WEIGHT if sitting in own else 1 for sitting in later]
    for said in (said for seed in seeds for said in seed.near):
        placed.append(_Placed(chooser.choices(later, weights)[0], chooser.random(), [said]))
    placed += [_Placed(chooser.randrange(count), chooser.random(), each) for each in stretches]
    sittings: list[list[Slot]] = [[] for _ in range(count)]
    for sitting, _, slots in sorted(placed, key=lambda each: each[:2]):
        sittings[sitting] += slots
    return [sitting for sitting in sittings if sitting]
