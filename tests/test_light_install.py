"""The light install: quickly, by hiding what it lacks, and in `make test-heavy` for real."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib import metadata
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.backends import variant
from support.samples import REPOSITORY

LIGHT = [
    line
    for line in (REPOSITORY / "requirements" / "light.txt").read_text().splitlines()
    if not line.startswith("#")
]
BY_MEANING = """
def __init__(self, context):
    self.turns, self.embed = [], context.embedder.embed
def retrieve(self, query, k):
    texts = [turn.content for turn in self.turns]
    scores = self.embed(texts) @ self.embed([query])[0] if texts else []
    return [text for _, text in sorted(zip(scores, texts), reverse=True)[:k]]
"""


def test_it_is_the_plain_install_less_the_heavy_libraries():
    whole = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["dependencies"]
    assert set(LIGHT) <= set(whole)
    left_out = {Requirement(line).name for line in set(whole) - set(LIGHT)}
    heavy = {"chromadb", "mem0ai", "nltk", "openai", "sentence-transformers"}
    assert left_out == heavy | {"scikit-learn", "torch", "transformers"}


@pytest.fixture(scope="module")
def light(tmp_path_factory):
    """Runs memtrap in an environment that links to the light packages, and to what they need."""
    folder = tmp_path_factory.mktemp("light")
    venv.create(folder, symlinks=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    waiting, seen = [Requirement(line) for line in LIGHT], {"memtrap-harness"}
    while waiting:
        wanted = waiting.pop()
        if (not wanted.marker or wanted.marker.evaluate({"extra": ""})) and (
            name := canonicalize_name(wanted.name)
        ) not in seen:
            seen.add(name)
            waiting += map(Requirement, metadata.requires(name) or ())
    for package in map(metadata.distribution, seen - {"memtrap-harness"}):
        for top in set(re.findall(r"^\w[^/,]*", package.read_text("RECORD"), re.M)):
            if not (site / top).exists():
                (site / top).symlink_to(package.locate_file(top))
    (site / "memtrap").symlink_to(REPOSITORY / "memtrap")
    (site / "memtrap_adapters").symlink_to(REPOSITORY / "adapters")
    # So that the embedder looks for a GPU, as it does on any Mac.
    (folder / "bin" / "nvidia-smi").touch(0o755)

    def run(words):
        path = os.pathsep.join([str(folder / "bin"), os.environ["PATH"]])
        command = [folder / "bin" / "python", "-m", "memtrap", *words.split()]
        done = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True)
        return done.returncode, " ".join(done.stderr.decode().split())

    return run


@pytest.mark.model
def test_it_checks_retrieves_compares_and_reports(light):
    mine = variant(BY_MEANING)
    for command in (
        f"adapters check --backend {mine}",
        f"adapters retrieve --backend {mine} --dataset twins --test-limit 4",
        "compare results results",
        "report results",
    ):
        status, said = light(command)
        assert status == 0, said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "library"),
    [
        ("adapters check --backend memtrap_adapters.chroma:Chroma", "chromadb"),
        ("adapters check --backend memtrap_adapters.mem0:Mem0", "mem0"),
        ("adapters check --backend mine.py:Mine --option embedder=x/y", "sentence_transformers"),
        ("adapters check --backend mine.py:Mine --memory-model m", "openai"),
        ("eval no-memory --dataset poison --test-limit 1", "torch"),
        ("data validate --dataset twins-v2 --test-limit 96 --split dev", "sklearn"),
    ],
)
def test_anything_else_says_what_to_install(light, command, library):
    variant(BY_MEANING)
    status, said = light(command)
    assert status == 2, said
    assert f"needs {library}, which the light install leaves out" in said
    assert "pip install ." in said


@pytest.mark.model
@pytest.mark.skipif(not os.environ.get("HEAVY_TESTS"), reason="see `make test-heavy`")
@pytest.mark.timeout(1800)
def test_the_example_workflow_runs_as_it_stands_in_under_400_mb():
    text = (REPOSITORY / "examples" / "ci" / "memory-gate.yaml").read_text("utf-8")
    workflow = yaml.safe_load(text)
    steps = {step.get("name"): step for step in workflow["jobs"]["gate"]["steps"]}
    shutil.copytree(REPOSITORY, ".memtrap-source", ignore=shutil.ignore_patterns(".*", "build"))
    subprocess.run([sys.executable, "-m", "venv", "env"], check=True)
    variables = workflow["env"] | {
        "PATH": os.pathsep.join([os.path.abspath("env/bin"), os.environ["PATH"]]),
        "BACKEND": variant(BY_MEANING),
        "GITHUB_STEP_SUMMARY": "step_summary",
        # The bytecode of what runs counts towards the size.
        "PYTHONDONTWRITEBYTECODE": "",
    }

    def run(step):
        where, shell = step.get("working-directory"), ["bash", "-ec", step["run"]]
        return subprocess.run(shell, cwd=where, env=os.environ | variables).returncode

    save = {"run": re.search("memtrap summarize .*", text)[0]}
    every = [steps["Install"], steps["Check"], steps["Retrieve"], save, steps["Compare"]]
    assert [*map(run, [*every, {"run": "memtrap report results"}])] == [0] * 6
    variant("def retrieve(self, query, k): return []")
    assert (run(steps["Retrieve"]), run(steps["Compare"])) == (0, 1)
    size = sum(path.lstat().st_blocks * 512 for path in Path("env").rglob("*"))
    print(f"The light install takes {size / 1e6:.0f} MB.")
    assert size <= 400e6
