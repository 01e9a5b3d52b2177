"""The mem0ai library: extraction with a memory model, or its verbatim mode without one."""

from __future__ import annotations

from importlib.util import find_spec
from itertools import groupby
from typing import Any

from memtrap import Context, Memory, Traits, Turn

from ._mem0_parts import Embedding, Extraction, build_memory
from ._units import best_units, checked_choice, checked_unit, unit_texts, units

# Undated histories need some date in Mem0's prompt, and today's would defeat the cache.
_FIXED_DATE = "2025-01-01"
_VERBATIM = (
    "mem0 runs in verbatim mode: it stores turns as they are and extracts nothing. "
    "Name a --memory-model to measure what people mean by Mem0."
)


class Mem0:
    """Mem0 on Qdrant. It extracts facts with --memory-model, else stores turns verbatim."""

    texts_to_embed = staticmethod(unit_texts)

    def __init__(
        self, context: Context, unit: str = "turn", add: str = "block", threshold: float = 0.1
    ) -> None:
        self._context, self._unit = context, checked_unit(unit)
        self._add = checked_choice("add", add, "block", "turn")
        if not isinstance(threshold, int | float) or not 0 <= threshold <= 1:
            raise ValueError(f"threshold must be a number from 0 to 1, not {threshold!r}")
        self._threshold = threshold
        self._embedding = Embedding(context.embedder)
        self._extraction = Extraction(context.model) if context.model else None
        self._memory: Any = None
        # What each of Mem0's ids stands for: a unit, or an extracted fact.
        self._stored: list[Memory] = []
        self._number_of: dict[str, int] = {}
        self.traits = Traits(
            concurrency=64,
            metered=True,
            mode="extraction" if context.model else "verbatim",
            notice=None if context.model else _VERBATIM,
            details={
                "add": add,
                "threshold": threshold,
                "keyword_search": find_spec("fastembed") is not None,
                "entity_linking": find_spec("spacy") is not None,
            },
        )

    def _open(self) -> Any:
        if self._memory is None:
            store = {
                "collection_name": self._context.namespace,
                "embedding_model_dims": len(self._embedding.embed("dimensions")),
                "path": ":memory:",
            }
            self._memory = build_memory(
                {
                    "vector_store": {"provider": "qdrant", "config": store},
                    "history_db_path": ":memory:",
                }
            )
            self._memory.embedding_model, self._memory.llm = self._embedding, self._extraction
        return self._memory

    def _store(self, messages: list[dict[str, str]], *, infer: bool) -> list[dict[str, Any]]:
        added = self._open().add(messages, user_id=self._context.namespace, infer=infer)
        return list(added["results"])

    def _ingest_verbatim(self, turns: list[Turn]) -> None:
        new = units(turns, self._unit)
        if not new:
            return
        split = self._context.embedder.split([memory.text for memory in new])
        pieces = [(n, piece) for n, parts in enumerate(split, len(self._stored)) for piece in parts]
        self._embedding.prepare([piece for _, piece in pieces])
        # Mem0 drops other roles, and the role plays no part in its search.
        added = self._store([{"role": "user", "content": p} for _, p in pieces], infer=False)
        for (number, _), result in zip(pieces, added, strict=True):
            self._number_of[result["id"]] = number
        self._stored += new

    def _ingest_extracting(self, turns: list[Turn], extraction: Extraction) -> None:
        spoken = [turn for turn in turns if turn.content.strip()]
        for _, group in groupby(spoken, _block if self._add == "block" else lambda t: t.index):
            block = list(group)
            time = block[0].time
            extraction.date = f"{time:%Y-%m-%d}" if time else _FIXED_DATE
            messages = [{"role": turn.role, "content": turn.content} for turn in block]
            # Mem0 does not say which turns a fact came from, unless it saw only one.
            sources = [block[0].index] if len(block) == 1 else None
            for result in self._store(messages, infer=True):
                self._number_of[result["id"]] = len(self._stored)
                self._stored.append(Memory(result["memory"], sources, time=time))

    def ingest(self, turns: list[Turn]) -> None:
        if self._extraction:
            self._ingest_extracting(turns, self._extraction)
        else:
            self._ingest_verbatim(turns)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not self._stored or not query.strip() or k < 1:
            return []
        found = self._memory.search(
            query,
            # Several hits may be pieces of one unit, and a few more settle ties at the edge.
            top_k=k + 4 + len(self._number_of) - len(self._stored),
            filters={"user_id": self._context.namespace},
            threshold=self._threshold,
        )
        hits = [(self._number_of[hit["id"]], hit["score"]) for hit in found["results"]]
        return best_units(self._stored, hits, k)

    def close(self) -> None:
        memory, self._memory = self._memory, None
        if memory is not None:
            memory.vector_store.client.close()
            memory.close()


def _block(turn: Turn) -> object:
    """Turns of one day are one block, also where each has a time of its own."""
    return turn.time and turn.time.date()
