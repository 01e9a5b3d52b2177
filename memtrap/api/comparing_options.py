"""The options of `compare` and `summarize`. Standard library only, to keep --help quick."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memtrap.base.options import flag


@dataclass(frozen=True)
class TableOptions:
    """Output"""

    format: Literal["markdown", "latex", "csv", "json"] | None = flag(
        None, "Default: by the file's ending, else a table for the terminal."
    )
    output_file: Path | None = flag(None, "Write the result here too.", "FILE")


@dataclass(frozen=True)
class ExitOptions:
    """Gate"""

    fail_on_regression: bool = flag(False, "Exit 1 if B is worse, or lost samples to errors.")
    fail_on_inconclusive: bool = flag(False, "As well, exit 1 if the runs cannot tell.")


@dataclass(frozen=True)
class GateOptions:
    """Gate"""

    margin: float = flag(0.0, "The loss to tolerate, in percentage points.", "POINTS", least=0)
    resolution: float = flag(
        10.0, "To pass, a loss this far past the margin must be ruled out.", "POINTS", least=0
    )
    exact: bool = flag(
        False, "Without models, count: fail if pairs lost, less pairs won, pass the margin."
    )
    brief: bool = flag(False, "One screen: the verdict, the change, and the pairs won and lost.")


@dataclass(frozen=True)
class SummaryOptions:
    """Rows"""

    input_dir: Path | None = flag(
        None, "A folder of round*_judge_results files, instead of runs.", "DIR"
    )
    models: tuple[str, ...] = flag((), "Only these target models.", "MODEL...", commas=True)
    history: bool = flag(False, "List every run of the folder, oldest first, with its commit.")
    save_baseline: Path | None = flag(
        None, "Write one condition's outcomes, for `compare FILE RUN`.", "FILE"
    )
