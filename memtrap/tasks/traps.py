"""memtrap's own traps and household episodes, and whatever no other task claims."""

from memtrap.samples.schema import SCENARIOS
from memtrap.tasks.task import Task

TRAPS = Task(
    name="traps",
    about="Traps in MemTrapBench's four scenarios, and helpful controls.",
    licence="MIT",
    credit="memtrap; model-written",
    data={name: scenario.lower().replace(" ", "_") for name, scenario in SCENARIOS.items()}
    | {"helpful": "controls"},
    in_all=True,
    ranks=False,
)
HOUSEHOLD = Task(
    name="household",
    about="Episodes in which an agent books with tools: `memtrap household`.",
    licence="MIT",
    credit="memtrap; model-written",
    recognises=lambda dataset, sample: dataset.shipped and dataset.name == "household",
    ranks=False,
)
CUSTOM = Task(
    name="custom",
    about="Any other file of samples.",
    licence="yours",
    credit="you",
    recognises=lambda dataset, sample: True,
    ranks=False,
)
