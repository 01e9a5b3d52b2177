"""LightMem: compresses turns, cuts them into topics, extracts facts, and then merges them."""

import contextlib
import io
import itertools
import json
import os
from collections.abc import Iterator
from typing import Any

from memtrap import Context, Memory, MemtrapError, Traits, Turn

from ._extracting import (
    PATIENCE_SECONDS,
    Calendar,
    blocks,
    gateway,
    ids_in_order,
    require_environment,
)
from ._units import checked_choice

_COMPRESSOR = "microsoft/llmlingua-2-bert-base-multilingual-cased-meetingbank"
# The value in LightMem's README.
_MERGE_THRESHOLD = 0.8


def _compression() -> dict[str, Any]:
    import torch

    device = "cuda" if torch.cuda.is_available() else "cpu"
    model = {"model_name": _COMPRESSOR, "device_map": device, "use_llmlingua2": True}
    return {
        "pre_compress": True,
        "pre_compressor": {"model_name": "llmlingua-2", "configs": {"llmlingua_config": model}},
        "topic_segment": True,
        "precomp_topic_shared": True,
        "topic_segmenter": {"model_name": "llmlingua-2"},
    }


def _check_reply(text: str, extracts: bool) -> None:
    """LightMem takes a reply that it cannot read for nothing to remember, or to change."""
    # It looks inside a code fence only when it extracts.
    fenced = text.split("```")[1].removeprefix("json") if extracts and "```" in text else text
    try:
        reply = json.loads(fenced)
    except ValueError:
        reply = None
    if extracts:
        valid = isinstance(reply.get("data") if isinstance(reply, dict) else reply, list)
    else:
        valid = isinstance(reply, dict) and "action" in reply
    if not valid:
        raise MemtrapError(
            f"the memory model's reply is not what LightMem asked for: {text!r:.200}"
        )


class LightMem:
    """LightMem, as its README configures it. Needs --memory-model and --backend-python."""

    def __init__(
        self, context: Context, compress: bool = True, messages_use: str = "hybrid"
    ) -> None:
        require_environment("lightmem", "lightmem.memory", "python3.11")
        checked_choice("messages_use", messages_use, "hybrid", "user_only", "assistant_only")
        if not isinstance(compress, bool):
            raise ValueError(f'compress must be true or false, not "{compress}"')
        endpoint = gateway(context, "lightmem")
        # With this key set, LightMem ignores its configuration and calls OpenRouter.
        os.environ.pop("OPENROUTER_API_KEY", None)
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        from lightmem.memory.lightmem import LightMemory

        size = len(context.embedder.embed(["size"])[0])
        address = {"api_key": endpoint.api_key, "openai_base_url": endpoint.base_url}
        embedder = {"model": endpoint.embedding_model, "embedding_dims": size, **address}
        # Its default path is /tmp/qdrant, which it deletes.
        store = {"path": ":memory:", "embedding_model_dims": size}
        config = {
            "messages_use": messages_use,
            "memory_manager": {"model_name": "openai", "configs": {"model": "memory", **address}},
            "index_strategy": "embedding",
            "text_embedder": {"model_name": "openai", "configs": embedder},
            "embedding_retriever": {"model_name": "qdrant", "configs": store},
        }
        with contextlib.redirect_stdout(io.StringIO()):
            self._memory = LightMemory.from_config(config | (_compression() if compress else {}))
        self._memory.manager.client.timeout = PATIENCE_SECONDS
        self._generate = self._memory.manager.generate_response
        self._memory.manager.generate_response = self._generate_checked
        self._failures: list[Exception] = []
        self._extracts = True
        self._calendar, self._ids, self._topics = Calendar(), itertools.count(), 0
        mode = None if compress else "no compression"
        self.traits = Traits(concurrency=64, metered=True, mode=mode)

    def _generate_checked(self, **request: Any) -> Any:
        try:
            text, usage = self._generate(**request)
            _check_reply(text, self._extracts)
        except Exception as error:
            self._failures.append(error)
            raise
        return text, usage

    def _exchanges(self, turns: list[Turn]) -> Iterator[list[dict[str, str]]]:
        """LightMem counts on pairs of a user's message and a reply; a missing half is blank."""
        for block in blocks(turns):
            waiting = list(block)
            while waiting:
                time = f"{self._calendar.time_of(waiting[0]):%Y-%m-%d %H:%M:%S}"
                pair = []
                for role in ("user", "assistant"):
                    fits = waiting and (waiting[0].role == "assistant") == (role == "assistant")
                    content = waiting.pop(0).content if fits else ""
                    pair.append({"role": role, "content": content, "time_stamp": time})
                yield pair

    def _add(self, exchanges: list[list[dict[str, str]]]) -> None:
        self._extracts = True
        for pair in exchanges:
            self._memory.add_memory(pair)
        # The call that empties its buffers can drop a topic that its own messages ended.
        blank = [message | {"content": ""} for message in exchanges[-1]]
        self._memory.add_memory(blank, force_segment=True, force_extract=True)
        self._extracts = False
        # Qdrant in memory is not thread-safe.
        self._memory.construct_update_queue_all_entries(max_workers=1)
        self._memory.offline_update_all_entries(score_threshold=_MERGE_THRESHOLD)

    def ingest(self, turns: list[Turn]) -> None:
        from lightmem.memory import lightmem, utils

        if not (exchanges := list(self._exchanges(turns))):
            return
        # Its prompts number topics through the whole process, and it prints each prompt.
        lightmem.GLOBAL_TOPIC_IDX = self._topics
        try:
            with ids_in_order(utils, self._ids), contextlib.redirect_stdout(io.StringIO()):
                self._add(exchanges)
        finally:
            self._topics = lightmem.GLOBAL_TOPIC_IDX
            if self._failures:
                raise self._failures[0]

    def retrieve(self, query: str, k: int) -> list[Memory]:
        found = (line.split(" ", 2) for line in self._memory.retrieve(query, limit=k))
        return [Memory(text, time=self._calendar.if_real(time)) for time, _weekday, text in found]

    def close(self) -> None:
        self._memory.embedding_retriever.client.close()
        # It refers back to this instance, and would keep the compressor's weights in memory.
        del self._memory, self._generate
