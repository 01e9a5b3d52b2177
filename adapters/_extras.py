"""The error for a library that only an extra installs."""

import importlib

from memtrap import InputError


def require(module: str, extra: str) -> None:
    try:
        importlib.import_module(module)
    except ImportError as error:
        raise InputError(
            f"{module} does not import: {error}. "
            f'Install the extra from memtrap\'s folder: pip install ".[{extra}]".'
        ) from None
