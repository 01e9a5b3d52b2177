"""Turns model names into settings, and settings into models with cache and meter."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Iterable
from typing import Any

from memtrap import hub
from memtrap.cache import Cache
from memtrap.environment import Environment
from memtrap.errors import InputError, suggest
from memtrap.files import digest
from memtrap.models.brake import Brake
from memtrap.models.cached import Cached
from memtrap.models.chat import LOCAL, ModelSettings, Role
from memtrap.models.cost import Budget, Metered, RecordCall, parse_prices, price_of
from memtrap.models.endpoint import Endpoint
from memtrap.models.local import WAITING_REQUESTS, LocalModel
from memtrap.notices import notice
from memtrap.options import CallOptions
from memtrap.text import without_secrets

_OURS_TO_SET = ("model", "messages", "stream", "n", "tools")


def _extra_fields(role: Role, extra: str | dict[str, Any] | None) -> dict[str, Any]:
    try:
        fields = json.loads(extra) if isinstance(extra, str) else extra or {}
        json.dumps(fields, allow_nan=False)
    except (ValueError, TypeError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError(f"--{role}-extra must be a JSON object, such as '{{\"seed\": 1}}'.")
    for name in _OURS_TO_SET:
        if name in fields:
            raise InputError(f'--{role}-extra cannot set "{name}". Remove it.')
    return fields


def model_settings(
    role: Role,
    name: str,
    environment: Environment,
    temperature: float = 0.0,
    max_tokens: int | None = None,
    extra: str | dict[str, Any] | None = None,
) -> ModelSettings:
    fields = _extra_fields(role, extra)
    if name.startswith(LOCAL):
        source = f"{hub.weights_revision(name.removeprefix(LOCAL))}/float32"
        if fields:
            notice(f"--{role}-extra is for endpoints; {name} runs without it.")
        fields, max_tokens = {}, max_tokens or 256
    else:
        # A query may choose the deployment, but may also hold a key under any name.
        source, _, query = without_secrets(environment.address(role).url).partition("?")
        source += f"?#{digest(query)[:8]}" if query else ""
    return ModelSettings(
        role=role,
        name=name,
        source=source,
        temperature=temperature,
        max_tokens=max_tokens or 1024,
        extra=fields,
    )


def check_prices(models: Iterable[ModelSettings], options: CallOptions) -> None:
    models = list(models)
    prices, named = parse_prices(options.price), {model.name: model for model in models}
    for name in prices.keys() - named.keys():
        raise InputError(
            f'--price names "{name}", which this run does not use. {suggest(name, named)}'
        )
    for name, model in named.items():
        if options.max_cost is not None and not price_of(model, prices):
            raise InputError(
                f"--max-cost needs the price of {name}. Add --price {name}=IN,OUT, in dollars "
                "a million tokens."
            )
    for model in models if options.max_cost is not None else ():
        if model.token_limit is None:
            raise InputError(
                f"--max-cost needs a token limit, but --{model.role}-extra takes it away. "
                "Give it a whole number there."
            )


class Roster:
    """The models of one run. They share its cache, concurrency and budget."""

    def __init__(
        self,
        options: CallOptions,
        environment: Environment,
        brake: Brake,
        record: RecordCall,
        spent: float = 0.0,
    ) -> None:
        self._options, self._environment = options, environment
        self._brake, self._record = brake, record
        self._prices = parse_prices(options.price)
        self._budget = Budget(options.max_cost, spent, brake)
        self._endpoint_slots = asyncio.Semaphore(options.concurrency)
        self._local_slots = asyncio.Semaphore(WAITING_REQUESTS)
        folder = environment.cache_dir(options.cache_dir)
        self._cache = Cache(None if options.no_cache else folder / "calls.sqlite")
        self._providers: list[Endpoint | LocalModel] = []
        self._models: dict[tuple[str, str], Cached] = {}

    def _build(self, settings: ModelSettings) -> Cached:
        provider: Endpoint | LocalModel
        if settings.is_local:
            provider, slots = LocalModel(settings, self._brake), self._local_slots
        else:
            address, options = self._environment.address(settings.role), self._options
            notice(f"The {settings.role} model {settings.name} is at {address.host}.")
            provider = Endpoint(settings, address, options.timeout, options.retries, self._brake)
            slots = self._endpoint_slots
        self._providers.append(provider)
        price = price_of(settings, self._prices)
        metered = Metered(provider, settings, price, slots, self._budget, self._record)
        if isinstance(provider, Endpoint):
            provider.on_timeout = metered.write_off
        return Cached(metered, settings, self._cache)

    def __getitem__(self, settings: ModelSettings) -> Cached:
        key = (settings.role, settings.name)
        if key not in self._models:
            self._models[key] = self._build(settings)
        return self._models[key]

    async def close(self) -> None:
        for provider in self._providers:
            await provider.close()
        self._cache.close()
