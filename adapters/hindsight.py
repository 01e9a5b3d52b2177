"""Hindsight: conversations become facts, and facts are consolidated into observations."""

import itertools
import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from memtrap import Context, Memory, MemtrapError, ModelCalls, Traits, Turn

from . import _hindsight_parts as parts
from ._extracting import FED, Calendar, blocks, checked_add, gateway, require_environment

_OWN_RERANKER = "hindsight-ai/hs-rerank-1"
_ABOUT = "A conversation between the user and the assistant"
_ALL = 10**9


class Hindsight:
    """Hindsight's facts and observations, by its recall. Needs --memory-model, --backend-python."""

    public_options = ("reranker",)

    def __init__(
        self, context: Context, add: str = "sitting", reranker: str = _OWN_RERANKER
    ) -> None:
        require_environment("hindsight", "hindsight_api", "python3")
        self._add = checked_add(add)
        self._endpoint, self._embedder = gateway(context, "hindsight"), context.embedder
        parts.configure()
        from hindsight_api import RequestContext

        self._reranker = parts.load_reranker(reranker := str(reranker))
        self._name = context.namespace
        self._bank = {"bank_id": self._name, "request_context": RequestContext()}
        self._engine: Any = None
        self._calendar, self._numbers = Calendar(), itertools.count()
        self._now: datetime | None = None
        # The means of an extraction and a consolidation, for each chunk of 3,000 characters.
        calls = ModelCalls(self._add, 3700, memory_tokens=2000, turn_tokens=600, steps=2)
        ranked = "no reranker" if reranker == "none" else Path(reranker).name
        self.traits = Traits(
            concurrency=64, metered=True, mode=f"{FED[self._add]}, {ranked}", model_calls=calls
        )

    async def _start(self) -> None:
        from hindsight_api import MemoryEngine
        from hindsight_api.engine.task_backend import SyncTaskBackend

        embeddings = parts.embeddings(self._embedder)
        engine = self._engine = MemoryEngine(
            db_url=parts.new_database(self._name, embeddings.dimension),
            run_migrations=False,
            memory_llm_base_url=self._endpoint.base_url,
            memory_llm_api_key=self._endpoint.api_key,
            memory_llm_model=self._endpoint.model,
            embeddings=embeddings,
            cross_encoder=self._reranker,
            # Consolidation, which its server leaves to the background, ends before retain does.
            task_backend=SyncTaskBackend(),
        )
        # Consolidation searches too, and would read "last week" by today's date.
        recall = engine.recall_async
        engine.recall_async = lambda **asked: recall(**asked | {"question_date": self._now})
        await engine.initialize()
        # A search only logs that it cannot read dates, as with a dateparser that is too new.
        engine.query_analyzer.analyze("What did I do on March 3, 2020?", self._now)

    async def _units(self, **which: str) -> list[dict[str, Any]]:
        listed = await self._engine.list_memory_units(limit=_ALL, **which, **self._bank)
        return list(listed["items"])

    async def _retain(self, block: list[Turn]) -> None:
        times = [self._calendar.time_of(turn).replace(tzinfo=UTC) for turn in block]
        self._now = times[-1]
        said = [{"role": turn.role, "content": turn.content} for turn in block]
        document = {
            "content": json.dumps(said, ensure_ascii=False),
            "context": _ABOUT,
            "event_date": times[0],
            "document_id": f"{next(self._numbers):08}",
        }
        await self._engine.retain_batch_async(contents=[document], **self._bank)
        # Hindsight only logs a consolidation that fails.
        for state in ("failed", "pending"):
            if left := await self._units(consolidation_state=state):
                raise MemtrapError(f"Hindsight could not consolidate {len(left)} facts")
        parts.execute("ANALYZE memory_units", self._name)

    async def ingest(self, turns: list[Turn]) -> None:
        with parts.repeatable(self._numbers):
            for block in blocks(turns, self._add):
                if self._engine is None:
                    await self._start()
                await self._retain(block)

    def _memory(self, text: str, said: str | None, score: float | None = None) -> Memory:
        return Memory(text, score=score, time=self._calendar.if_real(said) if said else None)

    async def retrieve(self, query: str, k: int) -> list[Memory]:
        from hindsight_api.engine.memory_engine import Budget

        if self._engine is None:
            return []
        # It limits tokens and not results. memtrap's own limits take the place of that.
        found = await self._engine.recall_async(
            query=query, budget=Budget.MID, max_tokens=_ALL, **self._bank
        )
        return [self._memory(f.text, f.mentioned_at, f.scores.final) for f in found.results[:k]]

    async def stored(self) -> list[Memory]:
        units = await self._units() if self._engine else []
        return [self._memory(unit["text"], unit["mentioned_at"]) for unit in reversed(units)]

    async def close(self) -> None:
        if self._engine:
            await self._engine.close()
            parts.execute(f'DROP DATABASE "{self._name}" WITH (FORCE)')
