"""One history of 10,000 turns against one of 1,000 (no text repeats, empty cache)."""

from measuring import arguments, growth, report

if __name__ == "__main__":
    given = arguments(__doc__, 1000, "turns of the shorter one", backend=["chroma", "mem0", "bm25"])
    for backend in given.backend:
        short, long = growth(backend, (1, given.size), (1, given.size * 10))
        report("time", long.seconds / short.seconds, most=12)
