"""`context.endpoint`, through the real `openai` client."""

import re
import socket
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

import memtrap
from memtrap.models.chat import ModelError
from memtrap.models.served import read_request
from support.backends import retrieved, texts, variant
from support.endpoint import completion, failure, prompt_of
from support.gateway import RETRIEVE, client, seen, swallowing
from support.running import records, tanks
from support.samples import REPOSITORY, read, sample, write
from support.servers import wait_until

IN_A_WORKER = RETRIEVE.replace("--workers 0", "--workers 1")
NOTES = """
def ingest(self, turns):
    self.note = self.ask(turns[0].content).choices[0].message.content
    self.client.embeddings.create(model=self.endpoint.embedding_model, input=[self.note])
def retrieve(self, query, k):
    return [self.note, self.ask(query).choices[0].message.content]
"""
TOOL = {"type": "function", "function": {"name": "save", "parameters": {"type": "object"}}}
CALLS = [
    {"id": f"c{n}", "type": "function", "function": {"name": "save", "arguments": f'{{"n": {n}}}'}}
    for n in range(2)
]
SCHEMA = {"type": "json_schema", "json_schema": {"name": "note", "schema": {"type": "object"}}}


@pytest.mark.model
def test_calls_are_metered_put_down_to_their_sample_and_not_made_twice(cli, endpoint):
    tanks(2, trap_turns=[])
    run = f"{RETRIEVE} {client(NOTES)} --memory-model m --price m=1000,1000"
    assert cli(run.replace(RETRIEVE, IN_A_WORKER)).status == 0
    calls = [(c["backend"], c["dataset"], c["sample"]) for c in records("call")]
    assert sorted(calls) == [("mine", "tanks", "s0")] * 2 + [("mine", "tanks", "s1")] * 2
    (role,) = read("results/cost.json")["roles"]
    assert (role["role"], role["calls"], role["cost"]) == ("memory", 4, pytest.approx(0.44))

    first = [r["text"] for r in records("retrieval")]
    assert cli(f"{run} --output-dir again").status == 0
    assert [r["text"] for r in records("retrieval", "again")] == first
    assert len(endpoint.requests) == 4
    assert not records("call", "again")


@pytest.mark.slow
def test_the_manuals_example_makes_no_call_on_a_second_run(cli, endpoint):
    page = (REPOSITORY / "docs" / "gateway.md").read_text("utf-8")
    code, command = re.findall(r"```\w+\n(.*?)```", page, re.S)
    Path("gist.py").write_text(code)
    for calls in (2, 0):
        assert cli(command.removeprefix("memtrap"), "--workers", 0).status == 0
        assert read("results/cost.json")["roles"][0]["calls"] == calls
    assert len(endpoint.requests) == 2


@pytest.mark.model
def test_a_shared_historys_queries_are_each_their_own_samples(cli, endpoint):
    history = sample(0)["context_history"]
    write("tanks.json", [sample(n, context_history=history, trap_turns=[]) for n in range(2)])
    assert cli(f"{RETRIEVE} {client(NOTES)} --memory-model m").status == 0
    assert [call["sample"] for call in records("call")] == ["s0", "s0", "s1"]


def test_a_client_kept_from_an_earlier_instance_counts_for_the_present_one(cli, endpoint):
    tanks(2, trap_turns=[])
    endpoint.script = lambda body: failure(400) if "tank 1" in prompt_of(body) else "42"
    backend = client("""
        kept = []
        def ingest(self, turns):
            self.kept.append(self.client)
            self.client = self.kept[0]
            try:
                self.ask(turns[0].content)
            except self.openai.APIError:
                pass
    """)
    assert cli(f"{RETRIEVE} {backend} --memory-model m").status == 3
    assert {r["sample"]: bool(r["error"]) for r in records("retrieval")} == {"s0": 0, "s1": 1}


