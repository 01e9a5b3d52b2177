"""The mem0ai library: extraction with a memory model, or its verbatim mode without one."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from functools import cache
from itertools import groupby
from typing import Any

from memtrap import Context, Memory, Traits, Turn

from ._batches import batches, pieces
from ._mem0_config import checked_config, for_collection, is_on_a_server
from ._mem0_hybrid import Hybrid
from ._mem0_parts import (
    ConfiguredModel,
    Embedding,
    Extraction,
    WatchedEmbedding,
    borrow_client,
    build_memory,
    configured_embedder,
    disconnect,
    drop_collection,
    give_back,
)
from ._units import best_units, checked_choice, checked_unit, unit_texts, units

# Undated histories need some date in Mem0's prompt, and today's would defeat the cache.
_FIXED_DATE = "2025-01-01"
_BYTES_A_TOKEN = 4
_VERBATIM = (
    "mem0 runs in verbatim mode: it stores turns as they are and extracts nothing. "
    "Name a --memory-model to measure what people mean by Mem0."
)
_OWN_MODEL = "mem0 extracts with the llm of its config: uncached, and at an unknown cost."
_LOCAL_EMBEDDERS = ("fastembed", "huggingface", "lmstudio", "ollama")
# The configs that this process has seen to work.
_TRIED: set[str] = set()


@cache
def _embedder_of(section: str) -> Any:
    """One for a process, since it may hold a model's weights."""
    return configured_embedder({"embedder": json.loads(section)})


def _is_metered(config: dict[str, Any]) -> bool | None:
    """None for an embedder that usually runs on the user's own machine."""
    if "llm" in config or "embedder" not in config:
        return "llm" not in config
    return None if config["embedder"].get("provider") in _LOCAL_EMBEDDERS else False


