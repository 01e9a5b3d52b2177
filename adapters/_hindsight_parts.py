"""What the instances of Hindsight in one process share: settings, a reranker and a server."""

import asyncio
import atexit
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from memtrap import Embedder, InputError, MemtrapError

from ._extracting import PATIENCE_SECONDS, ids_in_order

_SETTINGS = {
    "LLM_PROVIDER": "openai",
    "LLM_API_KEY": "set for each instance",
    "LLM_TIMEOUT": PATIENCE_SECONDS,
    "RETAIN_WALL_TIMEOUT": PATIENCE_SECONDS,
    "CONSOLIDATION_WALL_TIMEOUT": PATIENCE_SECONDS,
    "LINK_EXPANSION_TIMEOUT": PATIENCE_SECONDS,
    "SKIP_LLM_VERIFICATION": True,
    # Each instance is handed its own. These only keep it from warning of a missing library.
    "EMBEDDINGS_PROVIDER": "openai",
    "RERANKER_PROVIDER": "rrf",
    "OTEL_TRACES_ENABLED": False,
    "LLM_TRACE_ENABLED": False,
    # No work on a timer, which would fall at another point in each run.
    "CONSOLIDATION_RECONCILE_INTERVAL_SECONDS": 0,
    "MENTAL_MODEL_REFRESH_TICK_SECONDS": 0,
    "RETENTION_SWEEP_INTERVAL_SECONDS": 0,
    "DB_POOL_SLOW_ACQUIRE_THRESHOLD_SECONDS": 0,
    "DB_POOL_MIN_SIZE": 1,
    "DB_POOL_MAX_SIZE": 20,
}
# Ids break ties in its searches. Facts are consolidated by `created_at`, which by default is the
# same for a whole transaction.
_NO_TIES = """
ALTER TABLE memory_units ALTER created_at SET DEFAULT clock_timestamp();
CREATE SEQUENCE counted_ids;
ALTER TABLE memory_units ALTER id SET DEFAULT md5(nextval('counted_ids')::text)::uuid;
ALTER TABLE entities ALTER id SET DEFAULT md5(nextval('counted_ids')::text)::uuid;
"""


@cache
def configure() -> None:
    """Hindsight reads these once. The user's own may name their store and their paid services."""
    for name in [name for name in os.environ if name.startswith("HINDSIGHT_")]:
        del os.environ[name]
    os.environ.update({f"HINDSIGHT_API_{name}": str(value) for name, value in _SETTINGS.items()})
    os.environ.update(LITELLM_LOCAL_MODEL_COST_MAP="True", HF_HUB_DISABLE_TELEMETRY="1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")


@contextmanager
def repeatable(numbers: Iterator[int]) -> Iterator[None]:
    """Ids count up, and chunks go one by one: it stores them in the order in which replies come."""
    from hindsight_api.engine.consolidation import consolidator
    from hindsight_api.engine.memories import base
    from hindsight_api.engine.retain import orchestrator

    extract, turn = orchestrator._extract_and_embed, asyncio.Lock()

    async def in_turn(*arguments: Any, **keywords: Any) -> Any:
        async with turn:
            return await extract(*arguments, **keywords)

    orchestrator._extract_and_embed = in_turn
    try:
        with ids_in_order(consolidator, numbers), ids_in_order(base, numbers):
            yield
    finally:
        orchestrator._extract_and_embed = extract


@cache
def load_reranker(name: str) -> Any:
    from hindsight_api.engine.cross_encoder import LocalSTCrossEncoder, RRFPassthroughCrossEncoder

    if name == "none":
        return RRFPassthroughCrossEncoder()
    # Past its time limit it would leave the rest unranked, and only log that.
    reranker = LocalSTCrossEncoder(name, timeout=PATIENCE_SECONDS)
    try:
        asyncio.run(reranker.initialize())
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0][:160]
        raise InputError(
            f"Hindsight's reranker {name} does not load ({cause}). Name another, as in --option "
            "reranker=cross-encoder/ms-marco-MiniLM-L6-v2, or a folder, or none."
        ) from None
    return reranker


def embeddings(embedder: Embedder) -> Any:
    """The shared embedder, with Hindsight's interface."""
    from hindsight_api import Embeddings

    class Shared(Embeddings):  # type: ignore[misc]
        provider_name = "memtrap"
        dimension = len(embedder.embed(["size"])[0])

        async def initialize(self) -> None:
            pass

        async def encode(self, texts: list[str]) -> Any:
            return embedder.embed(texts).tolist() if texts else []

        async def encode_query(self, texts: list[str]) -> Any:
            return embedder.embed(texts, query=True).tolist() if texts else []

    return Shared()


@cache
def _server() -> str:
    program = Path(__file__).with_name("_postgres_process.py")
    keeper = subprocess.Popen(
        [sys.executable, "-P", program, str(files("pg0") / "bin" / "pg0")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    assert keeper.stdout
    if not (url := keeper.stdout.readline().strip()).startswith("postgresql://"):
        said = url + keeper.communicate()[0]
        raise MemtrapError(f"Hindsight's PostgreSQL does not start: {said}")
    atexit.register(keeper.communicate)
    return url


def execute(statement: str, database: str = "postgres") -> None:
    import psycopg2

    with closing(psycopg2.connect(f"{_server()}/{database}")) as connection:
        connection.autocommit = True
        connection.cursor().execute(statement)


@cache
def _template(dimension: int) -> str:
    """An empty store. Copying it is far quicker than Hindsight's migrations."""
    from hindsight_api.migrations import run_migrations_for_schemas

    execute(f"CREATE DATABASE {(name := f'empty_{dimension}')}")
    run_migrations_for_schemas(f"{_server()}/{name}", ["public"], embedding_dimension=dimension)
    execute(_NO_TIES, name)
    return name


def new_database(name: str, dimension: int) -> str:
    """Its URL. Banks in one database would share keyword statistics."""
    execute(f'CREATE DATABASE "{name}" TEMPLATE {_template(dimension)}')
    return f"{_server()}/{name}"