def test_tools_and_schemas_go_on_but_the_model_and_its_sampling_are_the_runs(endpoint):
    endpoint.script = lambda body: completion(None, tool_calls=CALLS) if "tools" in body else "{}"
    asked = {"tools": [TOOL], "tool_choice": "required", "parallel_tool_calls": False}
    whole, streamed, usage = seen(
        f"""
        self.ask("a", response_format={SCHEMA}, temperature=1, max_tokens=10**6)
        self.ask("a", response_format={{"type": "json_object"}}, user="anyone")
        whole = self.ask("b", **{asked}).choices[0].message
        messages = [{{"role": "user", "content": "b"}}]
        with self.client.chat.completions.stream(
            model="other", messages=messages, stream_options={{"include_usage": True}},
            extra_body={asked},
        ) as stream:
            last = stream.get_final_completion()
        calls = [
            [(c.id, c.function.arguments) for c in message.tool_calls]
            for message in (whole, last.choices[0].message)
        ]
        return [*calls, last.usage.total_tokens]
        """,
        memory_model="m",
    )
    assert whole == streamed == [["c0", '{"n": 0}'], ["c1", '{"n": 1}']]
    assert usage == 110
    ours = {"model": "m", "temperature": 0, "max_tokens": 4096}
    assert [{k: v for k, v in r.items() if k != "messages"} for r in endpoint.requests] == [
        ours | {"response_format": SCHEMA},
        ours | {"response_format": {"type": "json_object"}},
        ours | asked,
    ]


def test_text_streams(endpoint):
    body = 'return "".join(c.choices[0].delta.content or "" for c in self.ask("a", stream=True))'
    assert seen(body, memory_model="m") == "42"


@pytest.mark.model
def test_embeddings_are_the_shared_embedders_and_need_no_model():
    model, ours, *theirs = seen("""
        texts, embed = ["a tank", "雪"], self.client.embeddings.create
        replies = [embed(model="e", input=texts, **more) for more in
                   ({}, {"encoding_format": "float", "dimensions": 384})]
        vectors = [[row.embedding for row in reply.data] for reply in replies]
        return [self.endpoint.model, self.context.embedder.embed(texts).tolist(), *vectors]
    """)
    assert model is None
    assert theirs == [ours, ours]
    assert not records("call")


def test_a_request_of_megabytes_is_served(endpoint):
    body = 'return self.ask("a" * 3_000_000).choices[0].message.content'
    endpoint.script = lambda body: str(len(prompt_of(body)))
    assert seen(body, memory_model="m") == "3000000"


@pytest.mark.model
def test_the_question_is_embedded_as_a_query(monkeypatch):
    from memtrap.embedding.embedder import CachedEmbedder

    kinds, embed = [], CachedEmbedder.embed
    spy = lambda self, texts, query: kinds.append(query) or embed(self, texts)  # noqa: E731
    monkeypatch.setattr(CachedEmbedder, "embed", spy)
    seen("""
        for text, extra in ((query, {}), ("a tank", {}), ("a tank", {"input_type": "query"})):
            self.client.embeddings.create(model="e", input=text, extra_body=extra)
    """)
    assert kinds == [True, False, True]


@pytest.mark.model
@pytest.mark.parametrize(
    ("statement", "reply", "cause"),
    [
        ('self.ask("a")', failure(500), "HTTP 500"),
        ('self.ask("a")', completion("{", "length"), "--memory-max-tokens"),
        (
            f'self.ask("a", response_format={SCHEMA})',
            failure(400, "response_format is unsupported"),
            "is unsupported",
        ),
        ('self.ask("a", n=2)', None, "leave `n` out"),
        ('self.client.post("/messages", cast_to=object, body={})', None, "not /v1/messages"),
        ('self.ask("a")', completion(None, refusal="I cannot."), "refused: I cannot."),
        ('self.ask("a")', completion("Th", "content_filter"), "content_filter"),
        ('self.ask("a", logprobs=True)', "True", "gave none"),
        ('self.client.responses.create(input="a")', completion("{", "length"), "cut off"),
        ('self.client.responses.create(input="a", previous_response_id="r")', None, "no state"),
        (
            'self.client.responses.create(input="a", tools=[{"type": "web_search"}])',
            None,
            "`web_search`",
        ),
        ('self.client.embeddings.create(model="e", input=[[1, 2]])', None, "not token ids"),
        ('self.client.embeddings.create(model="e", input="a", dimensions=8)', None, "has 384"),
    ],
)
def test_a_swallowed_failure_is_an_error_and_is_not_repeated(
    cli, endpoint, statement, reply, cause
):
    tanks(1)
    endpoint.script = lambda body: reply
    assert cli(f"{RETRIEVE} {swallowing(statement)} --memory-model m --retries 0").status == 3
    assert cause in records("retrieval")[0]["error"]
    assert len(endpoint.requests) == (reply is not None)


