"""The driver's side of `--engine ray`: the connection, and workers that live on the cluster."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import socket
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import memtrap
from memtrap.errors import InputError, RunStopped, describe
from memtrap.memory import shipping
from memtrap.memory.host import BackendError, Reply
from memtrap.memory.ray_station import Briefing, Station
from memtrap.memory.spec import BackendSpec
from memtrap.memory.workers import Serve, WorkerDied
from memtrap.text import shorten, without_secrets

_START_TRIES = 3
_CONNECT_SECONDS = _STOP_SECONDS = 10
_CURE = "Start one with `ray start --head`, and give its HOST:PORT as --ray-address."


def _check_reachable(address: str) -> None:
    """Ray itself would try a wrong address for minutes, or start a cluster of its own."""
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
        shown = without_secrets(dict(variables))
        harmless = {name: value for name, value in variables.items() if shown[name] == value}
        self.briefing = Briefing(
            memtrap.__version__, socket.gethostname(), cache and cache.resolve(), harmless
        )
        self.stations = self.ray.remote(num_cpus=1, scheduling_strategy="SPREAD")(Station)
        self.cpus = max(1, int(self.ray.cluster_resources().get("CPU", 0)))
        self._parcels: dict[str, Any] = {}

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

    def parcel(self, backend: str) -> Any:
        """The backend's files, read once, so that every worker of a run has the same code."""
        if backend not in self._parcels:
            self._parcels[backend] = self.ray.put(shipping.gather(Path(backend)))
        return self._parcels[backend]

    async def close(self) -> None:
        self._parcels.clear()
        if self._ours:
            self.ray.shutdown()


class RayWorker:
    def __init__(self, cluster: Cluster) -> None:
        self.alive = True
        self._cluster = cluster
        self._station: Any = None
        self._started = False
        self._shipped: set[str] = set()

    async def ready(self) -> None:
        for _ in range(_START_TRIES):
            self._station = self._cluster.stations.remote()
            try:
                await self._station.start.remote(self._cluster.briefing)
            except self._cluster.ray.exceptions.RayError as error:
                cause = shorten(str(error).strip().rpartition("\n")[2])
                self._cluster.ray.kill(self._station)
            else:
                self._started = True
                return
        raise RunStopped(
            f"A Ray node cannot start a worker ({cause}). Install this memtrap on every node."
        )

    async def _ship(self, spec: BackendSpec) -> None:
        where = spec.target.rpartition(":")[0]
        if where.endswith(".py") and not spec.pickled and where not in self._shipped:
            await self._station.receive.remote(where, self._cluster.parcel(where))
            self._shipped.add(where)

    async def call(
        self, method: str, arguments: Sequence[Any], serve: Serve, timeout: float
    ) -> Reply:
        try:
            for spec in arguments:
                if isinstance(spec, BackendSpec):
                    await self._ship(spec)
            # The station holds the backend to `timeout`, as a local run would.
            kind, value = await self._station.call.remote(method, arguments, timeout)
            while kind == "ask":
                kind, value = await self._station.answer.remote(await serve(value))
        except self._cluster.ray.exceptions.RayError as error:
            kind, value = (
                "died",
                f"the Ray worker was lost during {method} ({type(error).__name__})",
            )
        except BaseException:
            await self.stop()
            raise
        if kind in ("died", "stopped"):
            await self.stop()
            raise (WorkerDied if kind == "died" else BackendError)(value)
        return kind, value

    async def stop(self) -> None:
        station, self._station, self.alive = self._station, None, False
        if station is None:
            return
        try:
            if self._started:
                with contextlib.suppress(TimeoutError, self._cluster.ray.exceptions.RayError):
                    async with asyncio.timeout(_STOP_SECONDS):
                        await station.stop.remote()
        finally:
            self._cluster.ray.kill(station)
