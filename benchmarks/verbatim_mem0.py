"""Verbatim `mem0` against `chroma` on the same histories, cold and then warm. Medians."""

from measuring import RUNS, arguments, made_up_samples, median, retrieve, scratch, write

BACKENDS = ("mem0", "chroma")


def cold_and_warm(backend, samples):
    with scratch() as folder:
        file = write(folder, samples)
        return [retrieve(folder, file, backend) for _ in ("cold", "warm")]


if __name__ == "__main__":
    samples = made_up_samples(arguments(__doc__, 200, "histories of 40 turns").size, 40)
    rounds = [[u for name in BACKENDS for u in cold_and_warm(name, samples)] for _ in range(RUNS)]
    usages = [*map(median, zip(*rounds, strict=True))]
    for cache, mem0, chroma in zip(("cold", "warm"), usages[:2], usages[2:], strict=True):
        print(f"  {cache}: mem0 {mem0}; chroma {chroma}; {mem0.seconds / chroma.seconds:.2f}x")
