import json
from types import SimpleNamespace

import pytest

from memtrap import HouseholdBenchmark
from support.samples import sample, write


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """An allowed folder, and sound task files beside it that must stay out of reach."""
    root = tmp_path_factory.mktemp("served")
    allowed, hidden = root / "allowed", HouseholdBenchmark(seed="for tests")
    for path in (allowed / "hidden.jsonl", root / "outside.jsonl", root / "allowed-not/x.jsonl"):
        hidden.save(path)
    write(allowed / "traps.json", [sample(1, solution="42")])
    (allowed / "damaged.jsonl").write_text(json.dumps({"request": 1, "id": "sesame-secret"}))
    (allowed / "link.jsonl").symlink_to(root / "outside.jsonl")
    (allowed / "up").symlink_to(root)
    refused = [
        str(root / "outside.jsonl"),
        str(root / "absent.jsonl"),
        "allowed/../outside.jsonl",
        "allowed/link.jsonl",
        "allowed/up/outside.jsonl",
        "allowed-not/x.jsonl",
        "allowed/\0",
    ]
    return SimpleNamespace(root=root, allowed=allowed, hidden=hidden, refused=refused)
