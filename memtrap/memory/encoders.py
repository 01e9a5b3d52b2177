"""The two ways to turn text into vectors: MiniLM on onnxruntime, or any sentence-transformer."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from memtrap import hub
from memtrap.memory.contract import DEFAULT_EMBEDDER

Vectors = NDArray[np.float32]

# The same weights as the default embedder, exported to ONNX in fp32.
_ONNX_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_ONNX_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_MINILM_NAMES = (DEFAULT_EMBEDDER, "all-MiniLM-L6-v2")
_TOKENS_A_BATCH = 768


class Encoder(Protocol):
    # Tokens of text that fit, special tokens and any prefix aside.
    limit: int

    def token_starts(self, text: str) -> list[int]: ...

    def encode(self, texts: Sequence[str], query: bool) -> Vectors: ...


def _batches_by_length(lengths: Sequence[int]) -> Iterator[list[int]]:
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and lengths[index] * (len(batch) + 1) > _TOKENS_A_BATCH:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


class MiniLM:
    limit = 254

    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        self._tokenizer = Tokenizer.from_file(
            str(hub.fetch(_ONNX_REPOSITORY, "tokenizer.json", _ONNX_REVISION))
        )
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        options = onnxruntime.SessionOptions()
        # Spinning threads would take the cores that backends need.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        if hasattr(os, "sched_getaffinity"):
            options.intra_op_num_threads = len(os.sched_getaffinity(0))
        wanted = ("CUDAExecutionProvider", "CPUExecutionProvider")
        self._session = onnxruntime.InferenceSession(
            str(hub.fetch(_ONNX_REPOSITORY, "onnx/model.onnx", _ONNX_REVISION)),
            options,
            providers=[name for name in wanted if name in onnxruntime.get_available_providers()],
        )

    def token_starts(self, text: str) -> list[int]:
        return [a for a, _ in self._tokenizer.encode(text, add_special_tokens=False).offsets]

    def _encode_batch(self, rows: Sequence[list[int]]) -> Vectors:
        ids = np.zeros((len(rows), max(map(len, rows))), np.int64)
        mask = np.zeros_like(ids)
        for number, row in enumerate(rows):
            ids[number, : len(row)], mask[number, : len(row)] = row, 1
        feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        hidden = self._session.run(None, feed)[0]
        sums: Vectors = np.einsum("btd,bt->bd", hidden, mask.astype(np.float32))
        return sums

    def encode(self, texts: Sequence[str], query: bool) -> Vectors:
        rows = [encoding.ids for encoding in self._tokenizer.encode_batch_fast(list(texts))]
        vectors = np.empty((len(rows), 384), np.float32)
        for batch in _batches_by_length([len(row) for row in rows]):
            vectors[batch] = self._encode_batch([rows[index] for index in batch])
        return vectors


class SentenceTransformerEncoder:
    def __init__(self, name: str) -> None:
        from sentence_transformers import SentenceTransformer
        from transformers.utils import logging

        logging.disable_progress_bar()
        logging.set_verbosity_error()
        try:
            self._model: Any = SentenceTransformer(os.path.expanduser(name))
        except Exception as error:
            raise hub.unloadable(name, error) from None
        prompts = self._model.prompts or {}
        self._query = prompts.get("query") or ""
        self._passage = prompts.get("document") or prompts.get("passage") or ""
        if not self._query and "e5-" in name.lower() and "instruct" not in name.lower():
            # E5 was trained with these, but its configuration does not say so.
            self._query, self._passage = "query: ", "passage: "
        prefix = max(len(self.token_starts(self._query)), len(self.token_starts(self._passage)))
        self.limit = int(min(self._model.max_seq_length or 512, 32768)) - 2 - prefix

    def token_starts(self, text: str) -> list[int]:
        tokens = self._model.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
        return [start for start, _ in tokens["offset_mapping"]]

    def encode(self, texts: Sequence[str], query: bool) -> Vectors:
        prompt = self._query if query else self._passage
        vectors = self._model.encode(list(texts), prompt=prompt, show_progress_bar=False)
        return np.asarray(vectors, np.float32)


def identity(name: str) -> str:
    """Names the weights, for the cache and the manifest."""
    if name in _MINILM_NAMES:
        return f"{_ONNX_REPOSITORY}@{_ONNX_REVISION}"
    short = "/" not in name and not os.path.isdir(name)
    return f"{name}@{hub.weights_revision(f'sentence-transformers/{name}' if short else name)}"


def is_symmetric(name: str) -> bool:
    """Whether a query and a passage of the same words are known to get the same vector."""
    return name in _MINILM_NAMES


@cache
def load(name: str, weights: str) -> Encoder:
    """One model per process; `weights` only keeps a changed folder from being served stale."""
    return MiniLM() if name in _MINILM_NAMES else SentenceTransformerEncoder(name)
