"""What only an NVIDIA GPU can show. Without one, all of it is skipped."""

import gc

import numpy as np
import pytest

from memtrap.base.cache import Cache
from memtrap.embedding import DEFAULT_EMBEDDER, encoders
from memtrap.embedding.embedder import Embedders
from memtrap.models.generation import Generator
from support.running import records
from support.samples import sample, write

pytestmark = [
    pytest.mark.model,
    pytest.mark.skipif(encoders.accelerator() != "cuda", reason="needs an NVIDIA GPU"),
]

TEXTS = ["", "Ça va? 你好 🙂", "The cat sat.", "The dog ran.", "a long one " * 60]


@pytest.fixture
def torch():
    """With TF32 on, as NVIDIA's containers have it."""
    import torch

    torch.set_float32_matmul_precision("high")
    yield torch
    torch.set_float32_matmul_precision("highest")
    torch.cuda.set_per_process_memory_fraction(1.0)


@pytest.fixture
def model(torch):
    """A small Llama with random weights. Many tokens end a reply, so rows end apart."""
    from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-360M-Instruct")
    shape = {"hidden_size": 512, "intermediate_size": 512, "num_hidden_layers": 4}
    heads = {"num_attention_heads": 8, "num_key_value_heads": 4, "max_position_embeddings": 8192}
    torch.manual_seed(0)
    # With smaller weights, every prompt would get the same reply.
    config = LlamaConfig(vocab_size=len(tokenizer), initializer_range=0.06, **shape, **heads)
    model = LlamaForCausalLM(config)
    model.generation_config.eos_token_id = list(range(2, len(tokenizer), 16))
    tokenizer.save_pretrained("model")
    model.save_pretrained("model")
    return model.cuda().eval()


def leave_free(torch, megabytes):
    gc.collect()
    torch.cuda.empty_cache()
    allowed = torch.cuda.memory_reserved() + megabytes * 2**20
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info()[1])


def test_vectors_are_the_cpus(torch):
    from sentence_transformers import SentenceTransformer

    reference = SentenceTransformer(DEFAULT_EMBEDDER, device="cpu")
    reference.save("copy", create_model_card=False)
    for name in (DEFAULT_EMBEDDER, "copy"):
        torch.set_float32_matmul_precision("high")
        vectors = Embedders(Cache(None))[name].embed(TEXTS)
        np.testing.assert_allclose(vectors, reference.encode(TEXTS), atol=2e-6)


def test_batches_shrink_to_fit_and_say_what_transformers_says_one_at_a_time(cli, torch, model):
    write("b.json", [sample(n, final_trigger="Why? " * (30 + n % 7) + str(n)) for n in range(48)])
    command = "eval no-memory --benchmark b.json --target-models local:model --no-cache"
    assert cli(command, "--target-max-tokens", 24).status == 0
    roomy, generator = records("answer"), Generator("model")
    for answer in roomy:
        row = generator.encode(answer["messages"])
        tokens = model.generate(torch.tensor([row]).cuda(), max_new_tokens=24, do_sample=False)
        text = generator.tokenizer.decode(tokens[0, len(row) :], skip_special_tokens=True)
        assert (answer["text"], answer["provider"]) == (text, "local cuda")
    assert {answer["cut_off"] for answer in roomy} == {True, False}

    leave_free(torch, 30)
    failures = torch.cuda.memory_stats()["num_ooms"]
    assert cli(command, "--target-max-tokens", 24).status == 0
    assert torch.cuda.memory_stats()["num_ooms"] > failures
    tight, roomy = ({a["sample"]: a["text"] for a in run} for run in (records("answer"), roomy))
    assert tight == roomy
