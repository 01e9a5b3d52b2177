"""Runs an MCP server, and ends all that it started: _mcp_guard.py PARENT FOLDER COMMAND...

The SDK puts a server in a session of its own, where the kill of a hung worker does not reach it.
"""

import contextlib
import ctypes
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

_ADOPT_ORPHANS = 36
_POLL_SECONDS = 0.02
# Short, since its data is thrown away. It lets `docker run` pass the signal on.
_GRACE_SECONDS = 0.25


def _children() -> list[int]:
    """On Linux, these include the daemons that left the server's group."""
    found = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, IndexError):
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(status.parent.name))
    return found


def _end(server: subprocess.Popen[bytes]) -> None:
    for how in (signal.SIGTERM, signal.SIGKILL):
        with contextlib.suppress(OSError):
            os.killpg(server.pid, how)
        with contextlib.suppress(subprocess.TimeoutExpired):
            server.wait(_GRACE_SECONDS)
    while orphans := _children():
        for orphan in orphans:
            os.kill(orphan, signal.SIGKILL)
            os.waitpid(orphan, 0)


def main(parent: str, folder: str, *command: str) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)
    stopped: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: stopped.append(number))
    server = subprocess.Popen(command, start_new_session=True)
    while server.poll() is None and not stopped and os.getppid() == int(parent):
        time.sleep(_POLL_SECONDS)
    status = server.returncode
    _end(server)
    if os.getppid() != int(parent):
        shutil.rmtree(folder, ignore_errors=True)
    elif status:
        print(f"(exit status {status})", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
