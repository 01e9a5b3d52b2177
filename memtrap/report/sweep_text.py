"""Says how a sweep came out, in the terminal and on the page."""

import json
from collections.abc import Iterator, Sequence

from memtrap.metrics import wording
from memtrap.metrics.registry import BY_NAME
from memtrap.metrics.sweeps import Setting, Sweep
from memtrap.runs.plan import TUNING_ON_TEST
from memtrap.tasks.common_metrics import TRADE_OFF


def _values(setting: Setting) -> str:
    values = [
        f"{name}={value if isinstance(value, str) else json.dumps(value)}"
        for name, value in setting.options.items()
    ]
    values += [f"k = {setting.k}"] * bool(setting.k)
    return ", ".join(values + [f"a budget of {setting.budget}"] * bool(setting.budget))


def _figure(setting: Setting) -> str:
    tokens = wording.whole_number(setting.memory_tokens)
    return f"{'~' * setting.estimated}{wording.with_interval(setting.share)} with {tokens} tokens"


def sweep_lines(sweep: Sweep) -> Iterator[str]:
    """A heading, and then the lines under it."""
    best, of = sweep.best, f" of {sweep.model}" * bool(sweep.model)
    label = BY_NAME[sweep.metric].label.lower()
    yield f"Best of {sweep.settings} settings of {sweep.backend}, by {label}{of}: {best.name}"
    yield f"{_figure(best)}, at {_values(best)}."
    if not sweep.too_close:
        yield "It is better than every other setting."
    for other in sweep.too_close:
        yield f"Cannot be told from {other.name}: {_figure(other)}."


def sweep_notes(sweeps: Sequence[Sweep]) -> Iterator[str]:
    if any(BY_NAME[sweep.metric] in TRADE_OFF for sweep in sweeps):
        yield "More memory helps one half of this task and hurts the other, so read both."
    if any(sweep.on_test for sweep in sweeps):
        yield TUNING_ON_TEST
    elif sweeps:
        yield "The best of several is partly luck. Confirm it on other samples."
