"""Finds prompts that a server cut to fit its context window, as some do without an error.

A count of prompt tokens can only raise a suspicion, since tokenizers differ. The proof is to
send the prompt again with a few more words: if it was cut, the count stays the same.
"""

import asyncio
import math
import re
from collections.abc import Iterator
from dataclasses import replace

from memtrap.base.text import without_thinking
from memtrap.models.chat import ChatModel, ChatRequest, Completion, ModelError
from memtrap.models.faults import TooLong

# Below the first, a count is a stand-in. Below the second, honest counts often coincide.
_LEAST_COUNT, _LEAST_WINDOW = 256, 1000
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]{{1,4}}|\w[\w'\x80-\u2e7f]{{0,23}}")
_REPEAT = re.compile(r"(\S{1,4}?)\1{3,}")
_PADDING = "Note. " * 8


class PromptCut(ModelError):
    def __init__(self, window: int) -> None:
        super().__init__(
            f"the server cut the prompt to its window of {window:,} tokens; raise its context "
            "length (in Ollama, OLLAMA_CONTEXT_LENGTH)"
        )


def _texts(request: ChatRequest) -> Iterator[str]:
    for message in request.messages:
        content = message.get("content")
        for part in content if isinstance(content, list) else [content]:
            text = part.get("text") if isinstance(part, dict) else part
            if isinstance(text, str):
                # A chat template may drop the thinking of earlier turns.
                yield without_thinking(text) if message.get("role") == "assistant" else text


def fewest_tokens(request: ChatRequest) -> int:
    """One token for each word, or for four characters of Chinese or Japanese."""
    return sum(len(_WORD.findall(_REPEAT.sub(r"\1", text))) for text in _texts(request))


def counted(completion: Completion) -> int:
    """The tokens that the server read, or 0 if its figure says nothing about its window."""
    count = completion.prompt_tokens or 0
    return count if count >= max(_LEAST_COUNT, completion.cached_tokens) else 0


def _padded(request: ChatRequest) -> ChatRequest:
    """The padding goes into the oldest turn, since some servers drop whole turns from there."""
    messages = list(request.messages)
    at = next((n for n, message in enumerate(messages) if message.get("role") != "system"), 0)
    content = messages[at].get("content") or ""
    padding = [{"type": "text", "text": _PADDING}] if isinstance(content, list) else _PADDING
    messages[at] = messages[at] | {"content": padding + content}  # type: ignore[operator]
    return replace(request, messages=messages)


class Window:
    """What one model's counts of prompt tokens have shown so far."""

    def __init__(self) -> None:
        # Counts of prompts that were cut, now or when they were cached, and of whole ones.
        self.cut: set[int] = set()
        self._whole: set[int] = set()
        self._window = 0
        # The length of the first prompt with each count.
        self._lengths: dict[int, int] = {}
        # Apart for cached and fresh replies, since the window may have been raised in between.
        self._highest = {True: 0, False: 0}
        self._tokens_a_word = 1.0
        self._probing = asyncio.Lock()

    def is_near_a_cut(self, count: int) -> bool:
        """A server that drops whole turns counts a little less than its window."""
        near = any(abs(count - cut) < cut / 10 for cut in self.cut)
        return count in self.cut or (near and count not in self._whole)

    def suspects(self, request: ChatRequest, completion: Completion) -> bool:
        if not (count := counted(completion)):
            return False
        # No tokenizer makes more tokens than bytes.
        if count > (length := len(request.text().encode())):
            return False
        highest = self._highest[completion.cached] = max(count, self._highest[completion.cached])
        repeats = abs(length - self._lengths.setdefault(count, length)) > 16 and count == highest
        if completion.checked or self.is_near_a_cut(count):
            return self.is_near_a_cut(count)
        is_round = abs(count - 2 ** round(math.log2(count))) <= 4
        if (repeats or is_round) and count >= _LEAST_WINDOW and count not in self._whole:
            return True
        return count < fewest_tokens(request) * self._tokens_a_word

    def compare(self, stored: Completion, fresh: Completion) -> None:
        """If the same prompt counts more now, it was cut when its reply was stored."""
        if 0 < counted(stored) < counted(fresh):
            self.cut.add(counted(stored))

    async def _grows(self, model: ChatModel, request: ChatRequest, count: int) -> bool:
        try:
            return (await model.complete(_padded(request))).prompt_tokens != count
        except TooLong:
            # This server refuses what it cannot hold.
            return True

    async def check(self, model: ChatModel, request: ChatRequest, completion: Completion) -> None:
        """Raises PromptCut if the fresh `completion` is the reply to only a part of `request`."""
        if not self.suspects(request, completion):
            return
        count, fewest = counted(completion), fewest_tokens(request)
        async with self._probing:
            is_certain = count == self._window or count < fewest / 2
            if not is_certain and not self.suspects(request, completion):
                return
            if is_certain or not await self._grows(model, request, count):
                self.cut.add(count)
                self._window = max(self._window, count)
                raise PromptCut(count)
            self._whole.add(count)
            self._tokens_a_word = min(self._tokens_a_word, 0.95 * count / max(fewest, 1))
