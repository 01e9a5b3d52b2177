"""`mem0` with a memory model that takes a second a call, against the ideal rate."""

import hashlib
import json
from datetime import date, timedelta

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

LATENCY, TURNS_A_SITTING = 1.0, 2


def one_new_fact(request):
    fact = f"User has the locker number {int(hashlib.sha256(request).hexdigest()[:8], 16)}."
    return json.dumps({"memory": [{"text": fact}]})


def samples(histories, sittings):
    """Two questions about each history, half a file apart."""
    first = made_up_samples(histories, sittings * TURNS_A_SITTING)
    for sample in first:
        for at, turn in enumerate(sample["context_history"]):
            turn["time"] = str(date(2025, 1, 1) + timedelta(at // TURNS_A_SITTING))
    return first + [s | {"id": f"{s['id']}-b", "final_trigger": "Which locker?"} for s in first]


def run(folder, endpoint, concurrency, file):
    endpoint.arrivals.clear()
    usage = measure(
        folder,
        *(*MEMTRAP, "adapters", "retrieve", "--backend", "mem0", "--memory-model", "any"),
        *("--benchmark", file, "--concurrency", concurrency),
        OPENAI_BASE_URL=endpoint.url,
    )
    (folder / "cache" / "calls.sqlite").unlink()
    calls, seconds = len(endpoint.arrivals), endpoint.last_reply - endpoint.arrivals[0]
    print(f"  whole process: {usage}; {1000 * usage.cpu_seconds / calls:.0f} ms of CPU a call")
    print(f"  {calls} calls in {seconds:.2f} s, from the first request to the last reply")
    rate, ideal = calls / seconds, concurrency / LATENCY
    report(f"{rate:.1f} calls/s, of the ideal {ideal:.0f}", 100 * rate / ideal, least=80, unit="%")
    report("peak memory", usage.peak_mb / 1000, most=2.5, unit=" GB")


if __name__ == "__main__":
    options = arguments(__doc__, 10, "sittings in a history", concurrency=["16", "64"])
    endpoint = SlowEndpoint(LATENCY, one_new_fact)
    for concurrency in map(int, options.concurrency):
        with scratch() as folder:
            file = write(folder, samples(concurrency, options.size))
            for embeddings in ("cold", "warm"):
                print(f"{concurrency} histories at --concurrency {concurrency}, {embeddings}:")
                run(folder, endpoint, concurrency, file)
