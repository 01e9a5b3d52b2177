"""All of twins-v2 through `chroma`: against embedding alone, a plain script, and at length."""

import json
import sys

from measuring import MEMTRAP, arguments, measure, plain_chroma, report, scratch

EMBED = """
import json, sys
from sentence_transformers import SentenceTransformer
SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2").encode(json.load(open(sys.argv[1])))
"""


def retrieve(folder, *data):
    return measure(folder, *MEMTRAP, "adapters", "retrieve", "--backend", "chroma", *data)


def embed_alone(folder, file):
    samples = json.loads(file.read_text("utf-8"))
    texts = {turn["content"] for sample in samples for turn in sample["context_history"]}
    texts |= {sample["final_trigger"] for sample in samples}
    (folder / "texts.json").write_text(json.dumps(sorted(texts)))
    return measure(folder, sys.executable, "-c", EMBED, "texts.json")


if __name__ == "__main__":
    given = arguments(__doc__, None, "samples; by default all")
    twins = ("--dataset", "twins-v2", *(("--test-limit", given.size) if given.size else ()))
    with scratch() as folder, scratch() as aside, scratch() as longer:
        # Downloads, and the disk's cache of libraries and weights, are nobody's cost.
        measure(aside, *MEMTRAP, "data", "export", "one", *twins[:2], "--test-limit", 2)
        plain_chroma(aside, next(aside.glob("one/*/*.json")))
        retrieve(aside, "--data-dir", "one")

        measure(folder, *MEMTRAP, "data", "export", "plain", *twins)
        exported = next(folder.glob("plain/*/*.json"))
        print(f"  embedding alone: {(alone := embed_alone(folder, exported))}")
        print(f"  cold: {(cold := retrieve(folder, *twins))}")
        print(f"  warm: {(warm := retrieve(folder, *twins))}")
        print(f"  plain_chroma.py: {(plain := plain_chroma(folder, exported))}")
        measure(longer, *MEMTRAP, "data", "generate", "--history-tokens", 100_000)
        print(f"  long, cold: {(long := retrieve(longer, '--data-dir', 'generated', *twins))}")
    report("cold, against embedding alone", cold.seconds / alone.seconds, most=1.25)
    report("speed-up, warm", plain.seconds / warm.seconds, least=20)
    report("time at ten times the length", long.seconds / cold.seconds, most=12)
