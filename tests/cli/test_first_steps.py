"""`init` and shell completion."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from support.samples import REPOSITORY


@pytest.mark.model
def test_init_writes_a_backend_that_passes_the_check_and_runs_as_it_says(cli):
    words = shlex.split(cli("init").out.splitlines()[-1])
    assert not Path(".github").exists()
    assert cli("adapters check --strict --backend my_backend.py:MyBackend").status == 0
    result = cli("", *words[words.index("adapters") :], "--test-limit", 4, "--json")
    assert {place["name"] for place in result.json["rankings"][0]["places"]} == {
        "mybackend",
        "linked",
    }


def test_init_overwrites_nothing(cli):
    Path("my_backend.py").write_text("mine")
    workflow = Path(".github/workflows/memory-gate.yaml")
    assert "my_backend.py is already there" in cli("init --ci").out
    assert workflow.read_text() == (REPOSITORY / "examples/ci/memory-gate.yaml").read_text()
    workflow.write_text("edited")
    assert cli("init --ci").status == 0
    assert (Path("my_backend.py").read_text(), workflow.read_text()) == ("mine", "edited")


def test_the_shell_completes_a_flag():
    asked = {"COMP_WORDS": "memtrap adapters run --ski", "COMP_CWORD": "3"}
    variables = os.environ | asked | {"_MEMTRAP_COMPLETE": "complete_bash"}
    offered = subprocess.check_output([sys.executable, "-m", "memtrap"], env=variables, text=True)
    assert offered.split() == ["--skill"]
