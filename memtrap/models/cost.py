"""Prices, the run's budget, and the wrapper that meters a model."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from memtrap.base.errors import InputError, RunStopped
from memtrap.models.alias import Serving
from memtrap.models.chat import ChatRequest, Completion, ModelSettings, Role
from memtrap.models.engine import Bill, Engine
from memtrap.models.stop_signal import StopSignal


@dataclass(frozen=True)
class Price:
    """Dollars a million tokens."""

    prompt: float
    completion: float
    # For input that the provider had cached, if that costs less.
    cached: float | None = None

    def of(self, prompt_tokens: float, completion_tokens: float, cached_tokens: float = 0) -> float:
        saving = 0 if self.cached is None else self.prompt - self.cached
        read = prompt_tokens * self.prompt - min(cached_tokens, prompt_tokens) * saving
        return (read + completion_tokens * self.completion) / 1e6


def parse_prices(texts: Sequence[str]) -> dict[str, Price]:
    prices = {}
    for text in texts:
        model, _, figures = text.rpartition("=")
        try:
            numbers = [float(figure) for figure in figures.split(",")]
            price = prices[model] = Price(*numbers)
            if not (model and all(0 <= number < math.inf for number in numbers)):
                raise ValueError
        except (ValueError, TypeError):
            raise InputError(
                f"--price {text}: write MODEL=IN,OUT in dollars a million tokens, "
                "such as my-model=0.15,0.60. A third figure is the price of cached input."
            ) from None
        if price.cached and price.cached > price.prompt:
            raise InputError(f"--price {text}: cached input cannot cost more. Write IN,OUT,CACHED.")
    return prices


class Budget:
    """Holds back the most that each call in flight could cost."""

    def __init__(self, limit: float | None, spent: float, stop: StopSignal) -> None:
        self._limit, self._spent, self._stop = limit, spent, stop
        self._held: list[float] = []
        self._settled = asyncio.Event()

    def _halt(self) -> RunStopped:
        return self._stop.set(
            RunStopped(
                f"${self._spent:.4f} is spent, and the next call could pass "
                f"--max-cost {self._limit:g}. Raise it."
            )
        )

    async def hold(self, amount: float) -> None:
        self._stop.check()
        while self._limit is not None and self._spent + sum(self._held) + amount > self._limit:
            if not self._held:
                raise self._halt()
            self._settled.clear()
            await self._settled.wait()
            self._stop.check()
        self._held.append(amount)

    def settle(self, held: float, charged: float) -> None:
        self._held.remove(held)
        self._spent += charged
        self._settled.set()


class Ledger(Protocol):
    def begin(self, settings: ModelSettings, most: float | None) -> str:
        """Notes a try before it is sent, so that it counts even if this process is killed."""

    def end(
        self, attempt: str, settings: ModelSettings, used: Completion | None, charged: float
    ) -> None:
        """`used` is None if the try was free. `charged` is what the budget was charged."""

    def serving(self, key: tuple[Role, str]) -> Serving | None:
        """What was last noted of a role and model."""

    def note(self, serving: Serving) -> None: ...


@dataclass
class Metered:
    """Keeps each try within the run's budget, and records what it may have cost."""

    engine: Engine
    settings: ModelSettings
    price: Price | None
    budget: Budget
    ledger: Ledger

    def _most(self, request: ChatRequest) -> float:
        if not self.price:
            return 0.0
        output = self.settings.token_limit or self.settings.max_tokens
        # No tokenizer makes more tokens than bytes.
        return self.price.of(len(request.text().encode()), output)

    def _cost(self, used: Completion, most: float) -> float | None:
        if used.cost is not None or not self.price:
            return used.cost
        if used.prompt_tokens is None or used.completion_tokens is None:
            return most if used.unanswered else None
        return self.price.of(used.prompt_tokens, used.completion_tokens, used.cached_tokens)

    async def complete(self, request: ChatRequest) -> Completion:
        most, bill, attempt = self._most(request), Bill(), ""
        await self.budget.hold(most)
        try:
            if not self.engine.in_process:
                attempt = self.ledger.begin(self.settings, most if self.price else None)
            bill.used = await self.engine.complete(request, bill)
            return bill.used
        finally:
            charged = 0.0
            if used := bill.used:
                used.cost = self._cost(used, most)
                charged = most if used.cost is None else used.cost
            self.ledger.end(attempt, self.settings, used, charged)
            self.budget.settle(most, charged)
