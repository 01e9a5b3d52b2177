"""One-line messages for the user. They travel by `logging`; the doors decide where they show."""

import logging

LOGGER = logging.getLogger("memtrap")


def notice(text: str) -> None:
    LOGGER.warning("%s", text)
