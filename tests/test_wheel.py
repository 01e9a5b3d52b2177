import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.samples import REPOSITORY

FOLDERS = {"memtrap": "memtrap", "adapters": "memtrap_adapters"} | {
    name: f"memtrap/_shipped/{name}" for name in ("data", "prompts", "skills")
}


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if path.suffix != ".pyc"}


@pytest.mark.model
def test_the_wheel_holds_every_file_and_runs_the_main_job_elsewhere(endpoint, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for name in (*FOLDERS, "examples"):
        shutil.copytree(REPOSITORY / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(REPOSITORY / name, source)
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source]
    subprocess.run(pip, check=True)
    shutil.rmtree(source)

    top_level = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert top_level == {"bin", "memtrap", "memtrap_adapters"}
    for name, installed in FOLDERS.items():
        assert files(REPOSITORY / name) <= files(site / installed)

    command = "adapters run --backend chroma --skill --test-limit 1 --target-models m --json"
    code = f"import memtrap.cli.main as m; assert m.__file__.startswith({str(site)!r}); m.main()"
    for words in ("init --ci", command):
        done = subprocess.run(
            [sys.executable, "-c", code, *words.split()],
            env=os.environ | {"PYTHONPATH": str(site)},
            stdout=subprocess.PIPE,
            check=True,
        )
    assert [row["scored"] for row in json.loads(done.stdout)["conditions"]] == [2, 2, 2]
    assert Path("skill_results/report.html").is_file()
