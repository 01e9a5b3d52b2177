"""JSON over HTTP, with a token and retries."""

import os
from collections.abc import Container
from functools import cache
from typing import Any

import tenacity

from memtrap import InputError, MemtrapError

from ._servers import checked_url

TOKEN_VARIABLE = "MEMTRAP_HTTP_TOKEN"
_PASSING_FAULTS = (408, 429, 500, 502, 503, 504)
_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 30


class Refused(MemtrapError):
    """The server did not take the token."""


@cache
def _connections() -> Any:
    """One pool for the process, since a new one costs more than a history does."""
    import httpx2

    # A redirect would take the token and the turns to an address that the user did not name.
    return httpx2.Client(follow_redirects=False)


def _checked_url(url: str, variable: str) -> str:
    try:
        parts = checked_url(url)
    except ValueError:
        message = "The option url is not a URL. Write it like url=http://localhost:8377."
        raise InputError(message) from None
    if "@" in parts.netloc or "?" in url or "#" in url:
        raise InputError(
            f"The option url cannot hold a password or a query. Put a token in {variable}."
        )
    return url


def _token(variable: str, optional: str) -> str:
    token = os.environ.get(str(variable), "").strip()
    # The name is not repeated, in case it is the token itself.
    if not token and variable != optional:
        raise InputError("The variable that token_env names is not set. Set it, or add it to .env.")
    if not (token.isascii() and token.isprintable()):
        raise InputError(f"{variable} holds a character that no token has. Paste it again.")
    return token


def _pause(state: tenacity.RetryCallState) -> float:
    reply = state.outcome.result() if state.outcome and not state.outcome.failed else None
    if reply is not None and (asked := reply.headers.get("Retry-After", "")).isdecimal():
        return min(int(asked), _LONGEST_PAUSE_SECONDS)
    return tenacity.wait_exponential(_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS)(state)


class Client:
    def __init__(
        self,
        url: str,
        token_env: str,
        timeout: float,
        retries: int,
        default_env: str = TOKEN_VARIABLE,
        header: tuple[str, str] = ("Authorization", "Bearer "),
        passing: Container[int] = _PASSING_FAULTS,
    ) -> None:
        """`header` is the token's header and prefix; `passing` are the statuses to retry."""
        if not isinstance(timeout, int | float) or not 0 < timeout < float("inf"):
            raise InputError(f"The option timeout must be seconds above 0. Found {timeout!r}.")
        if not isinstance(retries, int) or retries < 0:
            raise InputError(f"The option retries must be 0 or more. Found {retries!r}.")
        self.url, self.timeout, self._retries = _checked_url(url, default_env), timeout, retries
        self._token_env, self._token = token_env, _token(token_env, default_env)
        self._headers = {header[0]: header[1] + self._token} if self._token else {}
        self._passing = passing

    def _address(self, path: str) -> str:
        return self.url.rstrip("/") + path if path else self.url

    def fault(self, method: str, path: str, what: str) -> MemtrapError:
        what = what.replace(self._token, "<token>") if self._token else what
        return MemtrapError(f"{method} {self._address(path)}: {' '.join(what.split())[:200]}")

    def _send(self, method: str, path: str, body: object, keyless: bool) -> Any:
        """The last reply. Every request of the protocol is safe to send again."""
        import httpx2

        headers = {} if keyless else self._headers
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(httpx2.RequestError)
            | tenacity.retry_if_result(lambda reply: reply.status_code in self._passing),
            wait=_pause,
            stop=tenacity.stop_after_attempt(self._retries + 1),
            retry_error_callback=lambda state: state.outcome and state.outcome.result(),
        )
        request = {"json": body, "headers": headers, "timeout": self.timeout}
        try:
            return retrying(_connections().request, method, self._address(path), **request)
        except httpx2.RequestError as error:
            what = f"no reply ({type(error).__name__}: {error}). Is the server running?"
            raise self.fault(method, path, what) from None

    def send(
        self, method: str, path: str, body: object = None, *, also: int = 0, keyless: bool = False
    ) -> Any:
        """The reply, if its status is 2xx or `also`."""
        reply = self._send(method, path, body, keyless)
        status = reply.status_code
        if status in (401, 403) and not keyless:
            what = f"HTTP {status}. Put its token in {self._token_env}"
            raise Refused(str(self.fault(method, path, what)))
        if not reply.is_success and status != also:
            raise self.fault(method, path, f"HTTP {status} {reply.text}")
        return reply

    def ask(
        self, method: str, path: str, body: object = None, /, only: int = 0, **fields: type
    ) -> dict[str, Any]:
        """The reply's JSON object, which must have `fields`, each of its type."""
        reply = self.send(method, path, body)
        if only and reply.status_code != only:
            raise self.fault(method, path, f"expected HTTP {only}; found {reply.status_code}")
        try:
            value = reply.json()
        except ValueError:
            value = None
        for name, kind in fields.items():
            if not isinstance(value, dict) or type(value.get(name)) is not kind:
                what = f'expected JSON with "{name}" ({kind.__name__}); found {reply.text}'
                raise self.fault(method, path, what)
        return dict(value)
