"""The options of `adapters check`. Those that it shares with a run keep their one declaration."""

import copy
from dataclasses import dataclass, fields, make_dataclass

from memtrap.base.options import BackendOptions, CallOptions, flag

_SHARED = ("backend", "option", "backend_python", "backend_timeout")

CheckedBackendOptions = make_dataclass(
    "CheckedBackendOptions",
    [
        (field.name, field.type, copy.copy(field))
        for field in fields(BackendOptions)
        if field.name in _SHARED
        or (field.name.startswith("memory_") and field.name != "memory_tokens")
    ],
    namespace={"__doc__": BackendOptions.__doc__},
    frozen=True,
)


@dataclass(frozen=True)
class CheckOptions:
    """Check"""

    settle: float = flag(3.0, "Seconds to wait for turns that are not found at once.", "S", least=0)
    workers: int = flag(2, "0 runs the backend in this process, for a debugger.", "N", least=0)
    strict: bool = flag(False, "Fail on warnings too.")


CHECK_OPTIONS: tuple[type, ...] = (CheckedBackendOptions, CheckOptions, CallOptions)
