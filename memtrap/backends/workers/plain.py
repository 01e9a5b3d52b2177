"""Makes plain data of what a backend hands over, since the driver cannot load its classes."""

import io
import json
import math
import operator
import pickle
import sys
from dataclasses import fields
from datetime import datetime, timedelta, timezone
from typing import Any

from memtrap.backends.contract import Memory, ModelCalls, Traits
from memtrap.base.errors import BackendError, InputError, describe
from memtrap.base.text import shorten, well_formed


def _plain_time(time: datetime) -> datetime:
    """Without the classes of a library, which the driver may lack."""
    offset = time.utcoffset()
    zone = None if offset is None else timezone(timedelta(seconds=offset.total_seconds()))
    return datetime(*time.timetuple()[:6], time.microsecond, zone)


def _not_plain(field: str, error: Exception) -> InputError:
    return InputError(
        f"The backend's {field} is not plain data ({shorten(describe(error))}). Use text, "
        "numbers, lists and dicts."
    )


def plain_details(traits: Traits) -> dict[str, Any]:
    def named(other: object) -> str:
        return f"<{type(other).__name__}>"

    try:
        text = json.dumps(dict(traits.details), default=named, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise _not_plain("Traits.details", error) from None
    return dict(json.loads(well_formed(text)))


def plain_traits(traits: Traits) -> Traits:
    mode, notice = (t and well_formed(str.__str__(str(t))) for t in (traits.mode, traits.notice))
    calls = traits.model_calls
    sizes = (getattr(calls, each.name) for each in fields(ModelCalls)[1:])
    return Traits(
        concurrency=int(traits.concurrency),
        exempt_from_k=bool(traits.exempt_from_k),
        metered=None if traits.metered is None else bool(traits.metered),
        uses_model=bool(traits.uses_model),
        mode=mode or None,
        notice=notice or None,
        shares_process=bool(traits.shares_process),
        follows_budget=bool(traits.follows_budget),
        model_calls=ModelCalls(str.__str__(calls.per), *(int(size or 0) for size in sizes)),
        details=plain_details(traits),
    )


class _StandardPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        home = getattr(value, "__module__", None) or type(value).__module__
        if home.partition(".")[0] not in sys.stdlib_module_names:
            raise TypeError(f"it holds a {type(value).__name__}")
        return NotImplemented


def plain_leftovers(leftovers: Any) -> Any:
    """They come back to the backend, and so stay as they are."""
    try:
        _StandardPickler(io.BytesIO()).dump(leftovers)
    except Exception as error:
        raise _not_plain("leftovers", error) from None
    return leftovers


def plain_memory(found: Any, turn_count: int | None) -> Memory:
    memory = Memory(found) if isinstance(found, str) else found
    if not isinstance(memory, Memory) or not isinstance(memory.text, str):
        raise BackendError(f"retrieve must give Memory or str items; found {shorten(repr(found))}")
    try:
        sources = None if memory.sources is None else sorted({*map(operator.index, memory.sources)})
        score = None if memory.score is None else float(memory.score)
    except (TypeError, ValueError):
        raise BackendError(
            f"sources must be a list of integers and score a number; found {shorten(repr(found))}"
        ) from None
    if sources and turn_count is not None and not 0 <= sources[0] <= sources[-1] < turn_count:
        raise BackendError(
            f"sources {shorten(str(sources))} are outside the {turn_count} turns ingested; "
            "give each turn's `index`"
        )
    if not isinstance(memory.time, datetime | None):
        raise BackendError(f"time must be a datetime or None; found {memory.time!r}")
    if not (isinstance(memory.ended, datetime | None) or memory.ended in (True, False)):
        raise BackendError(f"ended must be True, False or a datetime; found {memory.ended!r}")
    ended = _plain_time(memory.ended) if isinstance(memory.ended, datetime) else bool(memory.ended)
    score = score if score is not None and math.isfinite(score) else None
    text = well_formed(str.__str__(memory.text))
    return Memory(text, sources, score, memory.time and _plain_time(memory.time), ended)
