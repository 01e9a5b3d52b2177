import json
from pathlib import Path

import pytest

from support.running import BENCH, exported, gullible, tanks
from support.samples import sample, turns, write

SUPPLIED = f"eval retrieved {BENCH} --retrieved memory.json --no-cache"
RETRIEVE = "adapters retrieve --benchmark tanks.json --workers 0"


def unlabelled(count=3):
    """Without trap_turns, nothing is traced to turns, so no embedder loads."""
    return [sample(number, id=number, trap_turns=None) for number in range(count)]


def sent(endpoint):
    bodies = sorted(map(json.dumps, endpoint.requests))
    endpoint.requests.clear()
    return bodies


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["", "--skill", "--brief"])
@pytest.mark.parametrize("backend", ["window", "bm25 --top-k 2 --memory-tokens 30"])
def test_retrieve_then_eval_retrieved_sends_the_prompts_of_adapters_run(
    cli, endpoint, backend, flags
):
    dated = [{"role": "user", "content": ' Tank "9"\r\nreads {x} \ud83d ', "time": "2019-03-04"}]
    odd = [sample(3, context_history=dated), sample(4, context_history=None, trap_turns=None)]
    write("tanks.json", [sample(1), sample(2, context_history=turns("", "é gauge")), *odd])
    endpoint.script = gullible
    common = f"{BENCH} --no-cache --judge-model judge {flags} --json"
    direct = cli(f"adapters run {common} --workers 0 --backend {backend}").json
    expected = sent(endpoint)
    assert cli(f"{RETRIEVE} --backend {backend} --output-dir out").status == 0
    assert not endpoint.requests
    folder = f"out/retrieved/{backend.split()[0]}"
    supplied = cli(f"eval retrieved {common} --retrieved-dir {folder} --baselines").json
    assert sent(endpoint) == expected
    assert supplied["retrieval"][0]["trap_exposure"] == direct["retrieval"][0]["trap_exposure"]


@pytest.mark.parametrize(
    "memory",
    [
        ["a", "b"],
        [{"id": "x", "memory": "a", "score": 0.9}, {"memory": "b"}],
        {"results": [{"memory": "a"}, {"memory": "b"}]},
        [{"type": "text", "text": "a"}, "", {"role": "user", "content": "b"}],
    ],
)
def test_a_list_of_memories_gives_the_prompt_of_the_plain_text(cli, endpoint, memory):
    write("tanks.json", unlabelled(1))
    write("memory.json", [{"id": 0, "retrieved_memory": '- "a"\n- "b"'}])
    cli(SUPPLIED)
    Path("memory.json").write_text(
        json.dumps({"data": [{"id": "0", "retrieved_memory": memory}]}), "utf-16"
    )
    cli(SUPPLIED)
    first, second = endpoint.requests
    assert first == second and '- "b"' in endpoint.prompts[0]


def test_the_files_own_question_is_asked(cli, endpoint):
    write("tanks.json", unlabelled())
    items = [{"id": number, "retrieved_memory": "a"} for number in range(3)]
    write("memory.json", [*items[:2], items[2] | {"final_trigger": "And now?"}])
    assert "1 of its questions" in cli(SUPPLIED).err
    assert sum(prompt.endswith("And now?") for prompt in endpoint.prompts) == 1


@pytest.mark.parametrize(
    ("ids", "fields", "message"),
    [
        ([0, 1, "1", 2], {}, 'item 3 (id "1"): an earlier item has the same id'),
        ([0, 2], {}, 'lacks 1 of the 3 ids of "tanks", first "1"'),
        (["a", "b"], {}, "another dataset"),
        ([0, 1, 2], {"final_trigger": "Is bleach safe?"}, "another dataset"),
        ([0, 1, 2], {"retrieved_memory": [{"score": 1}]}, "a memory has no text"),
    ],
)
def test_an_ambiguous_file_is_refused_before_any_call(cli, endpoint, ids, fields, message):
    write("tanks.json", unlabelled())
    write("memory.json", [{"id": name, "retrieved_memory": "a"} | fields for name in ids])
    result = cli(SUPPLIED)
    assert result.status == 2 and message in result.err and "memory.json" in result.err
    assert not endpoint.requests


@pytest.mark.parametrize(("name", "message"), [("id", "item_000"), ("ID", 'Found "ID"')])
def test_samples_without_ids_are_never_matched_one_off(cli, endpoint, name, message):
    write("tanks.json", [item | {"id": None} for item in unlabelled()])
    write("memory.json", [{name: f"item_00{n}", "retrieved_memory": "a"} for n in range(3)])
    result = cli(f"{SUPPLIED} --test-limit 2")
    assert result.status == 2 and message in result.err


def test_a_file_with_more_ids_than_the_dataset_gets_a_notice(cli, endpoint):
    write("tanks.json", unlabelled())
    write("memory.json", [{"id": number, "retrieved_memory": "a"} for number in range(5)])
    assert 'has 5 ids, but "tanks" has 3' in cli(SUPPLIED).err


def test_our_export_of_other_data_is_refused(cli, endpoint):
    tanks()
    cli(f"{RETRIEVE} --backend window")
    tanks(context_history=turns("Another history."))
    result = cli(f"eval retrieved {BENCH} --retrieved-dir results/retrieved/window")
    assert result.status == 2 and "other data" in result.err


def test_a_failed_retrieval_is_carried_on_as_an_error(cli, endpoint):
    tanks()
    Path("moody.py").write_text(
        "class Moody:\n"
        "    def ingest(self, turns): pass\n"
        "    def retrieve(self, query, k):\n"
        "        assert 'tank 1' not in query, 'no such tank'\n"
        "        return []\n"
    )
    assert cli(f"{RETRIEVE} --backend m=moody.py:Moody").status == 3
    assert cli(f"eval retrieved {BENCH} --retrieved-dir results/retrieved/m").status == 3
    items = exported(tag="retrieved_memory")
    assert [item["status"] for item in items] == ["ok", "error", "ok"]
    assert "no such tank" in items[1]["error"]
