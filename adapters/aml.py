"""A server that speaks the Agent Memory Leaderboard's Add/Search protocol."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import groupby
from typing import Any
from urllib.parse import urljoin

from memtrap import Context, InputError, Memory, RunStopped, Traits, Turn

from ._batches import batches
from ._http_client import Client, Refused

TOKEN_VARIABLE = "MEMTRAP_AML_TOKEN"
_MOST_MESSAGES, _MOST_WORDS = 20, 2000
_PIECE = re.compile(rf"\s*(?:\S+\s*){{1,{_MOST_WORDS}}}")
_PASSING_FAULTS = (408, 425, 429, *range(500, 600))
_SCHEMES = {
    "bearer": ("Authorization", "Bearer "),
    "token": ("Authorization", "Token "),
    "x-api-key": ("X-Api-Key", ""),
}
# Wide enough for any time zone, and for a date without a time.
_CLOCK_SLACK = timedelta(days=2)


def _aware(time: datetime) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _message(turn: Turn) -> dict[str, Any]:
    stamp = {"timestamp": round(_aware(turn.time).timestamp() * 1000)} if turn.time else {}
    return {"role": turn.role, "content": turn.content, **stamp}


class Aml:
    """A server with the Add/Search protocol of the Agent Memory Leaderboard."""

    public_options = ("url", "add_url", "search_url", "scheme", "token_env")
    traits = Traits(
        concurrency=4,
        uses_model=False,
        notice="The Add/Search protocol has no delete: what aml sends stays on the server.",
    )

    def __init__(
        self,
        context: Context,
        url: str,
        add_url: str = "/add",
        search_url: str = "/search",
        scheme: str = "bearer",
        token_env: str = TOKEN_VARIABLE,
        timeout: float = 120,
        retries: int = 3,
    ) -> None:
        if (header := _SCHEMES.get(str(scheme).lower())) is None:
            # The value is not repeated, in case it holds the key.
            raise InputError(f"The option scheme must be one of {', '.join(_SCHEMES)}.")

        def client(address: str, passing: tuple[int, ...]) -> Client:
            if "://" not in str(address):
                address = f"{str(url).rstrip('/')}/{str(address).lstrip('/')}"
            return Client(address, token_env, timeout, retries, TOKEN_VARIABLE, header, passing)

        self._add = client(add_url, (409, *_PASSING_FAULTS))
        self._search = client(search_url, _PASSING_FAULTS)
        self._user, self._opened = context.namespace, datetime.now(UTC)
        self._chunks = 0
        self._zone: tzinfo | None = None
        self._has_recent_turns = False
        client(urljoin(self._add.url, "/health"), _PASSING_FAULTS).send("GET", "", keyless=True)

    @staticmethod
    def _post(client: Client, body: dict[str, Any], **fields: type) -> dict[str, Any]:
        try:
            return client.ask("POST", "", body, only=200, **fields)
        except Refused as error:
            # The health check needs no key, so a bad one shows only now.
            raise RunStopped(f"{error}, and set the option scheme as the server asks.") from None

    def _is_recent(self, time: datetime) -> bool:
        return self._opened - _CLOCK_SLACK < _aware(time) < datetime.now(UTC) + _CLOCK_SLACK

    def ingest(self, turns: list[Turn]) -> None:
        for time in (turn.time for turn in turns if turn.time):
            self._zone = time.tzinfo
            self._has_recent_turns |= self._is_recent(time)
        spoken = (turn for turn in turns if turn.content.strip())
        split = [replace(turn, content=p) for turn in spoken for p in _PIECE.findall(turn.content)]
        for day, session in groupby(split, lambda turn: turn.time and turn.time.date()):
            for chunk in batches(
                session, lambda turn: len(turn.content.split()), _MOST_WORDS, _MOST_MESSAGES
            ):
                self._chunks += 1
                ids = {
                    "request_id": f"{self._user}-{self._chunks}",
                    "user_id": self._user,
                    "session_id": f"{self._user}-{day or 'undated'}",
                }
                body = {**ids, "messages": list(map(_message, chunk))}
                reply = self._post(self._add, body, success=bool)
                if not reply["success"] or any(reply.get(name) != ids[name] for name in ids):
                    what = f"expected success: true and the three ids sent; found {reply}"
                    raise self._add.fault("POST", "", what)

    def _time(self, created_at: Any) -> datetime | None:
        if created_at in (None, ""):
            return None
        time = datetime.fromisoformat(created_at)
        if self._is_recent(time) and not self._has_recent_turns:
            # The time of storing would misdate the memory, and change the prompt every day.
            return None
        if time.tzinfo is None:
            return time
        return time.astimezone(self._zone or UTC).replace(tzinfo=self._zone)

    def _memory(self, item: Any) -> Memory:
        try:
            if not isinstance(item["content"], str) or item["id"] in (None, ""):
                raise TypeError
            score = None if item.get("score") is None else float(item["score"])
            return Memory(item["content"], None, score, self._time(item.get("created_at")))
        except (KeyError, TypeError, ValueError):
            what = f'expected "id", "content", a numeric "score" and an ISO "created_at": {item}'
            raise self._search.fault("POST", "", what) from None

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not self._chunks or not query.strip() or k < 1:
            return []
        body = {"query": query, "user_id": self._user, "top_k": k}
        return list(map(self._memory, self._post(self._search, body, data=list)["data"]))
