"""LangGraph's long-term memory store."""

import pkgutil
from typing import Any

from memtrap import Context, InputError, Memory, Traits, Turn

from ._units import best_units, checked_unit, unit_texts, units

_IN_MEMORY = "langgraph.store.memory:InMemoryStore"


def _store_factory(name: str) -> Any:
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        cure = (
            'Install the extra from memtrap\'s folder: pip install ".[langgraph]".'
            if name == _IN_MEMORY
            else "Write it as module:function."
        )
        raise InputError(f"The LangGraph store {name} does not import: {error}. {cure}") from None


class LangGraphStore:
    """Semantic search in a LangGraph store, by default its InMemoryStore."""

    public_options = ("store",)
    texts_to_embed = staticmethod(unit_texts)

    def __init__(self, context: Context, unit: str = "turn", store: str = _IN_MEMORY) -> None:
        self._embedder, self._unit = context.embedder, checked_unit(unit)
        self._new_store = _store_factory(store)
        self._namespace = ("memtrap", context.namespace)
        self._store: Any = None
        self._stored: list[Memory] = []
        self._unit_of_piece: list[int] = []
        self._vectors: dict[str, list[float]] = {}
        self.traits = Traits(concurrency=64, metered=True, uses_model=False)

    def _prepare(self, texts: list[str], *, query: bool = False) -> None:
        """A store asks for vectors one by one, and does not say which are queries."""
        vectors = self._embedder.embed(texts, query=query).tolist()
        self._vectors = dict(zip(texts, vectors, strict=True))

    def _embed(self, texts: list[str]) -> list[list[float]]:
        return [self._vectors[text] for text in texts]

    def ingest(self, turns: list[Turn]) -> None:
        new = units(turns, self._unit)
        if not new:
            return
        split = self._embedder.split([memory.text for memory in new])
        pieces = [(n, piece) for n, parts in enumerate(split, len(self._stored)) for piece in parts]
        self._prepare([piece for _, piece in pieces])
        if self._store is None:
            dims = len(self._vectors[pieces[0][1]])
            index = {"dims": dims, "embed": self._embed, "fields": ["text"]}
            self._store = self._new_store(index=index)
        # Not one batch: InMemoryStore raises when a batch holds the same text twice.
        for number, piece in pieces:
            self._store.put(self._namespace, str(len(self._unit_of_piece)), {"text": piece})
            self._unit_of_piece.append(number)
        self._stored += new

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not self._stored or not query.strip():
            return []
        self._prepare([query], query=True)
        # Several hits may be pieces of one unit.
        limit = k + len(self._unit_of_piece) - len(self._stored)
        found = self._store.search(self._namespace, query=query, limit=limit)
        if any(item.score is None for item in found):
            raise ValueError("the store did not search by meaning; build it with the given index")
        hits = [(self._unit_of_piece[int(item.key)], item.score) for item in found]
        return best_units(self._stored, hits, k)

    def close(self) -> None:
        for key in range(len(self._unit_of_piece)):
            self._store.delete(self._namespace, str(key))
        self._stored, self._unit_of_piece = [], []
