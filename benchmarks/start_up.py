"""`memtrap --help`, against a Python that does nothing."""

import subprocess
import sys
from statistics import median

from measuring import MEMTRAP, arguments, measure, report, scratch

HEAVY = {
    "chromadb",
    "mem0",
    "numpy",
    "onnxruntime",
    "openai",
    "ray",
    "scipy",
    "torch",
    "transformers",
}

if __name__ == "__main__":
    size = arguments(__doc__, 11, "runs, of which the median counts").size
    with scratch() as folder:
        bare, ours = (
            median(measure(folder, *command).seconds for _ in range(size))
            for command in ((sys.executable, "-c", "pass"), (*MEMTRAP, "--help"))
        )
    command = [sys.executable, "-X", "importtime", *MEMTRAP[1:], "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    heavy = sorted(HEAVY & {line.rpartition("|")[2].strip() for line in log.splitlines()})
    print(f"  python -c pass: {bare:.3f} s; memtrap --help takes {ours / bare:.1f}x that")
    report("memtrap --help", ours, most=0.5, unit=" s")
    report(" ".join(["heavy imports", *heavy]), len(heavy), most=0, unit="")
