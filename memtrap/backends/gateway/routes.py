"""The server behind `context.endpoint`: it turns OpenAI requests into requests to the driver.

Each worker has its own, so a call belongs to the instance that the worker holds, even when a
library keeps the client of an earlier one.
"""

from __future__ import annotations

import asyncio
import base64
import json
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Any

from memtrap.backends.gateway import responses
from memtrap.backends.gateway.setbacks import Setbacks
from memtrap.backends.workers.backend_runner import Reply
from memtrap.base.errors import BackendError, describe
from memtrap.base.notices import notice
from memtrap.base.stopwatch import Stopwatch
from memtrap.base.text import count_tokens, well_formed
from memtrap.embedding.embedder import SERVICES

if TYPE_CHECKING:
    from aiohttp import web

# Answers a backend's request for an embedding or a model call.
Serve = Callable[[Sequence[Any]], Awaitable[Reply]]
# The status, the content type and the body.
Response = tuple[int, str, str]
# Why a reply is not a whole answer, and the driver's ticket for caching it.
Flaw = tuple[str, int | None] | None
_ROUTES = ("chat/completions", "responses", "embeddings")


class _AlreadyNoted(BackendError):
    """The driver's own answer, so it knows of the failure."""


def _json(content: object, status: int = 200) -> Response:
    return status, "application/json", json.dumps(content)


def _error(status: int, message: str, code: str) -> Response:
    return _json({"error": {"message": message, "type": "memtrap", "code": code}}, status)


def _chunks(whole: dict[str, Any], with_usage: bool) -> Iterator[dict[str, Any]]:
    (choice,) = whole["choices"]
    head = whole | {"object": "chat.completion.chunk", "usage": None}
    delta = dict(choice["message"])
    if "tool_calls" in delta:
        delta["tool_calls"] = [{"index": n} | call for n, call in enumerate(delta["tool_calls"])]
    first = {"delta": delta, "finish_reason": None, "logprobs": choice.get("logprobs")}
    for part in (first, {"delta": {}, "finish_reason": choice["finish_reason"]}):
        yield head | {"choices": [{"index": 0} | part]}
    if with_usage:
        yield head | {"choices": [], "usage": whole["usage"]}


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def _texts(given: object) -> list[str]:
    texts = [given] if isinstance(given, str) else given
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise BackendError(
            "the gateway embeds text, not token ids. Send `input` as strings; in LangChain, "
            "set check_embedding_ctx_length=False"
        )
    return [well_formed(text) for text in texts]


