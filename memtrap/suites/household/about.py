"""What the suite says of itself: provenance, card and index entry."""

from collections import Counter
from typing import Any

import memtrap
from memtrap.suites.household import grader
from memtrap.suites.household.catalogue import CATALOGUE
from memtrap.suites.household.splits import Split
from memtrap.suites.household.tools import TOOLS

_NAME = "memtrap-household"
_DESCRIPTION = "Whether an assistant's household bookings follow the latest valid memory."
_UPSTREAM = {
    "title": "benchmark-memory-conflict",
    "author": "Pooria Arab",
    "doi": "10.5281/zenodo.23422400",
    "relation": "Rebuilt from its README. The episodes differ, so scores are not comparable.",
}


def provenance(split: Split) -> dict[str, Any]:
    ours = split.name != "custom"
    return {
        "format": 1,
        "split": split.name,
        "origin": split.origin,
        "tasks": len(split.episodes),
        "contentHash": split.hash,
        "seed": split.known_seed,
        "source": "Fiction, generated from model-written templates." if ours else "Unknown.",
        "license": "MIT" if ours else None,
        "refresh": {
            "command": "memtrap household generate --seed YOUR_SECRET --output hidden.jsonl",
            "when": "Every three months, before a final comparison, and once the seed, the file "
            "or a run on it has been shared.",
            "limit": "All splits share templates: a new seed guards against memorised answers, "
            "not against learnt patterns. A seed in public code is not secret.",
        },
        "basedOn": dict(_UPSTREAM),
    }


def index_entry(split: Split) -> dict[str, Any]:
    return {
        "format": 1,
        "name": _NAME,
        "version": memtrap.__version__,
        "description": _DESCRIPTION,
        "split": split.name,
        "tasks": len(split.episodes),
        "contentHash": split.hash,
        "kinds": dict(Counter(episode.kind for episode in split.episodes)),
        "metric": "mean: the share of episodes passed, with a 95% interval; higher is better",
        "grading": f"deterministic simulator, version {grader.VERSION}; no LLM judge",
        "basedOn": dict(_UPSTREAM),
    }


def card(split: Split) -> dict[str, Any]:
    counts = Counter(episode.cluster for episode in split.episodes)
    return index_entry(split) | {
        "tools": {name: list(tool.parameters) for name, tool in TOOLS.items()},
        "catalogue": [
            {
                "kind": variant.kind,
                "variant": variant.name,
                "counterCase": variant.counter_case,
                "tasks": counts[f"{variant.kind}/{variant.name}"],
                "right": variant.right,
            }
            for variant in CATALOGUE
        ],
        "limits": [
            "Forty episodes from fifteen templates give wide intervals.",
            "Leaks are found by key words, so a paraphrase can pass.",
            "Public episodes may enter training data.",
        ],
        "provenance": provenance(split),
    }
