"""Cuts a history into requests of a bounded size."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def batches(
    items: Iterable[T], size: Callable[[T], int], limit: int, most: int | None = None
) -> Iterator[list[T]]:
    """Runs of at most `most` items whose sizes add up to at most `limit`, or of one larger item."""
    batch: list[T] = []
    total = 0
    for item in items:
        if batch and (total + size(item) > limit or len(batch) == most):
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += size(item)
    if batch:
        yield batch


def pieces(text: str, limit: int) -> Iterator[str]:
    """The text in pieces of at most `limit` bytes, cut after a sentence or word where one ends."""
    rest = text.encode()
    while len(rest) > limit:
        head = rest[:limit].decode(errors="ignore")
        ends = (head.rfind(mark, len(head) // 2) + len(mark) for mark in ("\n", ". ", "。", " "))
        head = head[: next((end for end in ends if end > len(head) // 2), None)]
        yield head
        rest = rest[len(head.encode()) :]
    yield rest.decode()
