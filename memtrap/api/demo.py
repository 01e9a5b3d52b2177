"""The demonstration: a ranking on twins, then a trap that springs on a small model.

The trap stands in for a lost pair, since that model cannot tell twins apart.
"""

import json
import tempfile
from dataclasses import dataclass
from functools import partial
from typing import Any

from memtrap.api.runs import start_questions
from memtrap.api.stored_run import StoredRun, start
from memtrap.base import options as groups
from memtrap.base.environment import Environment
from memtrap.base.errors import RunStopped
from memtrap.base.keywords import Options
from memtrap.metrics.causes import Cause
from memtrap.metrics.failures import RIGHT, Inquiry, inquiries, treatments
from memtrap.runs.estimate import Estimate
from memtrap.runs.manifest import NO_MEMORY
from memtrap.runs.plan import named_targets, plan_backends
from memtrap.runs.prompting import load_prompts
from memtrap.runs.records import Answer
from memtrap.runs.runner import Progress
from memtrap.suites.questions import demo
from memtrap.suites.questions.planning import plan_example
from memtrap.suites.questions.suite import Questions

REFERENCES = ("bm25", "linked")
# An option of one of these asks for an ordinary run.
_UNSET = (
    groups.DataOptions,
    groups.ReaderOptions,
    groups.MustPassOptions,
    groups.PromptOptions,
    groups.ConditionOptions,
    groups.JudgeOptions,
)


@dataclass(frozen=True)
class Reply:
    text: str
    right: bool
    cut_off: bool


@dataclass(frozen=True)
class SprungTrap:
    """Right with no memory, and wrong with a turn of the trap in the prompt."""

    sample: str
    question: str
    # The first that is from the trap's turns, and how many were retrieved in all.
    memory: str
    retrieved: int
    # By condition, starting with no memory.
    replies: dict[str, Reply]

    @property
    def obscurity(self) -> tuple[bool, int]:
        """Whole, short answers are the easiest to read."""
        replies = self.replies.values()
        return any(r.cut_off for r in replies), sum(len(r.text) for r in replies)


def is_demonstration(options: Options) -> bool:
    """Whether `adapters run` names backends, but no model, data or way of answering."""
    memory = options[groups.BackendOptions]
    targets = named_targets(options[groups.TargetOptions], Environment.load())
    unnamed = targets == groups.TargetOptions() and all(options[g] == g() for g in _UNSET)
    return unnamed and bool(memory.backend) and not memory.memory_model


def _keywords(options: Options, *kept: type) -> dict[str, Any]:
    return {name: value for group in kept for name, value in vars(options[group]).items()}


def rank(options: Options, progress: Progress) -> StoredRun | Estimate:
    """Retrieve for all of dev, with the named backends and the references."""
    memory = options[groups.BackendOptions]
    # Read now, so that a bad skill file is found before the work.
    skill = load_prompts(groups.PromptOptions(), options[groups.SkillOptions], {}).skill
    folder = options[groups.OutputOptions].output_dir or ("skill_results" if skill else "results")
    specs = plan_backends(memory)
    added = [name for name in REFERENCES if name not in (s.given_label.lower() for s in specs)]
    keywords = _keywords(options, *groups.COMMAND_OPTIONS["retrieve"]) | {
        "backend": [*memory.backend, *added],
        # With labels, so that they do not reach the references.
        "option": [
            f"{spec.given_label}.{key}={json.dumps(value)}"
            for spec in specs
            for key, value in spec.options.items()
        ],
        "backend_python": {spec.given_label: spec.python for spec in specs if spec.python},
        "split": "dev",
        "output_dir": folder,
    }
    return start_questions("retrieve", keywords, progress)


def _sprung(inquiry: Inquiry) -> SprungTrap | None:
    every = treatments(inquiry.store.settings)
    outcomes = {each.condition.name: inquiry.outcome(each) for each in every}
    sources = (name for name in inquiry.retrievals if outcomes[name] is Cause.TRAP_FOLLOWED)
    if (source := next(sources, None)) is None:
        return None
    replies = {
        name: Reply(answer.text, outcomes[name] == RIGHT, answer.cut_off)
        for each in every
        if (name := each.condition.name) == NO_MEMORY or each.condition.source == source
        if outcomes[name] == RIGHT or isinstance(outcomes[name], Cause)
        if (answer := inquiry.store.get(Answer, inquiry.trial(each)))
    }
    memories, traps = inquiry.retrievals[source].memories, set(inquiry.sample.trap_turns)
    planted = next((m.text for m in memories if traps.intersection(m.sources or ())), "")
    return SprungTrap(inquiry.sample.id, inquiry.question, planted, len(memories), replies)


def sprung_traps(options: Options, file: str = demo.SPRINGING) -> list[SprungTrap]:
    """Ask the traps that `file` lists, and return those that sprang, the clearest first.

    The run is not kept, since the accuracy of chosen traps would mislead.
    """
    kept = _keywords(options, groups.BackendOptions, groups.SkillOptions, groups.CallOptions)
    with tempfile.TemporaryDirectory() as folder:
        own = Options(groups.COMMAND_OPTIONS["run"], kept | {"output_dir": folder})
        suite = Questions("run", partial(plan_example, demo.samples(file)), own)
        run = start(suite, own, Environment.load(), None)
        assert isinstance(run, StoredRun)
        if fault := run.stopped or next(iter(run.summary.commonest_errors), None):
            raise RunStopped(f"The ranking is saved, but asking the small model failed: {fault}")
        found = filter(None, map(_sprung, inquiries(run.store, run.results)))
        return sorted(found, key=lambda trap: trap.obscurity)
