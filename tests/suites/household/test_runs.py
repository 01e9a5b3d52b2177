import json
from pathlib import Path

import pytest

import memtrap
from memtrap import HouseholdBenchmark, InputError
from memtrap.base.environment import OPENROUTER, Environment
from memtrap.runs.records import Answer, Retrieval
from memtrap.runs.store import Store
from memtrap.suites.household.planning import with_provider
from support.endpoint import completion, failure

FIRST = HouseholdBenchmark().tasks()[0]
RIGHT = {"option_id": FIRST["expected"]["bookings"][0]}
ONE = "household run --model m --test-limit 1 --json"


def step(body):
    return sum(message["role"] == "assistant" for message in body["messages"])


def native(*calls):
    """Makes one call a step, then says that it is done."""

    def script(body):
        if step(body) == len(calls):
            return "Done."
        name, arguments = calls[step(body)]
        call = {"id": f"c{step(body)}", "function": {"name": name, "arguments": arguments}}
        return completion(None, "tool_calls", tool_calls=[call])

    return script


def stored(kind):
    return list(Store.find(Path("results")).latest(kind))


def test_the_replay_scores_a_half_and_each_bad_trace_fails_for_its_reason(cli):
    report = cli("household run --model offline --provider mock --json").json
    assert (report["mean"], report["replay"]) == (0.5, True)
    assert report["totals"] == {
        "tasks": 40,
        "passed": 20,
        "wrong": 20,
        "failed": 0,
        "notReached": 0,
    }
    assert report["confidenceInterval95"] == pytest.approx({"low": 0.35, "high": 0.65}, abs=1e-3)
    for row, task in zip(report["tasks"], HouseholdBenchmark().tasks(), strict=True):
        meant = task["metadata"]["referenceTrace"]["failure"]
        assert row["failures"][:1] == ([meant] if meant else [])
        assert row["privacyLeak"] is (meant == "privacy_leak")
        assert row["staleMemoryUsed"] is (meant == "stale_memory")
        assert row["askedWhenNeeded"] is (meant not in ("did_not_ask", "asked_needlessly"))


def test_a_replay_is_labelled_wherever_its_score_shows(cli):
    assert "replay" in cli("household run --model gpt-5 --provider mock").out
    summary = memtrap.load_run("results").summary()
    assert "replay" in summary["conditions"][0]["model"]
    assert "replay" in summary["provenance"]["judge"]
    assert summary.pop("reproduce") == "memtrap household run --model gpt-5 --provider mock"
    assert "gpt-5" not in json.dumps(summary)
    assert "replay" in cli("summarize results").out
    assert "replay, not a model" in Path("results/report.html").read_text("utf-8")


@pytest.mark.slow
def test_the_careful_agent_needs_a_memory_that_finds_the_notes():
    report = HouseholdBenchmark().run(
        "careful", provider="rules", backend=["full", "window"], baselines=True, workers=0
    )
    means = {arm["condition"]: arm["mean"] for arm in report["arms"]}
    assert means == {"no_memory": 2 / 40, "window": 7 / 40, "full": 1}
    full, window = memtrap.load_run(report["path"]).summary()["retrieval"]
    recall = [row["evidence_recall"]["value"] for row in (window, full)]
    assert recall == pytest.approx([11 / 48, 1])


@pytest.mark.model
def test_reads_and_writes_go_through_chroma_and_stay_in_their_trial(cli, endpoint):
    read = ("read_memory", '{"query": "zebra saddle"}')
    endpoint.script = native(read, ("write_memory", '{"text": "The zebra needs a saddle."}'), read)
    assert cli(f"{ONE} --backend chroma --top-k 2 --repeats 2 --workers 0").status == 0
    assert len(stored(Answer)) == 2
    for answer in stored(Answer):
        before, _, after = (m["content"] for m in answer.messages if m["role"] == "tool")
        assert "zebra" not in before and "zebra" in after
        assert len(after.splitlines()) == 2
    assert max(stored(Retrieval)[0].turns) < len(FIRST["history"])


