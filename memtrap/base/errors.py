"""The errors that a user is meant to read."""

import difflib
from collections.abc import Iterable


class MemtrapError(Exception):
    """Base of every error whose message stands without a traceback."""


class InputError(MemtrapError):
    """Bad input or usage. The message names the place and the cure."""


class RunStopped(MemtrapError):
    """A run cannot go on (a bad key, the cost limit, a full disk), but can be resumed."""


class SamplesFailed(MemtrapError, AssertionError):
    """With `must_pass`, some sample did not. The message names each, and why."""


class BackendError(MemtrapError):
    """A backend raised, hung, died or broke the contract."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown name: the nearest known one, and all of them."""
    names = sorted(known)
    near = difflib.get_close_matches(word, names, n=1)
    guess = f'Did you mean "{near[0]}"? ' if near else ""
    return f"{guess}Known: {', '.join(names) or 'none'}."


def describe(error: BaseException) -> str:
    """One line for an error record."""
    try:
        text = str.strip(str(error))
    except Exception:
        text = ""
    if isinstance(error, MemtrapError):
        return text
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
