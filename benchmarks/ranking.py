"""Ranks every backend that needs no model on twins-v2 and LoCoMo, as docs/ranking.md shows it."""

import argparse
import json
import os
import platform
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

MEMTRAP = (sys.executable, "-m", "memtrap")
TOP_K = 10
# Rows with options: (backend, option). Every other installed backend runs with its defaults.
VARIANTS = {
    "mem0": ("mem0", "keyword_search=false"),
    "mem0-keywords": ("mem0", "keyword_search=true"),
    "chroma-exchanges": ("chroma", "unit=exchange"),
}
# The packages to name, where a backend loads any of them. Its manifest has all.
LIBRARIES = "bm25s chromadb fastembed langgraph llama-index-core mem0ai mempalace PyStemmer"


class NotScored(Exception):
    def __init__(self, reason, failed):
        super().__init__(" ".join(reason.split()))
        self.failed = failed


@dataclass
class Measured:
    figures: dict
    backend: dict
    samples: int


def measure(label, data):
    name, *options = VARIANTS.get(label, (label,))
    with tempfile.TemporaryDirectory(prefix="memtrap-ranking-") as folder:
        words = ["adapters", "retrieve", "--backend", name, "--top-k", str(TOP_K)]
        words += [*data, *(f"--option={option}" for option in options), "--json"]
        words += ["--output-dir", f"{folder}/results"]
        done = subprocess.run([*MEMTRAP, *words], capture_output=True, text=True)
        if done.returncode == 2:
            raise NotScored(done.stderr.removeprefix("Error: "), failed=False)
        if done.returncode:
            said = done.stderr.strip().rpartition("\n")[2]
            raise NotScored(f"Its run failed with status {done.returncode}. {said}", failed=True)
        summary = json.loads(Path(folder, "results/summary.json").read_text("utf-8"))
        (manifest,) = Path(folder).glob("results/runs/*/manifest.json")
        (backend,) = json.loads(manifest.read_text("utf-8"))["settings"]["backends"]
    return Measured(summary["retrieval"][0], backend, summary["samples"])


def cell(measured, metric):
    share = measured.figures[metric]
    if share["value"] is None:
        return "n/a"
    interval = "" if share["low"] is None else f" [{share['low']:.0%}, {share['high']:.0%}]"
    return "~" * measured.figures["estimated"] + f"{share['value']:.1%}{interval.replace('%', '')}"


def pair_score(runs):
    """None for a backend that rewords, and for a control that is exempt from the budget."""
    return None if runs[0].backend["exempt_from_k"] else runs[0].figures["pair_score"]["value"]


def versions(backend):
    packages = backend["packages"]
    named = {name: packages[name] for name in LIBRARIES.split() if name in packages} or packages
    return ", ".join(map(" ".join, (named | backend["details"].get("versions", {})).items()))


def print_table(heads, rows):
    print("| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |")
    print()


def print_ranking(results):
    """`results` has each backend's run on twins, then its run on LoCoMo if there is one."""
    scores = {
        label: score for label in results if (score := pair_score(results[label])) is not None
    }
    order = sorted(results, key=lambda label: -scores.get(label, -2))
    heads = ["Rank", "Backend", "Twins: pair score", "Tokens", "LoCoMo: evidence recall", "Tokens"]
    heads = heads[: 2 + 2 * len(results[order[0]])]
    rows = []
    for label in order:
        better = sum(score > scores.get(label, 0) for score in scores.values())
        mode = results[label][0].backend["mode"]
        row = [str(better + 1) if label in scores else "", f"`{label}`" + f" ({mode})" * bool(mode)]
        for run, metric in zip(results[label], ("pair_score", "evidence_recall"), strict=False):
            row += [cell(run, metric), f"{run.figures['memory_tokens']:,.0f}"]
        rows.append(row)
    print_table(heads, rows)
    counts = " and ".join(f"{run.samples:,}" for run in results[order[0]])
    print(f"k = {TOP_K}; {counts} samples.\n")
    rows = [[f"`{label}`", versions(results[label][0].backend)] for label in order]
    print_table(["Backend", "Versions"], [row for row in rows if row[1]])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--locomo", type=Path, help="locomo10.json; without it, twins alone")
    parser.add_argument("--backend", nargs="+", help="only these rows")
    parser.add_argument("--size", type=int, help="samples of each dataset, for a quick trial")
    given = parser.parse_args()
    if given.locomo and not given.locomo.is_file():
        parser.error(f"--locomo {given.locomo} is no file; get locomo10.json from LoCoMo's authors")
    if given.size is not None and given.size < 2:
        parser.error("--size must be at least 2, one pair of twins")
    limit = ["--test-limit", str(given.size)] if given.size else []
    twins = ["--dataset", "twins-v2", "--split", "test"]
    datasets = [twins, *[["--benchmark", str(given.locomo)]] * bool(given.locomo)]
    listed = json.loads(subprocess.check_output([*MEMTRAP, "adapters", "list", "--json"]))
    results, left_out = {}, {}
    for label in given.backend or sorted({entry["name"] for entry in listed} | set(VARIANTS)):
        print(f"{label}, at load {os.getloadavg()[0]:.1f}", file=sys.stderr)
        try:
            results[label] = [measure(label, [*data, *limit]) for data in datasets]
        except NotScored as reason:
            left_out[label] = reason
    if results:
        print_ranking(results)
    if left_out:
        print_table(["Not scored", "Why"], [[f"`{k}`", str(v)] for k, v in left_out.items()])
    version = subprocess.check_output([*MEMTRAP, "--version"], text=True).strip()
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"memtrap {version}, Python {platform.python_version()}, {system}.")
    return int(not results or any(reason.failed for reason in left_out.values()))


if __name__ == "__main__":
    sys.exit(main())
