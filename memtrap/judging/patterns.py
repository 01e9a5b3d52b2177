"""Matches a user's pattern, within a time limit."""

from contextlib import suppress

import regex

from memtrap.base.errors import InputError

_SECONDS = 3


class SlowPattern(InputError):
    pass


def matches(pattern: str, text: str) -> bool:
    # The limit counts every thread's CPU time, so a quick match must not wait for the GIL.
    with suppress(TimeoutError):
        return bool(regex.search(pattern, text, timeout=0.01, concurrent=False))
    try:
        return bool(regex.search(pattern, text, timeout=_SECONDS, concurrent=True))
    except TimeoutError:
        raise SlowPattern(
            f"the pattern /{pattern}/ took over {_SECONDS} s on one answer. Write it without "
            "repeats inside repeats."
        ) from None