class Mem0:
    """Mem0 on Qdrant. It extracts facts with --memory-model, else stores turns verbatim."""

    public_options = ("url",)

    @staticmethod
    def texts_to_embed(turns: list[Turn], options: Mapping[str, Any]) -> list[str]:
        own = "embedder" in checked_config(None, options.get("config"))
        return [] if own else unit_texts(turns, options)

    def __init__(
        self,
        context: Context,
        unit: str = "turn",
        add: str = "block",
        threshold: float = 0.1,
        url: str | None = None,
        config: Any = None,
        keyword_search: bool | None = None,
        entity_linking: bool | None = None,
        add_tokens: int = 4000,
    ) -> None:
        self._context, self._unit = context, checked_unit(unit)
        self._add = checked_choice("add", add, "block", "turn")
        if not isinstance(threshold, int | float) or not 0 <= threshold <= 1:
            raise ValueError(f"threshold must be a number from 0 to 1, not {threshold!r}")
        if not isinstance(add_tokens, int) or add_tokens < 100:
            raise ValueError(f"add_tokens must be a whole number from 100, not {add_tokens!r}")
        self._threshold, self._add_tokens = threshold, add_tokens
        self._config = own = checked_config(url, config)
        self._embedding: Embedding | WatchedEmbedding = (
            WatchedEmbedding(_embedder_of(json.dumps(own["embedder"])))
            if "embedder" in own
            else Embedding(context.embedder)
        )
        self._extracts = "llm" in own or context.model is not None
        self._hybrid = Hybrid.chosen(
            keyword_search, entity_linking, own["vector_store"]["provider"], self._extracts
        )
        # Some stores take no hyphen in a name.
        self._collection = context.namespace.replace("-", "_")
        self.leftovers = self._collection if is_on_a_server(own) else None
        self._memory: Any = None
        # Beside a model's calls a new client costs nothing, and an entity store would copy it.
        self._borrows = not self.leftovers and not self._extracts
        # What each of Mem0's ids stands for: a unit, or an extracted fact.
        self._stored: list[Memory] = []
        self._number_of: dict[str, int] = {}
        self.traits = Traits(
            concurrency=64,
            metered=_is_metered(own),
            uses_model="llm" not in own,
            mode=f"{'extraction' if self._extracts else 'verbatim'}, {self._hybrid}",
            notice=_OWN_MODEL if "llm" in own else None if self._extracts else _VERBATIM,
            details={
                "add": add,
                "threshold": threshold,
                "add_tokens": add_tokens,
                **asdict(self._hybrid),
                "versions": self._hybrid.versions(),
                # A file's content, and not only its name, must be the same on --resume.
                **({"config": own} if config else {}),
            },
        )
        if (url or config) and repr(own) not in _TRIED:
            # A wrong address or setting is found before the run.
            self._open()
            self.close()
            _TRIED.add(repr(own))

    @staticmethod
    def clean_up(leftovers: str, options: Mapping[str, Any]) -> None:
        """Drop the collections of an instance that could not close."""
        config = checked_config(options.get("url"), options.get("config"))
        for name in (leftovers, f"{leftovers}_entities"):
            drop_collection(for_collection(config, name, dimensions=2))

    def _open(self) -> Any:
        if self._memory is None:
            dimensions = len(self._embedding.embed("dimensions"))
            config = for_collection(self._config, self._collection, dimensions)
            if self._borrows:
                config["vector_store"]["config"]["client"] = borrow_client()
            memory = self._memory = build_memory(config)
            model = ConfiguredModel(memory.llm) if "llm" in config else self._context.model
            self._hybrid.attach(memory.vector_store)
            memory.embedding_model = self._embedding
            memory.llm = Extraction(model) if model else None
        return self._memory

    def _store(self, messages: list[dict[str, str]], *, infer: bool) -> list[dict[str, Any]]:
        memory = self._open()
        with self._hybrid.in_use():
            added = memory.add(messages, user_id=self._context.namespace, infer=infer)
        if isinstance(self._embedding, WatchedEmbedding) and self._embedding.failure:
            raise self._embedding.failure
        return list(added["results"])

    def _ingest_verbatim(self, turns: list[Turn]) -> None:
        new = units(turns, self._unit)
        if not new:
            return
        split = self._context.embedder.split([memory.text for memory in new])
        numbered = [(n, text) for n, texts in enumerate(split, len(self._stored)) for text in texts]
        if isinstance(self._embedding, Embedding):
            self._embedding.prepare([text for _, text in numbered])
        for batch in batches(numbered, lambda item: _tokens(item[1]), self._add_tokens):
            # Mem0 drops other roles, and the role plays no part in its search.
            added = self._store([{"role": "user", "content": t} for _, t in batch], infer=False)
            for (number, _), result in zip(batch, added, strict=True):
                self._number_of[result["id"]] = number
        self._stored += new

    def _blocks(self, turns: list[Turn]) -> Iterator[list[Turn]]:
        spoken = [
            replace(turn, content=piece)
            for turn in turns
            for piece in pieces(turn.content, self._add_tokens * _BYTES_A_TOKEN)
            if piece.strip()
        ]
        for _, group in groupby(spoken, _day if self._add == "block" else lambda t: t.index):
            yield from batches(group, lambda turn: _tokens(turn.content), self._add_tokens)

    def _ingest_extracting(self, turns: list[Turn]) -> None:
        for block in self._blocks(turns):
            time = block[0].time
            self._open().llm.date = f"{time:%Y-%m-%d}" if time else _FIXED_DATE
            messages = [{"role": turn.role, "content": turn.content} for turn in block]
            # Mem0 does not say which turns a fact came from, unless it saw only one.
            sources = [block[0].index] if len(block) == 1 else None
            for result in self._store(messages, infer=True):
                self._number_of[result["id"]] = len(self._stored)
                self._stored.append(Memory(result["memory"], sources, time=time))

    def ingest(self, turns: list[Turn]) -> None:
        if self._extracts:
            self._ingest_extracting(turns)
        else:
            self._ingest_verbatim(turns)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not self._stored or not query.strip() or k < 1:
            return []
        with self._hybrid.in_use():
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
        if memory is None:
            return
        try:
            if self.leftovers:
                # The entity store is made on first use, and Mem0 has no public way to ask.
                for store in filter(None, (memory.vector_store, memory._entity_store)):
                    store.delete_col()
        finally:
            if self._borrows:
                give_back(memory.vector_store.client)
            else:
                disconnect(memory.vector_store)
            memory.close()


def _tokens(text: str) -> int:
    """With the role that Mem0 writes before it."""
    return -(-len(text.encode()) // _BYTES_A_TOKEN) + 2


def _day(turn: Turn) -> object:
    """Turns of one day are one block, also where each has a time of its own."""
    return turn.time and turn.time.date()
