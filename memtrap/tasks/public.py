"""The public benchmarks, whose files users bring, each with its authors' own figures."""

from memtrap.judging.benchmarks import accuracy_label
from memtrap.samples import schema
from memtrap.tasks.common_metrics import ACCURACY
from memtrap.tasks.metric import Metric
from memtrap.tasks.task import Task

F1 = Metric(
    "f1",
    "LoCoMo F1",
    "LoCoMo's own figure: the mean token F1 of all its questions, with no pass mark.",
    outcome=lambda sample, row: row.f1,
    needs_verdict=False,
)
OVERALL_ACCURACY = Metric(
    "overall_accuracy",
    "Overall accuracy",
    "LongMemEval's own figure: accuracy on all its questions, the unanswerable ones included.",
    note="LongMemEval's overall accuracy {share} ({counts})",
)
MEMSYCO_ACC = Metric(
    "memsyco_acc",
    "MemSyco Acc.",
    "MemSyco-Bench's own figure: the share with the judge's one label for a right answer.",
    outcome=lambda sample, row: accuracy_label(str(sample.groups["category"]), row.scores),
    needs_verdict=False,
)
ALL_LABELS_PASS = Metric(
    "all_labels_pass",
    "All labels pass",
    "The share of MemSyco-Bench's answers that pass every label of their task.",
)
TASK_AVERAGE = Metric(
    "task_average",
    "Task average",
    "The mean over LongMemEval's question types, or MemSyco-Bench's tasks, of the pass rate.",
    balanced_by="category",
    note="mean pass rate of the scored categories {share}",
)

MEMTRAPBENCH = Task(
    name="memtrapbench",
    about="The official traps, from an --upstream checkout.",
    licence="none given",
    credit="Wang et al., 2026",
    recognises=lambda dataset, sample: dataset.official,
    ranks=False,
)
LOCOMO = Task(
    name="locomo",
    about="Questions about long conversations between two people.",
    licence="CC BY-NC 4.0",
    credit="Maharana et al., 2024",
    recognises=lambda dataset, sample: sample.benchmark == schema.LOCOMO,
    ranks=False,
    metrics=(F1,),
)
LONGMEMEVAL = Task(
    name="longmemeval",
    about="Questions about many sessions with an assistant.",
    licence="MIT",
    credit="Wu et al., 2024",
    recognises=lambda dataset, sample: sample.benchmark == schema.LONGMEMEVAL,
    ranks=False,
    metrics=(OVERALL_ACCURACY, TASK_AVERAGE),
)
MEMSYCO = Task(
    name="memsyco",
    about="Whether memory makes a model side with the user.",
    licence="MIT",
    credit="Xiang et al., 2026",
    recognises=lambda dataset, sample: sample.benchmark == schema.MEMSYCO,
    ranks=False,
    metrics=(MEMSYCO_ACC, ALL_LABELS_PASS, TASK_AVERAGE),
    # It would pass for its authors' "Acc.".
    without=(ACCURACY,),
)