class Gateway:
    """Forwards a worker's requests to the driver. It listens once a key is asked for."""

    def __init__(self) -> None:
        self._server: web.AppRunner | None = None
        self._base_url = ""
        self._embedder_of_key: dict[str, str] = {}
        self._serve: Serve
        self._query: str | None = None
        self._under_way: set[asyncio.Task[Response]] = set()
        # Hashes of requests whose client hung up, and has not asked again.
        self._given_up: set[int] = set()
        # For the driver, and during this call for the shared embedder.
        self._waiting, self._embedding = Stopwatch(), Stopwatch()
        self._warned = False
        self._setbacks, self._idle = Setbacks(), True

    def begin(self, method: str, arguments: Sequence[Any], serve: Serve) -> None:
        self._serve, self._idle, self._embedding = serve, False, Stopwatch()
        if method in ("open", "close"):
            self._setbacks = Setbacks()
        elif method == "ingest":
            self._setbacks.history.turns += [turn.content for turn in arguments[0]]
        self._query = _single_spaced(arguments[0]) if method == "retrieve" else None

    async def settle(self) -> None:
        """Waits for a call's requests, so that paid replies are cached and failures count."""
        if self._under_way:
            await asyncio.wait(self._under_way)
        if self._given_up:
            self._given_up.clear()
            cause = "its client hung up on the gateway before the reply; raise the client's timeout"
            await self._serve(("fail", cause))
        hidden = self._setbacks.open
        self._setbacks.open, self._idle = [each for each in hidden if each.in_background], True
        if hidden:
            await self._serve(("fail", hidden[0].cause))

    def own_time(self) -> float:
        """A clock that stands still while the backend waits for the driver."""
        return time.perf_counter() - self._waiting.seconds

    def less_embedding(self, method: str, reply: Reply) -> Reply:
        """A call's reply, without the time for embedding, which depends on who came first."""
        kind, value = reply
        if (kind, method) == ("result", "ingest"):
            return kind, max(0.0, value - self._embedding.seconds)
        if (kind, method) == ("result", "retrieve"):
            return kind, (value[0], max(0.0, value[1] - self._embedding.seconds))
        return reply

    async def serve(self, request: Sequence[Any]) -> Reply:
        """Answers what a worker asks through its `context`."""
        if request[0] == "endpoint":
            return "result", await self._issue_key(request[1])
        kind, value = await self._forward(request)
        if (request[0], kind) == ("embed", "result"):
            return kind, (value.tobytes(), value.shape)
        return kind, value

    def clock_stopped(self) -> AbstractContextManager[None]:
        return self._waiting.running()

    async def _forward(self, request: Sequence[Any]) -> Reply:
        embedding = self._embedding.running() if request[0] in SERVICES else nullcontext()
        with self.clock_stopped(), embedding:
            return await self._serve(request)

    async def _listen(self) -> None:
        # Imported late: it takes a quarter of a second, and most backends need no server.
        from aiohttp import web

        async def handle(request: web.Request) -> web.Response:
            try:
                # Not `request.read`, which refuses a body of over 1 MB.
                status, kind, text = await self._respond(request, await request.content.read())
            except ConnectionError:
                status, kind, text = _error(400, "The request was cut off.", "failed")
            return web.Response(status=status, content_type=kind, text=text)

        app = web.Application()
        app.router.add_route("*", "/{path:.*}", handle)
        # A request that is still under way at the end is cancelled. 0 would mean no limit.
        self._server = web.AppRunner(app, access_log=None, shutdown_timeout=0.001)
        await self._server.setup()
        await web.TCPSite(self._server, "127.0.0.1", 0, backlog=1024).start()
        self._base_url = f"http://127.0.0.1:{self._server.addresses[0][1]}/v1"

    async def _issue_key(self, embedder: str) -> tuple[str, str]:
        if not self._base_url:
            await self._listen()
        key = f"sk-memtrap-{secrets.token_hex(16)}"
        self._embedder_of_key[key] = embedder
        return self._base_url, key

    async def _ask(self, *request: Any) -> Any:
        kind, value = await self._forward(request)
        if kind != "result":
            raise _AlreadyNoted(value)
        return value

    async def _chat(self, body: dict[str, Any], as_response: bool) -> tuple[Response, Flaw]:
        whole, flaw = await self._ask("chat", responses.as_chat(body) if as_response else body)
        if whole is None:
            raise BackendError(flaw[0])
        if as_response:
            whole = responses.as_response(whole, body)
        if not body.get("stream"):
            return _json(whole), flaw
        if as_response:
            events = [f"event: {e['type']}\ndata: {json.dumps(e)}" for e in responses.events(whole)]
        else:
            with_usage = bool((body.get("stream_options") or {}).get("include_usage"))
            events = [f"data: {json.dumps(chunk)}" for chunk in _chunks(whole, with_usage)]
            events.append("data: [DONE]")
        return (200, "text/event-stream", "".join(f"{event}\n\n" for event in events)), flaw

    async def _embeddings(self, body: dict[str, Any], embedder: str) -> Response:
        texts = _texts(body.get("input"))
        # The protocol does not mark queries, which some embedders treat differently.
        is_the_question = set(map(_single_spaced, texts)) == {self._query}
        is_query = body.get("input_type") == "query" or is_the_question
        vectors = await self._ask("embed", embedder, texts, is_query)
        if texts and body.get("dimensions") not in (None, size := vectors.shape[1]):
            raise BackendError(
                f"it asked for {body['dimensions']} dimensions, but {embedder} has {size}. "
                "Configure that size"
            )
        packed = body.get("encoding_format") == "base64"
        rows = [base64.b64encode(v.tobytes()).decode() if packed else v.tolist() for v in vectors]
        data = [{"object": "embedding", "index": n, "embedding": row} for n, row in enumerate(rows)]
        usage = dict.fromkeys(("prompt_tokens", "total_tokens"), sum(map(count_tokens, texts)))
        return _json({"object": "list", "model": embedder, "data": data, "usage": usage})

    async def _answer(self, route: str, body: Any, embedder: str) -> tuple[Response, Flaw]:
        if route not in _ROUTES:
            raise BackendError(f"the gateway has /v1/{', /v1/'.join(_ROUTES)}; not /v1/{route}")
        if not isinstance(body, dict):
            raise BackendError("a request to the gateway must be a JSON object")
        if route == "embeddings":
            return await self._embeddings(body, embedder), None
        return await self._chat(body, route == "responses")

    async def _post(self, request: web.Request, content: bytes, embedder: str) -> Response:
        route = "/".join(filter(None, request.path.split("/"))).removeprefix("v1/")
        setbacks, earlier = self._setbacks, list(self._setbacks.open)
        body, embeds = None, route == "embeddings"
        try:
            with suppress(ValueError):
                body = json.loads(content)
            response, flaw = await self._answer(route, body, embedder)
        except Exception as error:
            # Not a 5xx, which clients repeat: the driver has done the retrying.
            response, flaw = _error(400, describe(error), "failed"), (describe(error), None)
            if isinstance(error, _AlreadyNoted):
                return response
        if flaw:
            setbacks.add(body, flaw[0], embeds, flaw[1], self._idle)
            return response
        for handled in setbacks.answered(body, embeds, earlier):
            if handled.ticket is not None:
                await self._serve(("settle", handled.ticket, True))
        hung_up = request.transport is None or request.transport.is_closing()
        note = self._given_up.add if hung_up else self._given_up.discard
        note(hash(content))
        return response

    async def _respond(self, request: web.Request, content: bytes) -> Response:
        key = request.headers.get("authorization", "").rpartition(" ")[2]
        if not (embedder := self._embedder_of_key.get(key)):
            if not self._warned:
                notice("The gateway refused a request that lacked context.endpoint.api_key.")
            self._warned = True
            return _error(401, "Send context.endpoint.api_key as the key.", "invalid_api_key")
        if request.method != "POST":
            return _error(404, "The gateway takes only POST.", "not_found")
        task = asyncio.create_task(self._post(request, content, embedder))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return await task

    async def close(self) -> None:
        server, self._server = self._server, None
        if server:
            await server.cleanup()