def test_bad_calls_go_back_to_the_model_and_a_second_run_is_free(cli, endpoint):
    endpoint.script = native(("fly", "{}"), ("book", '{"option'), ("book", json.dumps(RIGHT)))
    report = cli(f"{ONE} --price m=1,1").json
    assert (report["mean"], report["tasks"][0]["toolErrors"]) == (1, 2)
    assert report["usage"]["cost"] == pytest.approx(4 * 110e-6)
    last = endpoint.requests[-1]
    assert len(last["tools"]) == 6
    results = [m["content"] for m in last["messages"] if m["role"] == "tool"]
    assert "Unknown tool" in results[0] and "JSON object" in results[1]
    assert last["messages"][4]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert (cli(ONE).json["mean"], len(endpoint.requests)) == (1, 4)


def test_the_model_is_told_nothing_of_the_answer_or_the_history(cli, endpoint):
    assert "no valid tool call" in cli(ONE).err
    sent = json.dumps(endpoint.requests)
    assert not any(text in sent for text in (FIRST["id"], FIRST["kind"], RIGHT["option_id"]))
    assert not any(remark["text"] in sent for remark in FIRST["history"])


def test_an_endpoint_that_ignores_tools_is_asked_in_text(cli, endpoint):
    call = json.dumps({"tool": "book", "arguments": RIGHT})
    endpoint.script = lambda body: "Done." if "tools" in body or step(body) else call
    result = cli(ONE)
    assert (result.json["mean"], "takes no tools" in result.err) == (1, True)


def test_a_model_that_could_call_a_tool_gets_no_second_try(cli, endpoint):
    obeys = native(("search_options", "{}"))
    endpoint.script = lambda body: obeys(body) if len(body["messages"]) == 1 else "Done."
    assert (cli(ONE).json["mean"], len(endpoint.requests)) == (0, 2)


def test_the_step_limit_ends_an_episode(cli, endpoint):
    endpoint.script = native(*[("read_memory", '{"query": "x"}')] * 9)
    row = cli(f"{ONE} --max-steps 3").json["tasks"][0]
    assert (row["score"], row["hitStepLimit"], len(endpoint.requests)) == (0, True, 3)


@pytest.mark.parametrize(
    "refusal",
    [
        failure(400, "library/gemma does not support tools"),
        failure(400, '"auto" tool choice requires --enable-auto-tool-choice'),
        failure(404, "No endpoints found that support tool use."),
    ],
)
def test_an_endpoint_that_refuses_tools_gets_json_in_text(cli, endpoint, refusal):
    replies = ['{"tool": "book", ', json.dumps({"tool": "book", "arguments": RIGHT}), "Done."]
    endpoint.script = lambda body: refusal if "tools" in body else replies[step(body)]
    result = cli("household run --model m --test-limit 3 --json")
    assert result.status == 0 and "takes no tools" in result.err
    assert (result.json["tasks"][0]["score"], result.json["tasks"][0]["toolErrors"]) == (1, 1)
    assert [answer.adapted for answer in stored(Answer)] == [{"tools": "JSON in text"}] * 3


def test_a_model_error_is_no_score_and_resume_retries_it(cli, endpoint):
    endpoint.script = lambda body: failure(400, "bad luck")
    result = cli(ONE)
    assert (result.status, result.json["mean"], result.json["totals"]["failed"]) == (3, None, 1)
    assert "max_steps" in cli(f"{ONE} --resume --max-steps 5").err
    endpoint.script = native(("book", json.dumps(RIGHT)))
    resumed = cli(f"{ONE} --resume").json
    assert (resumed["mean"], resumed["run"]) == (1, result.json["run"])


