"""Builds a private Mem0 `Memory` around memtrap's embedder and model."""

import atexit
import contextlib
import json
import logging
import os
import re
import shutil
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from memtrap import Embedder, MemoryModel

_DATES = re.compile(r"## Observation Date\n[\d-]+\n\n## Current Date\n[\d-]+")
_IDLE_CLIENTS: list[Any] = []


@cache
def import_mem0() -> Any:
    """Mem0 decides at import whether to phone home, and where to write."""
    if "mem0" not in sys.modules:
        home = tempfile.mkdtemp(prefix="memtrap-mem0-")
        atexit.register(shutil.rmtree, home, ignore_errors=True)
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=home)
        # Its fastembed extra would load onnxruntime, which has telemetry of its own.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import mem0

    if mem0.memory.main.MEM0_TELEMETRY:
        raise RuntimeError("mem0 was imported with telemetry on; set MEM0_TELEMETRY=False first")
    # It warns of each missing extra once per history; the manifest records them once.
    logging.getLogger("mem0").setLevel(logging.CRITICAL)
    return mem0


class Embedding:
    """Mem0's embedder interface."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._ready: dict[str, list[float]] = {}

    def prepare(self, texts: list[str]) -> None:
        """Mem0 asks for verbatim turns one by one; this gets them in one call."""
        self._ready = dict(zip(texts, self.embed_batch(texts), strict=True))

    def embed_batch(self, texts: list[str], memory_action: str | None = "add") -> list[list[float]]:
        return list(self._embedder.embed(texts, query=memory_action == "search").tolist())

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        if memory_action == "add" and text in self._ready:
            return self._ready[text]
        return self.embed_batch([text], memory_action)[0]


class WatchedEmbedding:
    """The embedder of a user's config. Mem0 would skip, silently, what it fails to embed."""

    def __init__(self, embedder: Any) -> None:
        self._embedder = embedder
        self.failure: Exception | None = None

    def embed_batch(self, texts: list[str], memory_action: str | None = "add") -> Any:
        # If this fails, Mem0 tries them one by one.
        return self._embedder.embed_batch(texts, memory_action)

    def embed(self, text: str, memory_action: str | None = None) -> Any:
        try:
            return self._embedder.embed(text, memory_action)
        except Exception as error:
            self.failure = error
            raise


class ConfiguredModel:
    """The model of a user's config, as a `MemoryModel`."""

    def __init__(self, llm: Any) -> None:
        self._llm = llm

    def complete(
        self,
        messages: Sequence[Mapping[str, str]],
        *,
        json: bool = False,
        check: Callable[[str], object] | None = None,
        thinking: bool = True,
    ) -> str:
        form = {"type": "json_object"} if json else None
        reply = str(self._llm.generate_response(messages=messages, response_format=form) or "")
        if check:
            check(reply)
        return reply


def check_extraction(reply: str) -> None:
    """Raise where Mem0 would take a broken reply for "nothing to remember"."""
    from mem0.memory.utils import extract_json, remove_code_blocks

    text = remove_code_blocks(reply)
    try:
        try:
            value = json.loads(text, strict=False)
        except ValueError:
            value = json.loads(extract_json(text), strict=False)
    except ValueError:
        value = None
    facts = value.get("memory") if isinstance(value, dict) else None
    if not isinstance(facts, list) or not all(
        isinstance(fact, dict) and isinstance(fact.get("text"), str) for fact in facts
    ):
        raise ValueError(f'the reply is not {{"memory": [{{"text": ...}}]}}: {reply[:120]!r}')


class Extraction:
    """Mem0's model interface. It puts the conversation's date where Mem0 writes today's."""

    def __init__(self, model: MemoryModel) -> None:
        self._model = model
        self.date = ""

    def generate_response(self, messages: list[dict[str, str]], **_: Any) -> str:
        prompt = messages[-1]["content"]
        found = list(_DATES.finditer(prompt))
        if not found:
            raise RuntimeError("this mem0ai words its prompt differently; install mem0ai 2.2")
        dates = f"## Observation Date\n{self.date}\n\n## Current Date\n{self.date}"
        prompt = prompt[: found[-1].start()] + dates + prompt[found[-1].end() :]
        dated = [*messages[:-1], {**messages[-1], "content": prompt}]
        return self._model.complete(dated, json=True, check=check_extraction)


class _Unused:
    """Stands where Mem0 would build an OpenAI client, until ours is assigned."""

    def __init__(self, config: Any = None) -> None:
        pass


@contextlib.contextmanager
def _as_configured(config: dict[str, Any]) -> Iterator[None]:
    """Mem0 lets OPENROUTER_API_KEY override the URL and key that a config gives its model."""
    named = (config.get("llm") or {}).get("config") or {}
    overridden = named.keys() & {"openai_base_url", "api_key"}
    key = os.environ.pop("OPENROUTER_API_KEY", None) if overridden else None
    try:
        yield
    finally:
        if key is not None:
            os.environ["OPENROUTER_API_KEY"] = key


def _validated(config: dict[str, Any]) -> Any:
    from mem0.configs.base import MemoryConfig
    from pydantic import ValidationError

    try:
        return MemoryConfig(**config)
    except ValidationError as error:
        # Pydantic's own message quotes the values, keys among them.
        first = error.errors()[0]
        raise ValueError(f"config, {'.'.join(map(str, first['loc']))}: {first['msg']}") from None


def configured_embedder(config: dict[str, Any]) -> Any:
    import_mem0()
    from mem0.utils.factory import EmbedderFactory

    settings = _validated({"embedder": config["embedder"]}).embedder
    return EmbedderFactory.create(settings.provider, settings.config, None)


def drop_collection(config: dict[str, Any]) -> None:
    """Mem0 makes the collection if it is missing, so this also shows that a store works."""
    import_mem0()
    from mem0.utils.factory import VectorStoreFactory

    settings = _validated({"vector_store": config["vector_store"]}).vector_store
    store = VectorStoreFactory.create(settings.provider, settings.config)
    store.delete_col()
    disconnect(store)


def disconnect(store: Any) -> None:
    if close := getattr(getattr(store, "client", None), "close", None):
        close()


def borrow_client() -> Any:
    """An empty Qdrant in memory, for one history. A new one takes as long as a short ingest."""
    from qdrant_client import QdrantClient

    # Mem0 takes a client that it is given for a server's, and asks it for indexes.
    warnings.filterwarnings("ignore", "Payload indexes have no effect")
    try:
        return _IDLE_CLIENTS.pop()
    except IndexError:
        return QdrantClient(":memory:")


def give_back(client: Any) -> None:
    for collection in client.get_collections().collections:
        client.delete_collection(collection.name)
    _IDLE_CLIENTS.append(client)


def build_memory(config: dict[str, Any]) -> Any:
    """A `Memory` whose `embedding_model` is still to be assigned, as is `llm` unless configured."""
    mem0 = import_mem0()
    from mem0.configs.llms.base import BaseLlmConfig
    from mem0.utils.factory import EmbedderFactory, LlmFactory

    unused = f"{__name__}._Unused"
    EmbedderFactory.provider_to_class["memtrap"] = unused
    LlmFactory.provider_to_class["memtrap"] = (unused, BaseLlmConfig)
    settings = _validated(config)
    # Set after validation, which knows only Mem0's own providers.
    settings.embedder.provider = "memtrap"
    if "llm" not in config:
        settings.llm.provider = "memtrap"
    with _as_configured(config):
        return mem0.Memory(settings)
