"""Graphiti: a graph of entities, whose edges are facts with a start and an end."""

import itertools
import os
import uuid
from datetime import UTC, datetime, timedelta
from typing import Any
from unittest.mock import patch

from memtrap import Context, Memory, MemtrapError, ModelCalls, Traits, Turn

from ._extracting import FED, PATIENCE_SECONDS, Calendar, blocks, checked_add, gateway
from ._extras import require

# Without a group, Graphiti does not look entities up by name.
_GROUP = "history"


class Graphiti:
    """Graphiti's facts, on an embedded Kuzu graph. Needs --memory-model."""

    def __init__(self, context: Context, add: str = "turn", rerank: bool = False) -> None:
        if not isinstance(rerank, bool):
            raise ValueError(f"rerank must be true or false, not {rerank!r}")
        self._add, self._rerank = checked_add(add), rerank
        self.traits = Traits(
            concurrency=64,
            metered=True,
            mode=FED[self._add] + ", reranked" * rerank,
            model_calls=ModelCalls(
                self._add, 2200, turn_tokens=4000, steps=3, earlier=10, fact_tokens=1200
            ),
        )
        os.environ["GRAPHITI_TELEMETRY_ENABLED"] = "false"
        for module in ("graphiti_core", "kuzu"):
            require(module, extra="graphiti")
        import graphiti_core
        from graphiti_core.cross_encoder import OpenAIRerankerClient
        from graphiti_core.embedder import OpenAIEmbedder, OpenAIEmbedderConfig
        from graphiti_core.llm_client import LLMConfig
        from openai import AsyncOpenAI

        from ._graphiti_parts import Model, Store

        endpoint = gateway(context, "graphiti")
        self._client = client = AsyncOpenAI(
            base_url=endpoint.base_url, api_key=endpoint.api_key, timeout=PATIENCE_SECONDS
        )
        config, size = LLMConfig(model=endpoint.model), len(context.embedder.embed(["size"])[0])
        self._faults: list[Exception] = []
        self._graph = graphiti_core.Graphiti(
            graph_driver=Store(self._faults, _GROUP),
            llm_client=Model(self._faults, config, client),
            embedder=OpenAIEmbedder(OpenAIEmbedderConfig(embedding_dim=size), client),
            cross_encoder=OpenAIRerankerClient(config, client),
        )
        self._calendar, self._ids, self._seconds = Calendar(), itertools.count(), itertools.count()
        self._latest = datetime.min.replace(tzinfo=UTC)
        # The time of each episode, if the history gave one.
        self._times: dict[str, datetime | None] = {}

    def _next_id(self) -> uuid.UUID:
        return uuid.UUID(int=next(self._ids))

    async def ingest(self, turns: list[Turn]) -> None:
        from graphiti_core import edges, nodes

        for block in blocks(turns, self._add):
            time = max(map(self._calendar.time_of, block)).replace(tzinfo=UTC)
            is_dated = any(turn.time for turn in block)
            # Only a later fact ends another, so undated turns must not share one time.
            time += timedelta(seconds=0 if is_dated else next(self._seconds))
            text = "\n".join(f"{turn.role}: {turn.content}" for turn in block)
            with (
                patch.object(nodes, "uuid4", self._next_id),
                patch.object(edges, "uuid4", self._next_id),
            ):
                added = await self._graph.add_episode("", text, "", time, group_id=_GROUP)
            if self._faults:
                raise MemtrapError(f"Graphiti went on after a fault: {self._faults[0]}")
            self._times[added.episode.uuid] = time if is_dated else None
            self._latest = max(self._latest, time)

    def _memory(self, edge: Any, score: float | None = None) -> Memory:
        # Kuzu gives times in UTC, without their zone.
        start, end = (t and t.replace(tzinfo=UTC) for t in (edge.valid_at, edge.invalid_at))
        if said := self._times[edge.episodes[0]]:
            return Memory(edge.fact, score=score, time=start or said, ended=end or False)
        # Its dates rest on a stand-in.
        return Memory(edge.fact, score=score, ended=bool(end and end <= self._latest))

    async def retrieve(self, query: str, k: int) -> list[Memory]:
        from graphiti_core.search import search_config_recipes as recipes

        recipe = (
            recipes.EDGE_HYBRID_SEARCH_CROSS_ENCODER
            if self._rerank
            else recipes.EDGE_HYBRID_SEARCH_RRF
        )
        # Not `search`, which leaves k in the recipe by which later ingests find facts to end.
        found = await self._graph.search_(query, recipe.model_copy(update={"limit": k}))
        return list(map(self._memory, found.edges, found.edge_reranker_scores))

    async def stored(self) -> list[Memory]:
        from graphiti_core.edges import EntityEdge
        from graphiti_core.errors import GroupsEdgesNotFoundError

        try:
            edges = await EntityEdge.get_by_group_ids(self._graph.driver, [_GROUP])
        except GroupsEdgesNotFoundError:
            return []
        return list(map(self._memory, edges))

    async def close(self) -> None:
        await self._client.close()
        await self._graph.close()
