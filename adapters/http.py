"""A memory system in any language, behind the protocol of docs/http-backend.md."""

import time
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from typing import Any

from memtrap import Context, InputError, Memory, MemtrapError, Traits, Turn

from ._http_client import TOKEN_VARIABLE, Client

PROTOCOL = 1
_FIRST_POLL_SECONDS = 0.01
_LONGEST_POLL_SECONDS = 1.0


def _memory(item: Any) -> Memory:
    """The harness checks `sources` and `score`, as it does for every backend."""
    if not isinstance(item, dict) or not isinstance(item.get("text"), str):
        raise MemtrapError(f'each memory must be an object with "text"; found {item!r:.120}')
    try:
        when = None if item.get("time") is None else datetime.fromisoformat(item["time"])
    except (TypeError, ValueError):
        raise MemtrapError(f'"time" must be ISO 8601; found {item["time"]!r:.120}') from None
    return Memory(item["text"], item.get("sources"), item.get("score"), when)


class Http:
    """Any memory system behind a small HTTP protocol."""

    public_options = ("url", "token_env")

    def __init__(
        self,
        context: Context,
        url: str,
        token_env: str = TOKEN_VARIABLE,
        timeout: float = 120,
        retries: int = 3,
    ) -> None:
        self._client = Client(url, token_env, timeout, retries)
        self._path = f"/v1/namespaces/{context.namespace}"
        self._batches = self._turns = 0
        self.leftovers = self._path
        info = self._client.ask("GET", "/v1/info", protocol=int)
        if info["protocol"] != PROTOCOL:
            raise InputError(
                f"{url} speaks protocol {info['protocol']}, and this memtrap speaks {PROTOCOL}. "
                "Update the older of them."
            )
        self.traits = Traits(
            concurrency=info.get("concurrency", 1),
            uses_model=False,
            # The server's source cannot be hashed, so --resume goes by what it says of itself.
            details={"server": info.get("name"), "version": info.get("version")},
        )

    def _wait_until_searchable(self) -> None:
        deadline, pause = time.monotonic() + self._client.timeout, _FIRST_POLL_SECONDS
        while not (state := self._client.ask("GET", self._path, ready=bool, turns=int))["ready"]:
            if time.monotonic() > deadline:
                raise MemtrapError(
                    f"the turns were not searchable after {self._client.timeout:g} s; if the "
                    "server is only slow, raise the option timeout"
                )
            time.sleep(pause)
            pause = min(pause * 1.5, _LONGEST_POLL_SECONDS)
        if state["turns"] != self._turns:
            raise MemtrapError(
                f"the server holds {state['turns']} turns after {self._turns} were sent; it must "
                "keep each batch exactly once, and each namespace apart"
            )

    def ingest(self, turns: list[Turn]) -> None:
        batch = [asdict(turn) | {"time": turn.time and turn.time.isoformat()} for turn in turns]
        # Counted first, so that `close` also deletes what a failed request left behind.
        number, self._batches = self._batches, self._batches + 1
        self._client.send("PUT", f"{self._path}/batches/{number}", {"turns": batch})
        self._turns += len(turns)
        self._wait_until_searchable()

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if not self._batches:
            return []
        body = {"query": query, "k": k}
        found = self._client.ask("POST", f"{self._path}/search", body, memories=list)
        return [_memory(item) for item in found["memories"]]

    def close(self) -> None:
        if self._batches:
            self._client.send("DELETE", self._path, also=404)
            self._batches = self._turns = 0

    @staticmethod
    def clean_up(leftovers: str, options: Mapping[str, Any]) -> None:
        """Delete the namespace of an instance whose worker was killed."""
        client = Client(options["url"], options.get("token_env", TOKEN_VARIABLE), 10, 1)
        client.send("DELETE", leftovers, also=404)
