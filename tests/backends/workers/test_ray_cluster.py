"""A real cluster of two nodes, on loopback."""

import json
import os
import signal
from importlib.util import find_spec
from pathlib import Path

import pytest

from support.ray_node import LOOPBACK_ONLY
from support.running import gullible, records, spawn, tanks
from support.servers import RayCluster, documented, free_port, kill_tree, wait_until

pytestmark = [
    pytest.mark.ray,
    pytest.mark.skipif(not find_spec("ray"), reason="needs the ray extra"),
]

BACKEND = """
import json, os, time
from pathlib import Path

from parts.ranking import best

from memtrap import Traits

PREFIX = Path(__file__).with_name("prefix.txt").read_text()


class Mine:
    traits = Traits(concurrency=8, metered=True)

    def __init__(self, context, notes):
        self.context, self.notes, self.texts = context, Path(notes), []

    def ingest(self, turns):
        self.texts += [turn.content for turn in turns]
        self.gist = self.context.model.complete([{"role": "user", "content": self.texts[0]}])

    def retrieve(self, query, k):
        node = os.environ.get("NODE_NAME")
        if node:
            where = {"node": node, "file": __file__, "actor": os.getppid()}
            (self.notes / f"{os.getpid()}.new").write_text(json.dumps(where))
            (self.notes / f"{os.getpid()}.new").rename(self.notes / f"{os.getpid()}.json")
            while (self.notes / "hold").exists():
                time.sleep(0.05)
        return [PREFIX + self.gist, *best(self.context.embedder, self.texts, query)][:k]
"""
RANKING = """
def best(embedder, texts, query):
    scores = embedder.embed(texts) @ embedder.embed([query], query=True)[0]
    return [texts[index] for index in (-scores).argsort()]
"""
FAULTY = """
import os, time

class Faulty:
    def ingest(self, turns):
        if "tank 0" in turns[0].content:
            os._exit(7)
        if "tank 1" in turns[0].content:
            time.sleep(600)

    def retrieve(self, query, k):
        if "tank 2" in query:
            raise KeyError("oops")
        return [query]
"""
CLIENT = """
from concurrent.futures import ThreadPoolExecutor
from openai import OpenAI

class Client:
    def __init__(self, context):
        self.client = OpenAI(base_url=context.endpoint.base_url, api_key=context.endpoint.api_key)

    def ingest(self, turns):
        def ask(n):
            messages = [{"role": "user", "content": f"{n} {turns[0].content}"}]
            return self.client.chat.completions.create(model="m", messages=messages)

        self.notes = [r.choices[0].message.content for r in ThreadPoolExecutor().map(ask, range(3))]

    def retrieve(self, query, k):
        vector = self.client.embeddings.create(model="e", input=query).data[0].embedding
        return [*self.notes, str(len(vector))]
"""
VARYING = ("ingest_seconds", "query_seconds", "attempt")


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    monkeypatch.delenv("RAY_ADDRESS", raising=False)
    for name, value in LOOPBACK_ONLY.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(scope="module")
def running_cluster():
    with RayCluster() as cluster:
        yield cluster


@pytest.fixture
def cluster(running_cluster):
    while sum(node.poll() is None for node in running_cluster.nodes) < 2:
        running_cluster.add_node()
    return running_cluster


@pytest.fixture
def on_ray(cluster):
    """Starts a command on the cluster, with a driver that fails if it embeds."""
    drivers = []

    def start(words):
        prelude = "from memtrap.embedding import encoders; encoders.MiniLM.encode = None"
        flags = f"--engine ray --ray-address {cluster.address} --output-dir ray --json"
        drivers.append(spawn(f"{words} {flags}", prelude))
        return drivers[-1]

    yield start
    for driver in drivers:
        if driver.poll() is None:
            kill_tree(driver)


def status_of(driver):
    out, err = driver.communicate()
    assert isinstance(json.loads(out or "null"), dict), err
    return driver.returncode


