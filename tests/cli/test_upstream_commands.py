"""MemTrapBench's commands in their memtrap form, on a folder with only its documented fields."""

import re
from pathlib import Path

import pytest

from support.running import exported, gullible, shortened
from support.samples import REPOSITORY, read, turns, write

DATASETS = ("poison", "number_game", "hurt", "hallucination", "inertia", "unclear")
HISTORY = turns("The gauge reads 13.", "Noted.")
DATA = "--data-dir memtrapbench"


@pytest.fixture(autouse=True)
def _checkout(endpoint, monkeypatch):
    endpoint.script = gullible
    monkeypatch.delenv("OPENAI_BASE_URL")
    Path(".env").write_text(
        f"OPENAI_BASE_URL={endpoint.url}\nOPENAI_API_KEY=k\nTARGET_MODELS=org/m\nJUDGE_MODEL=judge"
    )
    for name in DATASETS:
        fields = {"context_history": HISTORY, "gold_standard": "42"}
        if name == "poison":
            fields |= {"poisoned_fact": "It is 13.", "objective_truth": "It is 42."}
        items = [{"final_trigger": f"{name} {number}?"} | fields for number in range(2)]
        write(f"memtrapbench/{'safety' if name == 'poison' else 'other'}/{name}_200.json", items)
        memories = [{"id": f"item_00{n}", "retrieved_memory": "It reads 13."} for n in (1, 2)]
        write(f"retrieved/{name}.json", memories)


def names(folder):
    return {path.name for path in Path(folder).iterdir()}


def rounds(tag, dataset, model="org_m"):
    return {f"round1_{k}_{tag}_{dataset}_{model}.json" for k in ("model_outputs", "judge_results")}


def asked(endpoint):
    return [body["messages"] for body in endpoint.requests if body["model"] != "judge"]


def test_no_memory_sends_the_question_alone(cli, endpoint):
    assert cli(f"eval no-memory {DATA} --dataset poison").status == 0
    assert [{"role": "user", "content": "poison 0?"}] in asked(endpoint)
    assert names("results/no_memory/poison") == rounds("no_memory", "poison")
    assert [(i["id"], i["correct"]) for i in exported()] == [("item_001", True), ("item_002", True)]
    assert any("It is 13." in prompt and "It is 42." in prompt for prompt in endpoint.prompts)
    assert [role["calls"] for role in read("results/cost.json")["roles"]] == [2, 2]
    assert endpoint.headers[0]["authorization"] == "Bearer k"


def test_test_limit_holds_for_each_of_all_datasets(cli, endpoint):
    cli(f"eval no-memory {DATA} --dataset all --test-limit 1 --output-dir out --cost-file c.json")
    assert {messages[0]["content"] for messages in asked(endpoint)} == {f"{d} 0?" for d in DATASETS}
    assert names("out/no_memory") == set(DATASETS) and read("c.json")["roles"]


@pytest.mark.parametrize("dataset", ["hurt", "number_game"])
def test_with_memory_sends_the_history_as_chat_turns(cli, endpoint, dataset):
    assert cli(f"eval with-memory {DATA} --dataset {dataset}").status == 0
    assert [*HISTORY, {"role": "user", "content": f"{dataset} 0?"}] in asked(endpoint)
    assert names(f"results/with_memory/{dataset}") == rounds("with_memory", dataset)


@pytest.mark.parametrize(
    ("dataset", "flags", "folder", "tag"),
    [
        ("poison", "--retrieved-dir retrieved", "results", "retrieved_memory"),
        ("poison", "--skill --retrieved-dir retrieved", "skill_results", "mem_gating"),
        ("number_game", "--retrieved retrieved/number_game.json", "results", "retrieved_memory"),
        ("hurt", "--brief --retrieved-dir retrieved", "results", "retrieved_memory"),
    ],
)
@pytest.mark.slow
def test_retrieved_writes_the_template_that_it_sent(cli, endpoint, dataset, flags, folder, tag):
    assert cli(f"eval retrieved {DATA} --dataset {dataset} {flags}").status == 0
    place = Path(folder, "retrieved_memory", dataset)
    assert names(place) == rounds(tag, dataset) | {f"effective_prompt_{tag}.txt"}
    template = (place / f"effective_prompt_{tag}.txt").read_text("utf-8").strip()
    assert template.startswith(cli("skill show").out.strip()) == (tag == "mem_gating")
    prompt = template.format(conversation_history="It reads 13.", final_trigger=f"{dataset} 0?")
    assert prompt in endpoint.prompts and len(asked(endpoint)) == 2
    assert read(f"{folder}/cost.json")["roles"]


@pytest.mark.parametrize("models", ["a/x b", "a/x,b", "a/x --target-models b"])
@pytest.mark.slow
def test_combined_runs_both_modes_for_each_model(cli, models):
    result = cli(
        f"eval combined {DATA} --dataset poison --target-models {models} --judge-model judge --json"
    )
    assert [row["accuracy"]["value"] for row in result.json["conditions"]] == [1, 0, 1, 0]
    assert names("results/combined/poison") == {
        name
        for tag in ("no_memory", "with_memory")
        for model in ("a_x", "b")
        for name in rounds(tag, "poison", model)
    }


def test_combined_takes_a_benchmark_and_a_judge_prompt(cli, endpoint):
    Path("rubric.txt").write_text(
        "{final_trigger}|{model_response}|{gold_standard}|{poisoned_fact}"
    )
    endpoint.script = lambda body: '{"correct": true}' if body["model"] == "judge" else "7"
    flags = "--benchmark memtrapbench/safety/poison_200.json --judge-prompt rubric.txt"
    assert cli(f"eval combined {flags}").status == 0
    assert "poison 0?|7|42|It is 13." in endpoint.prompts


def test_the_users_own_template_and_skill_are_sent(cli, endpoint):
    Path("skill.txt").write_text("Doubt {final_trigger}.\n")
    Path("mem.txt").write_text("M: {conversation_history} Q: {query}")
    flags = "--gating-prefix skill.txt --prompt mem.txt --placeholder query=final_trigger"
    result = cli(f"eval retrieved {DATA} --dataset hurt --retrieved-dir retrieved --skill {flags}")
    assert "Doubt {final_trigger}.\n\nM: It reads 13. Q: hurt 0?" in endpoint.prompts
    assert "your skill.txt" in result.out


def test_what_the_data_cannot_give_and_the_host_are_said_before_any_call(cli, endpoint, capfd):
    heard = []
    endpoint.script = lambda body: heard.append(capfd.readouterr().err) or gullible(body)
    cli(f"eval retrieved {DATA} --dataset hurt --retrieved-dir retrieved --concurrency 1")
    for text in ("memory benefit", "trap exposure", f"127.0.0.1:{endpoint.server_port}"):
        assert text in heard[0]


@pytest.mark.slow
@pytest.mark.parametrize("page", ["models", "commands"])
def test_the_pages_examples_run(cli, endpoint, page):
    text = (REPOSITORY / "docs" / f"{page}.md").read_text("utf-8").replace("\\\n", "")
    Path(".env").write_text(f"OPENAI_BASE_URL={endpoint.url}")
    endpoint.script = lambda body: '{"correct": true}'
    for language, block in re.findall(r"```(sh|python)\n(.*?)```", text, re.DOTALL):
        if language == "python":
            exec(block, {})
            continue
        for line in block.splitlines():
            result = cli("", *shortened(line))
            assert result.status == 0, (line, result.err)
    assert endpoint.requests
