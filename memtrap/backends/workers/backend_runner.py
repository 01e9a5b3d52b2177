"""Runs backend instances, one after another, in a thread of a worker."""

import asyncio
import inspect
import os
import platform
import sys
import time
import uuid
from array import array
from collections.abc import AsyncIterable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from memtrap.backends import loading
from memtrap.backends.contract import Context, Endpoint, Memory, Traits
from memtrap.backends.importing import show_neighbours
from memtrap.backends.packages import package_versions
from memtrap.backends.source_files import imported_names, module_files
from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers.plain import (
    plain_details,
    plain_leftovers,
    plain_memory,
    plain_traits,
)
from memtrap.base.errors import BackendError, InputError, RunStopped, describe
from memtrap.base.light_install import LEFT_OUT, not_installed, require
from memtrap.base.redaction import Secrets, flat_names, hidden
from memtrap.base.text import shorten, well_formed, without_thinking
from memtrap.samples.turn import Turn

# Asks the driver for one of its services, by name.
AskDriver = Callable[..., Any]
Reply = tuple[str, Any]


@dataclass(frozen=True)
class Description:
    traits: Traits
    source_hash: str
    takes_context: bool
    embeds_ahead: bool
    uses_model: bool
    python: str
    packages: dict[str, str]
    public_options: list[str]
    shown_details: dict[str, Any]
    # Its own source, with the file that was named first.
    files: list[str]


@dataclass(frozen=True)
class _DriversEmbedder:
    ask: AskDriver
    name: str

    def embed(self, texts: Sequence[str], *, query: bool = False) -> Any:
        # Plain strings and bytes cross, since the two sides may have different libraries.
        plain = texts if isinstance(texts, str) else list(map(str.__str__, texts))
        content, (rows, size) = self.ask("embed", self.name, plain, bool(query))
        try:
            import numpy as np
        except ModuleNotFoundError:
            numbers = array("f", content).tolist()
            return [numbers[row * size : (row + 1) * size] for row in range(rows)]
        return np.frombuffer(bytearray(content), np.float32).reshape(rows, size)

    def split(self, texts: Sequence[str]) -> list[list[str]]:
        return list(self.ask("split", self.name, list(map(str.__str__, texts))))


@dataclass(frozen=True)
class _DriversModel:
    ask: AskDriver

    def complete(
        self,
        messages: Sequence[Mapping[str, str]],
        *,
        json: bool = False,
        check: Callable[[str], object] | None = None,
        thinking: bool = True,
    ) -> str:
        ticket, text = self.ask("complete", [dict(message) for message in messages], json)
        text = text if thinking else without_thinking(text)
        accepted = False
        try:
            if check:
                check(text)
            accepted = True
        finally:
            self.ask("settle", ticket, accepted)
        return str(text)


def _keep_loopback_from_proxies() -> None:
    """HTTP clients would send the gateway's requests, and its key, to the shell's proxy."""
    if {"http_proxy", "all_proxy"} & {name.lower() for name in os.environ}:
        direct = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or ""
        if not {"*", "127.0.0.1"} & set(direct.split(",")):
            os.environ.update(dict.fromkeys(("no_proxy", "NO_PROXY"), f"127.0.0.1,{direct}"))


def _public_options(backend: Any) -> list[str]:
    named = getattr(backend, "public_options", ())
    return ["embedder", *([named] if isinstance(named, str) else map(str, named))]


async def _collect(items: AsyncIterable[Any]) -> list[Any]:
    return [item async for item in items]


@dataclass
class Loaded:
    """What the runners of one process share."""

    secrets: Secrets = field(default_factory=lambda: Secrets(os.environ))
    classes: dict[tuple[str, bytes | None], Any] = field(default_factory=dict)
    source_hashes: dict[tuple[str, bytes | None], str] = field(default_factory=dict)


