"""The shared embedder: it splits long text, and embeds no text twice."""

import asyncio
import hashlib
import threading
from collections.abc import Sequence
from typing import Any

import numpy as np

from memtrap.base.cache import Cache
from memtrap.base.text import well_formed
from memtrap.embedding import encoders
from memtrap.embedding.encoders import Encoder, Route, Vectors

# Tokenizers are not thread-safe, and one encoder already uses every core.
_ENCODING = threading.RLock()
# What a backend may ask of `Embedders.serve`.
SERVICES = ("embed", "split")


def _unit(vectors: Vectors) -> Vectors:
    lengths = np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return np.asarray(vectors / lengths, np.float32)


class CachedEmbedder:
    def __init__(self, name: str, cache: Cache) -> None:
        self._name, self._cache = name, cache
        self.identity = encoders.identity(name)
        self._symmetric = encoders.is_symmetric(name)
        self._routes: dict[bool, Route] = {}
        # The texts, by key, of the threads that wait for the encoder.
        self._waiting: dict[str, str] = {}
        self._key = self.identity
        if not self._symmetric:
            # Vectors that were cached without regard to routes or precision are not served.
            self._key += "\0routed" + "\0float32" * encoders.is_saved_in_half_precision(name)

    def _encoder(self) -> Encoder:
        with _ENCODING:
            return encoders.load(self._name, self.identity)

    def _route(self, query: bool) -> Route:
        # Without the lock: a route's tokenizer is its own, so it need not wait for a batch to end.
        if query not in self._routes:
            self._routes[query] = self._encoder().route(query)
        return self._routes[query]

    def _pieces(self, text: str, query: bool) -> list[str]:
        limit = encoders.MiniLM.limit if self._symmetric else self._route(query).limit
        if len(text.encode()) < limit:
            return [text]
        starts = self._route(query).token_starts(text)
        if len(starts) <= limit:
            return [text]
        # Short of the limit, since a word cut in two may take more tokens than it did whole.
        step = max(1, limit // 2, limit - 16)
        cuts = [0]
        for start in starts[step::step]:
            space = text.rfind(" ", max(cuts[-1] + 1, start - 12), start + 1)
            cuts.append(space if space > 0 else start)
        pieces = [text[a:b] for a, b in zip(cuts, [*cuts[1:], len(text)], strict=True) if a < b]
        if len(pieces) == 1:
            return pieces
        return [part for piece in pieces for part in self._pieces(piece, query)]

    def split(self, texts: Sequence[str]) -> list[list[str]]:
        return [self._pieces(well_formed(text), query=False) for text in texts]

    def _compute(self, texts: Sequence[str], query: bool) -> Vectors:
        pieces = [self._pieces(text, query) for text in texts]
        flat = [piece for parts in pieces for piece in parts]
        if len(flat) == len(texts):
            vectors = _unit(self._encoder().encode(flat, query))
        else:
            # Through the cache, since a backend often embeds both a long text and its pieces.
            vectors = self.embed(flat, query=query)
        starts = np.cumsum([0, *(len(parts) for parts in pieces[:-1])])
        return _unit(np.add.reduceat(vectors, starts))

    def _stored(self, keys: Sequence[str]) -> dict[str, bytes]:
        """A whole vector has unit length, or for a text without tokens, none."""

        def is_sound(value: bytes) -> bool:
            vector = np.frombuffer(value[: len(value) // 4 * 4], np.float32)
            with np.errstate(all="ignore"):
                length = vector @ vector
            return len(value) == vector.nbytes > 0 and bool(not length or abs(length - 1) < 1e-5)

        found = self._cache.get(keys)
        if damaged := {key for key, value in found.items() if not is_sound(value)}:
            self._cache.discard(list(damaged))
        return {key: value for key, value in found.items() if key not in damaged}

    def _make(self, missing: dict[str, str], query: bool) -> dict[str, bytes]:
        """Embeds the waiting threads' texts too, since one short text keeps only one core busy."""
        # Another model's vectors may depend on their batch, which must not be left to chance.
        if self._symmetric:
            self._waiting.update(missing)
        with _ENCODING:
            wanted = missing | dict(self._waiting.popitem() for _ in range(len(self._waiting)))
            # Another thread may have embedded them while this one waited.
            found = self._cache.get(list(wanted))
            if wanted := {key: text for key, text in wanted.items() if key not in found}:
                vectors = self._compute(list(wanted.values()), query)
                fresh = {key: row.tobytes() for key, row in zip(wanted, vectors, strict=True)}
                self._cache.put(fresh)
                found |= fresh
        return found

    def embed(self, texts: Sequence[str], *, query: bool = False) -> Vectors:
        if isinstance(texts, str):
            raise TypeError("embed takes a list of texts; write embed([text])")
        if not texts:
            return np.empty((0, 0), np.float32)
        query = query and not self._symmetric
        prefix = f"{self._key}\0{query}\0"
        texts = [well_formed(text) for text in texts]
        keys = [hashlib.sha256((prefix + text).encode()).hexdigest()[:32] for text in texts]
        found = self._stored(keys)
        if missing := {k: text for k, text in zip(keys, texts, strict=True) if k not in found}:
            found |= self._make(missing, query)
        joined = bytearray().join(found[key] for key in keys)
        return np.frombuffer(joined, np.float32).reshape(len(keys), -1)


class Embedders:
    """The embedders of one run, by name."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._embedders: dict[str, CachedEmbedder] = {}

    def __getitem__(self, name: str) -> CachedEmbedder:
        if name not in self._embedders:
            self._embedders[name] = CachedEmbedder(name, self._cache)
        return self._embedders[name]

    async def serve(
        self, service: str, name: str, texts: Sequence[str], query: bool = False
    ) -> Any:
        if service == "split":
            return await asyncio.to_thread(self[name].split, texts)
        return await asyncio.to_thread(self[name].embed, texts, query=query)
