"""All twins through `chroma`: against plain_chroma.py, and in histories ten times as long."""

from measuring import MEMTRAP, TOP_K, arguments, measure, plain_chroma, report, scratch


def retrieve(folder, *data):
    flags = ("--backend", "chroma", "--top-k", TOP_K, *data)
    return measure(folder, *MEMTRAP, "adapters", "retrieve", *flags)


if __name__ == "__main__":
    given = arguments(__doc__, None, "samples; by default all")
    twins = ("--dataset", "twins", *(("--test-limit", given.size) if given.size else ()))
    with scratch() as folder, scratch() as aside, scratch() as longer:
        # Downloads, and the disk's cache of libraries and weights, are nobody's cost.
        measure(aside, *MEMTRAP, "data", "export", "one", "--dataset", "twins", "--test-limit", 2)
        plain_chroma(aside, next(aside.glob("one/*/*.json")))
        retrieve(aside, "--data-dir", "one")

        measure(folder, *MEMTRAP, "data", "export", "plain", *twins)
        plain = plain_chroma(folder, next(folder.glob("plain/*/*.json")))
        cold, warm = retrieve(folder, *twins), retrieve(folder, *twins)
        measure(longer, *MEMTRAP, "data", "generate", "--history-tokens", 60_000)
        long = retrieve(longer, "--data-dir", "generated", *twins)
    print(f"  plain_chroma.py: {plain}\n  cold: {cold}\n  warm: {warm}\n  long, cold: {long}")
    report("speed-up, cold", plain.seconds / cold.seconds, least=5)
    report("speed-up, warm", plain.seconds / warm.seconds, least=20)
    report("time at ten times the length", long.seconds / cold.seconds, most=12)
