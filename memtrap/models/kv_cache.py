"""Keys and values that grow in place. Transformers' own cache copies them all for each token."""

from typing import Any

from transformers.cache_utils import DynamicLayer

_SPARE_TOKENS = 48


class InPlaceLayer(DynamicLayer):  # type: ignore[misc]
    """`keys` and `values` are views of longer buffers, shaped (rows, heads, tokens, size)."""

    def __init__(self, prefix: Any, rows: int, tokens: int) -> None:
        """Each of `rows` starts as `prefix`, which stays unchanged, and has room for `tokens`."""
        super().__init__()
        self._room = tokens
        self._buffers: list[Any] = []
        if prefix.get_seq_length():
            self.update(*(held.expand(rows, -1, -1, -1) for held in (prefix.keys, prefix.values)))

    def update(self, keys: Any, values: Any, *_: Any, **__: Any) -> tuple[Any, Any]:
        if not self.is_initialized:
            self.lazy_initialization(keys, values)
        start = self.get_seq_length()
        end = start + keys.shape[2]
        if not start or end > self._room:
            self._room = max(self._room, end) + _SPARE_TOKENS
            old = self._buffers
            self._buffers = [
                t.new_empty(*t.shape[:2], self._room, t.shape[3]) for t in (keys, values)
            ]
            for buffer, held in zip(self._buffers, old, strict=False):
                buffer[:, :, :start] = held[:, :, :start]
        for buffer, new in zip(self._buffers, (keys, values), strict=True):
            buffer[:, :, start:end] = new
        self.keys, self.values = (buffer[:, :, :end] for buffer in self._buffers)
        return self.keys, self.values

    def batch_select_indices(self, indices: Any) -> None:
        """`indices` ascend, so no row is overwritten before it has moved."""
        for to, row in enumerate(indices.tolist()):
            if to != row:
                self.keys[to], self.values[to] = self.keys[row], self.values[row]
        self._buffers = [buffer[: len(indices)] for buffer in self._buffers]
        self.keys, self.values = self.keys[: len(indices)], self.values[: len(indices)]
