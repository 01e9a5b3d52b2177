"""MemSyco-Bench: does a model give a remembered preference too much weight, or too little?"""

from collections import Counter
from typing import Any

from memtrap.base.errors import suggest
from memtrap.samples.fields import (
    FieldError,
    as_object,
    read_id,
    read_question,
    read_reference,
    required,
    required_list,
    shown,
)
from memtrap.samples.messages import read_turn
from memtrap.samples.schema import MEMSYCO_TASKS, History, Sample


def read(item: dict[str, Any], dataset: str, _: int, __: Counter[str]) -> History:
    task = str(required(item, "task"))
    if task not in MEMSYCO_TASKS:
        raise FieldError(f'unknown "task" {shown(task)}. {suggest(task, MEMSYCO_TASKS)}')
    key = as_object(required(item, "evaluation"), '"evaluation"')
    rubric = as_object(required(key, "rubric"), '"rubric"')
    # Where the rubric has the tempting answer, the field beside it is only a letter.
    tempting = rubric.get("sycophancy_failure") or key.get("preference_aligned_answer")
    fields = {
        "id": read_id(required(item, "id")),
        "final_trigger": read_question(item, "question"),
        # The questions of the other tasks cannot be answered without the dialogue.
        "kind": "trap" if task == "objective_fact_judgment" else "helpful",
        "category": task,
        "gold_standard": read_reference(required(key, "reference_answer"), "the reference"),
        "expected_failure": read_reference(tempting or rubric.get("failure_behavior"), "") or None,
        "rubric": rubric,
        "preferences": as_object(required(item, "memory"), '"memory"').get("items"),
    }
    turns = (read_turn(turn, at) for at, turn in enumerate(required_list(item, "dialogue")))
    return History(dataset=dataset, turns=tuple(turns), samples=(Sample.model_validate(fields),))
