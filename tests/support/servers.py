"""Real servers on loopback, each stopped by its own process id."""

import contextlib
import os
import shlex
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from string import Template

import psutil

from support.ray_node import LOOPBACK_ONLY
from support.samples import REPOSITORY


def documented(word, **variables):
    """The command in docs/scaling.md that holds `word`, less "memtrap", with its variables set."""
    lines = (REPOSITORY / "docs/scaling.md").read_text("utf-8").splitlines()
    (line,) = [line for line in lines if line.startswith("memtrap adapters") and word in line]
    return " ".join(shlex.split(Template(line).substitute(variables))[1:])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=240):
    """For what gives no event to wait on, such as another process's files or ports."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def kill_tree(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        for member in (*psutil.Process(process.pid).children(recursive=True), process):
            with contextlib.suppress(psutil.NoSuchProcess):
                member.kill()
    process.wait()


@contextlib.contextmanager
def server(command, port, folder, **variables):
    process = subprocess.Popen(
        list(map(str, command)), cwd=folder, env=os.environ | variables, stdout=subprocess.DEVNULL
    )

    def listens():
        assert process.poll() is None, f"{command[0]} ended"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(listens)
        yield f"http://127.0.0.1:{port}"
    finally:
        kill_tree(process)


class RayCluster(contextlib.ExitStack):
    """Nodes of one CPU each. The first is the head."""

    def __init__(self):
        super().__init__()
        # Short, since Ray puts sockets in it.
        self._folder = self.enter_context(tempfile.TemporaryDirectory(prefix="ray", dir="/tmp"))
        self.nodes, self.address = [], None

    def add_node(self):
        program = Path(__file__).with_name("ray_node.py")
        node = subprocess.Popen(
            [sys.executable, "-P", program, self._folder, *filter(None, [self.address])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=self._folder,
            env=os.environ | LOOPBACK_ONLY | {"NODE_NAME": f"node{len(self.nodes)}"},
        )
        self.nodes.append(node)
        self.callback(lambda: node.poll() is None and kill_tree(node))
        self.address = node.stdout.readline().strip()
        assert self.address.startswith("127.0.0.1:")
