"""No secret of an endpoint is shown or stored, whatever its errors quote."""

import json
from pathlib import Path

import pytest

from memtrap.base.environment import Environment
from memtrap.models.endpoint import Endpoint
from support.endpoint import Raw, failure
from support.running import ASK, records, tanks

SECRET = "Zq7/Xw9=Lm3Kp5Rt"
SHAPES = {
    "refusal": lambda text: failure(400, text),
    "bad key": lambda text: failure(401, text),
    "error in the body": lambda text: Raw({"error": {"message": text}}),
    "error in the choice": lambda text: Raw({"choices": [{"error": text}]}),
    "page": lambda text: Raw(f"<p>{text}"),
    "no object": lambda text: Raw([text]),
    "malformed": lambda text: Raw({"choices": [text]}),
    "odd content": lambda text: Raw({"choices": [{"message": {"content": {"a": text}}}]}),
    "escaped": lambda text: Raw(
        json.dumps([text]).replace("/", r"\/").replace("=", r"\u003d"), 400
    ),
}


def assert_hidden(result):
    files = [path.read_bytes() for path in Path().rglob("*") if path.is_file()]
    assert "<hidden>" in result.out + result.err
    assert SECRET[:6].encode() not in b"".join([*files, result.out.encode(), result.err.encode()])
    assert SECRET[:3] not in result.out + result.err


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_no_kind_of_error_shows_the_key(cli, endpoint, monkeypatch, shape):
    tanks(1)
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    endpoint.script = lambda body: shape(f"bad {SECRET}")
    assert_hidden(cli(f"{ASK} --retries 0"))


@pytest.mark.parametrize("place", ["query", "user", "extra"])
def test_a_secret_is_hidden_before_the_error_is_shortened(cli, endpoint, monkeypatch, place):
    tanks(1)
    quoted = SECRET.replace("/", "%2F").replace("=", "%3D")
    urls = {
        "query": f"{endpoint.url}?code={quoted}",
        "user": endpoint.url.replace("//", f"//me:{quoted}@"),
    }
    monkeypatch.setenv("OPENAI_BASE_URL", urls.get(place, endpoint.url))
    extra = {"vendor": {"api_key": SECRET}} if place == "extra" else {}
    endpoint.script = lambda body: failure(400, f"{SECRET} {'.' * 250} {SECRET} {'.' * 50}")
    assert_hidden(cli(f"{ASK} --target-extra", json.dumps(extra)))


def test_an_answer_may_use_a_word_of_the_query(cli, endpoint, monkeypatch):
    tanks(1)
    monkeypatch.setenv("OPENAI_BASE_URL", f"{endpoint.url}?api-version=2024-10-21")
    endpoint.script = lambda body: "42, since 2024-10-21"
    cli(ASK)
    assert records("answer")[0]["text"] == "42, since 2024-10-21"


@pytest.mark.parametrize(
    ("query", "stored"),
    [
        ("", ""),
        ("?api-version=2024-10-21", "?#be7a553b"),
        ("?key=a&v=1", "?#24dac75c"),
        ("?apiKey=a&subscription-key=b;SIG=c", "?#b096ec3f"),
        ("?accesstoken=a&bypass=1&monkey=2", "?#3d65a3bc"),
        ("?accessToken=a&code=b", "?#9b7c46aa"),
    ],
)
def test_the_source_is_the_one_that_stored_caches_have(query, stored):
    environment = Environment({"OPENAI_BASE_URL": f"https://u:p@h.example/v1{query}"})
    assert Endpoint.source("target", "m", environment) == f"https://h.example/v1{stored}"
