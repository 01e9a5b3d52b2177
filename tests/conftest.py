import json
import os
from dataclasses import dataclass
from functools import cache

import pytest
import typer
from hypothesis import settings

from memtrap.cli.main import main
from support.endpoint import Endpoint

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# Building the commands anew would take a third of a small run's time.
typer.main.get_command = cache(typer.main.get_command)
# Torch's threads wait for each other by spinning, which takes minutes when tests share the cores.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """No test sees the developer's keys, .env, cache or results."""
    for name in list(os.environ):
        if name.split("_")[0] in [
            "OPENAI",
            "OPENROUTER",
            "TARGET",
            "JUDGE",
            "MEMORY",
            "MEMTRAP",
            "BMC",
        ]:
            monkeypatch.delenv(name)
    monkeypatch.setenv("MEMTRAP_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def endpoint(monkeypatch):
    """A scripted endpoint, set as every role's. Assign its `script`."""
    with Endpoint() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capfd):
    """Runs the command in this process: cli("adapters run --json", "an argument with spaces")."""

    def run(words, *more):
        with pytest.raises(SystemExit) as stop:
            main([*words.split(), *map(str, more)])
        return Result(stop.value.code or 0, *capfd.readouterr())

    return run
