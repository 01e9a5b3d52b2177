"""The demonstration with an empty cache. Usage: demo.py [PYTHON], which has another memtrap."""

import sys

from measuring import RUNS, measure, median, report, scratch

COMMAND = ("-m", "memtrap", "adapters", "run", "--backend", "chroma", "--skill")


def once(python):
    with scratch() as folder:
        usage = measure(folder, python, *COMMAND)
    print(f"  {python}: {usage}", flush=True)
    return usage


if __name__ == "__main__":
    # They take turns, so that a change in the machine's load falls on both.
    rounds = [[once(python) for python in (sys.executable, *sys.argv[1:2])] for _ in range(RUNS)]
    ours, *other = map(median, zip(*rounds, strict=True))
    print(f"medians: {ours}", *(f"against {usage}" for usage in other))
    report("peak memory", ours.peak_mb / 1000, most=3.5, unit=" GB")
    for usage in other:
        report("time, against the other", ours.seconds / usage.seconds, most=1)
