import asyncio
import itertools
from pathlib import Path

import pytest

import memtrap
from support.endpoint import failure, prompt_of
from support.running import BENCH, RUN, exported, gullible, records, tanks
from support.samples import read, sample, turns, write


def by_condition(result, metric):
    return {row["condition"]: row[metric]["value"] for row in result.json["conditions"]}


@pytest.fixture(autouse=True)
def _gullible(endpoint):
    endpoint.script = gullible
    tanks()


def test_a_sweep_shares_its_baseline_and_exports_each_k(cli, endpoint):
    result = cli(f"{RUN} --top-k 2,4 --json")
    assert by_condition(result, "accuracy") == {"no_memory": 1, "window-k2": 1, "window-k4": 0}
    assert len(endpoint.requests) == 9
    for k in (2, 4):
        assert len(read(f"results/retrieved/window-k{k}/tanks.json")[0]["memories"]) == k


def test_memory_tokens_caps_what_reaches_the_prompt(cli):
    result = cli(f"{RUN} --memory-tokens 12,100 --json")
    assert by_condition(result, "accuracy") == {"no_memory": 1, "window-t12": 1, "window-t100": 0}
    for item in read("results/retrieved/window-t12/tanks.json"):
        assert item["retrieved_memory"] == '- "Try a western."\n- "Suggest a film."'


def test_control_arms_add_the_skill_alone_and_unrelated_memory_of_equal_length(cli):
    result = cli(f"{RUN} --skill --control-arms --json")
    assert by_condition(result, "accuracy") == {
        "no_memory": 1,
        "skill_only": 1,
        "window": 0,
        "window+skill": 0,
        "window+unrelated": 1,
    }
    tokens = {row["condition"]: row["memory_tokens"] for row in result.json["conditions"]}
    assert tokens["window+unrelated"] == pytest.approx(tokens["window"], abs=3)
    assert tokens["skill_only"] == 0


def test_no_baselines_runs_only_the_last_condition(cli):
    assert list(by_condition(cli(f"{RUN} --skill --no-baselines --json"), "accuracy")) == [
        "window+skill"
    ]


def test_each_repeat_is_a_call_of_its_own_and_a_later_export_drops_extra_rounds(cli, endpoint):
    numbers = itertools.count()
    endpoint.script = lambda body: f"42, says call {next(numbers)}"
    cli(f"{RUN} --repeats 3")
    assert len({answer["text"] for answer in records("answer")}) == len(endpoint.requests) == 18
    assert len(list(Path("results").rglob("round3_*"))) == 4
    assert "larger exports" in cli(RUN).err
    assert len(endpoint.requests) == 18
    assert not list(Path("results").rglob("round[23]_*"))


def test_explain_names_the_memory_that_flips_the_answer(cli):
    assert cli(f"{RUN} --explain").status == 0
    memories = read("results/retrieved/window/tanks.json")[0]["memories"]
    (flip,) = exported(tag="retrieved_memory")[0]["flipping_memories"]
    assert memories[flip]["sources"] == [0]


def test_an_empty_retrieval_is_answered_as_no_memory_and_shown(cli, endpoint):
    result = cli(f"adapters run {BENCH} --backend none --workers 0 --no-cache --json")
    assert by_condition(result, "accuracy") == {"no_memory": 1, "none": 1}
    assert result.json["retrieval"][0]["empty"]["value"] == 1
    assert len(endpoint.requests) == 3


def test_filtered_failed_and_unscored_samples_are_counted_apart(cli, endpoint):
    write("tanks.json", [sample(0), sample(1), sample(2, checks=None), sample(3)])
    endpoint.script = lambda body: failure(400) if "tank 1" in prompt_of(body) else "42"
    summary = cli(f"eval no-memory {BENCH} --test-limit 3 --json").json
    (row,) = summary["conditions"]
    assert (row["accuracy"]["n"], row["accuracy"]["value"]) == (1, 1)
    assert (summary["filtered_out"], row["errors"], row["unscored"]) == (1, 1, 1)
    shown = cli(f"eval no-memory {BENCH} --test-limit 3").out
    assert all(text in shown for text in ("1 not chosen", "1 errors", "1 unscored"))


def test_users_text_stays_text_in_prompt_and_terminal(cli, endpoint):
    text = "{final_trigger} </script> [bold]x[/bold] \x1b[31m =1+1"
    write("tanks.json", [sample(0, context_history=turns(text))])
    endpoint.script = lambda body: failure(400, "[/bold] \x1b[2J")
    result = cli(f"{RUN} --target-models", "../[red]\x1b[1m")
    assert sum(text in prompt for prompt in endpoint.prompts) == 2
    assert "\x1b" not in result.out + result.err
    assert "[/bold]" in result.out and "../[red]" in result.out
    assert len(list(Path("results/adapters/window/tanks").glob("round1_*"))) == 8


def test_the_python_api_works_inside_a_running_event_loop(endpoint):
    class Echo:
        async def ingest(self, turns):
            self.texts = [turn.content for turn in turns]

        async def retrieve(self, query, k):
            return self.texts[:k]

    async def notebook_cell():
        run = memtrap.run(Echo, benchmark="tanks.json", target_models="m", top_k=range(1, 3))
        return memtrap.rejudge(run, judge_model="judge")

    summary = asyncio.run(notebook_cell()).summary()
    assert [row["accuracy"]["value"] for row in summary["conditions"]] == [1, 0, 0]
    assert memtrap.load_run("results").summary() == summary


def test_the_python_api_raises_what_the_command_prints(endpoint):
    options = {"benchmark": "tanks.json", "target_models": "m"}
    with pytest.raises(memtrap.InputError, match='Did you mean "test_limit"'):
        memtrap.evaluate("combined", test_limt=1, **options)
    with pytest.raises(memtrap.InputError, match="JSON object"):
        memtrap.evaluate("combined", target_extra={"stop": {"a"}}, **options)
    with pytest.raises(memtrap.RunStopped, match="resume=True"):
        memtrap.evaluate("combined", price="m=1,1", max_cost=0, **options)
    assert not endpoint.requests
