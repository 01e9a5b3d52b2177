"""Decides which files a client's `tasks` path may reach."""

import os
import re
from pathlib import Path

import memtrap
from memtrap.base.errors import InputError
from memtrap.base.files import shipped

ALLOW_VARIABLE = "BMC_TASKS_ALLOW"


class Forbidden(InputError):
    pass


class NotFound(InputError):
    pass


class AllowedPaths:
    """The package's code and data, and the files and folders of the allow-list."""

    def __init__(self, allow_list: str | None) -> None:
        entries = [entry.strip() for entry in re.split(f"[,{os.pathsep}]", allow_list or "")]
        # Not the root of a checkout, which holds .env and results.
        ours = [Path(memtrap.__file__).parent, shipped("data")]
        listed = [Path(entry).expanduser() for entry in entries if entry]
        self._roots = [path.resolve() for path in (*ours, *listed)]

    def resolve(self, text: str) -> Path:
        """The real file. A refusal is the same whether or not the path exists."""
        try:
            places = [(base / text).resolve() for base in (Path.cwd(), shipped())]
            inside = [p for p in places if any(p.is_relative_to(root) for root in self._roots)]
            files = [path for path in inside if path.is_file()]
        except (OSError, ValueError, RuntimeError):
            inside = files = []
        if not inside:
            raise Forbidden(
                f"tasks: this path does not resolve inside the package or {ALLOW_VARIABLE}. "
                "Add its folder to that list where the server starts."
            )
        if not files:
            raise NotFound("tasks: no file is there. Check the path.")
        return files[0]
