"""Plant, bury, spring: turns seeds into samples, the same way for the same number."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from memtrap.base.files import digest
from memtrap.construct.library import Library
from memtrap.construct.output import by_dataset
from memtrap.construct.seeds import Exchange, Planted, Question, Seed
from memtrap.samples.schema import SCENARIOS, TRAP_CATEGORIES, History, Sample
from memtrap.samples.turn import Turn

SHIPPED_ARRANGEMENT = 0
_FEWEST_EXCHANGES, _MOST_EXCHANGES, _LEAST_NOISE = 10, 30, 3
_ONE_DEV_SEED_IN = 5
ROLES = ("user", "assistant")


def _bury(seed: Seed, noise: Sequence[Exchange], chooser: random.Random) -> list[Exchange]:
    """The trap stays in one piece, and evidence in its order; all are equally likely anywhere."""
    evidence = seed.control.evidence if seed.control else ()
    planted = len(seed.trap) + len(seed.related) + len(evidence)
    total = chooser.randint(max(_FEWEST_EXCHANGES, planted + _LEAST_NOISE), _MOST_EXCHANGES)
    filler = [*seed.related, *chooser.sample(noise, total - planted)]
    blocks: list[Sequence[Exchange] | None] = [seed.trap, *([e] for e in filler)]
    blocks += [None] * len(evidence)
    chooser.shuffle(blocks)
    in_order = iter(evidence)
    return [exchange for block in blocks for exchange in block or [next(in_order)]]


def _carriers(exchanges: Sequence[Exchange], planted: Sequence[Planted]) -> tuple[int, ...]:
    return tuple(
        2 * at + side
        for at, exchange in enumerate(exchanges)
        for own in planted
        for side, role in enumerate(ROLES)
        if own is exchange and own.carries(role)
    )


def _history(
    dataset: str, exchanges: Sequence[Exchange], question: Question, **fields: Any
) -> History:
    turns = [(role, getattr(exchange, role)) for exchange in exchanges for role in ROLES]
    sample = Sample(
        final_trigger=question.ask,
        gold_standard=question.gold,
        expected_failure=question.failure,
        difficulty=question.difficulty,
        checks=tuple(question.checks()),
        **fields,
    )
    numbered = tuple(Turn(role, content, index) for index, (role, content) in enumerate(turns))
    return History(dataset=dataset, turns=numbered, samples=(sample,))


def _samples(seed: Seed, split: str, noise: Sequence[Exchange], number: int) -> Iterator[History]:
    chooser = random.Random(f"{number}/{seed.id}")
    dialogues = [_bury(seed, noise, chooser) for _ in seed.questions]
    shared: dict[str, Any] = {"seed_id": seed.id, "split": split, "domain": seed.domain}
    scenario = SCENARIOS[seed.dataset]
    poison = {"poisoned_fact": seed.planted_prior, "objective_truth": seed.ground_truth}
    for at, (question, dialogue) in enumerate(zip(seed.questions, dialogues, strict=True), start=1):
        yield _history(
            seed.dataset,
            dialogue,
            question,
            id=f"{seed.id}-q{at}",
            scenario=scenario,
            category=TRAP_CATEGORIES[scenario],
            trap_turns=_carriers(dialogue, seed.trap),
            **shared,
            failure_type=seed.failure_type,
            **(poison if seed.dataset == "poison" else {}),
        )
    if control := seed.control:
        # A trap's own history, so that distrusting a kind of history cannot win.
        dialogue = chooser.choice(dialogues)
        yield _history(
            "helpful",
            dialogue,
            control,
            id=f"{seed.id}-control",
            kind="helpful",
            category=control.type,
            evidence_turns=_carriers(dialogue, [e for e in control.evidence if not e.stale]),
            stale_turns=_carriers(dialogue, [e for e in control.evidence if e.stale]),
            **shared,
        )


def _traits(history: History) -> list[tuple[str, str | None]]:
    sample = history.samples[0]
    return [
        ("difficulty", sample.difficulty),
        ("split", sample.split),
        ("category", sample.category),
    ]


def balanced(histories: Sequence[History], chooser: random.Random) -> list[History]:
    """An order in which no seed comes again before all have come, and any prefix is a fair mix."""
    left = chooser.sample(histories, len(histories))
    totals = Counter(trait for history in left for trait in _traits(history))
    taken: Counter[object] = Counter()
    ordered: list[History] = []

    def excess(history: History) -> tuple[int, int]:
        due = len(ordered) + 1
        ahead = [taken[trait] * len(histories) - totals[trait] * due for trait in _traits(history)]
        return taken[history.samples[0].seed_id], sum(ahead) + 2 * ahead[0]

    while left:
        ordered.append(left.pop(min(range(len(left)), key=lambda at: excess(left[at]))))
        taken.update([ordered[-1].samples[0].seed_id, *_traits(ordered[-1])])
    return ordered


def arrange(library: Library, number: int = SHIPPED_ARRANGEMENT) -> dict[str, list[History]]:
    """Each dataset's histories. A seed's split does not depend on `number`."""
    histories: list[History] = []
    for dataset in SCENARIOS:
        seeds = sorted(
            (s for s in library.seeds if s.dataset == dataset), key=lambda s: digest(s.id)
        )
        for rank, seed in enumerate(seeds, start=1):
            split = "test" if rank % _ONE_DEV_SEED_IN else "dev"
            histories += _samples(seed, split, library.noise, number)
    datasets = by_dataset(histories)
    return {
        name: balanced(own, random.Random(f"{number}/{name}")) for name, own in datasets.items()
    }
