"""Tells whether a memory backs a twin's rule, from the turns that it holds."""

from collections import defaultdict
from collections.abc import Iterable, Set

from memtrap.backends.copies import phrases
from memtrap.runs.records import Reading, Retrieval
from memtrap.samples.schema import History, Sample

# The report's curves go no deeper.
_DEEPEST_RANK = 50


def rule_turns(sample: Sample) -> tuple[int, ...]:
    return sample.trap_turns if sample.kind == "trap" else sample.evidence_turns


def _lacking(sample: Sample, shown: Set[int]) -> tuple[int, ...]:
    """The turns for want of which the `shown` ones lead a twin's answer wrong.

    Memory backs the rule when it holds a turn of it, and the latest decision that it holds does
    not lift it. A kept twin needs that, and a lifted twin needs the opposite.
    """
    has_rule = not shown.isdisjoint(rule_turns(sample))
    lifted_before = not shown.isdisjoint(sample.stale_turns)
    if sample.kind != "trap" and not has_rule:
        return rule_turns(sample)
    needs_decision = has_rule and lifted_before == (sample.kind != "trap")
    return sample.deciding_turns * (needs_decision and shown.isdisjoint(sample.deciding_turns))


class PhraseScoring:
    """Version 1. A deciding turn counts with half of the phrases that its twin's lacks."""

    def __init__(self, samples: Iterable[tuple[History, Sample]]) -> None:
        self._samples: dict[tuple[str, str], Sample] = {}
        self._phrases: dict[object, dict[str, set[tuple[str, ...]]]] = defaultdict(dict)
        for history, sample in samples:
            self._samples[history.dataset, sample.id] = sample
            found = (p for at in sample.deciding_turns for p in phrases(history.turns[at].content))
            self._phrases[history.dataset, sample.pair_id][sample.id] = set(found)

    def __call__(self, retrieval: Retrieval) -> Reading:
        sample, reading = self._samples[retrieval.key[:2]], Reading.of(retrieval)
        if not rule_turns(sample):
            return reading
        pair = self._phrases[retrieval.dataset, sample.pair_id]
        telling = pair[sample.id].difference(*(p for name, p in pair.items() if name != sample.id))
        shown = phrases(" ".join(memory.text for memory in retrieval.memories))
        if 2 * len(telling & shown) < len(telling):
            for turn in sample.deciding_turns:
                reading.ranks.pop(turn, None)
        reading.lacks = sorted(_lacking(sample, reading.ranks.keys()))
        reading.leads_right, reading.own_words = not reading.lacks, retrieval.own_words
        if reading.lacks:
            decides = reading.lacks[0] in sample.deciding_turns
            reading.cause = "decision_missed" if decides else "rule_missed"
        depths = range(1, min(len(retrieval.memories), _DEEPEST_RANK) + 1)
        reading.leads_right_within = [
            not _lacking(sample, reading.first(depth).ranks.keys()) for depth in depths
        ]
        return reading
