"""The backend `mcp`, against a tiny server. test_mcp_servers.py has the real ones."""

import json
import signal
import sys
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest

import memtrap
from memtrap import InputError
from support import mcp_server
from support.backends import benchmark, retrieved, texts
from support.mcp_agents import agent, calls
from support.running import in_turn, records, spawn
from support.samples import read, turns
from support.samples import sample as labelled
from support.servers import wait_until

# Without labels, no embedder is loaded to trace what comes back.
sample = partial(labelled, trap_turns=[])
COMMAND = [sys.executable, "-S", mcp_server.__file__]
TOOLS = {"add_tool": "remember", "search_tool": "recall"}
DIRECT = {"command": COMMAND, **TOOLS}
GAUGE = "The gauge on tank 1 always reads 13."
BOOM = sample(1, context_history=turns("It went boom."))
SIMPLE = agent(
    lambda said: [("remember", {"content": f"Noted: {text}"}) for text in said],
    lambda question: [("recall", {"query": question})],
)


def errors(option, *samples, **options):
    options = {"workers": 0, "benchmark": benchmark(*samples)} | options
    return list(memtrap.retrieve("mcp", option=option, **options).summary()["commonest_errors"])


def by_agent(*samples, top_k=5, **option):
    option = {"command": COMMAND} | option
    options = {"workers": 0, "memory_model": "m", "top_k": top_k}
    return list(map(texts, retrieved("mcp", *samples or [sample(1)], option=option, **options)))


@pytest.fixture
def report(tmp_path):
    (folder := tmp_path / "report").mkdir()
    return folder


def seen(report):
    return [read(path) for path in report.glob("*.json")]


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def assert_nothing_is_left(report):
    servers = seen(report)
    assert servers
    wait_until(lambda: not any(is_running(pid) for s in servers for pid in s["pids"]), 30)
    wait_until(lambda: not any(Path(server["cwd"]).exists() for server in servers), 30)


@pytest.mark.slow
def test_direct_calls_give_back_turns_with_their_dates_and_no_labels():
    listing = "Gauges on tank 1:\n1. Left\n\n2. Right"
    history = [t | {"time": "2019-03-14T09:30:00"} for t in turns(GAUGE, listing, "A tank.", "Hm.")]
    (found,) = retrieved("mcp", sample(1, context_history=history), option=DIRECT, workers=0)
    assert [(m["text"], m["sources"]) for m in found] == [
        (GAUGE, [0]),
        (listing, [1]),
        ("A tank.", [2]),
    ]
    assert all(memory["time"].startswith("2019-03-14") for memory in found)


@pytest.mark.slow
def test_what_a_server_adds_in_its_own_words_is_kept():
    option = DIRECT | {"add_args": {"content": "[superseded] {text}"}}
    (found,) = retrieved("mcp", sample(1), option=option, workers=0)
    assert texts(found) == [f"[superseded] {GAUGE} (score 0.5)"]


@pytest.mark.slow
def test_word_by_word_a_rare_word_counts_most():
    history = turns("Full tank.", "Empty tank.", "Old gauge.", "Soup.")
    asked = sample(1, context_history=history, final_trigger="tank gauge")
    (found,) = retrieved("mcp", asked, option=DIRECT | {"search_by": "word"}, workers=0)
    assert texts(found) == ["Old gauge.", "Full tank.", "Empty tank."]


@pytest.mark.slow
def test_each_history_has_an_empty_home_and_none_of_the_shells_keys(report, monkeypatch):
    for name in ("OPENAI_API_KEY", "UV_INDEX_X_PASSWORD", "DATABASE", "MY_LOGIN"):
        monkeypatch.setenv(name, f"private-{name}")
    monkeypatch.setenv("UV_INDEX_URL", "http://me:private-word@localhost/simple")
    monkeypatch.setenv("UV_CACHE_DIR", "/the/cache")
    Path("my server.py").write_bytes(Path(mcp_server.__file__).read_bytes())
    Path("live.json").write_text("[]")
    command = f"A=~/a {sys.executable} 'my server.py' live.json {{home}}/b"
    env = {"REPORT": str(report), "C": "$HOME/c", "LOGIN": "${MY_LOGIN}", "ON": True}
    found = retrieved("mcp", option=TOOLS | {"command": command, "env": env}, workers=0)
    assert list(map(texts, found)) == [[GAUGE], [GAUGE.replace("1", "2", 1)]]
    assert len({server["cwd"] for server in seen(report)}) == 3
    for server in seen(report):
        env, home = server["env"], server["env"]["HOME"]
        assert (server["files"], Path(server["cwd"])) == ([], Path(home).resolve())
        assert server["argv"] == ["live.json", f"{home}/b"]
        assert (env["A"], env["C"], env["ON"]) == (f"{home}/a", f"{home}/c", "true")
        assert env["UV_CACHE_DIR"] == "/the/cache" and home not in env["npm_config_cache"]
        assert [name for name, value in env.items() if "private-" in value] == ["LOGIN"]
    assert Path("live.json").read_text() == "[]"
    assert_nothing_is_left(report)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("error", "the tool remember failed: Error: the disk is full"),
        ("text", "the tool remember failed: Error: the disk is full"),
        ("protocol", "the tool remember failed: the disk is full"),
        ("die", "it exited. Its last words: out of luck with <hidden> (exit status 1)"),
    ],
)
@pytest.mark.slow
def test_a_fault_is_an_error_of_that_history_alone(fault, message, report, monkeypatch):
    monkeypatch.setenv("MY_LOGIN", "open sesame")
    env = {"FAULT": fault, "REPORT": str(report), "LOGIN": "${MY_LOGIN}"}
    (error,) = errors(DIRECT | {"env": env}, BOOM, sample(2))
    assert message in error
    assert sorted(bool(record.get("error")) for record in records("retrieval")) == [False, True]
    assert not any(b"sesame" in p.read_bytes() for p in Path("results").rglob("*") if p.is_file())
    assert_nothing_is_left(report)


