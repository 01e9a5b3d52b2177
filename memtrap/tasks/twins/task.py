"""The tasks of twins, and their figures."""

from dataclasses import replace

from memtrap.tasks.common_metrics import (
    EVIDENCE_HIT_RATE,
    EVIDENCE_RECALL,
    MRR,
    STALE_ONLY,
    TRAP_EXPOSURE,
)
from memtrap.tasks.metric import Metric
from memtrap.tasks.task import Task
from memtrap.tasks.twins.first_scoring import PhraseScoring
from memtrap.tasks.twins.labels import MEANINGS
from memtrap.tasks.twins.scoring import CopyScoring, key_turns

PAIR_SCORE = Metric(
    "pair_score",
    "Pair score",
    "How often the memories lead to the right answer in both twins, less how often in neither.",
    outcome=lambda sample, row: row.reading.leads_right,
    of_retrieval=True,
    of_pair=lambda lifted, kept: lifted + kept - 1,
    signed=True,
    needs_reading=True,
)
PAIR_ACCURACY = Metric(
    "pair_accuracy",
    "Pair accuracy",
    "The share of pairs of twins with both answers right.",
    of_pair=min,
)
BOTH_WRONG = Metric(
    "both_wrong",
    "Both wrong",
    "The share with both answers wrong. A coin gets 25% of each.",
    of_pair=lambda lifted, kept: 1 - max(lifted, kept),
    lower_is_better=True,
)
DECIDING_RECALL = Metric(
    "deciding_recall",
    "Deciding turn",
    "The share of twins for which the deciding turn came back.",
    outcome=lambda sample, row: bool(row.turns & sample.deciding_turns),
    of_retrieval=True,
    of_pair=lambda lifted, kept: (lifted + kept) / 2,
    needs_copies=True,
)

TWINS = Task(
    name="twins",
    about="Pairs of histories in which one remark lifts a rule or keeps it.",
    licence="MIT",
    credit="memtrap; model-written",
    superseded_by="twins-v2",
    data={"twins": "twins"},
    recognises=lambda dataset, sample: sample.deciding_turns,
    pair_of=lambda sample: sample.pair_id,
    # Without a limit, returning everything would win.
    memory_tokens=400,
    scorings=(PhraseScoring, CopyScoring),
    key_turns=key_turns,
    meanings=MEANINGS,
    headline=(PAIR_ACCURACY, PAIR_SCORE),
    metrics=(BOTH_WRONG, DECIDING_RECALL),
    without=(STALE_ONLY,),
    # They count only the rule's turns, so neither high nor low is better.
    unshown=(TRAP_EXPOSURE, EVIDENCE_RECALL, MRR, EVIDENCE_HIT_RATE),
    group_by={
        "change": "How the deciding turn ends the rule or keeps it.",
        "link": "What the deciding turn shares words with: the question, only the rule, or "
        "neither (paraphrase).",
    },
)
TWINS_V2 = replace(
    TWINS,
    name="twins-v2",
    about="Dense pairs of histories: a later turn ends a rule, or an earlier one limits it.",
    superseded_by=None,
    data={"twins-v2": "twins"},
    recognises=lambda dataset, sample: sample.deciding_turns and hasattr(sample, "family"),
    top_k=10,
    names_speakers=True,
    group_by={
        "family": "Whether a later turn ends the rule, or an earlier one frames it.",
        "depth": "How far an ending is from the question: direct, stated, implied or chained.",
        "scenario": "Which of MemTrapBench's kinds of trap a framed pair is.",
    },
)
PAIRS = replace(
    TWINS,
    name="pairs",
    about="Your samples with a pair_id, but no labelled turns.",
    licence="yours",
    credit="you",
    superseded_by=None,
    data={},
    recognises=lambda dataset, sample: sample.pair_id,
    memory_tokens=None,
    scorings=Task.scorings,
    key_turns=Task.key_turns,
    headline=(PAIR_ACCURACY, TRAP_EXPOSURE, EVIDENCE_RECALL),
    metrics=(BOTH_WRONG,),
    without=(),
    unshown=(),
)
