"""Tells whether a memory backs a twin's rule, from the turns of which it keeps what matters."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from memtrap.runs.records import Reading, Retrieval, StoredMemory
from memtrap.samples.schema import History, Sample
from memtrap.tasks.twins.copying import Copied, Wording

RULE_MISSED, DECISION_MISSED, LINK_MISSED = "rule_missed", "decision_missed", "link_missed"
# The report's curves go no deeper.
DEEPEST_RANK = 50
_RULE, _STALE, _DECIDING, _LINKING = "rule", "stale", "deciding", "linking"
Held = dict[str, set[int]]


def rule_turns(sample: Sample) -> tuple[int, ...]:
    return sample.trap_turns if sample.kind == "trap" else sample.evidence_turns


def key_turns(sample: Sample) -> list[int]:
    labelled = *sample.stale_turns, *sample.linking_turns, *sample.deciding_turns
    return sorted({*rule_turns(sample), *labelled}) if rule_turns(sample) else []


@dataclass(frozen=True, eq=False)
class _Part:
    """A turn in one role, with the places of the words that a copy must keep."""

    role: str
    turn: int
    wording: Wording
    needed: Sequence[int]
    # The words were labelled, or differ between the twins. Otherwise half the turn is needed too.
    exact: bool

    def is_held(self, copied: Copied, traced: bool) -> bool:
        return copied.has(self.needed) and (self.exact or traced or copied.is_half)


def _parts(sample: Sample, texts: dict[int, str], partner: Sequence[str]) -> list[_Part]:
    """`partner` has the other twin's deciding turns."""
    turns = {at: Wording(text) for at, text in texts.items()}

    def part(role: str, at: int, answers: Sequence[str] = ()) -> _Part:
        if quoted := turns[at].quoting(sample.phrases(role).get(str(at), "")):
            return _Part(role, at, turns[at], quoted, True)
        return _Part(role, at, turns[at], turns[at].answering(answers) if answers else (), False)

    kept = sample.expected_failure if sample.kind == "trap" else sample.gold_standard
    parts = [part(_RULE, at, [kept or ""]) for at in rule_turns(sample)]
    parts += [part(_STALE, at) for at in sample.stale_turns]
    parts += [part(_LINKING, at) for at in sample.linking_turns]
    deciding = [
        _Part(_DECIDING, at, turns[at], needed, True)
        for at, other in zip(sample.deciding_turns, partner, strict=False)
        if (needed := turns[at].differing(Wording(other)))
    ]
    return parts + (deciding or [part(_DECIDING, at) for at in sample.deciding_turns])


def _fault(sample: Sample, held: Held, garbled: bool) -> tuple[str, Sequence[int]] | None:
    """Why the `held` turns lead a twin's answer wrong, and the turns that were needed.

    Memory backs the rule when it holds a turn of it, and the latest decision that it holds does
    not lift it. A kept twin needs that, and a lifted twin needs the opposite. Any one deciding
    turn decides, but only beside all of its linking turns.
    """
    kept = sample.kind != "trap"
    if not held[_RULE]:
        return (RULE_MISSED, rule_turns(sample)) if kept else None
    if bool(held[_STALE]) != kept and not (kept and garbled):
        return None
    if not held[_DECIDING]:
        return DECISION_MISSED, sample.deciding_turns
    unlinked = [turn for turn in sample.linking_turns if turn not in held[_LINKING]]
    return (LINK_MISSED, unlinked) if unlinked else None


def may_copy(memory: StoredMemory, turn: int) -> bool:
    """Whether it may be a copy of this turn, since a near miss can share a long phrase with any."""
    if memory.pieces is None:
        return turn in (memory.sources or ())
    return not memory.pieces or any(abs(at - turn) <= 1 for at in memory.pieces)


def _touched(memory: StoredMemory, parts: Iterable[_Part]) -> list[_Part]:
    """A memory that has ended states no rule and no decision, but it still links."""
    live = (part for part in parts if part.role == _LINKING or not memory.ended)
    return [part for part in live if may_copy(memory, part.turn)]


class CopyScoring:
    """Scoring 2. A turn counts only if what matters of it survives."""

    def __init__(self, samples: Iterable[tuple[History, Sample]]) -> None:
        self._twins: dict[tuple[str, str], tuple[Sample, dict[int, str]]] = {}
        self._deciding: dict[object, dict[str, list[str]]] = defaultdict(dict)
        for history, sample in samples:
            marked = *key_turns(sample), *sample.deciding_turns
            texts = {at: history.turns[at].content for at in marked}
            self._twins[history.dataset, sample.id] = sample, texts
            deciding = [texts[at] for at in sample.deciding_turns]
            self._deciding[history.dataset, sample.pair_id][sample.kind] = deciding

    def __call__(self, retrieval: Retrieval) -> Reading:
        (sample, texts), reading = self._twins[retrieval.key[:2]], Reading.of(retrieval)
        reading.needs_reader = bool(retrieval.own_words)
        if reading.needs_reader or not rule_turns(sample):
            return reading
        other = "helpful" if sample.kind == "trap" else "trap"
        partner = self._deciding[retrieval.dataset, sample.pair_id].get(other, ())
        parts = _parts(sample, texts, partner)
        copies = {part: Copied(part.wording) for part in parts}
        traced = {turn: reading.ranks.pop(turn) for turn in texts if turn in reading.ranks}
        held: Held = defaultdict(set)
        fault = _fault(sample, held, False)
        for rank, memory in enumerate(retrieval.memories, start=1):
            for part in _touched(memory, parts):
                copies[part].add(memory.text, part.turn in (memory.sources or ()))
                if part.is_held(copies[part], traced.get(part.turn, rank + 1) <= rank):
                    held[part.role].add(part.turn)
                    reading.ranks.setdefault(part.turn, rank)
                deciding = (each for each in parts if each.role == _DECIDING)
                garbled = any(copies[each].drops_a_negation(each.needed) for each in deciding)
                fault = _fault(sample, held, garbled)
            reading.leads_right_within += [not fault] * (rank <= DEEPEST_RANK)
        reading.pair = sample.pair_id
        reading.leads_right, reading.own_words = not fault, retrieval.labels
        if fault:
            reading.cause, reading.lacks = fault[0], sorted(fault[1])
        return reading