def outcome(folder, kinds=("retrieval", "answer", "verdict", "call")):
    found = [record for kind in kinds for record in records(kind, folder)]
    return sorted(json.dumps({k: v for k, v in r.items() if k not in VARYING}) for r in found)


def test_records_equal_a_local_runs_though_a_worker_and_a_node_are_killed(
    cli, endpoint, cluster, on_ray, tmp_path
):
    endpoint.script = gullible
    tanks(6, trap_turns=[])
    notes = tmp_path / "notes"
    notes.mkdir()
    Path("mine/parts").mkdir(parents=True)
    Path("mine/backend.py").write_text(BACKEND)
    Path("mine/parts/ranking.py").write_text(RANKING)
    Path("mine/prefix.txt").write_text("Gist: ")
    run = (
        "adapters run --benchmark tanks.json --target-models m --memory-model gist --top-k 3 "
        f"--backend mine/backend.py:Mine --option mine.notes={notes} --backend chroma --cache-dir"
    )
    assert cli(f"{run} cache-here --output-dir local").status == 0
    local_calls = len(endpoint.requests)

    def held():
        assert driver.poll() is None, driver.communicate()
        return [json.loads(path.read_text()) for path in notes.glob("*.json")]

    (notes / "hold").touch()
    driver = on_ray(f"{run} cache-there")
    wait_until(lambda: len({worker["node"] for worker in held()}) == 2)
    (on_head,) = [worker for worker in held() if worker["node"] == "node0"]
    os.kill(on_head["actor"], signal.SIGKILL)
    kill_tree(cluster.nodes[-1])
    (notes / "hold").unlink()

    assert status_of(driver) == 0
    assert len(records("retrieval", "ray")) == 12
    assert outcome("ray") == outcome("local")
    assert len(endpoint.requests) == 2 * local_calls
    assert not Path(on_head["file"]).is_relative_to(tmp_path)


def test_a_crash_a_hang_and_an_exception_are_the_errors_of_a_local_run(cli, on_ray):
    tanks(4, trap_turns=[])
    Path("faulty.py").write_text(FAULTY)
    run = "adapters retrieve --benchmark tanks.json --backend faulty.py:Faulty --backend-timeout 2"
    driver = on_ray(run)
    assert cli(f"{run} --output-dir local").status == status_of(driver) == 3
    assert outcome("ray") == outcome("local")
    assert [r["sample"] for r in records("retrieval", "ray") if not r["error"]] == ["s3"]


@pytest.mark.model
def test_the_gateway_serves_a_worker_on_its_own_node(cli, endpoint, on_ray):
    tanks(2, trap_turns=[])
    Path("client.py").write_text(CLIENT)
    run = "adapters retrieve --benchmark tanks.json --backend client.py:Client --memory-model m"
    driver = on_ray(f"{run} --cache-dir there")
    assert cli(f"{run} --output-dir local").status == status_of(driver) == 0
    assert outcome("ray") == outcome("local")
    assert sorted(call["sample"] for call in records("call", "ray")) == ["s0"] * 3 + ["s1"] * 3


@pytest.mark.model
def test_the_manuals_example_runs(cluster):
    driver = spawn(documented("--engine", RAY_ADDRESS=cluster.address) + " --json")
    assert status_of(driver) == 0


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        ("--engine ray --ray-address 127.0.0.1:{port}", "No Ray cluster answers"),
        ("--engine ray --ray-address local", "not HOST:PORT"),
        ("--engine ray --workers 0", "drop --engine ray"),
        ("--ray-address 127.0.0.1:{port}", "is for --engine ray"),
    ],
)
def test_a_wrong_cluster_is_bad_input(cli, flags, cure):
    tanks()
    flags = flags.format(port=free_port())
    result = cli(f"adapters retrieve --benchmark tanks.json --backend window {flags}")
    assert result.status == 2
    assert cure in " ".join(result.err.split())
