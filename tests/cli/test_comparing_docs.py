import os
import re
import shlex
from pathlib import Path

import pytest
import yaml

from support.backends import KEYWORD
from support.samples import REPOSITORY, write


@pytest.mark.slow
def test_the_pages_examples_run(cli, capfd):
    item = {"id": 1, "status": "ok", "correct": True}
    for model in "ab":
        name = f"round1_judge_results_retrieved_memory_poison_{model}.json"
        write(f"results/retrieved_memory/poison/{name}", [item])
    page = (REPOSITORY / "docs" / "comparing.md").read_text("utf-8")
    for language, code in re.findall(r"```(bash|python)\n(.*?)```", page, re.DOTALL):
        if language == "python":
            exec(code, {})
            assert capfd.readouterr().out.startswith("fail")
            continue
        for line in code.replace("\\\n", "").splitlines():
            result = cli("", *shlex.split(line)[1:])
            assert result.status == 0, (line, result.err)


@pytest.mark.slow
def test_the_example_workflow_passes_a_backend_and_fails_its_broken_edit(cli, monkeypatch):
    text = (REPOSITORY / "examples" / "ci" / "memory-gate.yaml").read_text("utf-8")
    workflow = yaml.safe_load(text)
    monkeypatch.setenv("BACKEND", workflow["env"]["BACKEND"])
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "step_summary")
    steps = {step.get("name"): step.get("run") for step in workflow["jobs"]["gate"]["steps"]}

    # The one secret is for a private copy of memtrap, and may be unset.
    assert "vars." not in text and text.count("secrets.") == 1
    assert "token: ${{ secrets.MEMTRAP_TOKEN || github.token }}" in text
    assert (text.count("actions/checkout@v7"), text.count("actions/setup-python@v7")) == (2, 1)

    def run(line):
        return cli("", *shlex.split(os.path.expandvars(line))[1:]).status

    Path("my_backend.py").write_text(source := KEYWORD.replace("Keyword", "MyBackend"))
    assert run(steps["Retrieve"]) == run(re.search("memtrap summarize .*", text)[0]) == 0
    assert run(steps["Compare"]) == 0
    Path("my_backend.py").write_text(source.replace("best[:k]", "[]"))
    assert (run(steps["Retrieve"]), run(steps["Compare"])) == (0, 1)
    assert "Gate: fail." in Path("step_summary").read_text()