class BackendRunner:
    """Its public methods are what a pool can call."""

    def __init__(
        self, ask: AskDriver, loaded: Loaded, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._ask, self._clock, self.secrets = ask, clock, loaded.secrets
        self._classes, self._source_hashes = loaded.classes, loaded.source_hashes
        self._instance: Any = None
        self._modules_before: set[str] | None = None
        self._turn_count = 0
        self._set_aside: tuple[Any, int] = (None, 0)
        self._loop: asyncio.AbstractEventLoop | None = None

    def handle(self, method: str, arguments: Sequence[Any]) -> Reply:
        """Errors travel as text, since a backend's own exception may not unpickle."""
        try:
            return "result", getattr(self, method)(*arguments)
        except RunStopped as error:
            return "stop", self._safe(describe(error))
        except InputError as error:
            return "input-error", self._safe(describe(error))
        except BaseException as error:
            return "error", shorten(self._safe(loading.with_place(error)), 600)

    def _safe(self, message: str) -> str:
        return well_formed(self.secrets.scrub(message))

    def _finish(self, result: Any) -> Any:
        """The body of a method that is async, or has a `yield`, runs only when it is asked to."""
        if inspect.isgenerator(result) or isinstance(result, map | filter):
            return list(result)
        if inspect.isasyncgen(result):
            result = _collect(result)
        if not inspect.isawaitable(result):
            return result
        # One loop for the worker's life, since an async client is bound to its first loop.
        self._loop = self._loop or asyncio.new_event_loop()
        return self._finish(self._loop.run_until_complete(result))

    def _class(self, spec: BackendSpec) -> Any:
        key = (spec.target, spec.pickled)
        show_neighbours(spec.target.rpartition(":")[0])
        if key not in self._classes:
            self._classes[key] = loading.load_class(spec)
            self._source_hashes[key] = loading.source_hash(self._classes[key], spec)
        self.secrets.add(spec.options, _public_options(self._classes[key]))
        return self._classes[key]

    def _source_hash(self, spec: BackendSpec) -> str:
        key = spec.target, spec.pickled
        return loading.with_files(self._source_hashes[key], self._classes[key], spec)

    def _endpoint(self, model: str | None, embedder: str) -> Endpoint:
        _keep_loopback_from_proxies()
        base_url, api_key = self._ask("endpoint", embedder)
        return Endpoint(base_url, api_key, model, embedder)

    def open(self, spec: BackendSpec, model: str | None, source_hash: str | None = None) -> None:
        """`source_hash` is that of the code which the run began with."""
        context = Context(
            embedder=_DriversEmbedder(self._ask, spec.embedder),
            model=_DriversModel(self._ask) if model else None,
            namespace=f"memtrap-{uuid.uuid4().hex}",
            _open_gateway=lambda: self._endpoint(model, spec.embedder),
            memory_tokens=spec.memory_tokens,
        )
        # Only the instance that is built to be described has no hash to match.
        self._modules_before = None if source_hash else set(sys.modules)
        backend = self._class(spec)
        if source_hash not in (None, self._source_hash(spec)):
            raise RunStopped(
                f'The source of "{spec.label}" changed during the run, which would mix two '
                "versions. Start a new run, or undo the edit."
            )
        try:
            self._instance = backend(**loading.arguments(backend, spec, context))
        except ModuleNotFoundError as error:
            if spec.python or error.name not in LEFT_OUT:
                raise
            raise not_installed(error.name, f'The backend "{spec.label}"') from None
        self._turn_count = 0
        if isinstance(traits := getattr(self._instance, "traits", None), Traits):
            details = plain_details(traits)
            self.secrets.add(details, flat_names(details))

    def describe(self, spec: BackendSpec) -> Description:
        for method in ("ingest", "retrieve"):
            if not callable(getattr(self._instance, method, None)):
                raise InputError(
                    f'The backend "{spec.label}" has no method "{method}". It needs '
                    "ingest(turns) and retrieve(query, k)."
                )
        traits = getattr(self._instance, "traits", None)
        traits = traits if isinstance(traits, Traits) else Traits()
        if not isinstance(traits.concurrency, int) or traits.concurrency < 1:
            raise InputError(
                f'The backend "{spec.label}" has Traits(concurrency={traits.concurrency!r}). '
                "Make it a whole number of at least 1."
            )
        self.leftovers()
        backend = self._class(spec)
        takes_context = "context" in inspect.signature(backend).parameters
        source, where = loading.source_of(backend, spec), spec.target.rpartition(":")[0]
        modules = imported_names(source)
        named = [] if where.endswith(".py") or spec.pickled else module_files(where)[-1:]
        if spec.target.startswith("memtrap_adapters.") and not spec.python:
            # Ours import their library late, and it would then fail every sample.
            tops = {name.partition(".")[0] for name in modules}
            require(f'The backend "{spec.label}"', *sorted(tops.intersection(LEFT_OUT)))
        # Building it may have loaded more than its source names.
        modules |= sys.modules.keys() - (self._modules_before or sys.modules.keys())
        plain = plain_traits(traits)
        mode, notice = (text and self._safe(text) for text in (plain.mode, plain.notice))
        details = hidden(plain.details, flat_names(plain.details))
        return Description(
            traits=replace(plain, mode=mode, notice=notice),
            source_hash=self._source_hash(spec),
            takes_context=takes_context,
            uses_model=takes_context and bool(traits.uses_model),
            embeds_ahead=hasattr(backend, "texts_to_embed"),
            python=platform.python_version(),
            packages=package_versions(modules),
            public_options=_public_options(backend),
            files=[str(path) for path in (*named, *sorted(source))],
            shown_details={
                k: self._safe(v) if isinstance(v, str) else v for k, v in details.items()
            },
        )

    def texts_to_embed(self, spec: BackendSpec, histories: Sequence[Sequence[Turn]]) -> list[str]:
        name_texts = self._class(spec).texts_to_embed
        texts = (text for turns in histories for text in name_texts(list(turns), spec.options))
        return [str.__str__(text) for text in texts]

    def ingest(self, turns: Sequence[Turn]) -> float:
        start = self._clock()
        self._finish(self._instance.ingest(list(turns)))
        self._turn_count += len(turns)
        return self._clock() - start

    def retrieve(self, query: str, k: int, strict: bool = True) -> tuple[list[Memory], float]:
        """Unless `strict`, sources outside the history pass, for the caller to explain."""
        start = self._clock()
        found = self._listed("retrieve", self._instance.retrieve(query, k))
        seconds, turn_count = self._clock() - start, self._turn_count if strict else None
        return [plain_memory(item, turn_count) for item in found], seconds

    def stored(self) -> list[Memory] | None:
        """All that the instance holds, or None if it does not say."""
        # A backend may have a list of that name.
        if not callable(stored := getattr(self._instance, "stored", None)):
            return None
        if (found := self._finish(stored())) is None:
            return None
        return [plain_memory(item, self._turn_count) for item in self._listed("stored", found)]

    def _listed(self, method: str, result: Any) -> list[Any]:
        found = self._finish(result)
        if isinstance(found, str | bytes | Mapping | set) or not isinstance(found, Iterable):
            raise BackendError(f"{method} must return a list; found {shorten(repr(found))}")
        return list(found)

    def swap(self) -> None:
        """Trade the instance for the one set aside, so that a check can hold two open."""
        current = (self._instance, self._turn_count)
        (self._instance, self._turn_count), self._set_aside = self._set_aside, current

    def leftovers(self) -> Any:
        """Plain data from which the class's static `clean_up` can undo a killed instance."""
        tidy = hasattr(self._instance, "clean_up")
        return plain_leftovers(getattr(self._instance, "leftovers", None)) if tidy else None

    def clean_up(self, spec: BackendSpec, leftovers: Any) -> None:
        self._finish(self._class(spec).clean_up(leftovers, spec.options))

    def close(self) -> None:
        instance, self._instance = self._instance, None
        if hasattr(instance, "close"):
            self._finish(instance.close())
