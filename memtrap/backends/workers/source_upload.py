"""Gathers a `file.py` backend and its neighbours, and lays them out on another machine."""

import re
from collections.abc import Mapping
from pathlib import Path

from memtrap.base.errors import InputError

_MOST_BYTES = 100_000_000


def _is_named(path: Path, source: str) -> bool:
    return re.search(rf"(?<![\w.-]){re.escape(path.name)}(?!\w)", source) is not None


def _is_wanted(path: Path, source: str) -> bool:
    if path.is_dir():
        is_package = (path / "__init__.py").exists()
        named = is_package or _is_named(path, source)
        return named and not path.is_symlink() and not (path / "pyvenv.cfg").exists()
    return path.is_file() and (path.suffix == ".py" or _is_named(path, source))


def gather(backend: Path) -> dict[str, bytes]:
    """Python files beside `backend`, and the folders and other files that their source names."""
    files: dict[str, bytes] = {}
    source, size = "", 0
    waiting = {backend, *backend.parent.glob("[!.]*")}
    try:
        while wanted := sorted(path for path in waiting if _is_wanted(path, source)):
            waiting.difference_update(wanted)
            for path in wanted:
                if path.is_dir():
                    waiting.update(path.glob("[!.]*"))
                    continue
                if (size := size + path.stat().st_size) > _MOST_BYTES:
                    raise InputError(
                        f"{path}: the files beside {backend.name} come to over "
                        f"{_MOST_BYTES // 10**6} MB, too much to send to the cluster. Give the "
                        "backend a folder of its own, and put large files on every node."
                    )
                content = files[path.relative_to(backend.parent).as_posix()] = path.read_bytes()
                if path.suffix == ".py":
                    source += content.decode(errors="replace") + "\n"
    except OSError as error:
        raise InputError(
            f"{error.filename}: cannot be sent to the cluster ({error.strerror}). "
            f"Give {backend.name} a folder of its own."
        ) from None
    return files


def lay_out(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
