"""LlamaIndex's `VectorMemory`."""

from collections.abc import Mapping
from typing import Any

from memtrap import Context, Embedder, Memory, Traits, Turn

from ._extras import require
from ._units import checked_unit


def _embed_model(embedder: Embedder, ready: dict[str, list[float]]) -> Any:
    from llama_index.core.base.embeddings.base import BaseEmbedding

    class Shared(BaseEmbedding):  # type: ignore[misc]
        def _get_text_embedding(self, text: str) -> Any:
            return ready.get(text) or embedder.embed([text])[0].tolist()

        def _get_query_embedding(self, query: str) -> Any:
            return embedder.embed([query], query=True)[0].tolist()

        async def _aget_query_embedding(self, query: str) -> Any:
            return self._get_query_embedding(query)

    return Shared()


class LlamaIndex:
    """LlamaIndex's VectorMemory. One memory is a user's turn with the replies to it."""

    @staticmethod
    def texts_to_embed(turns: list[Turn], options: Mapping[str, Any]) -> list[str]:
        """An exchange is embedded again as each reply joins it."""
        texts: list[str] = []
        for turn in (turn for turn in turns if turn.content.strip()):
            joins = texts and turn.role == "assistant" and options.get("unit") != "turn"
            texts.append(f"{texts[-1]} {turn.content}" if joins else turn.content)
        return texts

    def __init__(self, context: Context, unit: str = "exchange") -> None:
        require("llama_index.core", extra="llamaindex")
        from llama_index.core.memory import VectorMemory

        self._embedder, self._unit = context.embedder, checked_unit(unit)
        self._ready: dict[str, list[float]] = {}
        self._memory = VectorMemory.from_defaults(
            embed_model=_embed_model(self._embedder, self._ready)
        )
        self._memory.batch_by_user_message = unit == "exchange"
        self.traits = Traits(concurrency=64, metered=True, uses_model=False)

    def ingest(self, turns: list[Turn]) -> None:
        from llama_index.core.llms import ChatMessage

        texts = self.texts_to_embed(turns, {"unit": self._unit})
        self._ready.update(zip(texts, self._embedder.embed(texts).tolist(), strict=True))
        for turn in (turn for turn in turns if turn.content.strip()):
            place = {"index": turn.index}
            self._memory.put(
                ChatMessage(role=turn.role, content=turn.content, additional_kwargs=place)
            )
        self._ready.clear()

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not query.strip() or k < 1:
            return []
        # As `VectorMemory.get`, which drops the scores and the bounds between hits. It settles
        # ties by random ids, so more are asked for until the tie at the edge is whole.
        index, count = self._memory.vector_index, k + 1
        while True:
            hits = index.as_retriever(similarity_top_k=count).retrieve(query)
            if len(hits) < count or hits[-1].score < hits[k - 1].score:
                break
            count *= 2
        memories = [
            Memory(
                "\n".join(message["content"] for message in hit.metadata["sub_dicts"]),
                [
                    int(message["additional_kwargs"]["index"])
                    for message in hit.metadata["sub_dicts"]
                ],
                hit.score,
            )
            for hit in hits
        ]
        return sorted(memories, key=lambda memory: (-(memory.score or 0), memory.sources))[:k]
