"""The demonstration: what a run uses when it names no model, and no samples."""

from memtrap.base.files import shipped
from memtrap.base.options import DataOptions
from memtrap.samples.schema import SCENARIOS

MODEL = "local:HuggingFaceTB/SmolLM2-360M-Instruct"
MAX_TOKENS = 48
# Fewer than a run's default, since most of its time goes into reading memories.
TOP_K = 3


def samples() -> DataOptions:
    """scripts/choose_demo.py writes the list."""
    ids = shipped("data", "seeds", "demo.txt").read_text("utf-8").split()
    return DataOptions(dataset=(*SCENARIOS, "helpful"), split="dev", sample=tuple(ids))