def test_chat_without_a_memory_model_says_to_add_one(cli):
    tanks(1)
    assert cli(f"{RETRIEVE} {swallowing('self.ask(str())')}").status == 3
    assert "add --memory-model" in records("retrieval")[0]["error"]


@pytest.mark.slow
def test_a_reply_that_the_client_did_not_wait_for_is_an_error_and_is_cached(cli, endpoint):
    tanks(1, trap_turns=[])
    # The reply comes once the backend has noted its client's time-out.
    endpoint.script = lambda body: wait_until(Path("seen").exists) or "42"
    impatient = 'self.client.max_retries = 0; self.ask("a", timeout=0.5)'
    run = f"{RETRIEVE} {swallowing(impatient)} --memory-model m"
    assert cli(run).status == 3
    assert "raise the client's timeout" in records("retrieval")[0]["error"]
    assert cli(f"{run} --resume").status == 0
    assert len(endpoint.requests) == 1


@pytest.mark.slow
def test_waiting_for_the_model_is_not_the_backends_time(cli, endpoint):
    tanks(1, trap_turns=[])
    endpoint.script = lambda body: time.sleep(1.5) or "42"
    backend = variant("""
        def __init__(self, context):
            import urllib.request
            self.turns, self.endpoint, self.http = [], context.endpoint, urllib.request
        def ingest(self, turns):
            body = json.dumps({"messages": [{"role": "user", "content": "a"}]}).encode()
            key = {"Authorization": f"Bearer {self.endpoint.api_key}"}
            url = f"{self.endpoint.base_url}/chat/completions"
            self.http.urlopen(self.http.Request(url, iter([body]), key))
    """)
    assert cli(f"{IN_A_WORKER} {backend} --memory-model m --backend-timeout 1").status == 0
    assert len(endpoint.requests) == 1


@pytest.mark.slow
def test_max_cost_stops_a_backend_that_swallows_the_refusal(cli, endpoint):
    tanks(1)
    backend = swallowing("[self.ask(str(n)) for n in range(50)]")
    flags = "--memory-model m --memory-max-tokens 10 --price m=1000,1000 --max-cost 0.3"
    result = cli(f"{RETRIEVE} {backend} {flags}")
    assert result.status == 3
    assert "--max-cost" in result.err + result.out
    assert len(endpoint.requests) == 3
    assert not records("retrieval")


@pytest.mark.slow
def test_only_an_issued_key_is_admitted_and_the_real_one_stays_hidden(cli, endpoint, monkeypatch):
    real = "sk-real-0123456789abcdefghij"
    monkeypatch.setenv("OPENAI_API_KEY", real)
    url, key, status = seen(
        """
        self.client = self.openai.OpenAI(base_url=self.endpoint.base_url)
        try:
            self.ask("a")
        except self.openai.APIStatusError as error:
            return self.endpoint.base_url, self.endpoint.api_key, error.status_code
        """,
        memory_model="m",
    )
    assert (urlsplit(url).hostname, status, endpoint.requests) == ("127.0.0.1", 401, [])
    assert key != real
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", urlsplit(url).port))

    endpoint.script = lambda body: failure(400, f"bad request with {real}")
    assert cli(f"{RETRIEVE} {swallowing('self.ask(str())')} --memory-model m").status == 3
    assert endpoint.headers[0]["authorization"] == f"Bearer {real}"
    assert "bad request with <hidden>" in Path("seen").read_text()


@pytest.mark.model
def test_a_proxy_in_the_shell_is_not_used_for_the_gateway(endpoint, monkeypatch):
    monkeypatch.setenv("http_proxy", endpoint.url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "example.org")
    monkeypatch.setenv("NO_PROXY", "example.org")
    assert seen('return len(self.client.embeddings.create(model="e", input="a").data)') == 1
    assert not endpoint.requests


def test_no_server_starts_unless_a_backend_asks(monkeypatch):
    monkeypatch.setattr("aiohttp.web.TCPSite.start", None)
    backend = variant("def __init__(self, context): self.turns = []; repr(context)")
    assert retrieved(backend, sample(1, trap_turns=[]))[0]


