"""Hindsight's embedded PostgreSQL, for as long as this program's input is open.

pg0 leaves the server running as a daemon, which no kill of a worker reaches. This program is out
of that kill's reach too, and a worker that ends in any way closes the pipe.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

# Autovacuum would change the keyword statistics at any time, so that two runs could differ.
_SETTINGS = ("listen_addresses=127.0.0.1", "unix_socket_directories=", "autovacuum=off")


def _owner(home: str) -> dict[str, Any]:
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    os.chown(home, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _stop(data: Path) -> None:
    """At once, where `pg0 stop` waits for clients. The server removes the file as it ends."""
    lock = data / "postmaster.pid"
    with suppress(FileNotFoundError, ProcessLookupError):
        server = int(lock.read_text().split()[0])
        os.kill(server, signal.SIGQUIT)
        while lock.exists():
            os.kill(server, 0)
            time.sleep(0.02)


def _with_new_password(port: int, password: str) -> str:
    """The server's URL. The first password stood on a command line, which others can read."""
    import psycopg2

    url, new = f"postgresql://postgres:{{}}@127.0.0.1:{port}", secrets.token_hex(16)
    with closing(psycopg2.connect(url.format(password))) as connection, connection:
        connection.cursor().execute("ALTER USER postgres PASSWORD %s", [new])
    return url.format(new)


def _serve(bundled: str, home: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port, password, data = free.getsockname()[1], secrets.token_hex(16), Path(home, "data")
    # A copy, since its owner may not be let into the environment's folder.
    command = [shutil.copy(bundled, home), "start", f"--port={port}", f"--password={password}"]
    command += [f"--data-dir={data}", *(f"--config={setting}" for setting in _SETTINGS)]
    variables = {"HOME": home, "TMPDIR": home, "PATH": os.defpath, "LANG": "C.UTF-8"}
    try:
        started = subprocess.run(
            command, input=b"", capture_output=True, cwd=home, env=variables, **_owner(home)
        )
        if started.returncode:
            sys.exit(started.stderr.decode(errors="replace"))
        print(_with_new_password(port, password), flush=True)
        sys.stdin.read()
    finally:
        _stop(data)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with tempfile.TemporaryDirectory(prefix="memtrap-postgres-") as folder:
        _serve(sys.argv[1], folder)
