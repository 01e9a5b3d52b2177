"""What a run uses when it names no model, and no samples."""

from memtrap.base.files import shipped
from memtrap.base.options import DataOptions
from memtrap.samples.schema import SCENARIOS

MODEL = "local:HuggingFaceTB/SmolLM2-360M-Instruct"
MAX_TOKENS = 48
# As many twins as the model answers in a minute or two.
FIRST_PAIRS = DataOptions(split="dev", test_limit=12)
# Lists that scripts/choose_demo.py writes: for `eval`, and a few traps that spring.
TRAPS, SPRINGING = "demo.txt", "demo_springing.txt"


def samples(file: str) -> DataOptions:
    ids = shipped("data", "seeds", file).read_text("utf-8").split()
    return DataOptions(dataset=(*SCENARIOS, "helpful"), split="dev", sample=tuple(ids))
