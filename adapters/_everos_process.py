"""One EverOS, as a program that takes and gives lines of JSON. It opens no port."""

import asyncio
import json
import os
import sys
from typing import Any

_STRATEGY = "extract_atomic_facts"


async def _ingest(running: dict[str, Any], blocks: list[list[dict[str, Any]]]) -> None:
    """EverOS extracts facts and indexes them in the background, and only logs what fails there."""
    from everos.infra.ome.records import RunStatus
    from everos.service.memorize import memorize

    for messages in blocks:
        await memorize({"session_id": "history", "messages": messages})
    await memorize({"session_id": "history", "messages": []}, is_final=True)
    while not await running["ome"].wait_idle():
        pass
    for status in (RunStatus.DEAD_LETTER, RunStatus.CRASHED):
        for run in await running["ome"].list_runs(_STRATEGY, status=status):
            raise RuntimeError(f"{_STRATEGY} failed: {run.error.strip().splitlines()[0]}")
    await running["cascade"].drain_fully()
    queue = await running["cascade"].queue_summary()
    if queue.pending or queue.failed_permanent or queue.failed_retryable:
        raise RuntimeError(f"not everything was indexed: {queue}")


async def _search(running: dict[str, Any], **request: Any) -> list[dict[str, Any]]:
    from everos.memory.search.dto import SearchRequest
    from everos.service.search import search

    response = await search(SearchRequest(user_id="user", **request))
    return [episode.model_dump(mode="json") for episode in response.data.episodes]


async def _serve() -> None:
    # Whatever EverOS prints goes to stderr.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    from everos.core.observability.logging import configure_logging
    from everos.entrypoints.api.app import create_app

    configure_logging("WARNING")
    app = create_app()
    async with app.router.lifespan_context(app):
        while line := await asyncio.to_thread(sys.stdin.readline):
            name, arguments = json.loads(line)
            try:
                action: Any = {"ingest": _ingest, "search": _search}[name]
                reply = {"result": await action(app.state.lifespan_data, **arguments)}
            except Exception as error:
                reply = {"error": f"{type(error).__name__}: {error}"}
            print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    asyncio.run(_serve())
