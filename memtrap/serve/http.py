"""The HTTP door."""

import ipaddress
import json
import socket
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

import memtrap
from memtrap.base.errors import InputError, suggest
from memtrap.base.notices import notice
from memtrap.base.text import well_formed
from memtrap.samples.fields import explain
from memtrap.serve.paths import Forbidden, NotFound
from memtrap.serve.service import MAX_BODY_BYTES, Service, Suite

_STATUS: dict[type, int] = {Forbidden: 403, NotFound: 404}
_PARAMETERS = ("suite", "tasks")


class ScoreBody(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    answer: Any
    suite: Suite | None = None
    tasks: str | None = None


def _error(status: int, message: str) -> Response:
    return Response(json.dumps({"error": message}), status, media_type="application/json")


def _names_loopback(request: Request) -> bool:
    try:
        host = urlsplit("//" + request.headers.get("host", "")).hostname
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


async def _read_body(request: Request) -> ScoreBody:
    """Reads the body up to its limit. A chunked one declares no length, so bytes are counted."""
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > MAX_BODY_BYTES:
                raise HTTPException(413, f"The body is over {MAX_BODY_BYTES:,} bytes. Send less.")
        return ScoreBody.model_validate_json(data)
    except ClientDisconnect:
        raise InputError("The body was cut off.") from None
    except ValidationError as error:
        raise InputError(f'{explain(error)} Send {{"id": ..., "answer": ...}}.') from None


def _add_guards(app: FastAPI, loopback: bool) -> None:
    @app.middleware("http")
    async def guard(request: Request, go_on: Callable[[Request], Awaitable[Response]]) -> Response:
        # A web page can point its own name at 127.0.0.1, but cannot change its Host header.
        if loopback and not _names_loopback(request):
            return _error(403, "This server answers only to localhost. See --host.")
        # A misspelt `tasks` would otherwise be answered from the wrong split.
        for name in request.query_params.keys() - set(_PARAMETERS):
            return _error(400, f'Unknown parameter "{name}". {suggest(name, _PARAMETERS)}')
        return await go_on(request)

    @app.exception_handler(InputError)
    def bad_input(_: Request, error: InputError) -> Response:
        return _error(_STATUS.get(type(error), 400), well_formed(str(error)))

    @app.exception_handler(RequestValidationError)
    def bad_parameter(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return _error(400, f"{first['loc'][-1]}: {first['msg']}.")

    @app.exception_handler(HTTPException)
    def refused(_: Request, error: HTTPException) -> Response:
        return _error(error.status_code, error.detail)


def create_app(service: Service, *, loopback: bool = True) -> FastAPI:
    # FastAPI's documentation pages load scripts from other hosts.
    app = FastAPI(title="memtrap", version=memtrap.__version__, openapi_url=None)
    _add_guards(app, loopback)

    @app.get("/health")
    def health() -> dict[str, Any]:
        return {"ok": True, "version": memtrap.__version__}

    @app.get("/v1/tasks")
    def list_tasks(suite: Suite = "household", tasks: str | None = None) -> dict[str, Any]:
        return service.list_tasks(suite, tasks)

    @app.get("/v1/tasks/{id:path}")
    def get_task(id: str, suite: Suite = "household", tasks: str | None = None) -> dict[str, Any]:
        return service.open(suite, tasks).task(id)

    @app.post("/v1/score")
    async def score(
        request: Request, suite: Suite = "household", tasks: str | None = None
    ) -> dict[str, Any]:
        body = await _read_body(request)
        path = tasks if body.tasks is None else body.tasks
        opened = await run_in_threadpool(service.open, body.suite or suite, path)
        return await run_in_threadpool(opened.score, body.id, body.answer)

    @app.get("/v1/provenance")
    def provenance(suite: Suite = "household", tasks: str | None = None) -> dict[str, Any]:
        return service.open(suite, tasks).provenance()

    @app.get("/v1/index-entry")
    def index_entry(suite: Suite = "household", tasks: str | None = None) -> dict[str, Any]:
        return service.open(suite, tasks).index_entry()

    return app


def serve(service: Service, host: str, port: int, announce: Callable[[str], None]) -> None:
    """`announce` gets the URL, once connections to it are accepted."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        raise InputError(
            f"Cannot listen on {host}, port {port} ({error}). Choose another --host or --port."
        ) from None
    with listener:
        address, port = listener.getsockname()[:2]
        loopback = ipaddress.ip_address(address).is_loopback
        if not loopback:
            notice(f"Anyone who can reach {address} can use this server: it has no login.")
        announce(f"http://{f'[{address}]' if ':' in address else address}:{port}")
        config = uvicorn.Config(create_app(service, loopback=loopback), log_level="warning")
        uvicorn.Server(config).run([listener])
