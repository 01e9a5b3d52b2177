"""Finds the files that a backend's code is made of, without running any of them."""

import ast
import importlib.util
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))


def is_installed(path: Path) -> bool:
    in_packages = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    return in_packages or path.is_relative_to(_STANDARD_LIBRARY)


def _below(folder: Path, parts: Sequence[str]) -> Iterator[Path]:
    """The files that importing `parts` from the package in `folder` would run."""
    for part in ("", *parts):
        if part and (folder / f"{part}.py").is_file():
            yield folder / f"{part}.py"
        folder = folder / part
        if (folder / "__init__.py").is_file():
            yield folder / "__init__.py"


def module_files(name: str) -> list[Path]:
    """The files that `import name` would run."""
    top, *rest = name.split(".")
    try:
        spec = importlib.util.find_spec(top)
    except (ImportError, ValueError):
        return []
    if spec is None:
        return []
    if folders := spec.submodule_search_locations:
        return [path for folder in folders for path in _below(Path(folder), rest)]
    return [Path(spec.origin)] if spec.origin and spec.has_location else []


def _imports(path: Path) -> Iterator[tuple[int, str]]:
    """Each import's level and dotted name, also of those inside functions."""
    try:
        tree = ast.parse(path.read_bytes())
    except (OSError, SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            prefix = f"{node.module}." if node.module else ""
            yield from ((node.level, prefix + alias.name) for alias in node.names)


def imported_names(files: Iterable[Path]) -> set[str]:
    return {name for path in files for level, name in _imports(path) if not level}


def own_files(starts: Sequence[Path], package: str = "") -> set[Path]:
    """`starts` and all that they import, less memtrap and installed packages but `package`."""
    files: set[Path] = set()
    waiting = list(starts)
    while waiting:
        if (path := waiting.pop()) in files or not path.is_file():
            continue
        files.add(path)
        for level, name in _imports(path):
            top = name.partition(".")[0]
            if 0 < level <= len(path.parents):
                waiting += _below(path.parents[level - 1], name.split("."))
            elif top != "memtrap" and top not in sys.builtin_module_names:
                waiting += [p for p in module_files(name) if top == package or not is_installed(p)]
    return files
