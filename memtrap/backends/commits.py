"""Finds the git commit that a backend's code is from."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from memtrap.backends.source_files import is_installed

# In a git hook these name the hook's repository, which need not be the backend's.
_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


def _git(folder: Path, *words: str | Path) -> str:
    variables = {name: value for name, value in os.environ.items() if name not in _OF_A_HOOK}
    command = ["git", "--no-optional-locks", "--literal-pathspecs", "-C", folder, *words]
    done = subprocess.run(
        command, input=b"", capture_output=True, env=variables, timeout=60, check=True
    )
    return os.fsdecode(done.stdout)


def commit_of(files: Sequence[Path]) -> tuple[str | None, bool | None]:
    """The commit of the repository that holds the first file, and whether that is dirty.

    It is dirty if a tracked file has changed, or if one of `files` is not tracked. Other
    untracked files, such as a run's results, are no part of the backend.
    """
    paths = [path.resolve() for path in files]
    if not paths or is_installed(paths[0]):
        return None, None
    try:
        top, commit = _git(paths[0].parent, "rev-parse", "--show-toplevel", "HEAD").splitlines()
        root = Path(top)
        changed = _git(root, "status", "--porcelain", "--untracked-files=no")
        own = [path for path in paths if path.is_relative_to(root)]
        untracked = _git(root, "ls-files", "--others", "--", *own)
    except (OSError, ValueError, subprocess.SubprocessError):
        return None, None
    return commit, bool(changed or untracked)
