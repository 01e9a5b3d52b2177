"""LangMem: its memory manager extracts and revises memories with tool calls."""

import itertools
from datetime import datetime
from typing import Any

from memtrap import Context, Embedder, Memory, MemtrapError, Traits, Turn

from ._extracting import PATIENCE_SECONDS, blocks, gateway, ids_in_order
from ._extras import require

# Each instance has a store of its own, and the name goes into the ids in its prompts.
_NAMESPACE = ("memories",)


def _embeddings(embedder: Embedder) -> Any:
    from langchain_core.embeddings import Embeddings

    class Shared(Embeddings):
        def embed_documents(self, texts: list[str]) -> list[list[float]]:
            return list(embedder.embed(texts).tolist())

        def embed_query(self, text: str) -> list[float]:
            return list(embedder.embed([text], query=True)[0].tolist())

        # Not in threads, so that memories are stored in the same order in every run.
        async def aembed_documents(self, texts: list[str]) -> list[list[float]]:
            return self.embed_documents(texts)

    return Shared()


def _watcher(broken: list[Any]) -> Any:
    """LangMem takes a tool call that is not JSON for nothing to remember."""
    from langchain_core.callbacks import BaseCallbackHandler

    class Watcher(BaseCallbackHandler):
        def on_llm_end(self, response: Any, **_: Any) -> None:
            broken.extend(response.generations[0][0].message.invalid_tool_calls)

    return Watcher()


class LangMem:
    """LangMem's memory store manager, on LangGraph's InMemoryStore. Needs --memory-model."""

    traits = Traits(concurrency=64, metered=True)

    def __init__(self, context: Context) -> None:
        require("langmem", extra="langmem")
        from langchain_openai import ChatOpenAI
        from langgraph.store.memory import InMemoryStore
        from langmem import create_memory_store_manager

        endpoint = gateway(context, "langmem")
        self._broken: list[Any] = []
        model = ChatOpenAI(
            model=endpoint.model,
            base_url=endpoint.base_url,
            api_key=endpoint.api_key,
            timeout=PATIENCE_SECONDS,
            use_responses_api=False,
            openai_proxy=None,
            callbacks=[_watcher(self._broken)],
        )
        size = len(context.embedder.embed(["size"])[0])
        self._store = InMemoryStore(index={"dims": size, "embed": _embeddings(context.embedder)})
        self._manager = create_memory_store_manager(model, namespace=_NAMESPACE, store=self._store)
        self._ids = itertools.count()
        self._times: dict[str, datetime | None] = {}

    async def ingest(self, turns: list[Turn]) -> None:
        from langmem.knowledge import extraction
        from langsmith import tracing_context

        for block in blocks(turns):
            messages = [{"role": turn.role, "content": turn.content} for turn in block]
            if time := block[0].time:
                messages.insert(0, {"role": "system", "content": f"The date is {time:%Y-%m-%d}."})
            # LANGSMITH_TRACING in the shell would upload the history.
            with tracing_context(enabled=False), ids_in_order(extraction, self._ids):
                written = await self._manager.ainvoke({"messages": messages})
            if self._broken:
                raise MemtrapError(f"a tool call is not JSON: {self._broken[0]['args']!r:.200}")
            self._times |= {put["key"]: time for put in written}

    def retrieve(self, query: str, k: int) -> list[Memory]:
        return [
            Memory(hit.value["content"]["content"], score=hit.score, time=self._times[hit.key])
            for hit in self._store.search(_NAMESPACE, query=query, limit=k)
        ]
