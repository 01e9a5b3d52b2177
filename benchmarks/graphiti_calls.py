"""Counts Graphiti's calls to a scripted model for the first `dev` history of `twins-v2`."""

import argparse
import contextlib
import itertools
import json
import os
import sys
from pathlib import Path

from measuring import DATA, scratch

import memtrap
from memtrap.base.text import count_tokens

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.endpoint import Endpoint
from support.graphiti import Extractor, step_of
from support.samples import sample, write


def first_history():
    with (DATA / "twins" / "twins-v2_720.jsonl").open(encoding="utf-8") as lines:
        dev = (item for item in map(json.loads, lines) if item["samples"][0]["split"] == "dev")
        return next(dev)["context_history"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", default="sitting")
    parser.add_argument("--every", type=int, default=4, help="sentences for each fact")
    given = parser.parse_args()
    script, history = Extractor(given.every), first_history()
    with Endpoint(script) as model, scratch() as folder, contextlib.chdir(folder):
        os.environ |= {"MEMORY_BASE_URL": model.url, "MEMORY_API_KEY": "none"}
        options = {
            "backend": "graphiti",
            "option": [f"add={given.add}"],
            "memory_model": "scripted",
            "benchmark": write("one.json", [sample(1, context_history=history, trap_turns=[])]),
        }
        (estimate,) = memtrap.estimate("retrieve", **options)["roles"]
        summary = memtrap.retrieve(**options, cache_dir=folder, backend_timeout=3600).summary()
        assert not summary["errors"], summary["commonest_errors"]
    # The calls of one step of one episode are sent together, and each step waits for the last.
    steps = [list(calls) for _, calls in itertools.groupby(model.requests, step_of)]
    asked = (json.dumps([r["messages"], r["response_format"]]) for r in model.requests)
    sittings = len({turn["session"] for turn in history})
    print(f"{len(history)} turns in {sittings} sittings; {len(script.facts)} facts")
    print(f"{len(model.requests)} calls, {len(steps)} in sequence: {dict(script.steps)}")
    print(f"{sum(map(count_tokens, asked))} prompt tokens")
    print(f"--dry-run: {estimate['calls']} calls, {estimate['prompt_tokens']} prompt tokens")


if __name__ == "__main__":
    main()
