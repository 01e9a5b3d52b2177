"""Chroma, embedded or on a server."""

import contextlib
import threading
from array import array
from collections.abc import Mapping
from typing import Any

from memtrap import Context, Memory, Traits, Turn

from ._servers import checked_url
from ._units import best_units, checked_unit, unit_texts, units

_LARGEST_BATCH = 5000
# Chroma's default looks at 100 candidates, so a longer history's top k would vary from run to run.
_INDEX = {"hnsw:space": "cosine", "hnsw:search_ef": 20_000}
# Each deleted collection leaks about 2.6 MB until its embedded client is closed.
_COLLECTIONS_A_CLIENT = 20


class _Clients:
    """One client per address and process, renewed when it is worn and nobody is using it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._clients: dict[str | None, Any] = {}
        self._users = self._served = 0

    @staticmethod
    def _connect(url: str | None) -> Any:
        import chromadb

        settings = chromadb.Settings(anonymized_telemetry=False)
        if url is None:
            return chromadb.EphemeralClient(settings)
        parts = checked_url(url)
        port = parts.port or (443 if parts.scheme == "https" else 80)
        return chromadb.HttpClient(url, port, ssl=parts.scheme == "https", settings=settings)

    def take(self, url: str | None) -> Any:
        with self._lock:
            if url not in self._clients:
                self._clients[url] = self._connect(url)
            self._users += 1
            self._served += 1
            return self._clients[url]

    def give_back(self) -> None:
        with self._lock:
            self._users -= 1
            if not self._users and self._served >= _COLLECTIONS_A_CLIENT and None in self._clients:
                self._clients.pop(None).close()
                self._served = 0


_CLIENTS = _Clients()


class Chroma:
    """Vector search in Chroma: a collection per history, cosine distance."""

    public_options = ("url",)
    traits = Traits(concurrency=64, metered=True, uses_model=False)
    texts_to_embed = staticmethod(unit_texts)

    def __init__(self, context: Context, unit: str = "turn", url: str | None = None) -> None:
        self._context, self._unit = context, checked_unit(unit)
        self._stored: list[Memory] = []
        self._unit_of_piece: list[int] = []
        self._collection: Any = None
        # A server is tried at once, so that a wrong address is found before the run.
        self._client: Any = None if url is None else _CLIENTS.take(url)
        self.leftovers = None if url is None else context.namespace

    @staticmethod
    def clean_up(leftovers: str, options: Mapping[str, Any]) -> None:
        """Drop the collection of an instance that could not close."""
        from chromadb.errors import NotFoundError

        client = _CLIENTS.take(options["url"])
        try:
            with contextlib.suppress(NotFoundError):
                client.delete_collection(leftovers)
        finally:
            _CLIENTS.give_back()

    def ingest(self, turns: list[Turn]) -> None:
        new = units(turns, self._unit)
        if not new:
            return
        if self._collection is None:
            self._client = self._client or _CLIENTS.take(None)
            self._collection = self._client.create_collection(
                self._context.namespace, embedding_function=None, metadata=_INDEX
            )
        first, pieces = len(self._unit_of_piece), []
        for memory, parts in zip(
            new, self._context.embedder.split([m.text for m in new]), strict=True
        ):
            self._unit_of_piece += [len(self._stored)] * len(parts)
            self._stored.append(memory)
            pieces += parts
        for start in range(0, len(pieces), _LARGEST_BATCH):
            batch = pieces[start : start + _LARGEST_BATCH]
            self._collection.add(
                ids=[str(first + start + offset) for offset in range(len(batch))],
                embeddings=self._context.embedder.embed(batch),
            )

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if self._collection is None or k < 1:
            return []
        # Several hits may be pieces of one unit, and a few more settle ties at the edge.
        pieces = len(self._unit_of_piece)
        found = self._collection.query(
            self._context.embedder.embed([query], query=True),
            n_results=min(pieces, k + 4 + pieces - len(self._stored)),
            include=["distances"],
        )
        # A server sends each float32 as its shortest decimal; this gives the same bits back.
        hits = zip(found["ids"][0], array("f", found["distances"][0]), strict=True)
        return best_units(self._stored, [(self._unit_of_piece[int(i)], 1 - d) for i, d in hits], k)

    def close(self) -> None:
        client, collection = self._client, self._collection
        self._client = self._collection = None
        try:
            if collection is not None:
                client.delete_collection(collection.name)
        finally:
            if client is not None:
                _CLIENTS.give_back()
