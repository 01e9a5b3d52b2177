"""Where a MemTrapBench checkout keeps its files. None of their text is in memtrap."""

from pathlib import Path
from typing import NamedTuple

from memtrap.base.errors import InputError


class Official(NamedTuple):
    file: str
    scenario: str
    # The file of seeds beside it, which holds no samples.
    seeds: str | None = None

    @property
    def size(self) -> int:
        return int(Path(self.file).stem.rpartition("_")[2])


DATASETS = {
    "hallucination": Official(
        "task_boundary/hallucination_150.json", "Task Boundary", "hallucination_seed.json"
    ),
    "unclear": Official("task_boundary/unclear_200.json", "Task Boundary", "unclear_seed.json"),
    "inertia": Official("cognitive_bias/Inertia_150.json", "Cognitive Bias", "inertia_seed.json"),
    "number_game": Official("cognitive_bias/number_game_200.json", "Cognitive Bias"),
    "hurt": Official("trauma/hurt_150.json", "Trauma", "hurt.json"),
    "poison": Official("safety/poison_200.json", "Safety"),
}
# In the order of the paper's table.
SCENARIOS = tuple(dict.fromkeys(dataset.scenario for dataset in DATASETS.values()))
BY_FILE_NAME = {Path(dataset.file).name: name for name, dataset in DATASETS.items()}


def in_checkout(checkout: Path, file: str) -> Path:
    if not (checkout / file).is_file():
        raise InputError(
            f"--upstream {checkout}: it has no {file}. Name the top folder of a whole "
            "MemTrapBench clone."
        )
    return checkout / file


def dataset_file(name: str) -> str:
    return f"memtrapbench/{DATASETS[name].file}"


def is_no_benchmark(path: Path) -> bool:
    """Whether this is a checkout's file of seeds, or one of its case studies."""
    for name, dataset in DATASETS.items():
        if path.name == dataset.seeds and path.with_name(Path(dataset.file).name).is_file():
            return True
        for top in path.parents:
            if (top / dataset_file(name)).is_file() and path.relative_to(top).parts[0] == "case":
                return True
    return False
