"""How figures are written, in every kind of output."""

from __future__ import annotations

from memtrap.analysis.statistics import Share


def percent(value: float | None, digits: int = 0) -> str:
    """Only all is 100% and only none is 0%."""
    if value is None:
        return "n/a"
    text = f"{value * 100:.{digits}f}"
    misleads = float(text) in (0, 100) and 0 < value < 1
    return percent(value, digits + 1) if misleads and digits < 3 else f"{text}%"


def with_interval(share: Share, digits: int = 0) -> str:
    if share.value is None or share.low is None or share.high is None:
        return "n/a"
    low, high = (f"{bound * 100:.{digits}f}" for bound in (share.low, share.high))
    return f"{percent(share.value, digits)} [{low}-{high}]"


def counts(share: Share) -> str:
    return f"{round(share.hits, 1):g}/{share.n}"


def dollars(cost: float | None) -> str:
    return "unknown" if cost is None else f"${cost:.4f}" if 0 < cost < 1 else f"${cost:,.2f}"