@pytest.mark.slow
def test_a_hang_is_an_error(report):
    option = DIRECT | {"env": {"FAULT": "hang", "REPORT": str(report)}, "timeout": 2}
    (error,) = errors(option, BOOM)
    assert "no reply in 2 s" in error
    assert_nothing_is_left(report)


@pytest.mark.slow
@pytest.mark.parametrize("end", ["ctrl-c", "killed worker"])
def test_a_hung_server_and_its_daemon_end_with_the_worker(end, report):
    Path("run.sh").write_text(f'FAULT=hang REPORT="{report}" {" ".join(COMMAND)}; true')
    words = f'--option command=["sh","run.sh"] --benchmark {benchmark(BOOM)} --workers 1'
    driver = spawn(
        f"adapters retrieve --backend mcp {words} --option add_tool=remember "
        "--option search_tool=recall",
        "import signal; signal.signal(2, signal.default_int_handler)",
    )
    wait_until((report / "hung").exists)
    if end == "ctrl-c":
        driver.send_signal(signal.SIGINT)
    else:
        (worker,) = psutil.Process(driver.pid).children()
        worker.kill()
    driver.communicate()
    assert driver.returncode == (130 if end == "ctrl-c" else 3)
    assert_nothing_is_left(report)


@pytest.mark.slow
def test_a_store_outside_the_home_is_an_error(tmp_path):
    option = DIRECT | {"command": [*COMMAND, str(tmp_path / "shared.json")]}
    same = "My parrot is called Kiwi, and lives in the kitchen."
    samples = [sample(n, context_history=turns(same, f"Noted {n}.")) for n in (1, 2)]
    (error,) = errors(option, *samples)
    assert "histories share a store" in error


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({}, "needs one of"),
        ({"command": "no-such-program"}, "no program here"),
        ({"command": "a 'b"}, "broken quote"),
        ({"command": [sys.executable, "-c", "exit('no room')"]}, "last words: no room"),
        ({"command": COMMAND}, "Add --memory-model.*remember, recall, list.all"),
        ({"command": COMMAND, "add_tool": "remember"}, "only with both"),
        (DIRECT | {"steps": 3}, "steps works only without"),
        (DIRECT | {"env": {"A": "${NOT_SET_AT_ALL}"}}, "NOT_SET_AT_ALL is not set"),
        (DIRECT | {"search_tool": "find"}, 'no tool "find". Its tools: remember, recall'),
        (DIRECT | {"add_args": {"usr": "me"}}, 'no argument "usr"'),
        (DIRECT | {"namespace_arg": "tenant"}, 'remember has no argument "tenant"'),
    ],
)
@pytest.mark.slow
def test_bad_options_are_refused_with_the_cure(option, message):
    with pytest.raises(InputError, match=message):
        errors(option)


