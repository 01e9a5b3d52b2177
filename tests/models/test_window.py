"""A reply to a prompt that the server cut is never scored or cached. Honest counts pass."""

import asyncio
import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import memtrap
from memtrap.models.chat import ChatRequest, Completion
from memtrap.models.window import PromptCut, Window, fewest_tokens
from support.endpoint import completion, failure
from support.running import BENCH, records
from support.samples import sample, turns, write

WHOLE = f"eval with-memory {BENCH} --json"
# Four tokens by `size`, but two words, so that counting words shows only a deep cut.
PHRASE = "Thermal gauges. "


def size(body):
    return sum(len(message["content"]) for message in body["messages"]) // 4


def histories(*tokens, turn=10**6):
    def history(count):
        pieces = [min(turn, count - at) for at in range(0, count, turn)]
        return turns(*(text for piece in pieces for text in (PHRASE * (piece // 4), "Noted.")))

    items = [sample(n, context_history=history(count)) for n, count in enumerate(tokens)]
    write("tanks.json", items)


def server(window=10**9, models=("m",)):
    def script(body):
        read = min(size(body), window) if body["model"] in models else size(body)
        text = "42" if read == size(body) else "13"
        if body["model"] == "judge":
            text = json.dumps({"correct": read == size(body)})
        return completion(text, usage={"prompt_tokens": read, "completion_tokens": 1})

    return script


def counts(result):
    (row,) = result.json["conditions"]
    return row["errors"], row["accuracy"]["value"]


@pytest.mark.parametrize("concurrency", [1, 16])
@pytest.mark.parametrize(
    ("window", "tokens"),
    [
        (2048, [7400]),
        (2048, [2200]),
        (512, [1500]),
        (2048, [3500, 3520, 3600]),
        (3000, [3100, 3300, 3200, 3400]),
    ],
)
@pytest.mark.slow
def test_cut_prompts_are_errors_until_the_server_is_mended(
    cli, endpoint, window, tokens, concurrency
):
    histories(100, *tokens)
    endpoint.script = server(window)
    result = cli(f"{WHOLE} --concurrency {concurrency}")
    assert (result.status, counts(result)) == (3, (len(tokens), 1))
    errors = {verdict["sample"]: verdict["error"] for verdict in records("verdict")}
    assert f"its window of {window:,} tokens" in errors["s1"]
    endpoint.script = server()
    endpoint.requests.clear()
    assert counts(cli(WHOLE)) == (0, 1)
    assert len(endpoint.requests) == len(tokens)


def test_a_resume_asks_again_for_the_first_ones_too(cli, endpoint):
    histories(3100, 3300, 3200)
    endpoint.script = server(3000)
    cli(f"{WHOLE} --concurrency 1 --no-cache")
    endpoint.script = server()
    assert counts(cli(f"{WHOLE} --no-cache --resume")) == (0, 1)


def test_a_server_that_drops_whole_turns_is_found_out(cli, endpoint):
    histories(100, 3100, 3300, 7000, turn=130)

    def script(body):
        kept = {"messages": list(body["messages"])}
        while size(kept) > 3000:
            del kept["messages"][0]
        text = "42" if size(kept) == size(body) else "13"
        return completion(text, usage={"prompt_tokens": size(kept), "completion_tokens": 1})

    endpoint.script = script
    assert counts(cli(f"{WHOLE} --concurrency 1")) == (3, 1)


@pytest.mark.parametrize(
    ("window", "tokens"), [(2048, [7400]), (2048, [2200]), (3000, [3100, 3300, 3200])]
)
@pytest.mark.slow
def test_a_cut_reply_that_an_earlier_release_cached_is_a_miss(cli, endpoint, window, tokens):
    histories(*tokens)
    endpoint.script = server()
    cli(WHOLE)
    old = {"text": "13", "served_model": "served", "prompt_tokens": window}
    with closing(sqlite3.connect("cache/calls.sqlite")) as cache, cache:
        cache.execute("UPDATE entries SET value = ?", [json.dumps(old)])
    assert counts(cli(WHOLE)) == (0, 1)
    endpoint.requests.clear()
    assert (counts(cli(WHOLE)), endpoint.requests) == ((0, 1), [])


def test_a_judges_cut_prompt_gives_no_verdict(cli, endpoint):
    histories(3100, 3300, 3200)
    Path("rubric.txt").write_text("{conversation_history} {model_response}")
    command = f"{WHOLE} --judge-model judge --judge-prompt rubric.txt --concurrency 1"
    endpoint.script = server(3000, ["judge"])
    assert counts(cli(command)) == (3, None)
    endpoint.script = server()
    assert counts(cli(command)) == (0, 1)


def test_a_memory_models_cut_prompt_makes_the_retrieval_an_error(cli, endpoint):
    histories(3100, 3300, 3200)
    Path("b.py").write_text(
        "class B:\n"
        "    def __init__(self, context): self.model = context.model\n"
        "    def ingest(self, turns):\n"
        "        self.note = self.model.complete([{'role': 'user', 'content': turns[0].content}])\n"
        "    def retrieve(self, query, k): return [self.note]\n"
    )
    command = "adapters retrieve --benchmark tanks.json --backend b.py:B --memory-model m"
    endpoint.script = server(3000)
    assert cli(f"{command} --workers 0").status == 3
    assert all("window of 3,000 tokens" in each["error"] for each in records("retrieval")[-3:])
    endpoint.script = server()
    assert cli(f"{command} --workers 0").status == 0
    assert [each["memories"][0]["text"] for each in records("retrieval")] == ["42"] * 3


@pytest.mark.parametrize("refuses", [False, True])
def test_a_whole_prompt_with_a_round_count_costs_one_more_call_once(cli, endpoint, refuses):
    histories(2000)

    def script(body):
        more = size(body) - size(endpoint.requests[0])
        if more and refuses:
            return failure(400, "This is over the context length.")
        return completion("42", usage={"prompt_tokens": 2048 + more, "completion_tokens": 1})

    endpoint.script = script
    for _ in range(2):
        assert (counts(cli(WHOLE)), len(endpoint.requests)) == ((0, 1), 2)


PACKAGE = Path(memtrap.__file__).parent
CHINESE = (
    "我上周把钥匙放在厨房的抽屉里，后来又搬到了门口的柜子上。"  # noqa: RUF001
    "如果你明天有时间的话，我们可以一起去图书馆看看新到的书。"  # noqa: RUF001
    "中华人民共和国的经济社会发展情况是这次会议讨论的主要问题。"
)
TEXTS = {
    "English": (Path(__file__).parents[2] / "docs/models.md").read_text("utf-8") * 3,
    "short words": "I do not know if it is so, but it's what we were told to do. " * 400,
    "Chinese": CHINESE * 300,
    "Hindi": "मैंने चाबी रसोई की दराज़ में रखी थी और फिर दाल बनाई। " * 500,
    "code": "".join(path.read_text("utf-8") for path in sorted(PACKAGE.glob("models/*.py"))),
    "JSON": json.dumps([{"id": n, "ok": True, "tags": ["a", "b"]} for n in range(400)], indent=8),
    "spaces": f"a{' ' * 60}" * 400,
    "one run of spaces": "word " * 300 + " " * 20_000,
    "dashes": f"{'-' * 79}\n" * 300,
    "underscores and laughter": f"{'_' * 40} {'哈' * 40} {'ha' * 20}\n" * 200,
}
# Byte-level BPE with two vocabularies, SentencePiece's unigram model, and WordPiece.
TOKENIZERS = [
    "openai-community/gpt2",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "FacebookAI/xlm-roberta-base",
    "google-bert/bert-base-multilingual-cased",
]


class Counting:
    def __init__(self, tokenizer):
        self.tokenizer, self.window, self.calls = tokenizer, 10**9, 0

    async def complete(self, request):
        self.calls += 1
        count = len(self.tokenizer.encode(request.messages[0]["content"]))
        return Completion(prompt_tokens=min(count, self.window))


@pytest.mark.model
@pytest.mark.parametrize("name", TOKENIZERS)
def test_real_tokenizers_raise_no_alarm_unless_the_prompt_is_cut(name):
    model, chance = (
        Counting(Tokenizer.from_file(hf_hub_download(name, "tokenizer.json"))),
        random.Random(0),
    )
    prompts = [text[: chance.randint(500, 20_000)] for text in TEXTS.values() for _ in range(20)]
    requests = [ChatRequest([{"role": "user", "content": prompt}]) for prompt in prompts]
    chance.shuffle(requests)

    async def check():
        window = Window()
        for request in requests:
            reply = await model.complete(request)
            assert fewest_tokens(request) <= reply.prompt_tokens
            await window.check(model, request, reply)
        assert model.calls <= len(requests) + 3
        model.window = 1500
        with pytest.raises(PromptCut, match="1,500"):
            request = ChatRequest([{"role": "user", "content": TEXTS["English"]}])
            await window.check(model, request, await model.complete(request))

    asyncio.run(check())
