"""A `local:` model. It gathers concurrent requests into batches of like prompts."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from memtrap.base import hub
from memtrap.base.environment import Environment
from memtrap.base.errors import InputError, describe
from memtrap.base.gpu import GpuFull
from memtrap.base.notices import notice
from memtrap.models.chat import ChatRequest, Completion, ModelError, Role
from memtrap.models.engine import Bill, Engine
from memtrap.models.faults import Refused
from memtrap.models.generation import Generator, load_generator, shared_length

_LARGEST_BATCH = 48
# Each token holds its keys and values in memory: 80 KB for the demonstration's model.
_TOKENS_A_BATCH = 6_600
_GATHER_SECONDS = 0.05
_TEMPLATE = "chat_template_kwargs"
_NOT_OF_TEMPLATES = ("tokenize", "add_generation_prompt", "conversation", "messages")
# By variable, the word in a template that calls for it, and its value. Thinking would use up the
# token limit, and today's date would change the prompt but not its cache key.
_DEFAULTS = {"enable_thinking": ("enable_thinking", False), "today": ("strftime_now", "2025-01-01")}
# All local models take turns on one thread, since each uses every core.
_THREAD = ThreadPoolExecutor(1, "memtrap-local")


@dataclass(eq=False)
class _Waiting:
    request: ChatRequest
    reply: asyncio.Future[Completion]
    tokens: list[int] | None = None


def choose_batch(rows: list[list[int]], largest: int = _LARGEST_BATCH) -> list[int]:
    """The first row, which has waited longest, and those that waste least beside it."""
    first = rows[0]

    def waste(index: int) -> int:
        row = rows[index]
        return max(len(row), len(first)) - shared_length([first, row]) + abs(len(row) - len(first))

    # Padding costs as much as text does.
    slack = max(32, len(first) * 2 // 5)
    near = (at for at in range(1, len(rows)) if abs(len(rows[at]) - len(first)) <= slack)
    alike = sorted(near, key=waste)
    batch, width = [0], len(first)
    for index in alike[: largest - 1]:
        width = max(width, len(rows[index]))
        too_unlike = waste(index) > 2 * waste(alike[0]) + 32
        if too_unlike or width * (len(batch) + 1) > _TOKENS_A_BATCH:
            break
        batch.append(index)
    return batch


class LocalModel(Engine):
    prefix, in_process, default_max_tokens = "local:", True, 256
    libraries = ("torch", "transformers")
    # More requests wait than fit a batch, so that there are like ones to choose from.
    queue_size = 192

    def __post_init__(self) -> None:
        super().__post_init__()
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None
        self._closing = threading.Event()
        self._largest = _LARGEST_BATCH

    @classmethod
    def source(cls, role: Role, name: str, environment: Environment) -> str:
        return f"{hub.weights_revision(name.removeprefix(cls.prefix))}/float32"

    @classmethod
    def extra(cls, role: Role, name: str, fields: dict[str, Any]) -> dict[str, Any]:
        """Only what the chat template reads, so that other models' cached replies still hold."""
        given = fields.get(_TEMPLATE, {})
        if not isinstance(given, dict) or not given.keys().isdisjoint(_NOT_OF_TEMPLATES):
            raise InputError(f'--{role}-extra: "{_TEMPLATE}" must hold a template\'s variables.')
        given = {key: fields[key] for key in _DEFAULTS if key in fields} | given
        if fields.keys() - {_TEMPLATE, *_DEFAULTS}:
            notice(f'Of --{role}-extra, {name} takes only "{_TEMPLATE}".')
        template = hub.chat_template(name.removeprefix(cls.prefix))
        own = {key: value for key, (word, value) in _DEFAULTS.items() if word in template} | given
        return {_TEMPLATE: own} if own else {}

    def _encode(self, generator: Generator, request: ChatRequest) -> list[int]:
        if request.tools:
            raise ModelError("local models do not support tools; describe them in the prompt")
        for name in request.fields:
            raise ModelError(f"local models do not support `{name}`; use a model at an endpoint")
        tokens = generator.encode(request.messages, **self.settings.extra.get(_TEMPLATE, {}))
        room = generator.context_length
        if room and len(tokens) + self.settings.max_tokens > room:
            raise ModelError(
                f"the prompt is too long for the model: {len(tokens)} tokens and "
                f"{self.settings.max_tokens} for the reply, in a context of {room}"
            )
        return tokens

    def _next_batch(self) -> dict[_Waiting, Completion | Exception]:
        settings = self.settings
        generator = load_generator(settings.name.removeprefix(self.prefix), settings.source)
        # Only now, since many requests arrive while the model loads.
        waiting = list(self._waiting)
        done: dict[_Waiting, Completion | Exception] = {}
        for item in waiting:
            try:
                item.tokens = item.tokens or self._encode(generator, item.request)
            except Exception as error:
                done[item] = ModelError(describe(error))
        if done:
            return done
        rows = [item.tokens or [] for item in waiting]
        batch = choose_batch(rows, self._largest) if generator.can_batch else [0]
        try:
            results = generator.generate(
                [rows[at] for at in batch], settings.max_tokens, settings.temperature, self._closing
            )
        except Exception as error:
            if isinstance(error, GpuFull) and len(batch) > 1:
                # They go on waiting, for smaller batches.
                self._largest = len(batch) // 2
                return {}
            return {waiting[at]: ModelError(describe(error)) for at in batch}
        return {
            waiting[at]: Completion(
                text=text,
                cut_off=cut_off,
                served_model=settings.name,
                provider=f"local {generator.device}",
                prompt_tokens=len(rows[at]),
                completion_tokens=count,
            )
            for at, (text, count, cut_off) in zip(batch, results, strict=True)
        }

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            await asyncio.sleep(_GATHER_SECONDS)
            try:
                self.stop.check()
                done = await loop.run_in_executor(_THREAD, self._next_batch)
            except Exception as error:
                cause = str(error) if isinstance(error, InputError) else describe(error)
                done = dict.fromkeys(self._waiting, self.stop.set(Refused(cause)))
            self._waiting = [item for item in self._waiting if item not in done]
            for item, result in done.items():
                if item.reply.done():
                    continue
                if isinstance(result, Exception):
                    item.reply.set_exception(result)
                else:
                    item.reply.set_result(result)

    async def complete(self, request: ChatRequest, bill: Bill) -> Completion:
        item = _Waiting(request, asyncio.get_running_loop().create_future())
        self._waiting.append(item)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())
        return await item.reply

    async def close(self) -> None:
        self._closing.set()
        if self._task:
            self._task.cancel()
