"""The `aml` backend against a strict server, on a real socket."""

from pathlib import Path

import pytest

import memtrap
from support.aml import AmlServer
from support.backends import benchmark, exported, retrieved
from support.running import tanks
from support.samples import sample, turns

RETRIEVE = "adapters retrieve --benchmark tanks.json --backend aml --workers 0"
KEY = "s3cret-of-mine"


@pytest.fixture
def server():
    with AmlServer() as running:
        yield running
        running.shutdown()


def run(server, history=None, **option):
    asked = sample(1, context_history=history) if history else sample(1)
    return retrieved("aml", asked, option={"url": server.url, **option}, workers=0)[0]


def errors(server):
    options = {"benchmark": benchmark(sample(1)), "option": {"url": server.url, "retries": 1}}
    return list(memtrap.retrieve("aml", workers=0, **options).summary()["commonest_errors"])


def replying(server, path, change):
    server.tamper = lambda at, status, reply: change(reply) if at == path else (status, reply)


@pytest.mark.slow
def test_it_passes_the_check(server):
    report = memtrap.check_backend("aml", option={"url": server.url}, strict=True, settle=0)
    assert report.passed, str(report)


@pytest.mark.model
def test_a_long_history_arrives_whole_and_in_order_in_legal_chunks(server):
    long = " ".join(f"w{n}" for n in range(4500))
    history = turns(*(f"Turn {n}." for n in range(45)), " ", long, "many " * 1900, "The end.")
    run(server, history)
    sent = [m["content"] for body in server.bodies("/add") for m in body["messages"]]
    assert "".join(sent) == "".join(turn["content"] for turn in history if turn["content"] != " ")
    assert [len(body["messages"]) for body in server.bodies("/add")] == [20, 20, 5, 1, 1, 1, 2]


@pytest.mark.model
def test_every_history_of_every_run_is_a_new_user(server):
    for _ in range(2):
        retrieved("aml", option={"url": server.url}, workers=0)
    assert len({body["user_id"] for body in server.bodies("/add")}) == 4


@pytest.mark.parametrize(
    ("time", "stamp"),
    [("2019-03-14T00:30:00", 1552523400000), ("2019-03-14T00:30:00+09:00", 1552491000000)],
)
def test_times_go_out_as_milliseconds_and_come_back_as_the_same_day(server, time, stamp):
    history = [{"role": "user", "content": "The gauge reads 13.", "time": time}]
    run(server, history)
    assert server.bodies("/add")[0]["messages"][0]["timestamp"] == stamp
    assert exported("it")[0]["retrieved_memory"] == '- (2019-03-14) "[user] The gauge reads 13."'


def test_each_day_is_a_session(server):
    days = ["2019-03-14", "2019-03-14", "2019-03-15"]
    run(server, [turn | {"time": d} for turn, d in zip(turns("A.", "B.", "C."), days, strict=True)])
    assert len({body["session_id"] for body in server.bodies("/add")}) == len(server.chunks) == 2


def test_a_historys_own_sessions_come_before_its_days(server):
    days, numbers = ["2019-03-14", "2019-03-14", "2019-03-15"], [0, 1, 1]
    said = zip(turns("A.", "B.", "C."), days, numbers, strict=True)
    run(server, [turn | {"time": day, "session": number} for turn, day, number in said])
    sent = [
        (b["session_id"].removeprefix(b["user_id"]), len(b["messages"]))
        for b in server.bodies("/add")
    ]
    assert sent == [("-0", 1), ("-1", 2)]


@pytest.mark.model
def test_the_time_of_storing_does_not_date_a_memory(server):
    assert run(server)
    assert "(" not in exported("it")[0]["retrieved_memory"]


@pytest.mark.parametrize(
    ("created_at", "date"),
    [("2019-03-14", "(2019-03-14) "), ("2019-03-14T09:30:00.5Z", "(2019-03-14) "), ("", "")],
)
def test_created_at_is_a_time_a_date_or_empty(server, created_at, date):
    item = {"id": "1", "content": "Something else.", "created_at": created_at}
    replying(server, "/search", lambda _: (200, {"data": [item]}))
    run(server)
    assert exported("it")[0]["retrieved_memory"] == f'- {date}"Something else."'


