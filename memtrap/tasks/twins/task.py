"""The tasks of twins, and their figures."""

from dataclasses import replace

from memtrap.tasks.common_metrics import EVIDENCE_RECALL, STALE_ONLY, TRAP_EXPOSURE
from memtrap.tasks.metric import Metric
from memtrap.tasks.task import Task
from memtrap.tasks.twins.scoring import PhraseScoring

PAIR_SCORE = Metric(
    "pair_score",
    "Pair score",
    "The share of kept twins whose memory backs the rule, less that of lifted twins.",
    outcome=lambda sample, row: row.reading.leads_right,
    of_retrieval=True,
    of_pair=lambda lifted, kept: lifted + kept - 1,
    signed=True,
    needs_verbatim=True,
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

TWINS = Task(
    name="twins",
    about="Pairs of histories in which one remark lifts a rule or keeps it.",
    licence="MIT",
    credit="memtrap; model-written",
    data={"twins": "twins"},
    recognises=lambda dataset, sample: sample.deciding_turns,
    pair_of=lambda sample: sample.pair_id,
    # Without a limit, returning everything would win.
    memory_tokens=400,
    scorings=(PhraseScoring,),
    headline=(PAIR_ACCURACY, PAIR_SCORE),
    metrics=(BOTH_WRONG,),
    without=(STALE_ONLY,),
    group_by={
        "change": "How the deciding turn ends the rule or keeps it.",
        "link": "What the deciding turn shares words with: the question, only the rule, or "
        "neither (paraphrase).",
    },
)
PAIRS = replace(
    TWINS,
    name="pairs",
    about="Your samples with a pair_id, but no labelled turns.",
    licence="yours",
    credit="you",
    data={},
    recognises=lambda dataset, sample: sample.pair_id,
    memory_tokens=None,
    scorings=Task.scorings,
    headline=(PAIR_ACCURACY, TRAP_EXPOSURE, EVIDENCE_RECALL),
    without=(),
)
