"""A worker's first lines, run by path: boot.py HOMES, a JSON object of packages and their files.

It lends an interpreter those packages alone. Their folder on its import path could bring all of
memtrap's pins along.
"""

import json
import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location


class Lender:
    def __init__(self, homes: dict[str, str]) -> None:
        self._homes = homes

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return spec_from_file_location(name, self._homes[name]) if name in self._homes else None


if __name__ == "__main__":
    homes = json.loads(sys.argv[1])
    # Ours must be the driver's own; a plug-in that the environment has is taken from there.
    ours = {name: homes[name] for name in ("memtrap", "memtrap_adapters") if name in homes}
    sys.meta_path[:] = [Lender(ours), *sys.meta_path, Lender(homes)]

    from memtrap.backends.workers.process import main

    main()
