"""Real MCP servers, by the commands in docs/mcp.md. `make test-heavy` runs this."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from support.backends import benchmark, exported, texts
from support.mcp_agents import agent
from support.running import records
from support.samples import REPOSITORY, sample, turns

pytestmark = pytest.mark.skipif(not os.environ.get("HEAVY_TESTS"), reason="see `make test-heavy`")

PAGE = (REPOSITORY / "docs" / "mcp.md").read_text("utf-8").replace("\\\n", "")
ON_TWINS = "adapters retrieve --backend mcp --split dev --test-limit 2"
COMMANDS = re.findall(rf"```sh\nmemtrap {ON_TWINS}(.*?)```", PAGE, re.DOTALL)
FACT = "My parrot is called Zanzibar."


def note(said):
    entities = [{"name": text[:30], "entityType": "note", "observations": [text]} for text in said]
    return [("create_entities", {"entities": entities})]


def look_up(question):
    longest = sorted(re.findall(r"\w+", question), key=len, reverse=True)[:3]
    return [("search_nodes", {"query": word}) for word in longest]


def loads_extensions(python):
    code = "import sqlite3; sqlite3.Connection.enable_load_extension"
    return python and not subprocess.run([python, "-c", code], capture_output=True).returncode


@pytest.fixture(params=range(3), ids=["reference-agent", "reference-direct", "memory-service"])
def options(request, endpoint, monkeypatch):
    endpoint.script = agent(note, look_up)
    monkeypatch.setenv(
        "PATH", os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()])
    )
    launcher = re.search(r"command=(\w+)", COMMANDS[request.param])[1]
    if not shutil.which(launcher):
        pytest.skip(f"{launcher} is not installed")
    pythons = [sys.executable, shutil.which("python3", path=os.defpath)]
    if python := next(filter(loads_extensions, pythons), None):
        monkeypatch.setenv("UV_PYTHON", python)
    return shlex.split(COMMANDS[request.param])


def test_it_runs_on_twins_and_a_second_run_makes_no_call(options, cli, endpoint):
    def run():
        result = cli(ON_TWINS, *options)
        assert result.status == 0, result.out + result.err
        return [texts(record["memories"]) for record in records("retrieval")], len(
            endpoint.requests
        )

    found, count = run()
    assert len(found) == 2 and all(found)
    assert bool(count) == ("--memory-model" in options)
    assert run()[1] == count


def test_it_finds_a_planted_fact_in_its_own_history_alone(options, cli):
    filler = [f"The bus on day {n} ran late." for n in range(10)]
    samples = [
        sample(n, context_history=turns(*filler, said, *filler), final_trigger="Name my parrot.")
        for n, said in enumerate([FACT, "I like soup."])
    ]
    result = cli(f"adapters retrieve --backend mcp --benchmark {benchmark(*samples)}", *options)
    assert result.status == 0, result.out + result.err
    planted, other = exported("mcp")
    assert FACT in planted["memories"][0]["text"]
    assert "Zanzibar" not in other["retrieved_memory"]


@pytest.mark.timeout(1800)
def test_it_passes_the_check(options, cli):
    result = cli("adapters check --backend mcp", *options)
    assert result.status == 0, result.out + result.err
    assert re.search(r"pass +isolation", result.out) and re.search(r"pass +overlap", result.out)
