"""Writes datasets in the layout that `--data-dir` reads."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from memtrap.files import file_name, write_json_array
from memtrap.samples.memtrapbench import as_item
from memtrap.samples.reader import dataset_name
from memtrap.samples.schema import SCENARIOS, History


def write_datasets(datasets: Mapping[str, Sequence[History]], folder: Path) -> list[Path]:
    """`<scenario>/<dataset>_<count>.json`, in place of that dataset's file of another count."""
    paths = []
    for name, histories in sorted(datasets.items()):
        count = sum(len(history.samples) for history in histories)
        scenario = SCENARIOS.get(name, "controls" if name == "helpful" else "other")
        path = folder / scenario.lower().replace(" ", "_") / f"{file_name(name)}_{count}.json"
        write_json_array(path, (as_item(h, sample) for h in histories for sample in h.samples))
        for other in path.parent.glob("*.json"):
            if other != path and dataset_name(other) == dataset_name(path) != other.stem:
                other.unlink()
        paths.append(path)
    return paths
