"""`chroma` and `mem0` on real servers, and `mem0` with a user's config."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from support.endpoint import Raw, failure
from support.running import records, tanks
from support.samples import write
from support.servers import documented, free_port, server

pytestmark = pytest.mark.model

RETRIEVE = "adapters retrieve --benchmark tanks.json"
HANGING = """
import time
from memtrap_adapters.{module} import {name}

class Hanging({name}):
    def retrieve(self, query, k):
        assert super().retrieve(query, k)
        time.sleep(600)
"""


@pytest.fixture(scope="module")
def chroma_url(tmp_path_factory):
    port, program = free_port(), Path(sys.executable).with_name("chroma")
    command = [program, "run", "--host", "127.0.0.1", "--port", port, "--path", "store"]
    with server(command, port, tmp_path_factory.mktemp("chroma")) as url:
        yield url


@pytest.fixture
def shared_chroma(chroma_url):
    """The server, with somebody's collection on it. Afterwards it must be as it was."""
    import chromadb

    client = chromadb.HttpClient(chroma_url, settings=chromadb.Settings(anonymized_telemetry=False))
    theirs = client.get_or_create_collection("theirs", embedding_function=None)
    theirs.upsert(ids=["a"], embeddings=[[1.0] * 384], documents=["private"])
    yield chroma_url
    assert [(each.name, each.id) for each in client.list_collections()] == [("theirs", theirs.id)]
    assert theirs.get()["documents"] == ["private"]


def mem0_on_chroma(url):
    store = {"host": "127.0.0.1", "port": int(url.rpartition(":")[2]), "collection_name": "theirs"}
    return write("mem0.json", {"vector_store": {"provider": "chroma", "config": store}})


def found(source, field=None):
    rows = sorted(
        (r for r in records("retrieval") if r["source"] == source), key=lambda r: r["sample"]
    )
    assert rows and all(row["memories"] for row in rows)
    return [memory[field] if field else memory for row in rows for memory in row["memories"]]


def test_a_chroma_server_gives_the_embedded_results(cli, shared_chroma):
    example = documented("url=", CHROMA_URL=shared_chroma)
    assert cli(f"{example} --workers 0").status == 0
    served = found("chroma")
    assert cli(f"{example.partition('--option')[0]} --workers 0").status == 0
    assert served == found("chroma")


def test_mem0_with_a_users_config_leaves_the_collection_that_it_names_alone(cli, shared_chroma):
    tanks()
    words = f"{RETRIEVE} --backend mem0 --backend served=mem0 --top-k 1 --workers 0"
    assert cli(words, "--option", f"served.config={mem0_on_chroma(shared_chroma)}").status == 0
    assert found("served", "text") == found("mem0", "text")


@pytest.mark.parametrize("name", ["Chroma", "Mem0"])
def test_what_a_hung_worker_made_is_removed(cli, shared_chroma, name):
    tanks(1)
    Path("hanging.py").write_text(HANGING.format(module=name.lower(), name=name))
    on_server = f"config={mem0_on_chroma(shared_chroma)}"
    option = f"url={shared_chroma}" if name == "Chroma" else on_server
    result = cli(f"{RETRIEVE} --backend hanging.py:Hanging --backend-timeout 3 --option {option}")
    assert result.status == 3
    assert "retrieve took over 3 s" in records("retrieval")[0]["error"]
    assert "left data behind" not in result.err


@pytest.mark.skipif(not shutil.which("qdrant"), reason="needs a qdrant server on the PATH")
def test_a_qdrant_server_gives_the_embedded_results(cli, tmp_path):
    from qdrant_client import QdrantClient, models

    tanks()
    port = free_port()
    settings = {
        "QDRANT__SERVICE__HOST": "127.0.0.1",
        "QDRANT__SERVICE__HTTP_PORT": str(port),
        "QDRANT__SERVICE__GRPC_PORT": str(free_port()),
    }
    with server(["qdrant", "--disable-telemetry"], port, tmp_path, **settings) as url:
        client = QdrantClient(url)
        client.create_collection("mem0", models.VectorParams(size=2, distance="Cosine"))
        client.upsert("mem0", [models.PointStruct(id=1, vector=[1, 0])])
        words = f"{RETRIEVE} --backend mem0 --backend served=mem0 --option served.url={url}"
        assert cli(words).status == 0
        assert found("served", "text") == found("mem0", "text")
        assert [each.name for each in client.get_collections().collections] == ["mem0"]
        assert client.count("mem0").count == 1


