"""Imports a user's code as it is on disk now, each file with its own neighbours."""

import contextlib
import hashlib
import importlib
import importlib.util
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from memtrap.backends.source_files import is_installed, module_files, own_files


def _file_of(module: object) -> Path:
    # Not getattr, which makes a lazy module import all that it has.
    return Path(getattr(module, "__dict__", {}).get("__file__") or "")


class _Neighbourhoods:
    """v1/backend.py and v2/backend.py may each have a helper.py; one folder shows at a time."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._there_before: set[str] = set()
        self._hidden: dict[Path, dict[str, ModuleType]] = {}
        self._displaced: dict[str, ModuleType] = {}

    def _leave(self, folder: Path) -> None:
        hidden = self._hidden[folder] = {}
        for name in set(sys.modules) - self._there_before:
            top, path = name.partition(".")[0], _file_of(sys.modules[name])
            beside = path == folder / f"{top}.py" or path.is_relative_to(folder / top)
            # A package with no __init__.py has no file.
            beside = beside or (not path.name and (folder / top).is_dir())
            if beside and top != "memtrap":
                hidden[name] = sys.modules.pop(name)
        with contextlib.suppress(ValueError):
            sys.path.remove(str(folder))
        sys.modules.update(self._displaced)

    def _displace(self, folder: Path) -> None:
        """Hide the user's modules from elsewhere that have the name of one in `folder`."""
        names = {path.stem for path in folder.glob("*.py")}
        names |= {path.parent.name for path in folder.glob("*/__init__.py")}
        clashes = {
            name
            for name in names - {"memtrap", "__main__"}
            if (path := _file_of(sys.modules.get(name))).name and not is_installed(path)
            if path not in (folder / f"{name}.py", folder / name / "__init__.py")
        }
        loaded = [
            name for name in list(sys.modules) if clashes and name.partition(".")[0] in clashes
        ]
        self._displaced = {name: sys.modules.pop(name) for name in loaded}

    def enter(self, folder: Path | None) -> None:
        if folder == self._folder and (folder is None or str(folder) in sys.path):
            return
        if self._folder:
            self._leave(self._folder)
        if folder:
            self._displace(folder)
        self._folder, self._there_before = folder, set(sys.modules)
        if folder:
            sys.modules.update(self._hidden.pop(folder, {}))
            sys.path.insert(0, str(folder))


_NEIGHBOURHOODS = _Neighbourhoods()
_LAST_SEEN: dict[Path, bytes] = {}


def show_neighbours(where: str) -> None:
    """Let the code at `where`, a file or a module's name, import what lies beside it."""
    _NEIGHBOURHOODS.enter(Path(where).parent if where.endswith(".py") else None)


def hide_neighbours() -> None:
    _NEIGHBOURHOODS.enter(None)


def _forget_old_code(files: Iterable[Path]) -> None:
    now = {p: hashlib.sha256(p.read_bytes()).digest() for p in files if not is_installed(p)}
    for path in now:
        # Python trusts a .pyc after an edit of the same size within the same second.
        with contextlib.suppress(OSError):
            compiled = Path(importlib.util.cache_from_source(str(path)))
            if compiled.stat().st_mtime_ns <= path.stat().st_mtime_ns:
                compiled.unlink()
    # With --workers 0 this process may have run the backend before. Its files go together,
    # since an unchanged one holds on to what it imported from a changed one.
    if any(_LAST_SEEN.get(path, digest) != digest for path, digest in now.items()):
        for name, module in list(sys.modules.items()):
            if _file_of(module) in now and name != "__main__":
                del sys.modules[name]
    _LAST_SEEN.update(now)


def import_afresh(where: str) -> ModuleType:
    """`where` is a module's name, or the absolute path of a .py file."""
    show_neighbours(where)
    importlib.invalidate_caches()
    if not where.endswith(".py"):
        if "" not in sys.path:
            sys.path.append("")
        _forget_old_code(own_files(module_files(where)))
        return importlib.import_module(where)
    path = Path(where)
    _forget_old_code(own_files([path]))
    module = ModuleType(f"memtrap_backend_{hashlib.sha256(bytes(path)).hexdigest()[:8]}")
    module.__file__ = where
    sys.modules[module.__name__] = module
    exec(compile(path.read_bytes(), where, "exec", dont_inherit=True), module.__dict__)
    return module
