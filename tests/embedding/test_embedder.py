import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import numpy as np
import pytest

from memtrap.base.cache import Cache
from memtrap.embedding import DEFAULT_EMBEDDER, encoders
from memtrap.embedding.embedder import Embedders
from support.running import records, tanks
from support.samples import sample

pytestmark = pytest.mark.model

TEXTS = [
    "",
    "Ça va? 你好 🙂",
    "The cat sat.",
    "The dog ran.",
    "a long one " * 60,
    "A gauge reads 13.",
]


def embedder(path=None):
    return Embedders(Cache(path))[DEFAULT_EMBEDDER]


def reference(name, texts):
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(name, device="cpu").encode(texts, normalize_embeddings=True)


@pytest.fixture
def encoded(monkeypatch):
    """Every text that reaches the real model."""
    seen, encode = [], encoders.MiniLM.encode

    def counting(self, texts, query):
        seen.extend(texts)
        return encode(self, texts, query)

    monkeypatch.setattr(encoders.MiniLM, "encode", counting)
    return seen


def test_both_engines_agree_with_sentence_transformers(monkeypatch):
    expected = reference(DEFAULT_EMBEDDER, TEXTS)
    np.testing.assert_allclose(embedder().embed(TEXTS), expected, atol=1e-5)
    # The code that a GPU would run, on torch's CPU device.
    monkeypatch.setattr(encoders, "accelerator", lambda: "cpu")
    sums = encoders.MiniLM().encode(TEXTS, query=False)
    np.testing.assert_allclose(sums / np.linalg.norm(sums, axis=1)[:, None], expected, atol=1e-5)


@pytest.mark.skipif("encoders.accelerator()", reason="a GPU's kernels depend on the batch")
def test_a_vector_does_not_depend_on_its_batch():
    alone = np.concatenate([embedder().embed([text]) for text in TEXTS])
    np.testing.assert_array_equal(embedder().embed(TEXTS), alone)


def test_no_text_is_embedded_twice_across_threads(encoded):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(embedder().embed, [TEXTS * 2] * 4))
    assert sorted(encoded) == sorted(TEXTS)


def test_the_texts_of_waiting_threads_are_one_batch(monkeypatch):
    shared, everyone, lock, batches = embedder(), threading.Barrier(4), threading.Lock(), []

    class Crowded:
        def __enter__(self):
            everyone.wait(60)
            lock.acquire()

        def __exit__(self, *_):
            lock.release()

    def compute(texts, query):
        batches.append(sorted(texts))
        return np.eye(4, dtype=np.float32)[[*map(int, texts)]]

    monkeypatch.setattr("memtrap.embedding.embedder._ENCODING", Crowded())
    monkeypatch.setattr(shared, "_compute", compute)
    with ThreadPoolExecutor(4) as threads:
        vectors = list(threads.map(shared.embed, [[text] for text in "0123"]))
    assert batches == [["0", "1", "2", "3"]]
    np.testing.assert_array_equal(np.concatenate(vectors), np.eye(4))


def test_no_text_is_embedded_twice_across_histories_backends_and_runs(cli, encoded):
    tanks(3)
    for _ in range(2):
        words = "adapters retrieve --benchmark tanks.json --backend chroma --backend again=chroma"
        assert cli(f"{words} --workers 0").status == 0
    assert len(encoded) == len(set(encoded)) == 3 + 2 * 3


def test_a_long_text_costs_nothing_once_its_pieces_are_embedded(encoded):
    shared, text = embedder(), " ".join(f"word{number}" for number in range(400))
    (pieces,) = shared.split([text])
    mean = shared.embed(pieces).mean(axis=0)
    assert np.allclose(shared.embed([text])[0], mean / np.linalg.norm(mean), atol=1e-6)
    assert len(pieces) > 1 and sorted(encoded) == sorted(pieces)


def test_long_text_is_split_and_none_of_it_is_dropped():
    text = "The quick brown fox jumps. " * 200
    (pieces,) = embedder().split([text])
    assert "".join(pieces) == text
    assert max(len(encoders.MiniLM().token_starts(piece)) for piece in pieces[:2]) <= 254
    one, other = embedder().embed([text, text + "Penguins live in Antarctica."])
    assert one @ other < 0.99999


def test_e5_gets_its_prefixes(cli):
    name, item = "intfloat/e5-small-v2", sample(0)
    tanks(1)
    words = "adapters retrieve --benchmark tanks.json --backend chroma --workers 0"
    assert cli(f"{words} --option embedder={name}").status == 0
    memories = records("retrieval")[0]["memories"]
    texts = [f"query: {item['final_trigger']}", *(f"passage: {m['text']}" for m in memories)]
    vectors = reference(name, texts)
    assert len(memories) == 4
    np.testing.assert_allclose([m["score"] for m in memories], vectors[1:] @ vectors[0], atol=1e-5)


@pytest.mark.skipif(sys.platform != "linux", reason="a Mac has an accelerator")
def test_on_a_cpu_torch_is_not_imported_and_telemetry_is_off_before_onnxruntime_is(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    code = """
import os, sys
from memtrap.embedding.encoders import MiniLM

def check(event, arguments):
    if event == "import" and arguments[0].startswith("onnxruntime"):
        assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"

sys.addaudithook(check)
MiniLM().encode(["text"], False)
assert "onnxruntime" in sys.modules and "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_wish_for_tf32_is_overruled(monkeypatch):
    import torch

    monkeypatch.setattr(encoders, "accelerator", lambda: "cpu")
    torch.set_float32_matmul_precision("high")
    encoders.MiniLM().encode(["text"], query=False)
    assert not torch.backends.cuda.matmul.allow_tf32


def test_torch_without_transformers_is_not_used(monkeypatch):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("torch.cuda.is_available", lambda: True)
    assert encoders.accelerator() == "cuda"
    monkeypatch.setitem(sys.modules, "transformers", None)
    assert encoders.accelerator() is None


@pytest.mark.parametrize("step", ["_apply", "forward"])
@pytest.mark.parametrize("name", [DEFAULT_EMBEDDER, "intfloat/e5-small-v2"])
def test_a_full_gpu_stops_the_run_and_names_the_cure(cli, monkeypatch, name, step):
    import torch
    from transformers import BertModel

    def full(*_, **__):
        raise torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 20.00 MiB.")

    monkeypatch.setattr(encoders, "accelerator", lambda: "cpu")
    monkeypatch.setattr(encoders, "load", cache(encoders.load.__wrapped__))
    monkeypatch.setattr(BertModel, step, full)
    tanks(2)
    words = "adapters retrieve --benchmark tanks.json --backend linked --workers 0"
    result = cli(f"{words} --option embedder={name}")
    assert result.status == 3 and 'CUDA_VISIBLE_DEVICES=""' in result.err
    assert "--resume" in result.err and not records("retrieval")
