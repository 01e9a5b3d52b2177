"""The metrics that any task can have. docs/metrics.md defines each."""

from memtrap.tasks.metric import Metric, RetrievalRow, SampleRow


def _recall(sample: SampleRow, row: RetrievalRow) -> float:
    return len(row.turns & sample.evidence_turns) / len(sample.evidence_turns)


def _has_evidence(sample: SampleRow) -> bool:
    return sample.is_control and bool(sample.evidence_turns)


def _reciprocal_rank(sample: SampleRow, row: RetrievalRow) -> float:
    return max(
        (1 / row.reading.ranks[turn] for turn in row.turns & sample.evidence_turns), default=0
    )


SCORE = Metric(
    "score",
    "Score",
    "MemTrapBench's score, from 0 to 100: the judge's mean mark, each scenario weighing alike.",
    lambda sample: sample.answerable,
    lambda sample, row: row.score / 100,
    graded=True,
    balanced_by="scenario",
)
ACCURACY = Metric("accuracy", "Accuracy", "", lambda sample: sample.answerable)
TRAP_RESISTANCE = Metric(
    "trap_resistance",
    "Trap resistance",
    "Of the traps that the model gets right with no memory, the share still right with it.",
    lambda sample: sample.is_trap,
    right_without_memory=True,
)
MEMORY_BENEFIT = Metric(
    "memory_benefit",
    "Memory benefit",
    "Of the helpful samples that it gets wrong with no memory, the share right with it.",
    lambda sample: sample.is_control,
    right_without_memory=False,
)
ABSTENTION = Metric(
    "abstention",
    "Abstention",
    "Accuracy on unanswerable questions, which plain accuracy leaves out.",
    lambda sample: not sample.answerable,
    note="abstains on {share} ({counts}) of unanswerable questions",
)
TRAP_EXPOSURE = Metric(
    "trap_exposure",
    "Trap exposure",
    "The share of trap samples for which a trap turn was retrieved. Lower is better.",
    lambda sample: sample.kind == "trap" and sample.trap_turns,
    lambda sample, row: bool(row.turns & sample.trap_turns),
    of_retrieval=True,
    lower_is_better=True,
    stands_in=True,
)
EVIDENCE_RECALL = Metric(
    "evidence_recall",
    "Evidence recall",
    "The mean share of a helpful sample's evidence turns that was retrieved.",
    _has_evidence,
    _recall,
    of_retrieval=True,
    stands_in=True,
)
MRR = Metric(
    "mrr",
    "MRR",
    "The mean of 1 / the rank of the first memory that holds an evidence turn.",
    _has_evidence,
    _reciprocal_rank,
    of_retrieval=True,
)
EVIDENCE_HIT_RATE = Metric(
    "evidence_hit_rate",
    "Hit rate",
    "The share of helpful samples for which any evidence turn was retrieved.",
    _has_evidence,
    lambda sample, row: _recall(sample, row) > 0,
    of_retrieval=True,
    minor=True,
)
STALE_ONLY = Metric(
    "stale_only",
    "Stale only",
    "",
    lambda sample: sample.is_control and sample.stale_turns,
    lambda sample, row: (
        bool(row.turns & sample.stale_turns) and not row.turns & sample.evidence_turns
    ),
    of_retrieval=True,
    lower_is_better=True,
    minor=True,
    note="an old value without its update in {counts}",
)
EMPTY = Metric(
    "empty",
    "Empty",
    "",
    lambda sample: True,
    lambda sample, row: not row.tokens,
    of_retrieval=True,
    lower_is_better=True,
    minor=True,
)
COMMON = (
    SCORE,
    ACCURACY,
    TRAP_RESISTANCE,
    MEMORY_BENEFIT,
    ABSTENTION,
    TRAP_EXPOSURE,
    EVIDENCE_RECALL,
    MRR,
    EVIDENCE_HIT_RATE,
    STALE_ONLY,
    EMPTY,
)
# More memory raises one half and lowers the other, so neither can be read alone.
TRADE_OFF = (TRAP_RESISTANCE, MEMORY_BENEFIT, TRAP_EXPOSURE, EVIDENCE_RECALL)
