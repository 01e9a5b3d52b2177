"""A model at an OpenAI-compatible endpoint."""

import asyncio
import re
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from memtrap.base.environment import Environment
from memtrap.base.errors import describe
from memtrap.base.files import digest
from memtrap.base.notices import notice
from memtrap.base.redaction import HIDDEN, Secrets, masked
from memtrap.models.chat import ChatRequest, Completion, Role
from memtrap.models.engine import Bill, Engine
from memtrap.models.faults import Adapted, PassingFault, Unreachable, Unsupported, retry_after
from memtrap.models.replies import Reply

_CONNECT_SECONDS = 10.0
_ADAPTATIONS = {
    "max_tokens": "sent as max_completion_tokens",
    "temperature": "left out",
    "response_format": "left out",
}
# The query fields whose values are no part of the cache key. Stored caches depend on this list.
_CREDENTIAL = re.compile(
    r"((?:(?<![^\W_])|(?-i:(?<=[a-z])(?=[A-Z])))(?:(?:api)?key|token|secret|passw(?:or)?d|pwd"
    r"|auth(?:orization)?|credentials?|sig(?:nature)?)=)[^\s&;]*",
    re.IGNORECASE,
)
# A local server's stand-in key may be a plain word, which an answer must be free to use.
_SHORTEST_REAL_KEY = 20


class Endpoint(Engine):
    def __post_init__(self) -> None:
        super().__post_init__()
        settings = self.settings
        self._address = self.environment.address(settings.role)
        self._client: Any = None
        self._adapted: dict[str, str] = {}
        self._secrets = Secrets()
        url = urlsplit(self._address.url)._replace(path="").geturl()
        self._secrets.add({"key": self._address.key, "url": url, "x": settings.extra}, public=["x"])
        notice(f"{self.where} is at {self._address.host}.")
        self.where += f" at {self._address.host}"

    @classmethod
    def source(cls, role: Role, name: str, environment: Environment) -> str:
        # A query may choose the deployment, but may also hold a key under any name.
        url, _, query = environment.address(role).url.partition("?")
        query = _CREDENTIAL.sub(rf"\1{HIDDEN}", query)
        return f"{masked(url)}?#{digest(query)[:8]}" if query else str(masked(url))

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
            timeout=openai.Timeout(None, connect=_CONNECT_SECONDS),
            max_retries=0,
        )

    def _body(self, request: ChatRequest, adapted: dict[str, str]) -> dict[str, Any]:
        body = {
            "model": self.settings.name,
            "messages": request.messages,
            "temperature": self.settings.temperature,
            "max_tokens": self.settings.max_tokens,
            "tools": request.tools,
            "response_format": {"type": "json_object"} if request.json else None,
        } | self.settings.extra
        if "max_completion_tokens" in body:
            body["max_tokens"] = self.settings.extra.get("max_tokens")
        elif "max_tokens" in adapted:
            body["max_completion_tokens"] = body["max_tokens"]
        body = {name: v for name, v in body.items() if v is not None and name not in adapted}
        return body | request.fields

    def _without_key(self, text: str) -> str:
        key = self._address.key or ""
        return text.replace(key, HIDDEN) if len(key) >= _SHORTEST_REAL_KEY else text

    async def _post(self, body: dict[str, Any], bill: Bill) -> Reply:
        import httpx2
        import openai

        self._client = self._client or self._connect()
        # An endpoint may finish and bill a call whose reply never arrives.
        bill.used = Completion(unanswered=True)
        try:
            # One deadline for the whole call, since a reply can trickle for ever.
            async with asyncio.timeout(self.calls.timeout):
                # The raw reply: the client's own parsing hides faults and costs CPU.
                sent = await self._client.post(
                    "/chat/completions", cast_to=httpx2.Response, body=body
                )
        except openai.APIStatusError as error:
            sent = error.response
        except TimeoutError:
            raise PassingFault(f"timed out after {self.calls.timeout:g} s; see --timeout") from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            cause, kind = error.__cause__ or error, PassingFault
            if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout):
                bill.used, kind = None, Unreachable
            raise kind(f"the connection failed ({self._secrets.scrub(describe(cause))})") from None
        text = self._without_key(sent.text)
        reply = Reply(sent.status_code, text, retry_after(sent.headers), self._secrets.scrub)
        bill.used = reply.bill
        return reply

    async def complete(self, request: ChatRequest, bill: Bill) -> Completion:
        adapted = dict(self._adapted)
        body = self._body(request, adapted)
        try:
            completion = (await self._post(body, bill)).completion()
        except Unsupported as error:
            # A client's schema is never left out, since its prompt may not hold it.
            ours = body.keys() - request.fields.keys()
            name = next((n for n in _ADAPTATIONS if n in ours and n in error.body), None)
            if name is None:
                raise
            if name not in self._adapted:
                how = self._adapted[name] = _ADAPTATIONS[name]
                notice(f"{self.settings.name} refuses {name}; it is {how}.")
            raise Adapted(name) from None
        return completion.model_copy(update={"adapted": adapted})

    async def close(self) -> None:
        if self._client:
            await self._client.close()
