"""A model at an OpenAI-compatible endpoint."""

from __future__ import annotations

import asyncio
import random
import re
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import tenacity

from memtrap.environment import Environment
from memtrap.errors import RunStopped, describe
from memtrap.files import digest
from memtrap.models.chat import (
    ChatRequest,
    Completion,
    ModelError,
    ModelSettings,
    Role,
    ToolsRefused,
)
from memtrap.models.engine import Engine
from memtrap.models.replies import (
    PassingFault,
    Refused,
    fault,
    read_completion,
    refuses_tools,
    retry_after,
)
from memtrap.models.stop_signal import StopSignal
from memtrap.notices import notice
from memtrap.options import CallOptions
from memtrap.text import without_secrets

_FIRST_WAIT, _LONGEST_WAIT, _LONGEST_RETRY_AFTER = 0.5, 30.0, 300.0
_UNSUPPORTED = re.compile(r"unsupported|not support|only the default|deprecated", re.I)
_ADAPTATIONS = {
    "max_tokens": "sent as max_completion_tokens",
    "temperature": "left out",
    "response_format": "left out",
}


class _Unreachable(PassingFault):
    pass


def _pause(state: tenacity.RetryCallState) -> float:
    asked = getattr(state.outcome and state.outcome.exception(), "wait", None)
    backoff = tenacity.wait_exponential(_FIRST_WAIT, _LONGEST_WAIT)(state)
    return backoff * random.uniform(0.75, 1.25) if asked is None else float(asked)


class Endpoint(Engine):
    def __init__(
        self,
        settings: ModelSettings,
        calls: CallOptions,
        environment: Environment,
        stop: StopSignal,
    ) -> None:
        super().__init__(settings, calls, environment, stop)
        self._address = environment.address(settings.role)
        self._timeout, self._retries = calls.timeout, calls.retries
        self._client: Any = None
        self._adapted: dict[str, str] = {}
        self._reached = False
        notice(f"The {settings.role} model {settings.name} is at {self._address.host}.")

    @classmethod
    def source(cls, role: Role, name: str, environment: Environment) -> str:
        # A query may choose the deployment, but may also hold a key under any name.
        url, _, query = without_secrets(environment.address(role).url).partition("?")
        return f"{url}?#{digest(query)[:8]}" if query else str(url)

    def _connect(self) -> Any:
        import openai

        url = urlsplit(self._address.url)
        # The client would add these from the environment, whatever the endpoint.
        foreign = self._address.foreign_headers
        if url.hostname != "api.openai.com":
            foreign += ("OpenAI-Organization", "OpenAI-Project")
        key = self._address.key or "none"
        headers: Any = {
            name: f"Bearer {key}" if name.lower() == "authorization" else openai.omit
            for name in foreign
        }
        return openai.AsyncOpenAI(
            api_key=key,
            base_url=url._replace(query="").geturl(),
            default_query=dict(parse_qsl(url.query)),
            default_headers=headers,
            timeout=None,
            max_retries=0,
        )

    def _body(self, request: ChatRequest, adapted: dict[str, str]) -> dict[str, Any]:
        body = {
            "model": self._settings.name,
            "messages": request.messages,
            "temperature": self._settings.temperature,
            "max_tokens": self._settings.max_tokens,
            "tools": request.tools,
            "response_format": {"type": "json_object"} if request.json else None,
        } | self._settings.extra
        if "max_completion_tokens" in body:
            body["max_tokens"] = self._settings.extra.get("max_tokens")
        elif "max_tokens" in adapted:
            body["max_completion_tokens"] = body["max_tokens"]
        body = {name: v for name, v in body.items() if v is not None and name not in adapted}
        return body | request.fields

    def _without_key(self, text: str, status: int) -> str:
        key = self._address.key or ""
        # A local server's stand-in key may be a plain word, which an answer must be free to use.
        shortest = 20 if status < 300 else 8
        return text.replace(key, "<key>") if len(key) >= shortest else text

    async def _post(
        self, request: ChatRequest, body: dict[str, Any]
    ) -> tuple[int, str, float | None]:
        import httpx2
        import openai

        self._client = self._client or self._connect()
        try:
            # One deadline for the whole call, since a reply can trickle for ever.
            async with asyncio.timeout(self._timeout):
                # The raw reply: the client's own parsing hides faults and costs CPU.
                reply = await self._client.post(
                    "/chat/completions", cast_to=httpx2.Response, body=body
                )
        except openai.APIStatusError as error:
            reply = error.response
        except TimeoutError:
            self.on_timeout(request)
            raise PassingFault(f"timed out after {self._timeout:g} s; see --timeout") from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause = error.__cause__ or error
            kind = _Unreachable if isinstance(cause, httpx2.ConnectError) else PassingFault
            raise kind(f"the connection failed ({describe(cause)})") from None
        self._reached = True
        status = reply.status_code
        return status, self._without_key(reply.text, status), retry_after(reply.headers)

    async def _attempt(self, request: ChatRequest) -> Completion:
        adapted = dict(self._adapted)
        body = self._body(request, adapted)
        status, text, wait = await self._post(request, body)
        if status < 300:
            return read_completion(text).model_copy(update={"adapted": adapted})
        # A client's schema is never left out, since its prompt may not hold it.
        ours = body.keys() - request.fields.keys()
        refused = [name for name in _ADAPTATIONS if name in ours and name in text]
        if status in (400, 422) and refused and _UNSUPPORTED.search(text):
            if refused[0] not in self._adapted:
                how = self._adapted[refused[0]] = _ADAPTATIONS[refused[0]]
                notice(f"{self._settings.name} refuses {refused[0]}; it is {how}.")
            return await self._attempt(request)
        raise fault(status, text, wait)

    async def _with_retries(self, request: ChatRequest) -> Completion:
        retrying = tenacity.AsyncRetrying(
            self._stop.sleep,
            retry=tenacity.retry_if_exception_type(PassingFault),
            wait=_pause,
            stop=lambda s: (
                s.attempt_number > self._retries or s.upcoming_sleep > _LONGEST_RETRY_AFTER
            ),
        )
        try:
            return await retrying(self._attempt, request)
        except tenacity.RetryError as given_up:
            error, tries = given_up.last_attempt.exception(), given_up.last_attempt.attempt_number
        if isinstance(error, _Unreachable) and not self._reached:
            raise Refused(f"{error}. Check the URL, and that the server is up")
        raise ModelError(f"{error} (tried {tries} times)")

    async def complete(self, request: ChatRequest) -> Completion:
        try:
            return await self._with_retries(request)
        except (ModelError, RunStopped) as error:
            if request.tools and refuses_tools(str(error)):
                raise ToolsRefused(str(error), getattr(error, "billed", None)) from None
            if isinstance(error, ModelError):
                raise
            where = f"The {self._settings.role} model {self._settings.name} at {self._address.host}"
            raise self._stop.set(type(error)(f"{where}: {error}.")) from None

    async def close(self) -> None:
        if self._client:
            await self._client.close()
