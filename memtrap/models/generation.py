"""Batched decoding with transformers, which computes a prefix that prompts share only once."""

import copy
import inspect
import os
import re
import threading
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any

from memtrap.base import gpu, hub
from memtrap.base.errors import InputError
from memtrap.models.chat import Message
from memtrap.models.kernels import release_memory, use_onednn

_LEAST_SHARED_TOKENS = 16
_PREFIXES_KEPT = 4
_TOKENS_A_SLICE, _STEPS_A_RELEASE = 1024, 8
_CLOCK = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")


def shared_length(rows: Sequence[Sequence[int]]) -> int:
    """Tokens that all rows start with. Each row keeps at least one of its own."""
    most = min(map(len, rows)) - 1
    return next((at for at in range(most) if any(row[at] != rows[0][at] for row in rows)), most)


class Generator:
    """Plain greedy decoding, or plain sampling: the model's own generation settings are unused."""

    def __init__(self, name: str) -> None:
        import torch
        import transformers

        transformers.utils.logging.disable_progress_bar()
        transformers.utils.logging.set_verbosity_error()
        path = os.path.expanduser(name)
        revision = None if os.path.isdir(path) else hub.weights_revision(name)
        try:
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(path, revision=revision)
            model = transformers.AutoModelForCausalLM.from_pretrained(
                path, revision=revision, dtype=torch.float32
            )
        except Exception as error:
            raise hub.unloadable(name, error) from None
        if not self.tokenizer.chat_template:
            raise InputError(f'"{name}" has no chat template. Name an instruction-tuned model.')
        self._name = name
        self.device = str(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        with gpu.computing(name):
            self._model = model.to(self.device).eval()
        if self.device == "cpu":
            use_onednn(model)
        # Transformers is renaming this parameter, model by model.
        renamed = "cache" in inspect.signature(model.forward).parameters
        self._cache_name = "cache" if renamed else "past_key_values"
        config = model.config.get_text_config()
        self.context_length: int | None = getattr(config, "max_position_embeddings", None)
        ends = model.generation_config.eos_token_id
        self._ends = {*(ends if isinstance(ends, list) else [ends]), self.tokenizer.eos_token_id}
        # Padding after a prefix is harmless only where every layer sees every token.
        layers = transformers.DynamicCache(config=model.config).layers
        self.can_batch = all(type(layer).__name__ == "DynamicLayer" for layer in layers)
        self._prefixes: dict[tuple[int, ...], Any] = {}

    def encode(self, messages: list[Message], **variables: Any) -> list[int]:
        if today := variables.pop("today", None):
            # A template takes only plain data, so each reading of the clock becomes its result.
            day, template = datetime.fromisoformat(today), self.tokenizer.get_chat_template()
            variables["chat_template"] = _CLOCK.sub(lambda m: repr(day.strftime(m[2])), template)
        text = self.tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, tokenize=False, **variables
        )
        return list(self.tokenizer(text, add_special_tokens=False)["input_ids"])

    def _step(self, tokens: Any, cache: Any, **inputs: Any) -> tuple[Any, Any]:
        """The logits of the next token, and the grown cache."""
        inputs[self._cache_name] = cache
        output = self._model(tokens, use_cache=True, logits_to_keep=1, **inputs)
        return output.logits[:, -1], output[self._cache_name]

    def _masked_step(self, tokens: Any, cache: Any, mask: Any) -> tuple[Any, Any]:
        positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -tokens.shape[1] :]
        return self._step(tokens, cache, attention_mask=mask, position_ids=positions)

    def _prefix_cache(self, rows: Sequence[list[int]]) -> tuple[int, Any]:
        """The length of the longest prefix worth sharing, and its cache, which is not a copy."""
        import torch

        known = [p for p in self._prefixes if shared_length([*rows, [*p, 0]]) == len(p)]
        prefix = max(known, key=len, default=())
        length = shared_length(rows) if len(rows) > 1 else 0
        if length >= len(prefix) + _LEAST_SHARED_TOKENS:
            start, prefix = prefix, tuple(rows[0][:length])
            tokens = torch.tensor([prefix[len(start) :]], device=self.device)
            _, self._prefixes[prefix] = self._step(tokens, copy.deepcopy(self._prefixes.get(start)))
        if not prefix:
            return 0, None
        self._prefixes[prefix] = self._prefixes.pop(prefix)
        if len(self._prefixes) > _PREFIXES_KEPT:
            del self._prefixes[next(iter(self._prefixes))]
        return len(prefix), self._prefixes[prefix]

    def _batch_cache(self, prefix: Any, rows: int, tokens: int) -> Any:
        from transformers import DynamicCache

        from memtrap.models.kv_cache import InPlaceLayer

        if not self.can_batch:
            return None
        cache = DynamicCache(config=self._model.config)
        cache.layers = [InPlaceLayer(layer, rows, tokens) for layer in (prefix or cache).layers]
        return cache

    def _decode(
        self, rows: Sequence[list[int]], max_tokens: int, temperature: float, stop: threading.Event
    ) -> list[list[int]]:
        import torch

        shared, prefix = self._prefix_cache(rows)
        width = max(map(len, rows))
        cache = self._batch_cache(prefix, len(rows), width)
        ids = [[0] * (width - len(row)) + row[shared:] for row in rows]
        seen = [[1] * shared + [0] * (width - len(row)) + [1] * (len(row) - shared) for row in rows]
        tokens, mask = (
            torch.tensor(ids, device=self.device),
            torch.tensor(seen, device=self.device),
        )
        # In slices, whose activations are small enough for the allocator to use again.
        size = max(1, _TOKENS_A_SLICE // len(rows)) if len(rows) > 1 else width
        while (left := tokens.shape[1] - size) > 0:
            _, cache = self._masked_step(tokens[:, :size], cache, mask[:, :-left])
            tokens = tokens[:, size:]
            release_memory()
        outputs: list[list[int]] = [[] for _ in rows]
        active = list(range(len(rows)))
        for step in range(max_tokens):
            logits, cache = self._masked_step(tokens, cache, mask)
            if not step % _STEPS_A_RELEASE:
                release_memory()
            if temperature:
                tokens = torch.multinomial((logits / temperature).softmax(-1), 1)
            else:
                tokens = logits.argmax(-1, keepdim=True)
            for row, token in zip(active, tokens[:, 0].tolist(), strict=True):
                outputs[row].append(token)
            going = [at for at, row in enumerate(active) if outputs[row][-1] not in self._ends]
            if not going or stop.is_set():
                break
            if len(going) < len(active):
                cache.batch_select_indices(torch.tensor(going, device=self.device))
                tokens, mask, active = tokens[going], mask[going], [active[at] for at in going]
            mask = torch.cat([mask, torch.ones_like(tokens)], dim=1)
        return outputs

    def generate(
        self, rows: Sequence[list[int]], max_tokens: int, temperature: float, stop: threading.Event
    ) -> list[tuple[str, int, bool]]:
        """For each row: the text, its token count, and whether it was cut off."""
        import torch

        with gpu.computing(self._name), torch.inference_mode():
            outputs = self._decode(rows, max_tokens, temperature, stop)
        release_memory()
        return [
            (self.tokenizer.decode(o, skip_special_tokens=True), len(o), o[-1] not in self._ends)
            for o in outputs
        ]


@lru_cache(maxsize=3)
def load_generator(name: str, weights: str) -> Generator:
    """Roles and runs share a model; `weights` keeps a changed folder from being served stale."""
    return Generator(name)