@pytest.mark.model
@pytest.mark.parametrize("path", ["/add", "/search"])
@pytest.mark.parametrize("status", [408, 409, 425, 429, 500, 507, 400, 422])
def test_only_passing_faults_are_retried_and_with_the_same_body(server, path, status):
    faults = [status]
    replying(server, path, lambda reply: (faults.pop() if faults else 200, reply))
    passing = status not in (400, 422) and (status, path) != (409, "/search")
    assert bool(errors(server)) != passing
    first, *others = server.bodies(path)
    assert others == [first] * passing


@pytest.mark.parametrize(
    ("path", "change"),
    [
        ("/add", lambda reply: (200, reply | {"success": False})),
        ("/add", lambda reply: (200, reply | {"success": 1})),
        ("/add", lambda reply: (200, reply | {"request_id": "another"})),
        ("/add", lambda reply: (200, reply | {"user_id": "another"})),
        ("/add", lambda reply: (200, reply | {"session_id": None})),
        ("/add", lambda reply: (202, reply)),
        ("/search", lambda reply: (200, {"results": []})),
        ("/search", lambda reply: (200, {"data": ["text"]})),
        ("/search", lambda reply: (200, {"data": [{"id": "1", "text": "a"}]})),
        ("/search", lambda reply: (200, {"data": [reply["data"][0] | {"created_at": "May"}]})),
        ("/search", lambda reply: (503, reply)),
    ],
)
@pytest.mark.slow
def test_a_reply_outside_the_protocol_is_an_error(server, path, change):
    replying(server, path, change)
    (error,) = errors(server)
    assert path in error


@pytest.mark.model
@pytest.mark.parametrize(
    ("scheme", "header"),
    [
        ("bearer", ("Authorization", f"Bearer {KEY}")),
        ("Token", ("Authorization", f"Token {KEY}")),
        ("x-api-key", ("X-Api-Key", KEY)),
    ],
)
def test_the_key_goes_where_the_server_wants_it_but_not_to_health(
    server, monkeypatch, scheme, header
):
    monkeypatch.setenv("MEMTRAP_AML_TOKEN", KEY)
    server.key = header
    assert run(server, scheme=scheme)
    assert all((KEY in str(headers)) == (path != "/health") for path, headers, _ in server.seen)


@pytest.mark.slow
def test_the_key_is_never_stored_or_shown_even_if_the_server_repeats_it(cli, server, monkeypatch):
    monkeypatch.setenv("MINE", KEY)
    tanks(1)
    for status in (200, 400):
        replying(server, "/add", lambda _, s=status: (s, {"success": False, "key": KEY}))
        result = cli(f"{RETRIEVE} --option url={server.url} --option token_env=MINE")
        assert result.status == 3 and KEY not in result.out + result.err
    assert not any(KEY.encode() in f.read_bytes() for f in Path().rglob("*") if f.is_file())


def test_a_refused_key_stops_the_run(cli, server):
    tanks(20)
    server.key = ("X-Api-Key", KEY)
    result = cli(f"{RETRIEVE} --option url={server.url}")
    assert result.status and "MEMTRAP_AML_TOKEN" in result.err
    assert len(server.bodies("/add")) < 20


@pytest.mark.model
def test_the_operations_may_be_anywhere_and_health_is_on_adds_origin(server):
    assert run(server, url=f"{server.url}/v1/", add_url="m/add/", search_url=f"{server.url}/find")
    assert {path for path, _, _ in server.seen} == {"/health", "/v1/m/add/", "/find"}


@pytest.mark.parametrize(
    ("option", "cure"),
    [
        ("retries=0", "/health: HTTP 503"),
        (f"scheme={KEY}", "bearer, token, x-api-key"),
        (f"token_env={KEY}", "is not set"),
        (f"add_url=/add?key={KEY}", "MEMTRAP_AML_TOKEN"),
    ],
)
def test_bad_options_and_an_unhealthy_server_are_refused_before_the_run(cli, server, option, cure):
    tanks(1)
    replying(server, "/health", lambda reply: (503, reply))
    result = cli(f"{RETRIEVE} --option url={server.url} --option {option}")
    assert result.status == 2 and cure in " ".join(result.err.split())
    assert KEY not in result.err
