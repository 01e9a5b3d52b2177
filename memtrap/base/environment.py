"""The shell's variables and `.env`. A door loads them once; nothing else reads the environment."""

from __future__ import annotations

import io
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import HttpUrl, TypeAdapter, ValidationError

from memtrap.base.errors import InputError
from memtrap.base.files import read_text

OPENROUTER = "https://openrouter.ai/api/v1"


@dataclass(frozen=True)
class Address:
    """An endpoint, and the key that was set for it."""

    url: str
    key: str | None = field(default=None, repr=False)
    # Headers that the openai client takes from the shell, but that were set for another URL.
    foreign_headers: tuple[str, ...] = ()

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc.rpartition("@")[2]


def _read_dotenv(path: Path) -> dict[str, str]:
    from dotenv import dotenv_values
    from dotenv.parser import parse_stream

    text = read_text(path)
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and binding.value is None):
            written = binding.original.string
            line = binding.original.line + written[: -len(written.lstrip())].count("\n")
            raise InputError(f"{path}, line {line}: not NAME=value. Mend it, or start it with #.")
    values = dotenv_values(stream=io.StringIO(text))
    return {name: value.strip() for name, value in values.items() if value and value.strip()}


def _checked_url(name: str, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        TypeAdapter(HttpUrl).validate_python(url, strict=True)
    except ValidationError:
        raise InputError(f"{name} is not a URL. Write it like http://localhost:8000/v1.") from None
    address, mark, query = url.partition("?")
    return address.rstrip("/").removesuffix("/chat/completions") + mark + query.rstrip("/")


def _checked_key(name: str, key: str | None) -> str | None:
    if key and not (key.isascii() and key.isprintable()):
        raise InputError(f"{name} holds a character that no key has. Paste it again.")
    return key


def _implied_url(key: str | None) -> str | None:
    return OPENROUTER if key and key.startswith("sk-or-") else None


@dataclass(frozen=True)
class Environment:
    shell: Mapping[str, str] = field(default_factory=dict, repr=False)
    dotenv: Mapping[str, str] = field(default_factory=dict, repr=False)

    @classmethod
    def load(cls) -> Environment:
        path = Path(".env")
        shell = {name: value.strip() for name, value in os.environ.items() if value.strip()}
        return cls(shell, _read_dotenv(path) if path.is_file() else {})

    def get(self, name: str) -> str | None:
        return self.shell.get(name) or self.dotenv.get(name)

    def for_backends(self) -> dict[str, str]:
        """What `.env` adds to the shell, less any key or URL whose partner is the shell's."""
        halves = ("_API_KEY", "_BASE_URL")
        taken = {name.removesuffix(h) for name in self.shell for h in halves if name.endswith(h)}
        barred = {prefix + half for prefix in taken for half in halves} | set(self.shell)
        return {name: value for name, value in self.dotenv.items() if name not in barred}

    def _pair(self, prefix: str) -> tuple[str | None, str | None]:
        """A URL and its key. A key that has a URL of its own is never lent to another."""
        url_name, key_name = f"{prefix}_BASE_URL", f"{prefix}_API_KEY"
        pairs = [
            (_checked_url(url_name, source.get(url_name)), source.get(key_name))
            for source in (self.shell, self.dotenv)
        ]
        url = pairs[0][0] or pairs[1][0]
        if url:
            pairs = [(own or _implied_url(key), key) for own, key in pairs]
        keys = [key for own in (url, None) for other, key in pairs if key and other == own]
        return url, _checked_key(key_name, keys[0] if keys else None)

    def address(self, role: str) -> Address:
        """Where the calls of `role` (target, judge or memory) go."""
        prefix = role.upper()
        url, key = self._pair(prefix)
        shared_url, shared_key = self._pair("OPENAI")
        router_key = _checked_key("OPENROUTER_API_KEY", self.get("OPENROUTER_API_KEY"))
        shared_url = shared_url or _implied_url(shared_key)
        if not url and not key:
            prefix, url, key = "OPENAI", shared_url, shared_key
            if not url and router_key:
                key = router_key
        if not url and key and (key == router_key or _implied_url(key)):
            url = OPENROUTER
        if not url:
            cause = f"{prefix}_API_KEY is set, but not its URL" if key else "No endpoint is set"
            raise InputError(
                f"{cause}, for the {role} model. Set {prefix}_BASE_URL (for OpenAI, "
                "https://api.openai.com/v1) or OPENROUTER_API_KEY, in the shell or in .env; "
                "or name a local model as local:<hub id>."
            )
        if not key and url == shared_url:
            key = shared_key
        custom = "" if url == shared_url else self.shell.get("OPENAI_CUSTOM_HEADERS", "")
        foreign = tuple(line.partition(":")[0].strip() for line in custom.split("\n") if line)
        return Address(url, key or (router_key if url == OPENROUTER else None), foreign)

    def cache_dir(self, chosen: Path | None) -> Path:
        from platformdirs import user_cache_path

        return Path(
            chosen or self.get("MEMTRAP_CACHE_DIR") or user_cache_path("memtrap")
        ).expanduser()
