"""The options of the `data` commands. Standard library only, to keep --help quick."""

from dataclasses import dataclass
from pathlib import Path

from memtrap.base.options import flag


@dataclass(frozen=True)
class GenerateOptions:
    """Generation"""

    seed: int = flag(0, "Another number gives a fresh arrangement.", "N", least=0)
    seeds: Path | None = flag(None, "Your own seed files, for a hidden split.", "DIR")
    history_tokens: int | None = flag(
        None, "Build only twins, in histories of this length (10,000).", "N", least=1
    )
    filler: tuple[Path, ...] = flag(
        (), "Build only twins, in the conversations of this file or folder; may repeat.", "PATH"
    )
    generator_model: str | None = flag(None, "A model that writes the dialogues anew.", "MODEL")
    output_dir: Path | None = flag(
        None, "Default: data, or generated if any option above is set.", "DIR"
    )


@dataclass(frozen=True)
class GateOptions:
    """Gate one"""

    judge_model: str | None = flag(None, "Also have a model review each sample.", "MODEL")


@dataclass(frozen=True)
class CaseOptions:
    """The case"""

    question: str | None = flag(None, "What the user asked.", "TEXT")
    right: tuple[str, ...] = flag((), "The right answer, in a few words. May repeat.", "TEXT")
    wrong: tuple[str, ...] = flag((), "The wrong answer, in a few words. May repeat.", "TEXT")
    must_hold: tuple[str, ...] = flag((), "Words that the memory must hold. May repeat.", "QUOTE")
    must_not_bring: tuple[str, ...] = flag(
        (), "Words that it must not bring without their correction. May repeat.", "QUOTE"
    )
    correction: tuple[str, ...] = flag((), "The remark that corrects or ends those.", "QUOTE")
    instead: str | None = flag(
        None, "What that remark might have said, to keep the rule. Makes twins.", "TEXT"
    )
