"""Backends written to a test's folder, and what a run retrieved from them."""

import importlib.util
import textwrap
import threading
from contextlib import contextmanager
from pathlib import Path

import memtrap
from support.samples import REPOSITORY, read, sample, write

KEYWORD = """\
from memtrap import Memory, Turn

class Keyword:
    def __init__(self) -> None:
        self.turns: list[Turn] = []

    def ingest(self, turns: list[Turn]) -> None:
        self.turns += turns

    def retrieve(self, query: str, k: int) -> list[Memory]:
        words = set(query.lower().split())
        best = sorted(self.turns, key=lambda t: -len(words & set(t.content.lower().split())))
        return [Memory(text=t.content, sources=[t.index]) for t in best[:k]]
"""
_IMPORTS = "import asyncio, datetime, itertools, json, os, pathlib, random, sys, time, memtrap\n"


def variant(body="pass", path="mine.py"):
    """Writes a subclass of `Keyword` with this body, and gives its --backend."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    body = textwrap.indent(textwrap.dedent(body), "    ")
    path.write_text(f"{_IMPORTS}{KEYWORD}\nclass Mine(Keyword):\n{body}\n", "utf-8")
    return f"{path}:Mine"


def benchmark(*samples):
    return write("tanks.json", list(samples) or [sample(1), sample(2)])


def exported(label):
    return read(f"results/retrieved/{label}/tanks.json")


def retrieved(backend, *samples, **options):
    """The memories of each sample, from a run that must have no errors."""
    run = memtrap.retrieve({"it": backend}, benchmark=benchmark(*samples), **options)
    assert run.summary()["commonest_errors"] == {}
    return [item["memories"] for item in exported("it")]


def texts(memories):
    return [memory["text"] for memory in memories]


def example_server_module():
    path = REPOSITORY / "examples" / "http_server.py"
    spec = importlib.util.spec_from_file_location("http_server", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def example_server(token=""):
    with example_server_module().Server(0, token) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
