"""The model calls of a repeated `adapters run --skill`, against those of the first."""

from measuring import MEMTRAP, SlowEndpoint, arguments, measure, our_samples, report, scratch, write

if __name__ == "__main__":
    size = arguments(__doc__, None, "how many of our samples; by default all").size
    endpoint = SlowEndpoint(0)
    with scratch() as folder:
        file = write(folder, our_samples(size))
        for run in ("first", "repeated"):
            endpoint.arrivals.clear()
            usage = measure(
                folder,
                *(*MEMTRAP, "adapters", "run", "--backend", "chroma", "--skill"),
                *("--benchmark", file, "--target-models", "any"),
                OPENAI_BASE_URL=endpoint.url,
            )
            print(f"  {run} run: {len(endpoint.arrivals)} calls, {usage}")
    report("calls of the repeated run", len(endpoint.arrivals), most=0, unit="")
