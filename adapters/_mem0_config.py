"""Turns `url=` or the user's own Mem0 config into one that touches only what a history makes."""

import copy
import json
import os
from pathlib import Path
from typing import Any

from ._servers import checked_url

_SECTIONS = ("vector_store", "llm", "embedder", "custom_instructions", "version")
# Where Mem0's `delete_col` drops the named collection, all of it, and nothing else.
_STORES = ("chroma", "elasticsearch", "milvus", "mongodb", "opensearch", "pgvector", "qdrant")


def _read(path: Path) -> Any:
    import yaml

    try:
        text = path.expanduser().read_text("utf-8-sig")
        return json.loads(text) if path.suffix == ".json" else yaml.safe_load(text)
    except (OSError, ValueError, yaml.YAMLError) as error:
        # A parser's message may quote a line that holds a key.
        mark = getattr(error, "problem_mark", None)
        cause = f"bad YAML at line {mark.line + 1}" if mark else getattr(error, "strerror", error)
        raise ValueError(f"config {path} cannot be read ({cause}); give JSON or YAML") from None


def _checked_store(store: Any) -> dict[str, Any]:
    settings = (store.get("config") or {}) if isinstance(store, dict) else None
    if not isinstance(settings, dict):
        raise ValueError('vector_store must look like {"provider": "qdrant", "config": {...}}')
    provider = store.get("provider", "qdrant")
    if provider not in _STORES:
        raise ValueError(
            f'the vector_store "{provider}" could not be cleaned up safely; '
            f"use one of {', '.join(_STORES)}"
        )
    # A local folder is the user's own store, and workers could not share it anyway.
    settings = {name: v for name, v in settings.items() if name not in ("path", "collection_name")}
    at_host = settings.get("host") and settings.get("port")
    if provider == "qdrant" and not (at_host or settings.get("url")):
        if settings.keys() & {"host", "port", "api_key", "https"}:
            raise ValueError("a qdrant server needs a url, or both host and port")
        settings["path"] = ":memory:"
    if provider == "chroma" and not (at_host or settings.get("api_key")):
        raise ValueError("a chroma vector_store needs the host and port of a server")
    return {"provider": provider, "config": settings}


def checked_config(url: str | None, config: Any) -> dict[str, Any]:
    """`config` is what Mem0's `from_config` takes, or the path of a file that holds it."""
    given = _read(Path(config)) if isinstance(config, str | Path) else copy.deepcopy(config or {})
    if not isinstance(given, dict):
        raise ValueError("config must be a JSON object, or the path of a JSON or YAML file of one")
    given.pop("history_db_path", None)
    given = {name: section for name, section in given.items() if section is not None}
    if "reranker" in given:
        raise ValueError("Mem0 turns a reranker's failures into scores; take it out of the config")
    if unknown := [name for name in given if name not in _SECTIONS]:
        raise ValueError(f'config has no section "{unknown[0]}"; known: {", ".join(_SECTIONS)}')
    if url is not None:
        if "vector_store" in given:
            raise ValueError("give url, or a config with a vector_store, not both")
        server = {"url": checked_url(url).geturl(), "api_key": os.environ.get("QDRANT_API_KEY")}
        given["vector_store"] = {"config": {name: v for name, v in server.items() if v}}
    return given | {"vector_store": _checked_store(given.get("vector_store", {}))}


def is_on_a_server(config: dict[str, Any]) -> bool:
    return "path" not in config["vector_store"]["config"]


def for_collection(config: dict[str, Any], name: str, dimensions: int) -> dict[str, Any]:
    own: dict[str, Any] = copy.deepcopy(config) | {"history_db_path": ":memory:"}
    store = own["vector_store"]
    store["config"]["collection_name"] = name
    if store["provider"] != "chroma":
        store["config"]["embedding_model_dims"] = dimensions
    return own
