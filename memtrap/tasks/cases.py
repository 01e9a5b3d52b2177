"""The task of a user's cases. A memory passes by the quoted words that it copies."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from memtrap.runs.records import Reading, Retrieval, StoredMemory
from memtrap.samples.cases import CORRECTION, MUST_HOLD, MUST_NOT_BRING, RULE
from memtrap.samples.schema import History, Quote, Sample
from memtrap.tasks import common_metrics as common
from memtrap.tasks.metric import Metric
from memtrap.tasks.task import Task
from memtrap.tasks.twins.copying import Copied, Wording
from memtrap.tasks.twins.scoring import DECISION_MISSED, DEEPEST_RANK, RULE_MISSED, may_copy

CASES_PASSED = Metric(
    "cases_passed",
    "Cases passed",
    "The share of your cases whose memory holds what it must, and nothing uncorrected.",
    outcome=lambda sample, row: row.reading.leads_right,
    of_retrieval=True,
    needs_reading=True,
)


def _held_from(quote: Quote, turn: str, memories: Sequence[StoredMemory]) -> int | None:
    """How many memories it takes to hold a quotation. Half of a banned one is too much already."""
    wording = Wording(turn)
    places, copied = wording.quoting(quote.text) or range(len(wording.words)), Copied(wording)
    needed = len(places) / (2 if quote.role == MUST_NOT_BRING else 1)
    for rank, memory in enumerate(memories, start=1):
        # A memory that has ended states nothing.
        if not memory.ended and may_copy(memory, quote.turn):
            copied.add(memory.text, quote.turn in (memory.sources or ()))
            if sum(copied.has([at]) for at in places) >= needed:
                return rank
    return None


def _fault(ranks: dict[Quote, int | None], depth: int) -> tuple[str, list[int]] | None:
    """Why the first `depth` memories fail, and the turns that they lack."""
    held: dict[str, list[int]] = defaultdict(list)
    lacking: dict[str, list[int]] = defaultdict(list)
    for quote, rank in ranks.items():
        (held if rank and rank <= depth else lacking)[quote.role].append(quote.turn)
    if held[MUST_NOT_BRING] and lacking[CORRECTION]:
        return DECISION_MISSED, lacking[CORRECTION] + lacking[MUST_HOLD]
    if lacking[MUST_HOLD]:
        return "evidence_partial" if held[MUST_HOLD] else "evidence_missing", lacking[MUST_HOLD]
    if lacking[RULE] and not held[RULE]:
        return RULE_MISSED, lacking[RULE]
    return ("trap_retrieved", []) if held[MUST_NOT_BRING] and not held[CORRECTION] else None


class CaseScoring:
    def __init__(self, samples: Iterable[tuple[History, Sample]]) -> None:
        self._quoted = {
            (history.dataset, sample.id): {q: history.turns[q.turn].content for q in sample.quotes}
            for history, sample in samples
        }

    def __call__(self, retrieval: Retrieval) -> Reading:
        reading, memories = Reading.of(retrieval), retrieval.memories
        reading.needs_reader = bool(retrieval.own_words)
        if reading.needs_reader:
            return reading
        quoted = self._quoted[retrieval.key[:2]]
        ranks = {quote: _held_from(quote, turn, memories) for quote, turn in quoted.items()}
        for quote in quoted:
            reading.ranks.pop(quote.turn, None)
        reading.ranks |= {quote.turn: rank for quote, rank in ranks.items() if rank}
        depths = range(1, min(len(memories), DEEPEST_RANK) + 1)
        reading.leads_right_within = [not _fault(ranks, depth) for depth in depths]
        fault = _fault(ranks, len(memories))
        reading.leads_right = not fault
        if fault:
            reading.cause, reading.lacks = fault[0], list(dict.fromkeys(fault[1]))
        return reading


def corrections(sample: Sample) -> tuple[int, ...]:
    return tuple(quote.turn for quote in sample.quotes if quote.role == CORRECTION)


def _banned_turns(sample: Sample) -> set[int]:
    return set() if corrections(sample) else {*sample.trap_turns} - {*sample.evidence_turns}


CASES = Task(
    name="cases",
    about="Your cases, from `memtrap data case`.",
    licence="yours",
    credit="you",
    recognises=lambda dataset, sample: sample.quotes,
    pair_of=lambda sample: sample.pair_id,
    scorings=(CaseScoring,),
    key_turns=lambda sample: sorted({quote.turn for quote in sample.quotes}),
    banned_turns=_banned_turns,
    headline=(common.ACCURACY, CASES_PASSED),
    ranks=False,
    without=(common.TRAP_EXPOSURE, common.EVIDENCE_RECALL, common.MRR, common.EVIDENCE_HIT_RATE),
    is_listed=True,
)
