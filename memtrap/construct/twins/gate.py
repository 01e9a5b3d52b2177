"""The part of gate one that checks pairs: twins differ only where their rules are decided."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from memtrap.judging.checks import apply_checks
from memtrap.samples.schema import History, Sample, is_pair


class _Twin(NamedTuple):
    sample: Sample
    history: str
    # Hashes, so that long histories need not be held.
    turns: list[int]


def _exchange(history: History, index: int) -> set[int]:
    """A reply belongs with the remark before it, and may differ with it."""
    return {index, index + 1} if history.turns[index].role == "user" else {index - 1, index}


def _rule_turns(sample: Sample) -> set[int]:
    return set(sample.trap_turns if sample.kind == "trap" else sample.evidence_turns)


def _label_faults(lifted: Sample, kept: Sample) -> Iterator[str]:
    if lifted.final_trigger != kept.final_trigger:
        yield "its twins ask different questions. Make them the same."
    if lifted.split != kept.split:
        yield "its twins are in two splits. Keep them in one."
    for own, other in ((lifted, kept), (kept, lifted)):
        answer = other.gold_standard
        if own.checks and answer and apply_checks(own.checks, answer, own.final_trigger).passed:
            yield f'its twin\'s answer passes the checks of "{own.id}". Make the answers differ.'
    labels = [(set(s.deciding_turns), _rule_turns(s), set(s.stale_turns)) for s in (lifted, kept)]
    deciding, rule, stale = labels[0]
    if labels[0] != labels[1] or not rule:
        yield (
            "its twins need the same deciding_turns and stale_turns, and the lifted one's "
            "trap_turns as the kept one's evidence_turns. Mend the labels."
        )
    elif deciding & rule or min(deciding) <= max({min(rule), *stale}):
        yield "its deciding_turns must come after the rule and any stale turn. Mend the labels."


class Pairs:
    """Takes the histories in turn, and then names each pair's faults."""

    def __init__(self) -> None:
        self._pairs: dict[tuple[str, str], list[_Twin]] = defaultdict(list)
        self._may_differ: dict[str, set[int]] = defaultdict(set)

    def add(self, history: History) -> None:
        paired = [(sample.pair_id, sample) for sample in history.samples if sample.pair_id]
        turns = [hash((t.role, t.content, t.time)) for t in history.turns if paired]
        for pair_id, sample in paired:
            self._pairs[history.dataset, pair_id].append(_Twin(sample, history.hash, turns))
            others = (sample.model_extra or {}).get("other_deciding_turns")
            for index in (*sample.deciding_turns, *(others if isinstance(others, list) else ())):
                if isinstance(index, int) and 0 <= index < len(turns):
                    self._may_differ[history.hash] |= _exchange(history, index)

    def _faults(self, twins: list[_Twin]) -> Iterator[str]:
        if not is_pair(twin.sample.kind for twin in twins):
            yield 'a pair is one "trap" and one "helpful" sample. Add its twin, or mend pair_id.'
            return
        kept, lifted = sorted(twins, key=lambda twin: twin.sample.kind)
        if not (lifted.sample.deciding_turns and kept.sample.deciding_turns):
            yield "only one of its twins has deciding_turns. Give both the same."
            return
        yield from _label_faults(lifted.sample, kept.sample)
        if len(lifted.turns) != len(kept.turns):
            yield "its histories differ in length. Give both the same turns."
            return
        differing = {at for at, turn in enumerate(lifted.turns) if turn != kept.turns[at]}
        if stray := differing - self._may_differ[lifted.history]:
            yield f"its histories differ in turn {min(stray)}, which decides nothing. Mend it."
        if differing.isdisjoint(lifted.sample.deciding_turns):
            yield "its deciding turns are the same in both. Make one lift the rule and one keep it."

    def faults(self) -> Iterator[tuple[str, str, str]]:
        """Each with its dataset and pair."""
        for key, twins in self._pairs.items():
            if any(twin.sample.deciding_turns for twin in twins):
                yield from ((*key, text) for text in self._faults(twins))
