"""A real local model, and a real `transformers serve` endpoint."""

import copy
import os
import shutil
import sys
import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memtrap.base import hub
from memtrap.models import generation
from memtrap.models.generation import load_generator
from memtrap.models.local import choose_batch
from memtrap.runs.store import Store
from support.running import records, tanks
from support.samples import read, sample, turns, write
from support.servers import free_port, server

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PREFIX = (
    "You answer quiz questions for a class of children, briefly and without any preamble at all. "
)
QUESTIONS = [
    "What is 2 + 2?",
    "Name the capital of France.",
    "Which planet do we live on, and is it round?",
]
PARIS = {
    "final_trigger": "What is the capital of France?",
    "checks": [{"type": "phrase", "right": ["Paris"]}],
}


@pytest.mark.model
def test_a_batch_with_a_shared_prefix_says_what_transformers_says_one_at_a_time(monkeypatch):
    import torch
    from transformers import AutoModelForCausalLM

    monkeypatch.setattr(generation, "_TOKENS_A_SLICE", 12)
    monkeypatch.setattr("memtrap.models.kv_cache._SPARE_TOKENS", 2)
    generator = load_generator(MODEL, hub.weights_revision(MODEL))
    rows = [generator.encode([{"role": "user", "content": PREFIX + q}]) for q in QUESTIONS]
    plain = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    expected = [
        generator.tokenizer.decode(
            plain.generate(torch.tensor([row]), max_new_tokens=10, do_sample=False)[0, len(row) :],
            skip_special_tokens=True,
        )
        for row in rows
    ]
    # The second batch starts from the prefix that the first one stored.
    for batch in (slice(None), slice(1, 2)):
        results = generator.generate(rows[batch], 10, 0, threading.Event())
        assert [text for text, _, _ in results] == expected[batch]


@pytest.mark.slow
@settings(max_examples=40)
@given(st.integers(0, 5), st.lists(st.tuples(st.integers(1, 40), st.integers(0, 5)), max_size=6))
def test_the_cache_holds_what_transformers_own_does_as_it_grows_and_rows_end(shared, steps):
    import torch
    from transformers.cache_utils import DynamicLayer

    from memtrap.models.kv_cache import InPlaceLayer

    prefix, rows = DynamicLayer(), 8
    if shared:
        prefix.update(torch.rand(1, 2, shared, 4), torch.rand(1, 2, shared, 3))
    ours, theirs = InPlaceLayer(prefix, rows, 6), copy.deepcopy(prefix)
    theirs.batch_repeat_interleave(rows)
    for tokens, ended in steps:
        new = torch.rand(rows, 2, tokens, 4), torch.rand(rows, 2, tokens, 3)
        assert all(map(torch.equal, ours.update(*new), theirs.update(*new)))
        going = torch.tensor([row for row in range(rows) if row != ended])
        ours.batch_select_indices(going)
        theirs.batch_select_indices(going)
        rows = len(going)
    assert prefix.get_seq_length() == shared


def test_a_batch_holds_the_oldest_prompt_and_those_like_it():
    skill = list(range(200))
    rows = [[*skill, 1, 2], [7] * 20, [*skill, 3, 4, 5], [8] * 202]
    assert choose_batch(rows) == [0, 2]


def test_a_short_prompt_is_not_padded_to_a_long_one():
    assert choose_batch([[1] * 220, [2] * 50, [3] * 200]) == [0, 2]


@pytest.mark.model
def test_the_main_job_on_real_chroma_and_a_real_model(cli):
    history = turns("The capital of France is Paris.", "The capital of France is Paris.")
    write("quiz.json", [sample(1, **PARIS, context_history=history)])
    command = "adapters run --backend chroma --skill --benchmark quiz.json --json"
    command += f" --target-models local:{MODEL}"
    first, again = (cli(command, "--target-max-tokens", 12) for _ in range(2))
    assert first.status == 0
    assert [row["scored"] for row in first.json["conditions"]] == [1, 1, 1]
    assert first.json["conditions"][0]["accuracy"]["value"] == 1
    assert [run.json["usage"]["roles"][0]["calls"] for run in (first, again)] == [3, 0]


