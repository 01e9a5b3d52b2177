"""Matches a user's pattern in another process, since nothing can stop a slow `re.search`."""

from __future__ import annotations

import json
import subprocess
import sys
import threading

from memtrap.base.errors import InputError

_SECONDS = 3
_MATCHER = f"""
import faulthandler, json, re, sys
for line in sys.stdin:
    faulthandler.dump_traceback_later({_SECONDS}, exit=True)
    print(int(bool(re.search(*json.loads(line)))), flush=True)
    faulthandler.cancel_dump_traceback_later()
"""
_OF_THREAD = threading.local()


class SlowPattern(InputError):
    pass


def matches(pattern: str, text: str) -> bool:
    # It ends when its input closes, as it does when this process ends in any way.
    child = getattr(_OF_THREAD, "child", None)
    if child is None or child.poll() is not None:
        pipes = subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL
        command = [sys.executable, "-I", "-S", "-c", _MATCHER]
        child = _OF_THREAD.child = subprocess.Popen(command, -1, None, *pipes, text=True)
    assert child.stdin and child.stdout
    print(json.dumps([pattern, text]), file=child.stdin, flush=True)
    if not (reply := child.stdout.readline()):
        child.communicate()
        raise SlowPattern(
            f"the pattern /{pattern}/ took over {_SECONDS} s on one answer. Write it without "
            "repeats inside repeats."
        )
    return reply.strip() == "1"
