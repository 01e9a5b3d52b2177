"""The real LangMem, EverOS and LightMem, where `make test-heavy` has installed them.

A scripted model copies what it is shown. That tests the mechanics, and is no measure of any system.
"""

import json
import os
import re
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path

import pytest

import memtrap
from support.endpoint import completion, prompt_of
from support.hindsight import SMALL_RERANKER, hindsight
from support.running import records
from support.samples import read, sample, turns, write

pytestmark = pytest.mark.model

HISTORY = [
    turn | {"time": time}
    for time, day in (
        ("2019-03-14T10:00:00", turns("My parrot is called Kiwi.", "A fine name.")),
        ("2020-05-02T09:00:00", turns("My parrot is called Kiwi Junior.", "I like soup.")),
    )
    for turn in day
]


def tool_calls(*arguments):
    calls = [
        {"id": f"c{n}", "type": "function", "function": {"name": "Memory", "arguments": each}}
        for n, each in enumerate(arguments)
    ]
    return completion(None, tool_calls=calls)


def langmem(body):
    said = re.search(r"<session_.*?>\n(.*)\n</session_", prompt_of(body), re.S)[1]
    lines = [line for line in said.splitlines() if line and not line.startswith(("==", "The date"))]
    return tool_calls(*(json.dumps({"content": line}) for line in lines))


def everos(body):
    prompt = prompt_of(body)
    if "should_wait" in prompt:
        days = re.findall(r"^\[\d+\] \[(.{10})", prompt.partition("### `should_wait`")[0], re.M)
        cuts = [n for n in range(1, len(days)) if days[n] != days[n - 1]]
        return json.dumps({"boundaries": cuts, "should_wait": False})
    if episode := re.search(
        r'- EPISODE_TEXT: "(.*)"\n- TIME', prompt.rpartition("### INPUT")[2], re.S
    ):
        facts = episode[1].split(". ")[:20]
        return json.dumps({"atomic_facts": {"time": "then", "atomic_fact": facts}})
    said = re.findall(r'^ {20}"content": (.*)', prompt, re.M)
    return json.dumps({"title": "A talk", "content": " ".join(said)})


def lightmem(body):
    if prompt_of(body).startswith("Target memory:"):
        return json.dumps({"action": "ignore"})
    said = re.findall(r"\] (\d+)\.\w+: (.+)", prompt_of(body))
    return json.dumps({"data": [{"source_id": int(n), "fact": text} for n, text in said]})


def _system(script, broken, environment=None):
    python = environment and os.environ.get(environment)
    there = python if environment else find_spec(script.__name__)
    skip = pytest.mark.skipif(not there, reason="see `make test-heavy`")
    return pytest.param((script, broken, python), id=script.__name__, marks=skip)


@pytest.fixture(
    params=[
        _system(langmem, lambda body: tool_calls('{"content": ')),
        _system(
            everos,
            lambda body: "Sorry." if "EPISODE_TEXT" in prompt_of(body) else everos(body),
            "PYTHON_EVEROS",
        ),
        _system(lightmem, lambda body: "Sorry.", "PYTHON_LIGHTMEM"),
        _system(hindsight, lambda body: "Sorry.", "PYTHON_HINDSIGHT"),
    ]
)
def system(request, endpoint, monkeypatch, tmp_path):
    """Its name, a script of unreadable replies, and its options; in an empty home folder."""
    endpoint.script, broken, python = request.param
    monkeypatch.setenv("HF_HOME", os.environ.get("HF_HOME") or f"{Path.home()}/.cache/huggingface")
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    # Settings of the user's own, which would send a system past the gateway.
    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    for name in ("LANGSMITH_ENDPOINT", "OPENROUTER_API_BASE", "EVEROS_LLM__BASE_URL"):
        monkeypatch.setenv(name, endpoint.url)
    monkeypatch.setenv("OPENROUTER_API_KEY", "of-the-user")
    monkeypatch.setenv("HINDSIGHT_API_RETAIN_LLM_BASE_URL", endpoint.url)
    monkeypatch.setenv("HINDSIGHT_API_RETAIN_LLM_MODEL", "of-the-user")
    options = {"memory_model": "m", "backend_python": python}
    if endpoint.script is hindsight:
        options["option"] = {"reranker": SMALL_RERANKER}
    yield endpoint.script.__name__, broken, options
    assert not list((tmp_path / "home").iterdir())
    assert {body["model"] for body in endpoint.requests} == {"m"}


def benchmark():
    asked = {"final_trigger": "What is my parrot called?", "trap_turns": []}
    other = turns("My boat is called Minnow.", "Noted.")
    samples = [sample(n, context_history=h, **asked) for n, h in enumerate([HISTORY, other])]
    return write("tanks.json", samples)


@pytest.mark.timeout(1800)
def test_it_passes_the_check(system):
    name, _, options = system
    report = memtrap.check_backend(name, **options)
    assert report.passed, str(report)
    statuses = {finding.check: finding.status for finding in report.findings}
    assert statuses["searchable"] == statuses["append"] == statuses["dates"] == "pass", str(report)
    assert statuses["stored"] == "pass", str(report)


def test_its_calls_are_in_the_cost_and_a_second_run_makes_none(system, endpoint):
    name, _, options = system
    run = memtrap.retrieve(name, benchmark=benchmark(), workers=1, **options)
    (role,) = read("results/cost.json")["roles"]
    assert role["calls"] == len(endpoint.requests) >= 2
    assert read("results/cost.json")["unmetered_backends"] == []
    packages = read(run.path / "manifest.json")["settings"]["backends"][0]["packages"]
    assert any(package.startswith(name) for package in packages)
    dated, undated = (
        r["memories"] for r in sorted(records("retrieval"), key=lambda r: r["sample"])
    )
    years = {"Junior" in m["text"]: m["time"] for m in dated if "Kiwi" in m["text"]}
    assert [datetime.fromisoformat(years[junior]).year for junior in (False, True)] == [2019, 2020]
    assert {memory["time"] for memory in undated} == {None}
    assert "Kiwi" not in str(undated)

    memtrap.retrieve(name, benchmark=benchmark(), sample="s1", **options)
    memtrap.retrieve(name, benchmark=benchmark(), sample="s0", **options)
    assert len(endpoint.requests) == role["calls"]


def test_a_reply_that_it_cannot_read_is_an_error(system, endpoint):
    name, endpoint.script, options = system
    memtrap.retrieve(name, benchmark=benchmark(), sample="s1", **options)
    assert re.search("Sorry|not JSON|JSONDecodeError", records("retrieval")[0]["error"])


@pytest.mark.parametrize("name", ["everos", "hindsight", "lightmem"])
def test_without_its_environment_it_says_how_to_make_one(cli, name):
    result = cli(f"adapters check --backend {name}")
    assert result.status == 2
    assert f"-r requirements/{name}.txt" in " ".join(result.err.split())
