"""The cache in front of an encoder, with a stand-in that needs no model."""

from types import SimpleNamespace

import numpy as np

from memtrap.base.cache import Cache
from memtrap.embedding import DEFAULT_EMBEDDER, encoders
from memtrap.embedding.embedder import Embedders


def test_each_text_is_encoded_once_and_gets_a_unit_vector(monkeypatch):
    vectors, encoded = {"a": [3, 4], "b": [0, 2], "c": [-5, 0]}, []

    def encode(texts, query):
        encoded.extend(texts)
        return np.array([vectors[text] for text in texts], np.float32)

    monkeypatch.setattr(encoders, "load", lambda *_: SimpleNamespace(encode=encode))
    embedder = Embedders(Cache(None))[DEFAULT_EMBEDDER]
    np.testing.assert_allclose(embedder.embed(["a", "b", "a"]), [[0.6, 0.8], [0, 1], [0.6, 0.8]])
    np.testing.assert_allclose(embedder.embed(["c", "b"]), [[-1, 0], [0, 1]])
    assert encoded == ["a", "b", "c"]
