"""What the benchmarks share: made-up histories, measured processes, an endpoint, the verdict."""

import argparse
import asyncio
import contextlib
import json
import os
import platform
import random
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import astuple, dataclass
from pathlib import Path

import psutil

HERE = Path(__file__).resolve().parent
DATA = HERE.parent / "data"
MEMTRAP = (sys.executable, "-m", "memtrap")
TOP_K = 10
# The runs behind a median.
RUNS = 3
# Closer cosines than this are a tie: two fp32 implementations differ by about 1e-6.
TIE = 1e-5


def arguments(description, size, meaning, **choices):
    """`size` is the default of --size, and each of `choices` a flag with those values."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--size", type=int, default=size, help=meaning)
    for name, values in choices.items():
        parser.add_argument(f"--{name}", choices=values, nargs="+", default=values)
    parsed = parser.parse_args()
    if parsed.size is not None and parsed.size < 1:
        parser.error("--size must be at least 1")
    memory = psutil.virtual_memory().total / 2**30
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB, "
        f"Python {platform.python_version()}, load {psutil.getloadavg()[0]:.1f}"
    )
    return parsed


@contextlib.contextmanager
def scratch():
    with tempfile.TemporaryDirectory(prefix="memtrap-benchmark-") as folder:
        yield Path(folder)


def our_samples(count):
    """Up to `count` of the shipped samples, evenly spaced; all for None."""
    files = sorted(DATA.glob("*/*_[0-9]*.json"))
    samples = [sample for path in files for sample in json.loads(path.read_text("utf-8"))]
    count = min(count or len(samples), len(samples))
    return [samples[n * len(samples) // count] for n in range(count)]


def made_up_samples(count, turns):
    """Random words of our noise pool, 35 MiniLM tokens a turn on average. No text repeats."""
    noise = (DATA / "seeds" / "noise.yaml").read_text("utf-8")
    words, chance, seen = re.findall(r"\b[a-z]{2,}\b", noise), random.Random(0), set()

    def text(least, most):
        while True:
            drawn = " ".join(chance.choices(words, k=chance.randint(least, most))) + "."
            if drawn not in seen:
                seen.add(drawn)
                return drawn

    return [
        {
            "id": f"made-up-{number}",
            "context_history": [
                {"role": ("user", "assistant")[turn % 2], "content": text(8, 55)}
                for turn in range(turns)
            ],
            "final_trigger": text(8, 16),
            "gold_standard": "42",
            "checks": [{"type": "phrase", "right": ["42"]}],
        }
        for number in range(count)
    ]


def write(folder, samples):
    path = folder / f"bench_{len(samples)}.json"
    path.write_text(json.dumps(samples), "utf-8")
    return path


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    # The largest sum of resident memory over the process and its workers, read every 0.1 s.
    peak_mb: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.cpu_seconds:.1f} s of CPU, {self.peak_mb:.0f} MB"


def median(usages):
    return Usage(*map(statistics.median, zip(*map(astuple, usages), strict=True)))


def _resident(process):
    total = 0
    with contextlib.suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                total += member.memory_info().rss
    return total


def measure(folder, *command, **variables):
    """Run a whole process in `folder`, with none of the user's endpoints, keys or caches."""
    own = ("OPENAI_", "OPENROUTER_", "TARGET_", "JUDGE_", "MEMORY_", "MEMTRAP_")
    clean = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    clean |= {"MEMTRAP_CACHE_DIR": str(folder / "cache"), **variables}
    peaks, done = [0], threading.Event()

    def watch(process):
        while not done.wait(0.1):
            peaks[0] = max(peaks[0], _resident(process))

    with tempfile.TemporaryFile() as log:
        before, start = os.times(), time.perf_counter()
        process = psutil.Popen(
            list(map(str, command)), cwd=folder, env=clean, stdout=log, stderr=subprocess.STDOUT
        )
        threading.Thread(target=watch, args=(process,), daemon=True).start()
        # Not psutil's own wait, which polls.
        status = os.waitstatus_to_exitcode(os.waitpid(process.pid, 0)[1])
        seconds, after = time.perf_counter() - start, os.times()
        done.set()
        if status:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode(errors='replace')[-3000:]}")
    return Usage(seconds, sum(after[2:4]) - sum(before[2:4]), peaks[0] / 1e6)


def retrieve(folder, file, backend="chroma"):
    flags = ("--backend", backend, "--benchmark", file, "--top-k", TOP_K)
    return measure(folder, *MEMTRAP, "adapters", "retrieve", *flags)


def growth(backend, *shapes):
    """The usage of a retrieval for each (histories, turns)."""
    usages = []
    # The first only warms the disk's cache, which would otherwise flatter the ratio.
    for histories, turns in ((1, 2), *shapes):
        with scratch() as folder:
            usages.append(
                retrieve(folder, write(folder, made_up_samples(histories, turns)), backend)
            )
    for (histories, turns), usage in zip(shapes, usages[1:], strict=True):
        print(f"{backend}, {histories} x {turns} turns: {usage}")
    return usages[1:]


def plain_chroma(folder, file):
    return measure(folder, sys.executable, HERE / "plain_chroma.py", file, "plain.json", TOP_K)


def different_top_k(folder, samples):
    """The ids for which `retrieve` and `plain_chroma` disagree at some rank, ties aside."""
    from sentence_transformers import SentenceTransformer

    plain = json.loads((folder / "plain.json").read_text("utf-8"))
    ours = json.loads((folder / "results/retrieved/chroma/bench.json").read_text("utf-8"))
    model, different = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2"), []
    for sample, theirs, mine in zip(samples, plain, ours, strict=True):
        turns = [memory["sources"][0] for memory in mine["memories"]]
        if turns == theirs["turns"]:
            continue
        texts = [sample["final_trigger"], *(t["content"] for t in sample["context_history"])]
        vectors = model.encode(texts, normalize_embeddings=True)
        cosines = vectors[1:] @ vectors[0]
        if (
            len(turns) != len(theirs["turns"])
            or abs(cosines[turns] - cosines[theirs["turns"]]).max() > TIE
        ):
            different.append(sample["id"])
    return different


class SlowEndpoint:
    """Answers every chat request after `latency` seconds, and notes when."""

    def __init__(self, latency, answer=lambda request: "42"):
        self._latency, self._answer = latency, answer
        self.arrivals, self.last_reply = [], 0.0
        self._loop = asyncio.new_event_loop()
        serving = asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self._server = self._loop.run_until_complete(serving)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/v1"
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def _body(self, request):
        message = {"role": "assistant", "content": self._answer(request)}
        choices = [{"message": message, "finish_reason": "stop"}]
        usage = {"prompt_tokens": 100, "completion_tokens": 1}
        return json.dumps({"choices": choices, "usage": usage}).encode()

    async def _serve(self, reader, writer):
        with contextlib.suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                size = int(re.search(rb"(?i)content-length: (\d+)", head)[1])
                body = self._body(await reader.readexactly(size))
                self.arrivals.append(time.perf_counter())
                await asyncio.sleep(self._latency)
                writer.write(
                    b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n"
                    b"Content-Length: %d\r\n\r\n%b" % (len(body), body)
                )
                self.last_reply = time.perf_counter()
        writer.close()


def report(name, value, least=None, most=None, unit="x"):
    met = value >= least if most is None else value <= most
    target = f"at least {least}" if most is None else f"at most {most}"
    print(f"  {name}: {value:.3g}{unit} (target: {target}{unit}): {'met' if met else 'MISSED'}")
