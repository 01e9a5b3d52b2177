"""Turns model names into settings, and settings into models with cache and meter."""

import asyncio
import json
from collections.abc import Iterable, Mapping
from typing import Any

from memtrap.base.cache import Cache
from memtrap.base.environment import Environment
from memtrap.base.errors import InputError, suggest
from memtrap.base.light_install import require
from memtrap.base.options import CallOptions
from memtrap.models.cached import Cached
from memtrap.models.chat import ModelSettings, Role
from memtrap.models.cost import Budget, Ledger, Metered, Price, parse_prices
from memtrap.models.endpoint import Endpoint
from memtrap.models.engine import Engine
from memtrap.models.local import LocalModel
from memtrap.models.retrying import Retrying
from memtrap.models.stop_signal import StopSignal
from memtrap.models.window import Window

# The first whose prefix a model's name has runs it.
ENGINES: tuple[type[Engine], ...] = (LocalModel, Endpoint)
_OURS_TO_SET = ("model", "messages", "stream", "n", "tools")


def engine_of(name: str) -> type[Engine]:
    return next(engine for engine in ENGINES if name.startswith(engine.prefix))


def price_of(settings: ModelSettings, prices: Mapping[str, Price]) -> Price | None:
    free = Price(0, 0) if engine_of(settings.name).in_process else None
    return prices.get(settings.name, free)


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
    engine, fields = engine_of(name), _extra_fields(role, extra)
    require(f"The {role} model {name}", *engine.libraries)
    return ModelSettings(
        role=role,
        name=name,
        source=engine.source(role, name, environment),
        temperature=temperature,
        max_tokens=max_tokens or engine.default_max_tokens,
        extra=engine.extra(role, name, fields),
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


class ModelRegistry:
    """The models of one run. They share its cache, concurrency and budget."""

    def __init__(
        self,
        options: CallOptions,
        environment: Environment,
        stop: StopSignal,
        ledger: Ledger,
        spent: float = 0.0,
    ) -> None:
        self._options, self._environment = options, environment
        self._stop, self._ledger = stop, ledger
        self._prices = parse_prices(options.price)
        self._budget = Budget(options.max_cost, spent, stop)
        self._slots = {e: asyncio.Semaphore(e.queue_size or options.concurrency) for e in ENGINES}
        folder = environment.cache_dir(options.cache_dir)
        self._cache = Cache(None if options.no_cache else folder / "calls.sqlite")
        self._engines: list[Engine] = []
        self._models: dict[tuple[str, str], Cached] = {}

    def _build(self, settings: ModelSettings) -> Cached:
        kind, price = engine_of(settings.name), price_of(settings, self._prices)
        engine = kind(settings, self._options, self._environment, self._stop)
        self._engines.append(engine)
        metered = Metered(engine, settings, price, self._budget, self._ledger)
        retries = self._options.retries
        retrying = Retrying(metered, retries, self._slots[kind], self._stop, engine.where)
        window = None if kind.in_process else Window()
        return Cached(retrying, settings, self._cache, self._ledger, window)

    def __getitem__(self, settings: ModelSettings) -> Cached:
        key = (settings.role, settings.name)
        if key not in self._models:
            self._models[key] = self._build(settings)
        return self._models[key]

    async def close(self) -> None:
        for engine in self._engines:
            await engine.close()
        self._cache.close()
