"""The options of the household commands. Only the standard library, to keep --help quick."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memtrap.base.options import (
    BackendOptions,
    CallOptions,
    OutputOptions,
    SkillOptions,
    TargetOptions,
    flag,
)

MAX_STEPS = 12


@dataclass(frozen=True)
class TaskOptions:
    """Episodes"""

    tasks: Path | None = flag(None, "A file of episodes, instead of ours.", "FILE")
    split: Literal["public", "hidden"] | None = flag(None, "Default: public.")
    seed: str | None = flag(
        None, "Your secret seed for the hidden split (or MEMTRAP_HIDDEN_SEED).", "TEXT"
    )


@dataclass(frozen=True)
class PlayOptions:
    """Agent"""

    model: str | None = flag(
        None, "An id at the endpoint, local:<hub id or folder>, or a policy's name.", "MODEL"
    )
    provider: Literal["endpoint", "openrouter", "mock", "rules"] = flag(
        "endpoint", "mock replays reference traces, and rules plays a fixed policy."
    )
    tool_calls: Literal["auto", "text"] = flag(
        "auto", "text asks for JSON in the reply; auto does so where tools do not work."
    )
    max_steps: int = flag(MAX_STEPS, "Tool calls, good or bad, that end an episode.", "N", least=1)
    test_limit: int | None = flag(None, "Only the first N episodes.", "N", least=1)
    sample: tuple[str, ...] = flag((), "Only the episode with this id.", "ID")
    baselines: bool = flag(False, "Also play with no memory, and without the skill.")


RUN_OPTIONS = (PlayOptions, BackendOptions, SkillOptions, TargetOptions, CallOptions, OutputOptions)
