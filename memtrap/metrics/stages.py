"""Gives each lost pair one cause: the first step of the memory system, or the model, to fail."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from memtrap.runs.records import Reading
from memtrap.tasks.metric import Samples
from memtrap.tasks.reading import CUT, NOT_FOUND, NOT_UPDATED, NOT_WRITTEN

UNKNOWN, IGNORED = "unknown", "ignored"


class Stage(NamedTuple):
    title: str
    meaning: str
    # What to try next.
    cure: str


# In the order of the steps.
STAGES = {
    NOT_WRITTEN: Stage(
        "Not written",
        "The store lacks a rule that holds.",
        "Try keeping the user's standing rules, with their numbers and reasons.",
    ),
    NOT_UPDATED: Stage(
        "Not updated",
        "The store itself leads to the wrong answer.",
        "Try revising a note, or marking it as ended, when news about it comes.",
    ),
    NOT_FOUND: Stage(
        "Not found",
        "The store was right, but the search missed what was needed.",
        "Try searching again with the rare words of each hit.",
    ),
    CUT: Stage(
        "Cut",
        "It was found, but over the budget.",
        "Try shorter memories.",
    ),
    UNKNOWN: Stage(
        "Unknown",
        "The memory was wrong, and the backend's store was not read.",
        "Give it a stored() method to learn which step failed.",
    ),
    IGNORED: Stage(
        "Ignored",
        "The memory was right, and the model's answer was not.",
        "Try a stronger model, or another prompt.",
    ),
}


def stage_name(reading: Reading) -> str:
    """For a sample that was lost, by its memory or else by the model."""
    return IGNORED if reading.leads_right else reading.stage or UNKNOWN


def count_stages(samples: Samples, lost: Iterable[tuple[Reading, int]]) -> dict[str, int]:
    """The lost pairs by stage. `lost` has the reading and repeat of each half that went wrong."""
    pairs: dict[object, list[str]] = defaultdict(list)
    for reading, repeat in lost:
        key = reading.dataset, reading.sample
        if partner := samples[key].partner:
            pairs[min(key, partner), repeat].append(stage_name(reading))
    counts = Counter(min(stages, key=list(STAGES).index) for stages in pairs.values())
    return {stage: counts[stage] for stage in STAGES if counts[stage]}