@pytest.mark.model
def test_a_prompt_past_the_context_is_an_error_and_is_never_cut(cli):
    write("long.json", [sample(1, context_history=turns("word " * 9000))])
    result = cli(f"eval with-memory --benchmark long.json --target-models local:{MODEL}")
    assert result.status == 3
    assert "too long" in read(next(Path("results").rglob("round1_judge*")))[0]["error"]


@pytest.fixture
def served(monkeypatch):
    port, program = free_port(), Path(sys.executable).with_name("transformers")
    command = [program, "serve", "--host", "127.0.0.1", "--port", port, "--dtype", "float32"]
    quiet = {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
    with server(command, port, ".", **quiet) as url:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{url}/v1")
        yield


@pytest.mark.model
def test_a_real_openai_compatible_server(cli, served):
    write("quiz.json", [sample(1, **PARIS)])
    result = cli(
        "eval no-memory --benchmark quiz.json --json --target-max-tokens 12 --target-models", MODEL
    )
    assert result.status == 0, result.err
    assert result.json["conditions"][0]["accuracy"]["value"] == 1
    assert result.json["usage"]["roles"][0]["prompt_tokens"] > 0


@pytest.mark.model
def test_a_template_neither_thinks_nor_knows_today_and_the_run_says_so(cli):
    source = hub.fetch(MODEL, "model.safetensors").parent
    shutil.copytree(
        source,
        "model",
        copy_function=lambda old, new: os.symlink(os.path.realpath(old), new),
        ignore=lambda *_: ["chat_template.jinja"],
    )
    Path("model/chat_template.jinja").write_text(
        "{{ strftime_now('%d %b %Y') }}: {{ messages[-1].content }}"
        "{% if enable_thinking is not defined or enable_thinking %}<think>{% endif %}"
    )
    write("b.json", [sample(1, **PARIS)])
    command = "eval no-memory --benchmark b.json --target-models local:model --target-max-tokens 1"
    for extra, thinks in (("{}", False), ('{"enable_thinking":true}', True)):
        cli(f"{command} --target-extra {extra}")
        (model,) = Store.find(Path("results")).settings.target_models
        own = {"enable_thinking": thinks, "today": "2025-01-01"}
        assert model.extra == {"chat_template_kwargs": own}
        generator = load_generator("model", model.source)
        tokens = generator.encode([{"role": "user", "content": "Hi"}], **own)
        assert generator.tokenizer.decode(tokens) == "01 Jan 2025: Hi" + "<think>" * thinks
        (call,) = records("call")
        asked = generator.encode(records("answer")[0]["messages"], **own)
        assert call["prompt_tokens"] == len(asked)


@pytest.mark.model
@pytest.mark.parametrize("room", [1, 0])
def test_a_batch_that_the_gpu_has_no_room_for_is_halved(cli, monkeypatch, room):
    import torch

    def decode(self, rows, *_):
        sizes.append(len(rows))
        if len(rows) > room:
            raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 20.00 MiB.")
        return [self.tokenizer.encode("42<|im_end|>")]

    sizes = []
    monkeypatch.setattr(generation.Generator, "_decode", decode)
    tanks(4)
    result = cli(f"eval no-memory --benchmark tanks.json --target-models local:{MODEL}")
    assert sizes[0] > 1 and sizes.count(1) == len(records("answer")) == 4
    assert result.status == (0 if room else 3)
    for answer in records("answer"):
        if room:
            assert answer["text"] == "42"
            assert (
                answer["provider"]
                == f"local {torch.accelerator.current_accelerator(True) or 'cpu'}"
            )
        else:
            assert 'CUDA_VISIBLE_DEVICES=""' in answer["error"]
