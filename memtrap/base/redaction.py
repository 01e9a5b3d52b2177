"""Keeps the secrets in a run's settings out of its files and messages."""

import base64
import hashlib
import json
import os
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any
from urllib.parse import quote, quote_plus, unquote

HIDDEN = "<hidden>"
_SECRET_NAME = re.compile(
    r"pass|secret|cred|auth(?!or(?!i[sz]))|cookie|bearer|pwd|private"
    r"|(?:key|token|(?<![a-z])(?:pw|pin|otp|sig|signature|jwt|salt))s?(?:_?(?:\d+|id|value))?$"
)
# Keys that choose a field, and open nothing.
_FIELD_KEY = re.compile(
    r"(?:^|_)(?:sort|order|group|partition|primary|index|id|text|content|field|time)_key$"
)
_PLAIN = re.compile(r"[a-z]{0,20}|\d+(?:\.\d+){1,3}")
_ASSIGNMENT = re.compile(r"(?<![\w-])([\w-]+)=([^\s&;]*)")
_USER = re.compile(r"(?<=://)([^/]*)@")
# Where a longer text keeps a secret: a URL's password or query, a header, a connection string.
_SECRET_PART = re.compile(r"://[^/:]*:([^/]+)@|[?&][\w-]+=([^&#\s]{4,})|(?i:bearer|basic) +(\S+)")
_NAMED_PART = re.compile(r"""([\w-]+)["']?\s*[=:]\s*["']?([^\s&;,"']+)""")
_RANDOM_PART = re.compile(r"(?=[\w+-]*[A-Z\d])(?=[\w+-]*[A-Za-z])[\w+-]{8,}")
_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$")


def _is_secret(name: object, value: Any = "") -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|-", "_", str(name)).lower()
    is_count = words.endswith("tokens") and isinstance(value, int)
    if is_count or isinstance(value, bool | None) or _FIELD_KEY.search(words):
        return False
    return bool(_SECRET_NAME.search(words))


def masked(value: Any) -> Any:
    """A public setting, less what is named like a secret, even in a URL or connection string."""
    if isinstance(value, Mapping):
        return {k: HIDDEN if _is_secret(k, item) else masked(item) for k, item in value.items()}
    if isinstance(value, list | tuple):
        return [masked(item) for item in value]
    if isinstance(value, str):
        return _ASSIGNMENT.sub(
            lambda m: f"{m[1]}={HIDDEN}" if _is_secret(m[1]) else m[0], _USER.sub("", value)
        )
    return value if isinstance(value, int | float | None) else f"<{type(value).__name__}>"


def hidden(value: Any, public: Collection[str] = ()) -> Any:
    """Options fit to store: numbers, booleans and plain words, and those named in `public`."""
    if isinstance(value, Mapping):
        shown = {k: masked(item) if k in public else hidden(item) for k, item in value.items()}
        return {k: HIDDEN if _is_secret(k, value[k]) else item for k, item in shown.items()}
    if isinstance(value, list | tuple):
        return [hidden(item) for item in value]
    return HIDDEN if isinstance(value, str) and not _PLAIN.fullmatch(value) else masked(value)


def flat_names(details: Mapping[str, Any]) -> list[str]:
    """The public ones among a backend's details. A nested one may be a user's whole config."""
    return [name for name, item in details.items() if not isinstance(item, dict | list)]


def slow_hash(value: Any, salt: str) -> str:
    """A hash that shows whether a hidden value has changed, and is too slow to guess it by."""

    def plain(other: object) -> str:
        return str(other) if isinstance(other, os.PathLike) else type(other).__name__

    text = json.dumps(value, default=plain, skipkeys=True).encode()
    return hashlib.scrypt(text, salt=salt.encode(), n=2**14, r=8, p=1, dklen=16).hex()


def _secret_parts(text: str) -> Iterator[str]:
    for match in _SECRET_PART.finditer(text):
        yield match[match.lastindex or 0]
    for user in _USER.findall(text):
        yield from (user, base64.b64encode(unquote(user).encode(errors="replace")).decode())
    yield from (value for name, value in _NAMED_PART.findall(text) if _is_secret(name))


def _withheld(value: Any, shown: Any) -> Iterator[str]:
    """The texts of `value` that `shown` leaves out, and the secret parts of each."""
    if isinstance(value, Mapping):
        for name, item in value.items():
            yield from _withheld(item, shown if shown == HIDDEN else shown[name])
    elif isinstance(value, list | tuple):
        for at, item in enumerate(value):
            yield from _withheld(item, shown if shown == HIDDEN else shown[at])
    elif isinstance(value, str) and value != shown:
        yield from _secret_parts(value)
        if shown == HIDDEN:
            # ${NAME} only says where a secret is.
            yield from (value, *_RANDOM_PART.findall(re.sub(r"\$\{\w+\}", " ", value)))
    elif isinstance(value, int) and shown == HIDDEN and value > 999:
        yield str(value)


class Secrets:
    """Takes known secrets out of a message, also where a library has escaped them."""

    def __init__(self, variables: Mapping[str, str] = {}) -> None:
        self._spellings: set[str] = set()
        # A short key is a stand-in for a local server, such as "none".
        self.add(
            {"key": [v for k, v in variables.items() if _SECRET_VARIABLE.search(k) and len(v) > 7]}
        )

    def add(self, options: Mapping[str, Any], public: Collection[str] = ()) -> None:
        for text in _withheld(options, hidden(options, public)):
            for form in {text, unquote(text)}:
                raw = form.encode(errors="replace")
                escaped = json.dumps(form)[1:-1], repr(form)[1:-1], quote(raw), quote_plus(raw)
                self._spellings.update(filter(str.strip, (form, *escaped)))

    def scrub(self, message: str) -> str:
        for secret in sorted(self._spellings, key=len, reverse=True):
            # A short one may be a piece of an innocent word.
            edges = ("", "") if len(secret) > 7 else (r"(?<![^\W_])", r"(?![^\W_])")
            if secret in message:
                message = re.sub(re.escape(secret).join(edges), HIDDEN, message)
        return message
