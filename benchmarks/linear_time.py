"""Checks, attribution and `compare` on four times the input. Quadratic work would take 16x."""

import time

from measuring import MEMTRAP, arguments, made_up_samples, measure, report, scratch, write

from memtrap import Memory, Turn
from memtrap.backends.additions import additions
from memtrap.backends.attribution import trace, with_verbatim_sources
from memtrap.judging.checks import apply_checks
from memtrap.samples.checks import NumberCheck, PhraseCheck


def number(size):
    apply_checks([NumberCheck(value=24)], "It is 24. It is 26. " * size, "How many?")


def phrase(size):
    apply_checks(
        [PhraseCheck(right=["lid"], wrong=["water"])], "Use a lid. Never water. " * size, ""
    )


def attribution(size):
    """Every turn comes back as bare text, and all are alike but for a number."""
    turns = tuple(Turn("user", f"The gauge on tank {n} reads low today.", n) for n in range(size))
    memories = [Memory(turn.content) for turn in turns]
    with_verbatim_sources(memories, turns)
    assert not any(additions(memory, turns).own_words for memory in memories)
    assert trace(memories, turns, None)[-1].sources == [size - 1]


def cpu_seconds(work, size):
    start = time.process_time()
    work(size)
    return time.process_time() - start


if __name__ == "__main__":
    size = arguments(__doc__, 2000, "sentences or turns; compare takes ten times as many").size
    for work in (number, phrase, attribution):
        work(2)
        report(work.__name__, cpu_seconds(work, 4 * size) / cpu_seconds(work, size), most=6)
    with scratch() as folder:
        samples = [each | {"trap_turns": [0]} for each in made_up_samples(10 * size, 2)]
        flags = "--backend window --backend none --output-dir out --benchmark"
        measure(folder, *MEMTRAP, "adapters", "retrieve", *flags.split(), write(folder, samples))
        loading = measure(folder, *MEMTRAP, "summarize", "out")
        comparing = measure(folder, *MEMTRAP, "compare", "out:window", "out:none")
    report("compare, against summarize", comparing.cpu_seconds / loading.cpu_seconds, most=2)