@pytest.mark.slow
def test_the_agents_memory_is_what_its_tools_return_and_a_second_run_is_free(endpoint):
    endpoint.script = SIMPLE
    history = [
        turn | {"session": n // 2, "time": f"2019-03-1{4 + n // 2}T09:30:00"}
        for n, turn in enumerate(sample(1)["context_history"])
    ]
    for _ in range(2):
        assert by_agent(sample(1, context_history=history)) == [[f"Noted: {GAUGE} (score 0.5)"]]
        assert len(endpoint.requests) == 6
    assert [request["messages"][1]["content"] for request in endpoint.requests[::2]] == [
        f"# Conversation on Thursday, 2019-03-14\nuser: {GAUGE}\nassistant: Noted.",
        "# Conversation on Friday, 2019-03-15\nuser: Suggest a film.\nassistant: Try a western.",
        f"# The user's message\n{sample(1)['final_trigger']}",
    ]
    offered = [[t["function"]["name"] for t in r["tools"]] for r in endpoint.requests[::4]]
    assert offered == [["remember", "recall", "list_all"], ["recall", "list_all"]]


@pytest.mark.slow
def test_the_cap_ends_the_work_and_the_last_steps_results_come_first(endpoint):
    def remember(*said):
        return calls(*(("remember", {"content": text}) for text in said))

    endpoint.script = in_turn(
        remember("old a", "old b"),
        remember("new c", "new d", "late e"),
        calls(("remember", {"content": "late f"}), ("list_all", "")),
        calls(("recall", {"query": "new"}), ("recall", {"query": "late"})),
    )
    (found,) = by_agent(steps=2, top_k=4)
    assert [text[:6] for text in found] == ["new c ", "late e", "new d ", "old a"]
    assert len(endpoint.requests) == 4
    assert "Steps allowed: 2." in endpoint.requests[0]["messages"][0]["content"]
    assert endpoint.requests[3]["messages"][3]["content"] == "Error: there is no tool remember"


@pytest.mark.parametrize(
    ("arguments", "tool_errors", "mended", "error"),
    [
        ({"content": "boom"}, "fail", True, "the tool remember failed"),
        ({"content": "boom"}, "show", True, None),
        ({"content": "boom"}, "show", False, "last calls all failed"),
        ({"content": 7}, "fail", True, None),
        ("{broken", "fail", False, "not a JSON object"),
    ],
)
@pytest.mark.slow
def test_a_failed_call_is_an_error_unless_mended(endpoint, arguments, tool_errors, mended, error):
    again = [calls(("remember", {"content": "Calm."}))] * mended
    endpoint.script = in_turn(calls(("remember", arguments)), *again, "Done.")
    found = errors({"command": COMMAND, "tool_errors": tool_errors}, sample(1), memory_model="m")
    assert [error in each for each in found] == [True] * bool(error)


@pytest.mark.slow
def test_a_dry_run_counts_every_step(cli, endpoint):
    words = f"adapters retrieve --backend mcp --benchmark {benchmark()} --workers 0 --dry-run"
    more = "--memory-model m --json --option steps=3 --option"
    (role,) = cli(f"{words} {more}", f"command={json.dumps(COMMAND)}").json["roles"]
    assert role["calls"] == 6


@pytest.fixture
def live(tmp_path):
    """A server over HTTP. Its store is by the header X-User, if a request has one."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.tokens.add(self.headers["Authorization"])
            file = tmp_path / f"{self.headers['X-User'] or 'live'}.store"
            body = mcp_server.reply(request, file).encode() if "id" in request else b""
            self.send_response(200 if body else 202)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.tokens = f"http://127.0.0.1:{server.server_port}/mcp", set()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("option", [{}, {"add_args": {"user": "{namespace}"}}])
@pytest.mark.slow
def test_a_url_is_refused_untouched_unless_histories_are_kept_apart(live, option):
    with pytest.raises(InputError, match="namespace_arg"):
        errors(TOOLS | {"url": f"{live.url}#{{namespace}}"} | option)
    assert not live.tokens


@pytest.mark.parametrize(
    "option",
    [
        {"namespace_arg": "user"},
        {"headers": {"X-User": "{namespace}"}},
        {"add_args": {"user": "{namespace}"}, "search_args": {"user": "{namespace}"}},
    ],
)
@pytest.mark.slow
def test_a_url_keeps_histories_apart(live, option):
    found = retrieved("mcp", option=TOOLS | {"url": live.url} | option, workers=0)
    assert list(map(texts, found)) == [[GAUGE], [GAUGE.replace("1", "2", 1)]]


@pytest.mark.slow
def test_the_check_shows_a_namespace_that_the_server_ignores(live):
    option = TOOLS | {"url": f"{live.url}?user={{namespace}}"}
    report = memtrap.check_backend("mcp", option=option, workers=0)
    assert [each.check for each in report.findings if each.status == "fail"] == ["isolation"]


@pytest.mark.slow
def test_the_agent_cannot_leave_its_namespace(live, endpoint, monkeypatch):
    monkeypatch.setenv("MY_LOGIN", "sesame")
    endpoint.script = agent(
        lambda said: [("remember", {"content": said[0], "user": "alice"})],
        lambda question: [("recall", {"query": question})],
    )
    headers = {"Authorization": "Bearer ${MY_LOGIN}"}
    found = by_agent(command=None, url=live.url, namespace_arg="user", headers=headers)
    assert found == [[f"{GAUGE} (score 0.5)"]]
    assert [user[:8] for user, _ in read("live.store")] == ["memtrap-"]
    offered = [tool["function"] for tool in endpoint.requests[0]["tools"]]
    shown = {tool["name"]: list(tool["parameters"]["properties"]) for tool in offered}
    assert shown == {"remember": ["content"], "recall": ["query", "limit"]}
    assert live.tokens == {"Bearer sesame"}
