"""The two ways to turn text into vectors: MiniLM on onnxruntime, or any sentence-transformer."""

import os
import platform
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from memtrap.base import gpu, hub
from memtrap.base.errors import InputError
from memtrap.embedding import DEFAULT_EMBEDDER
from memtrap.embedding.sentence_transformer import SentenceTransformerEncoder

Vectors = NDArray[np.float32]

# The same weights as the default embedder, exported to ONNX in fp32.
_ONNX_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_ONNX_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_TORCH_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_MINILM_NAMES = (DEFAULT_EMBEDDER, "all-MiniLM-L6-v2")
_TOKENS_A_CPU_BATCH, _TOKENS_A_GPU_BATCH = 512, 32768
# Token ids, in rows of one length, to the last layer's states.
_Network = Callable[[NDArray[np.int64]], Vectors]


class Route(Protocol):
    """How a model reads queries, or documents."""

    # Tokens of text that fit, special tokens and any prefix aside.
    limit: int

    def token_starts(self, text: str) -> list[int]: ...


class Encoder(Protocol):
    def route(self, query: bool) -> Route: ...

    def encode(self, texts: Sequence[str], query: bool) -> Vectors: ...


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def accelerator() -> str | None:
    """The device that torch offers. Torch is imported only where there is a sign of one."""
    apple = sys.platform == "darwin" and platform.machine() == "arm64"
    nvidia = os.path.exists("/dev/nvidiactl") or shutil.which("nvidia-smi")
    if not apple and not (nvidia and os.environ.get("CUDA_VISIBLE_DEVICES") != ""):
        return None
    if not (find_spec("torch") and find_spec("transformers")):
        return None
    import torch

    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else None


def _batches_of_one_length(lengths: Sequence[int], tokens: int) -> Iterator[list[int]]:
    """Without padding no work is wasted, and a text's vector does not depend on its batch."""
    longest_first = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    for length, group in groupby(longest_first, lengths.__getitem__):
        indexes, size = list(group), max(1, tokens // length)
        yield from (indexes[start : start + size] for start in range(0, len(indexes), size))


def _on_onnxruntime() -> _Network:
    # Only this stops its uploads, and only before the import. The call below is for Windows.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    # A batch to each core is faster than all cores on one batch.
    options.intra_op_num_threads = 1
    path = hub.fetch(_ONNX_REPOSITORY, "onnx/model.onnx", _ONNX_REVISION)
    session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])

    def run(ids: NDArray[np.int64]) -> Vectors:
        rest = {"attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states: Vectors = session.run(None, {"input_ids": ids, **rest})[0]
        return states

    return run


def _on_torch(device: str) -> _Network:
    import torch
    from transformers import AutoModel
    from transformers.utils import logging

    logging.disable_progress_bar()
    try:
        model = AutoModel.from_pretrained(
            DEFAULT_EMBEDDER, revision=_TORCH_REVISION, dtype=torch.float32
        )
    except Exception as error:
        raise hub.unloadable(DEFAULT_EMBEDDER, error) from None
    with gpu.computing(DEFAULT_EMBEDDER):
        model.to(device)

    def run(ids: NDArray[np.int64]) -> Vectors:
        with gpu.computing(DEFAULT_EMBEDDER), torch.inference_mode():
            states = model(input_ids=torch.from_numpy(ids).to(device)).last_hidden_state
        return np.asarray(states.cpu().numpy(), np.float32)

    return run


class MiniLM:
    limit = 254

    def __init__(self) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(
            str(hub.fetch(_ONNX_REPOSITORY, "tokenizer.json", _ONNX_REVISION))
        )
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()

    @cached_property
    def _engine(self) -> tuple[_Network, int, ThreadPoolExecutor]:
        """Loaded late: with a warm cache, only the tokenizer is needed."""
        if device := accelerator():
            return _on_torch(device), _TOKENS_A_GPU_BATCH, ThreadPoolExecutor(1, "memtrap-embed")
        # Ray sets this to a worker's share of its node.
        allowed = os.environ.get("OMP_NUM_THREADS", "")
        threads = (allowed.isdecimal() and int(allowed)) or usable_cores()
        return _on_onnxruntime(), _TOKENS_A_CPU_BATCH, ThreadPoolExecutor(threads, "memtrap-embed")

    def route(self, query: bool) -> Route:
        return self

    def token_starts(self, text: str) -> list[int]:
        return [a for a, _ in self._tokenizer.encode(text, add_special_tokens=False).offsets]

    def encode(self, texts: Sequence[str], query: bool) -> Vectors:
        network, tokens, threads = self._engine
        rows = [encoding.ids for encoding in self._tokenizer.encode_batch_fast(list(texts))]
        vectors = np.empty((len(rows), 384), np.float32)

        def fill(batch: list[int]) -> None:
            vectors[batch] = network(np.array([rows[i] for i in batch], np.int64)).sum(axis=1)

        list(threads.map(fill, _batches_of_one_length([len(row) for row in rows], tokens)))
        return vectors


def _snapshot(name: str) -> Path:
    repository = name if "/" in name else f"sentence-transformers/{name}"
    try:
        return hub.fetch(repository, "config.json").parent
    except InputError:
        # Static and routed models have no config.json at their root.
        return hub.fetch(repository, "modules.json").parent


def identity(name: str) -> str:
    """Names the weights, for the cache and the manifest."""
    if name in _MINILM_NAMES:
        return f"{_ONNX_REPOSITORY}@{_ONNX_REVISION}"
    is_folder = Path(name).expanduser().is_dir()
    return f"{name}@{hub.weights_revision(name) if is_folder else _snapshot(name).name}"


def is_saved_in_half_precision(name: str) -> bool:
    folder = Path(name).expanduser()
    configs = (folder if folder.is_dir() else _snapshot(name)).rglob("config.json")
    return any(re.search(rb'dtype":\s*"b?float16', config.read_bytes()) for config in configs)


def is_symmetric(name: str) -> bool:
    """Whether a query and a passage of the same words are known to get the same vector."""
    return name in _MINILM_NAMES


@cache
def load(name: str, weights: str) -> Encoder:
    """One model per process; `weights` only keeps a changed folder from being served stale."""
    if name in _MINILM_NAMES:
        return MiniLM()
    with gpu.computing(name):
        return SentenceTransformerEncoder(name)
