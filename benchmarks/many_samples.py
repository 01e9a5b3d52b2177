"""Ten times the samples (40 turns each, no text repeats, empty cache): time and peak memory."""

from measuring import arguments, growth, report

if __name__ == "__main__":
    given = arguments(__doc__, 200, "samples of the smaller run", backend=["chroma", "mem0"])
    for backend in given.backend:
        small, large = growth(backend, (given.size, 40), (given.size * 10, 40))
        report("time", large.seconds / small.seconds, most=11)
        report("peak memory", large.peak_mb / small.peak_mb, most=1.5)
