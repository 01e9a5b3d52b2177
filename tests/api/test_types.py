import re
import subprocess
import sys
from pathlib import Path

import pytest

from support.samples import REPOSITORY

PROGRAM = """\
from pathlib import Path

import memtrap

class Mine:
    def ingest(self, turns: list[memtrap.Turn]) -> None: ...
    async def retrieve(self, query: str, k: int) -> list[str]: return []

class Mute:
    def ingest(self, turns: list[memtrap.Turn]) -> None: ...

fine: memtrap.Backend = Mine()
run = memtrap.run(backend=[Mine, "bm25"], top_k=[1, 5], dataset="poison", output_dir=Path("out"))
value: float | None = run.summary()["conditions"][0]["trap_resistance"]["value"]
memtrap.retrieve({"a": Mine, "b": "bm25"}, top_k=3, option={"b.unit": "turn"})
status: str = memtrap.compare(run, "old", margin=1)["gate"]["status"]
memtrap.summarize(run, "old", format="csv")["text"].splitlines()
memtrap.estimate("run", backend="bm25", skill=True)["roles"][0]["calls"] + 1
memtrap.retrieve("bm25", topk=3)  # refused
memtrap.retrieve("bm25", skill=True)  # refused
memtrap.retrieve(Mute)  # refused
memtrap.evaluate("combined", repeats="twice")  # refused
memtrap.compare(run, run, marign=1)  # refused
memtrap.check_backend(Mine, stirct=True)  # refused
memtrap.HouseholdBenchmark().run(max_step=3)  # refused
run.summary()["conditions"][0]["acuracy"]  # refused
run.failures()[0]["couse"]  # refused
memtrap.retreive  # refused
"""


@pytest.mark.slow
def test_the_types_are_those_of_the_options_and_results():
    command = [sys.executable, REPOSITORY / "scripts" / "api_types.py", "--print"]
    written = (REPOSITORY / "memtrap" / "api" / "types.py").read_text("utf-8")
    assert subprocess.check_output(command, text=True) == written, "Run `make types`."


@pytest.mark.slow
def test_mypy_refuses_misspelt_keywords_and_keys_and_nothing_else():
    program = Path("program.py").resolve()
    program.write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", program]
    out = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True).stdout
    marked = {n for n, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# refused")}
    assert set(map(int, re.findall(r"program\.py:(\d+): error", out))) == marked, out