def test_the_llm_of_a_config_extracts_and_its_failures_are_errors(cli, endpoint, monkeypatch):
    tanks(3)
    # If the variable won, the calls would go to a closed port.
    monkeypatch.setenv("OPENROUTER_API_KEY", "another")
    monkeypatch.setenv("OPENROUTER_API_BASE", f"http://127.0.0.1:{free_port()}")

    def script(body):
        if "tank 0" in json.dumps(body):
            return json.dumps({"memory": [{"text": "The gauge on the tank reads 13."}]})
        return "Nothing much." if "tank 1" in json.dumps(body) else failure(400)

    endpoint.script = script
    llm = {"model": "mine", "openai_base_url": endpoint.url, "api_key": "my-own-secret"}
    store = {"provider": "qdrant", "config": {"path": "their-store"}}
    config = {"llm": {"provider": "openai", "config": llm}, "vector_store": store}
    write("mem0.json", config | {"history_db_path": "their.db"})
    assert cli(f"{RETRIEVE} --backend mem0 --workers 0 --option config=mem0.json").status == 3
    good, *bad = sorted(records("retrieval"), key=lambda record: record["sample"])
    assert [memory["text"] for memory in good["memories"]] == ["The gauge on the tank reads 13."]
    assert all(record["error"] for record in bad)
    assert not list(Path().glob("their*"))
    (manifest,) = Path("results").glob("runs/*/manifest.json")
    assert "my-own-secret" not in manifest.read_text()
    assert json.loads(manifest.read_text())["settings"]["backends"][0]["metered"] is False


def test_the_embedder_of_a_config_is_used(cli, endpoint):
    def script(body):
        vectors = [[1.0, 0.0] if "film" in t or "full" in t else [0.0, 1.0] for t in body["input"]]
        return Raw({"data": [{"index": n, "embedding": v} for n, v in enumerate(vectors)]})

    tanks(1)
    endpoint.script = script
    embedder = {"model": "mine", "openai_base_url": endpoint.url, "api_key": "none"}
    write("mem0.json", {"embedder": {"provider": "openai", "config": embedder}})
    assert cli(f"{RETRIEVE} --backend mem0 --workers 0 --option config=mem0.json").status == 0
    assert found("mem0", "text") == ["Suggest a film."]


@pytest.mark.filterwarnings("ignore:Failed to obtain server version")
@pytest.mark.parametrize(
    ("backend", "option", "cure"),
    [
        ("chroma", "url=localhost:8000", "url must look like"),
        ("chroma", "url=http://127.0.0.1:PORT", "Could not connect"),
        ("mem0", "url=http://127.0.0.1:PORT", "refused"),
        ("mem0", "config=missing.yaml", "cannot be read"),
        ("mem0", "config=[1]", "must be a JSON object"),
        ("mem0", 'config={"lmm":{}}', 'no section "lmm"'),
        ("mem0", 'config={"llm":{"provider":"nobody"}}', "provider: nobody"),
        ("mem0", 'config={"vector_store":{"provider":"databricks"}}', "cleaned up safely"),
    ],
)
def test_a_wrong_address_or_config_is_refused_before_the_run(cli, backend, option, cure):
    tanks(1)
    option = option.replace("PORT", str(free_port()))
    result = cli(f"{RETRIEVE} --backend {backend} --workers 0 --option {option}")
    assert result.status == 2
    assert cure in " ".join(result.err.split())
    assert not Path("results").exists()