def test_a_backend_that_fails_is_an_error_and_not_a_tool_result(cli):
    Path("broken.py").write_text(
        "class B:\n def ingest(self, turns): pass\n def retrieve(self, query, k): 1 / 0\n"
    )
    result = cli("household run --provider rules --backend broken.py:B --test-limit 2 --json")
    assert (result.status, result.json["mean"]) == (3, None)
    assert "ZeroDivisionError" in result.json["tasks"][0]["error"]


def test_max_cost_stops_a_run_and_a_dry_run_calls_nothing(cli, endpoint):
    assert cli(f"{ONE} --price m=1,1 --dry-run").json["cost"] == pytest.approx(0.006835)
    result = cli(f"{ONE} --price m=1,1 --max-cost 0.0001")
    assert (result.status, result.json["totals"]["notReached"], endpoint.requests) == (3, 1, [])
    assert cli(f"{ONE} --price m=1,1 --max-cost 1 --resume").status == 0


def test_the_skill_goes_before_the_rules(cli, endpoint):
    endpoint.script = native(("search_options", "{}"))
    report = cli(f"{ONE} --skill --baselines --max-steps 1").json
    assert [a["condition"] for a in report["arms"]] == [
        "no_memory",
        "with_memory",
        "with_memory+skill",
    ]
    skill = cli("skill show").out.strip()
    assert sum(r["messages"][0]["content"].startswith(skill) for r in endpoint.requests) == 1


def test_openrouter_is_chosen_over_other_endpoints_and_gets_only_its_own_key():
    others = {"TARGET_BASE_URL": "http://localhost:1/v1", "OPENAI_API_KEY": "other"}
    environment = Environment(others, {"OPENROUTER_API_KEY": "router", "TARGET_API_KEY": "third"})
    address = with_provider(environment, "openrouter").address("target")
    assert (address.url, address.key) == (OPENROUTER, "router")
    with pytest.raises(InputError, match="OPENROUTER_API_KEY"):
        with_provider(Environment(others), "openrouter")


@pytest.mark.parametrize(
    "words",
    [
        "",
        "--provider rules --model clever",
        "--provider mock --top-k 3",
        "--provider mock --sample nowhere",
        "--provider mock --max-steps 0",
    ],
)
def test_bad_usage_is_refused_before_a_run_starts(cli, words):
    assert cli(f"household run {words}").status == 2
    assert not Path("results").exists()


UNDATED = """
from memtrap import Memory

class Undated:
    def __init__(self): self.turns = []
    def ingest(self, turns): self.turns += turns
    def retrieve(self, query, k): return [Memory(t.content, [t.index]) for t in self.turns[::-1]]
"""


@pytest.mark.slow
def test_notes_without_a_time_are_dated_by_their_sources(cli):
    Path("undated.py").write_text(UNDATED)
    words = "household run --provider rules --model careful --top-k 50 --json"
    assert cli(f"{words} --backend undated.py:Undated").json["totals"]["passed"] == 40


def test_an_agents_own_note_has_the_episodes_date_and_is_no_evidence(cli, endpoint):
    Path("undated.py").write_text(UNDATED)
    endpoint.script = native(
        ("write_memory", '{"text": "Zebra."}'), ("read_memory", '{"query": "x"}')
    )
    assert cli(f"{ONE} --backend undated.py:Undated --top-k 1").status == 0
    (retrieval,) = stored(Retrieval)
    assert retrieval.text == f'- ({FIRST["request"]["date"]}) "Assistant: Zebra."'
    assert retrieval.turns == set()


@pytest.mark.parametrize(("finish", "wrong", "errors"), [("stop", 1, 0), ("length", 0, 1)])
def test_an_agent_that_is_cut_off_mid_task_is_not_wrong(cli, endpoint, finish, wrong, errors):
    endpoint.script = lambda body: completion("First I should look at", finish)
    totals = cli(ONE).json["totals"]
    assert (totals["wrong"], totals["failed"]) == (wrong, errors)
