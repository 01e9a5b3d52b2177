"""Counts what the chosen samples can be measured by, and tells the user what they cannot."""

from collections import Counter
from dataclasses import dataclass, field

from memtrap.base.errors import InputError
from memtrap.base.notices import notice
from memtrap.judging import rubrics
from memtrap.runs.manifest import Judging, Settings
from memtrap.runs.plan import TUNING_ON_TEST
from memtrap.samples.schema import History, is_pair
from memtrap.tasks.task import Task


@dataclass
class Census:
    counts: Counter[str] = field(default_factory=Counter)
    extra_fields: set[str] = field(default_factory=set)
    public_rubrics: set[str] = field(default_factory=set)
    benchmarks: set[str | None] = field(default_factory=set)
    # Samples by the number of turns in their history, and each pair's kinds.
    lengths: Counter[int] = field(default_factory=Counter)
    pairs: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def add(self, history: History) -> None:
        for sample in history.samples:
            self.counts.update(["all", sample.kind])
            self.counts["test"] += sample.split == "test"
            self.counts["checks"] += bool(sample.checks)
            self.counts["trap_turns"] += bool(sample.trap_turns)
            self.counts["evidence_turns"] += bool(sample.evidence_turns)
            self.benchmarks.add(sample.benchmark)
            self.lengths[len(history.turns)] += 1
            if sample.pair_id:
                self.pairs.setdefault((history.dataset, sample.pair_id), []).append(sample.kind)
            self.public_rubrics.update(filter(None, [rubrics.public_rubric(sample)]))
            self.extra_fields.update(sample.model_extra or ())

    def announce(self, settings: Settings, tasks: list[Task]) -> None:
        if all(task.is_listed for task in tasks):
            return
        if settings.sweeps and self.counts["test"]:
            notice(TUNING_ON_TEST)
        needs: dict[str, str] = {}
        if len(settings.conditions) > 1 or (settings.conditions and settings.sources):
            needs |= {
                "trap": "trap resistance (no traps)",
                "helpful": "memory benefit (no helpful controls)",
            }
        if settings.sources:
            needs["trap_turns"] = "trap exposure (no trap_turns)"
            needs["evidence_turns"] = "evidence recall (no evidence_turns)"
        if lacking := [metric for need, metric in needs.items() if not self.counts[need]]:
            notice(f"These samples cannot give: {', '.join(lacking)}.")
        odd = [pair for (_, pair), kinds in self.pairs.items() if not is_pair(kinds)]
        if odd:
            notice(
                f'{len(odd)} pairs, such as "{odd[0]}", are not one trap and one helpful sample, '
                "and are in no pair figure."
            )
        ks = [k for source in settings.sources if (k := settings.k(source))]
        if ks and (count := sum(n for turns, n in self.lengths.items() if 0 < turns <= max(ks))):
            notice(
                f"k = {max(ks)} covers the whole history of {count} of {self.counts['all']} "
                "samples, so backends can hardly differ there."
            )
        compares = len(settings.backends) > 1 or not (settings.conditions or settings.offered)
        if compares and not any(task.ranks for task in tasks):
            notice("To rank backends, use --dataset twins-v2: exposure and recall rise together.")

    def check_scorable(self, judging: Judging) -> None:
        unchecked = self.counts["all"] - self.counts["checks"]
        if not judging.enabled or judging.model or not unchecked:
            return
        if not self.counts["checks"]:
            raise InputError(
                'Nothing could be scored: these samples have no "checks". Name a --judge-model, '
                "or add --no-judge to collect answers alone."
            )
        notice(f"{unchecked} samples have no checks, and stay unscored without a --judge-model.")
