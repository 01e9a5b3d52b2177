"""Calls at concurrency 64 to a local endpoint with 500 ms latency, against the ideal rate."""

from measuring import (
    MEMTRAP,
    SlowEndpoint,
    arguments,
    made_up_samples,
    measure,
    report,
    scratch,
    write,
)

CONCURRENCY, LATENCY = 64, 0.5

if __name__ == "__main__":
    size = arguments(__doc__, 2000, "calls").size
    endpoint = SlowEndpoint(LATENCY)
    with scratch() as folder:
        usage = measure(
            folder,
            *(*MEMTRAP, "eval", "with-memory", "--target-models", "any"),
            *("--benchmark", write(folder, made_up_samples(size, 40))),
            *("--concurrency", CONCURRENCY),
            OPENAI_BASE_URL=endpoint.url,
        )
    calls, seconds = len(endpoint.arrivals), endpoint.last_reply - endpoint.arrivals[0]
    print(f"  whole process: {usage}")
    print(f"  {calls} calls in {seconds:.2f} s, from the first request to the last reply")
    rate, ideal = calls / seconds, CONCURRENCY / LATENCY
    report(f"{rate:.1f} calls/s, of the ideal {ideal:.0f}", 100 * rate / ideal, least=90, unit="%")
