"""What the HTTP and MCP doors both offer."""

from functools import cached_property
from typing import Any, Literal

from memtrap.api.household import open_split
from memtrap.base.errors import InputError
from memtrap.base.notices import notice
from memtrap.serve.paths import AllowedPaths
from memtrap.serve.suites import Household, Traps
from memtrap.suites.household.splits import Split

Suite = Literal["household", "traps"]
MAX_BODY_BYTES = 1 << 20


class Service:
    def __init__(self, split: Split, allow_list: str | None) -> None:
        self.split = split
        self._allowed = AllowedPaths(allow_list)

    @cached_property
    def _traps(self) -> Traps:
        return Traps(None)

    def open(self, suite: Suite, tasks: str | None) -> Household | Traps:
        """A `tasks` file is checked and read for each request, so none sees another's."""
        if tasks is None:
            return self._traps if suite == "traps" else Household(self.split)
        path = self._allowed.resolve(tasks)
        try:
            return Traps(path) if suite == "traps" else Household(open_split(path))
        except InputError as error:
            # The message quotes the file, and so may quote its answers.
            notice(str(error))
            raise InputError(
                f"tasks: this is not a valid file of the {suite} suite. The server's log says why."
            ) from None

    def list_tasks(self, suite: Suite, tasks: str | None) -> dict[str, Any]:
        rows = self.open(suite, tasks).tasks()
        return {"suite": suite, "count": len(rows), "tasks": rows}
