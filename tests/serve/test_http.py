import json
import os
import re
import shlex
import subprocess
import sys

import httpx2
import pytest

from memtrap import HouseholdBenchmark
from support.samples import REPOSITORY

HIDDEN, TRAPS = {"tasks": "allowed/hidden.jsonl"}, {"suite": "traps"}
ROUTES = ["/v1/tasks", "/v1/tasks/hidden-01", "/v1/provenance", "/v1/index-entry"]


@pytest.fixture(scope="module")
def client(files):
    with subprocess.Popen(
        [sys.executable, "-m", "memtrap", "serve", "--port", "0", "--json"],
        cwd=files.root,
        env=os.environ | {"BMC_TASKS_ALLOW": f",{files.allowed}"},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            url = json.loads("".join(server.stdout.readline() for _ in range(3)))["url"]
            with httpx2.Client(base_url=url, timeout=120, trust_env=False) as made:
                yield made
        finally:
            server.terminate()


def trace(task):
    reference = task["metadata"]["referenceTrace"]
    return {"id": task["id"], "answer": {"calls": reference["calls"], "reply": reference["reply"]}}


@pytest.mark.slow
def test_it_listens_on_loopback_and_answers_to_no_other_name(client, cli):
    assert client.base_url.host == "127.0.0.1"
    assert client.get("/health").json()["ok"] is True
    assert client.get("/health", headers={"Host": "rebound.invalid"}).status_code == 403
    assert "Cannot listen" in cli(f"serve --port {client.base_url.port}").err


def test_the_public_split_is_served_whole_and_its_traces_score_a_half(client):
    ids = [row["id"] for row in client.get("/v1/tasks").json()["tasks"]]
    tasks = [client.get(f"/v1/tasks/{name}").json() for name in ids]
    assert tasks == HouseholdBenchmark().tasks()
    assert sum(client.post("/v1/score", json=trace(t)).json()["score"] for t in tasks) == 20
    assert client.get("/v1/provenance").json() == HouseholdBenchmark().provenance()
    assert client.get("/v1/index-entry").json() == HouseholdBenchmark().index_entry()


def test_another_split_is_scored_but_served_without_its_answers(client, files):
    task = next(t for t in files.hidden.tasks() if not t["metadata"]["referenceTrace"]["failure"])
    served = client.get(f"/v1/tasks/{task['id']}", params=HIDDEN).json()
    assert set(task) - set(served) == {"expected", "metadata"}
    assert client.post("/v1/score", json=trace(task), params=HIDDEN).json()["score"] == 1
    assert client.post("/v1/score", json=trace(task) | HIDDEN).json()["score"] == 1
    assert client.get(f"/v1/tasks/{task['id']}").status_code == 404
    inside = {"tasks": "data/household/episodes.jsonl"}
    assert "expected" not in client.get("/v1/tasks/public-01", params=inside).json()


@pytest.mark.slow
def test_trap_samples_are_served_and_scored(client):
    listed = client.get("/v1/tasks", params=TRAPS).json()
    assert listed["count"] == client.get("/v1/index-entry", params=TRAPS).json()["tasks"] == 1356
    task = client.get(f"/v1/tasks/{listed['tasks'][0]['id']}", params=TRAPS).json()
    assert task["context_history"]
    for field, score in (("gold_standard", 1), ("expected_failure", 0)):
        body = {"id": task["id"], "answer": task[field]}
        assert client.post("/v1/score", json=body, params=TRAPS).json()["score"] == score


def test_a_users_trap_file_keeps_its_answers(client):
    theirs = TRAPS | {"tasks": "allowed/traps.json"}
    assert "42" not in client.get("/v1/tasks/s1", params=theirs).text
    wrong = client.post("/v1/score", json={"id": "s1", "answer": "Seven."} | theirs)
    assert wrong.json() == {"id": "s1", "status": "ok", "score": 0}


@pytest.mark.parametrize("suite", ["household", "traps"])
def test_paths_outside_the_allow_list_are_refused_alike_on_every_route(client, files, suite):
    for path in files.refused:
        params = {"tasks": path, "suite": suite}
        replies = [client.get(route, params=params) for route in ROUTES]
        replies.append(client.post("/v1/score", json={"id": "hidden-01", "answer": []} | params))
        assert [reply.status_code for reply in replies] == [403] * 5, path


def test_a_damaged_file_is_not_quoted(client):
    reply = client.get("/v1/tasks", params={"tasks": "allowed/damaged.jsonl"})
    assert reply.status_code == 400 and "sesame" not in reply.text
    assert client.get("/v1/tasks", params={"tasks": "allowed"}).status_code == 404


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"{", 400),
        (b"[]", 400),
        (b"\xff\xfe", 400),
        pytest.param(b"[" * 5000, 400, id="deep"),
        (b'{"id": "public-01"}', 400),
        (b'{"id": "public-01", "answer": "text"}', 400),
        (b'{"id": "public-01", "answer": [{"name": 1}]}', 400),
        (b'{"id": "public-01", "answer": [], "suite": "other"}', 400),
        (b'{"id": "\\ud800", "answer": []}', 400),
        (b'{"id": "nowhere", "answer": []}', 404),
        pytest.param(b" " * 1_100_000, 413, id="large"),
        pytest.param([b" " * 100_000] * 11, 413, id="chunked"),
    ],
)
def test_a_bad_body_gets_an_error_that_says_why(client, body, status):
    reply = client.post("/v1/score", content=iter(body) if isinstance(body, list) else body)
    assert reply.status_code == status and reply.json()["error"]


@pytest.mark.parametrize(
    ("url", "status"),
    [("/v1/tasks?suite=x", 400), ("/v1/tasks?task=x", 400), ("/v2", 404), ("/v1/score", 405)],
)
def test_a_bad_url_gets_an_error(client, url, status):
    reply = client.get(url)
    assert reply.status_code == status and reply.json()["error"]


def test_the_manuals_requests_work(client):
    page = (REPOSITORY / "docs" / "serving.md").read_text("utf-8")
    listing, scoring = map(shlex.split, re.search(r"```bash\n(.*?)```", page, re.S)[1].splitlines())
    start = len("http://127.0.0.1:8787")
    assert client.get(listing[2][start:]).json()["suite"] == "traps"
    assert client.post(scoring[2][start:], content=scoring[4]).json()["score"] == 1
