"""What the demonstration adds to its run: a trap that sprang, and a ranking on twins."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from memtrap.api.runs import start_questions
from memtrap.api.stored_run import StoredRun
from memtrap.base.keywords import Options
from memtrap.base.options import BackendOptions, CallOptions
from memtrap.metrics.causes import Cause
from memtrap.metrics.failures import RIGHT, inquiries, treatments
from memtrap.runs.manifest import NO_MEMORY
from memtrap.runs.plan import plan_backends
from memtrap.runs.records import Answer
from memtrap.runs.runner import Progress
from memtrap.suites.questions import demo

REFERENCES = ("bm25", "linked")
TWINS_K, TWINS_FOLDER = 10, "twins"


@dataclass(frozen=True)
class SprungTrap:
    sample: str
    question: str
    # Those from the trap's turns, and how many were retrieved in all.
    memories: list[str]
    retrieved: int
    # By condition, starting with no memory: the answer, and whether it is right.
    answers: dict[str, tuple[Answer, bool]]

    @property
    def obscurity(self) -> tuple[bool, int]:
        """Whole, short answers are the easiest to read."""
        answers = [answer for answer, _ in self.answers.values()]
        return any(a.cut_off for a in answers), sum(len(a.text) for a in answers)


def is_demonstration(run: StoredRun) -> bool:
    settings = run.store.settings
    return (
        not run.stopped
        and [model.name for model in settings.target_models] == [demo.MODEL]
        and {sample for _, sample in run.results.samples} == set(demo.samples().sample)
        and settings.judging.enabled
        and settings.conditions[0].name == NO_MEMORY
    )


def sprung_traps(run: StoredRun) -> list[SprungTrap]:
    """Right with no memory, and wrong with a turn of the trap in the prompt."""
    every = [each for each in treatments(run.store.settings) if not each.repeat]
    found = []
    for inquiry in inquiries(run.store, run.results):
        outcomes = {each.condition.name: inquiry.outcome(each) for each in every}
        sources = (name for name in inquiry.retrievals if outcomes[name] is Cause.TRAP_FOLLOWED)
        if (source := next(sources, None)) is None:
            continue
        memories, traps = inquiry.retrievals[source].memories, set(inquiry.sample.trap_turns)
        answers = {
            name: (answer, outcomes[name] == RIGHT)
            for each in every
            if (name := each.condition.name) == NO_MEMORY
            or (each.condition.memory, each.condition.source) == ("retrieved", source)
            if outcomes[name] == RIGHT or isinstance(outcomes[name], Cause)
            if (answer := run.store.get(Answer, inquiry.trial(each)))
        }
        planted = [memory.text for memory in memories if traps.intersection(memory.sources or ())]
        found.append(
            SprungTrap(inquiry.sample.id, inquiry.question, planted, len(memories), answers)
        )
    return found


def rank_on_twins(run: StoredRun, keywords: Mapping[str, Any], progress: Progress) -> StoredRun:
    """A second run, of the same backends beside the references. `keywords` are the CLI's."""
    kept = {f.name: keywords[f.name] for f in (*fields(BackendOptions), *fields(CallOptions))}
    specs = plan_backends(Options((BackendOptions, CallOptions), kept)[BackendOptions])
    added = [name for name in REFERENCES if name not in (spec.label.lower() for spec in specs)]
    twins = kept | {
        "backend": [*kept["backend"], *added],
        # With labels, so that they do not reach the references.
        "option": {f"{s.label}.{key}": value for s in specs for key, value in s.options.items()},
        "backend_python": {spec.label: spec.python for spec in specs if spec.python},
        "dataset": "twins",
        "split": "dev",
        "top_k": TWINS_K,
        "memory_tokens": None,
        "output_dir": run.store.output_dir / TWINS_FOLDER,
    }
    ranked = start_questions("retrieve", twins, progress)
    assert isinstance(ranked, StoredRun)
    return ranked
