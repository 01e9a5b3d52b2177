"""The driver's side of `--engine ray`: the connection, and workers that live on the cluster."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import memtrap
from memtrap.backends.gateway.routes import Serve
from memtrap.backends.spec import BackendSpec
from memtrap.backends.workers import source_upload
from memtrap.backends.workers.backend_runner import Reply
from memtrap.backends.workers.local import WorkerDied
from memtrap.backends.workers.ray_actor import DriverInfo, RayActor
from memtrap.base.errors import BackendError, InputError, RunStopped, describe
from memtrap.base.redaction import masked
from memtrap.base.text import shorten

_START_TRIES = 3
_CONNECT_SECONDS = _STOP_SECONDS = 10
_CURE = "Start one with `ray start --head`, and give its HOST:PORT as --ray-address."


def _check_reachable(address: str) -> None:
    """Raises unless `address` answers. Ray would try it for minutes, or start its own cluster."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        if not parts.hostname or not parts.port or parts.scheme not in ("", "ray"):
            raise ValueError("it is not HOST:PORT")
        socket.create_connection((parts.hostname, parts.port), _CONNECT_SECONDS).close()
    except (OSError, ValueError) as error:
        raise InputError(f'No Ray cluster answers at "{address}" ({error}). {_CURE}') from None


class Cluster:
    """An existing cluster. A connection that the caller made is used, and left open."""

    def __init__(self, address: str, cache: Path | None, variables: Mapping[str, str]) -> None:
        try:
            import ray
        except ImportError:
            raise InputError(
                '--engine ray needs Ray. In memtrap\'s clone, run: pip install ".[ray]"'
            ) from None
        self.ray: Any = ray
        self._ours = not self.ray.is_initialized()
        if self._ours:
            self._connect(address)
        # Ray's traffic is not encrypted by default, so keys stay here.
        shown = masked(variables)
        harmless = {name: value for name, value in variables.items() if shown[name] == value}
        self.driver = DriverInfo(
            memtrap.__version__, socket.gethostname(), cache and cache.resolve(), harmless
        )
        self.actors = self.ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(RayActor)
        self.cpus = max(1, int(self.ray.cluster_resources().get("CPU", 0)))
        self._uploads: dict[str, Any] = {}

    def _connect(self, address: str) -> None:
        if address != "auto":
            _check_reachable(address)
        try:
            # The nodes' logs would land on stdout, which is for results.
            self.ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
        except Exception as error:
            self.ray.shutdown()
            raise InputError(
                f'Cannot join a Ray cluster at "{address}" ({shorten(describe(error))}). {_CURE}'
            ) from None

    def upload(self, backend: str) -> Any:
        """The backend's files, read once, so that every worker of a run has the same code."""
        if backend not in self._uploads:
            self._uploads[backend] = self.ray.put(source_upload.gather(Path(backend)))
        return self._uploads[backend]

    async def close(self) -> None:
        self._uploads.clear()
        if self._ours:
            self.ray.shutdown()


class RayWorker:
    def __init__(self, cluster: Cluster) -> None:
        self.alive = True
        self._cluster = cluster
        self._actor: Any = None
        self._started = False
        self._uploaded: set[str] = set()

    async def ready(self) -> None:
        for _ in range(_START_TRIES):
            self._actor = self._cluster.actors.remote()
            try:
                await self._actor.start.remote(self._cluster.driver)
            except self._cluster.ray.exceptions.RayError as error:
                cause = shorten(str(error).strip().rpartition("\n")[2])
                self._cluster.ray.kill(self._actor)
            else:
                self._started = True
                return
        raise RunStopped(
            f"A Ray node cannot start a worker ({cause}). Install this memtrap on every node."
        )

    async def _upload(self, spec: BackendSpec) -> None:
        where = spec.target.rpartition(":")[0]
        if where.endswith(".py") and not spec.pickled and where not in self._uploaded:
            await self._actor.receive.remote(where, self._cluster.upload(where))
            self._uploaded.add(where)

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply:
        try:
            for spec in arguments:
                if isinstance(spec, BackendSpec):
                    await self._upload(spec)
            # The actor holds the backend to `timeout`, as a local run would.
            kind, value = await self._actor.call.remote(method, arguments, timeout)
            while kind == "ask":
                kind, value = await self._actor.answer.remote(await serve(value))
        except self._cluster.ray.exceptions.RayError as error:
            kind = "died"
            value = f"the Ray worker was lost during {method} ({type(error).__name__})"
        except BaseException:
            await self.stop()
            raise
        if kind in ("died", "stopped"):
            await self.stop()
            raise (WorkerDied if kind == "died" else BackendError)(value)
        return kind, value

    async def stop(self) -> None:
        actor, self._actor, self.alive = self._actor, None, False
        if actor is None:
            return
        try:
            if self._started:
                with contextlib.suppress(TimeoutError, self._cluster.ray.exceptions.RayError):
                    async with asyncio.timeout(_STOP_SECONDS):
                        await actor.stop.remote()
        finally:
            self._cluster.ray.kill(actor)