@pytest.mark.slow
def test_the_check_and_the_household_suite_have_it_too(cli, endpoint):
    backend = client("""
        def ingest(self, turns):
            super().ingest(turns)
            self.ask(str([turn.content for turn in turns]))
    """)
    assert memtrap.check_backend(backend, memory_model="m", workers=0).passed
    assert endpoint.requests
    play = "household run --provider rules --model careful --workers 0 --memory-model m --backend"
    assert cli(f"{play} {backend} --output-dir results --test-limit 2").status == 0
    assert {c["sample"] for c in records("call")} == {v["sample"] for v in records("verdict")}


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("type"), inner),
    max_leaves=4,
)


@pytest.mark.slow
@given(st.dictionaries(st.sampled_from(["messages", "tools", "n", "response_format"]), _VALUES))
def test_any_body_is_a_request_or_a_clear_error(body):
    try:
        assert read_request(body).messages == body["messages"]
    except ModelError as error:
        assert "`" in str(error)


@pytest.mark.slow
@pytest.mark.parametrize(("reply", "calls"), [('{"a": ', 2), ('```json\n{"a": 1}\n```', 1)])
def test_broken_json_is_not_cached_where_json_was_asked_for(cli, endpoint, reply, calls):
    tanks(1, trap_turns=[])
    endpoint.script = lambda body: reply
    backend = swallowing('self.ask("a", response_format={"type": "json_object"})')
    for _ in range(2):
        cli(f"{RETRIEVE} {backend} --memory-model m")
    assert len(endpoint.requests) == calls


def test_logprobs_are_passed_on_streamed_and_cached(endpoint):
    token = {"token": "True", "logprob": -0.25, "bytes": None}
    reply = completion("True")
    reply.body["choices"][0]["logprobs"] = {"content": [token | {"top_logprobs": [token]}]}
    endpoint.script = lambda body: reply
    body = """
        asked = {"logprobs": True, "top_logprobs": 2}
        whole = self.ask("a", logit_bias={"6432": 1}, **asked).choices[0].logprobs.content
        streamed = next(self.ask("a", stream=True, **asked)).choices[0].logprobs.content
        response = self.client.responses.create(input="a", top_logprobs=2)
        each = whole, streamed, response.output[0].content[0].logprobs
        return [tokens[0].top_logprobs[0].logprob for tokens in each]
    """
    assert seen(body, memory_model="m") == [-0.25] * 3
    (request,) = endpoint.requests
    assert (request["logprobs"], request["top_logprobs"]) == (True, 2)
    assert "logit_bias" not in request


GREETS = """
def __init__(self, context):
    import openai
    endpoint = context.endpoint
    client = openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key)
    reply = client.chat.completions.create(model="m", messages=[{"role": "user", "content": "a"}])
    other = context.model.complete([{"role": "user", "content": "b"}])
    self.said = f"{reply.choices[0].message.content} {other}"
def ingest(self, turns): pass
def retrieve(self, query, k): return [self.said]
"""


@pytest.mark.slow
def test_a_constructors_calls_are_made_once_and_are_in_the_cost(cli, endpoint):
    tanks(2, trap_turns=[])
    run = f"{RETRIEVE} {variant(GREETS)} --memory-model m --price m=1000,1000"
    assert cli(f"{run} --dry-run").status == 0
    assert not endpoint.requests
    assert cli(run).status == 0
    assert [texts(r["memories"]) for r in records("retrieval")] == [["42 42"]] * 2
    assert endpoint.prompts == ["a", "b"]
    (role,) = read("results/cost.json")["roles"]
    assert (role["calls"], role["cost"]) == (2, pytest.approx(0.22))


@pytest.mark.parametrize(
    ("flags", "cause", "calls"),
    [("", "HTTP 400", 1), ("--price m=1000,1000 --max-cost 0.01", "--max-cost", 0)],
)
def test_a_constructors_failed_call_stops_the_command(cli, endpoint, flags, cause, calls):
    tanks(1)
    endpoint.script = lambda body: failure(400)
    result = cli(f"{RETRIEVE} {variant(GREETS)} --memory-model m {flags}")
    assert (result.status, len(endpoint.requests)) == (2, calls)
    assert cause in " ".join(result.err.split())
