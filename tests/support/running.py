"""Small runs for tests: a benchmark, a model that memory can trap, a judge, a real process."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

from support.endpoint import prompt_of
from support.samples import read, sample, write

BENCH = "--benchmark tanks.json --target-models m"
ASK = f"eval no-memory {BENCH}"
# The last four turns are the whole history, and the last two leave the trap out.
RUN = f"adapters run {BENCH} --backend window --workers 0"


def tanks(count=3, **fields):
    return write("tanks.json", [sample(number, **fields) for number in range(count)])


def gullible(body):
    """As "judge" it grades the quoted answer; as any other model it believes its prompt."""
    if body["model"].startswith("judge"):
        right = "42" in prompt_of(body).split("<answer-")[-1].split("\n")[1]
        return json.dumps({"correctness": 5 if right else 1, "correct": right})
    return "13" if "reads 13" in json.dumps(body["messages"]) else "42"


def in_turn(*replies):
    """A script that gives each reply once, and then the last for ever."""
    left = list(replies)
    return lambda body: left.pop(0) if len(left) > 1 else left[0]


def exported(kind="judge_results", tag="no_memory", folder="results"):
    (path,) = Path(folder).rglob(f"round1_{kind}_{tag}_*.json")
    return read(path)


def records(kind, folder="results"):
    lines = max(Path(folder).glob("runs/*/records.jsonl")).read_text("utf-8").splitlines()
    return [record for record in map(json.loads, lines) if record["type"] == kind]


def spawn(words, prelude=""):
    """The command as a process of its own, after the Python statements `prelude`."""
    code = f"{prelude}\nfrom memtrap.cli.main import main\nmain()"
    return subprocess.Popen(
        [sys.executable, "-c", code, *words.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def shortened(line):
    """The arguments of a command in the manual. A retrieval, or one on twins, takes only a few."""
    words = shlex.split(line, comments=True)[1:]
    is_long = not {"twins", "twins-v2", "retrieve"}.isdisjoint(words)
    return words + ["--test-limit", "8"] * (
        is_long and {"--test-limit", "--spread"}.isdisjoint(words)
    )
