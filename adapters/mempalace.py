"""MemPalace: verbatim exchanges in Chroma, found by meaning and reranked by keywords."""

import contextlib
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import Any

from memtrap import Context, Memory, MemtrapError, Traits, Turn

from ._extras import require

_LARGEST_BATCH = 1000
# Its settings are the process's environment.
_ONE_AT_A_TIME = threading.Lock()


def _import_mempalace() -> None:
    os.environ.update(ANONYMIZED_TELEMETRY="False", ORT_DISABLE_TELEMETRY="1")
    # Its import takes the entries of PYTHONPATH off sys.path, where other backends may need them.
    path = list(sys.path)
    try:
        require("mempalace", extra="mempalace")
    finally:
        sys.path[:] = path


def _drawers(turns: list[Turn]) -> Iterator[tuple[str, datetime | None, dict[str, Any]]]:
    """What `mempalace mine --mode convos` files, given one transcript for each day."""
    from mempalace.convo_miner import chunk_exchanges
    from mempalace.normalize import _messages_to_transcript

    spoken = (turn for turn in turns if turn.content.strip())
    for _, group in groupby(spoken, lambda turn: turn.time and turn.time.date()):
        day = list(group)
        transcript = _messages_to_transcript([(t.role, t.content) for t in day], spellcheck=False)
        # Where turns have times of their own, memtrap dates a drawer by the turns in it.
        time = day[0].time if day[0].time == day[-1].time else None
        for chunk in chunk_exchanges(transcript):
            place = {
                "source_file": f"from-turn-{day[0].index}",
                "chunk_index": chunk["chunk_index"],
            }
            yield chunk["content"], time, {"wing": "history", "room": "general", **place}


class MemPalace:
    """MemPalace's own chunks of a conversation, and its search by meaning and keyword."""

    traits = Traits(concurrency=64, metered=True, uses_model=False)

    @staticmethod
    def texts_to_embed(turns: list[Turn], options: object) -> list[str]:
        return [text for text, _, _ in _drawers(turns)]

    def __init__(self, context: Context) -> None:
        _import_mempalace()
        self._endpoint = context.endpoint
        self._folder = tempfile.TemporaryDirectory(prefix="memtrap-mempalace-")
        self._palace = os.path.join(self._folder.name, "palace")
        self._times: list[datetime | None] = []

    @contextlib.contextmanager
    def _private(self) -> Iterator[None]:
        """Away from the user's own settings, which may name their palace or a server."""
        from mempalace import palace

        ours = {
            "MEMPALACE_CONFIG_DIR": self._folder.name,
            "MEMPALACE_PALACE_PATH": self._palace,
            "MEMPALACE_EMBEDDING_MODEL": "openai-compat",
            "MEMPALACE_EMBEDDING_API_URL": self._endpoint.base_url,
            "MEMPALACE_EMBEDDING_API_KEY": self._endpoint.api_key,
            "MEMPALACE_EMBEDDING_API_MODEL": self._endpoint.embedding_model,
        }
        with _ONE_AT_A_TIME:
            theirs = {n: os.environ.pop(n) for n in list(os.environ) if n.startswith("MEMPAL")}
            os.environ.update(ours)
            # Its lock is always a file in ~/.mempalace, and nobody shares this palace.
            lock, palace.mine_palace_lock = palace.mine_palace_lock, contextlib.nullcontext
            try:
                yield
            finally:
                palace.mine_palace_lock = lock
                for name in ours:
                    del os.environ[name]
                os.environ.update(theirs)

    def ingest(self, turns: list[Turn]) -> None:
        from mempalace.palace import get_collection

        with self._private():
            drawers = list(_drawers(turns))
            for start in range(0, len(drawers), _LARGEST_BATCH):
                texts, times, places = zip(*drawers[start : start + _LARGEST_BATCH], strict=True)
                ids = [str(len(self._times) + n) for n in range(len(texts))]
                get_collection(self._palace).upsert(
                    documents=list(texts), ids=ids, metadatas=list(places)
                )
                self._times += times

    def retrieve(self, query: str, k: int) -> list[Memory]:
        from mempalace.searcher import search_memories

        if not self._times or not query.strip() or k < 1:
            return []
        with self._private():
            found = search_memories(query, self._palace, n_results=k)
        if "error" in found:
            raise MemtrapError(f"MemPalace's search failed: {found['error']}")
        # It does not give the score that it ranks by.
        return [
            Memory(hit["text"], time=self._times[int(hit["drawer_id"])]) for hit in found["results"]
        ]

    def close(self) -> None:
        from mempalace.palace import get_backend_for_palace

        with self._folder, self._private():
            get_backend_for_palace(self._palace).close_palace(self._palace)
