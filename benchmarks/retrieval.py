"""`adapters retrieve --backend chroma`, cold and then warm, against plain_chroma.py. Medians."""

from measuring import (
    RUNS,
    TOP_K,
    arguments,
    different_top_k,
    made_up_samples,
    median,
    our_samples,
    plain_chroma,
    report,
    retrieve,
    scratch,
    write,
)

COLD_TARGETS, WARM_TARGET = {"no-repeat": 3.3, "ours": 5}, 8


def against_plain_chroma(samples, cold_target):
    # Downloads, and the disk's cache of libraries and weights, are nobody's cost.
    with scratch() as aside:
        plain_chroma(aside, write(aside, samples[:1]))
        retrieve(aside, write(aside, samples[:1]))
    rounds, different = [], set()
    for _ in range(RUNS):
        with scratch() as folder:
            file = write(folder, samples)
            rounds.append([run(folder, file) for run in (plain_chroma, retrieve, retrieve)])
            different.update(different_top_k(folder, samples))
    plain, cold, warm = map(median, zip(*rounds, strict=True))
    print(f"  plain_chroma.py: {plain}\n  cold: {cold}\n  warm: {warm}")
    report("speed-up, cold", plain.seconds / cold.seconds, least=cold_target)
    report("speed-up, warm", plain.seconds / warm.seconds, least=WARM_TARGET)
    report(f"samples of {len(samples)} with another top {TOP_K}", len(different), most=0, unit="")
    if different:
        print("   ", *sorted(different)[:10])


if __name__ == "__main__":
    given = arguments(__doc__, None, "histories; by default 200, or all ours", data=[*COLD_TARGETS])
    for data in given.data:
        samples = (
            our_samples(given.size) if data == "ours" else made_up_samples(given.size or 200, 40)
        )
        turns = [turn["content"] for sample in samples for turn in sample["context_history"]]
        print(f"{data}: {len(samples)} histories, {len(turns)} turns, {len(set(turns))} distinct")
        against_plain_chroma(samples, COLD_TARGETS[data])
