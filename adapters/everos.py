"""EverOS, the successor of EverMemOS: conversations become episodes and atomic facts."""

import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from datetime import UTC
from pathlib import Path
from typing import Any

from memtrap import Context, Memory, MemtrapError, Traits, Turn

from ._extracting import PATIENCE_SECONDS, Calendar, blocks, gateway, require_environment
from ._units import checked_choice

_MOST_HITS = 100
# Only episodes are retrieved, so calls for a profile would be paid for and never read.
_STRATEGIES = """
[strategies.trigger_profile_clustering]
enabled = false
[strategies.extract_user_profile]
enabled = false
"""


class EverOS:
    """EverOS's episodes, by its hybrid search. Needs --memory-model and --backend-python."""

    def __init__(self, context: Context, method: str = "hybrid") -> None:
        require_environment("everos", "everos.service", "python3.12")
        self._method = checked_choice("method", method, "hybrid", "vector", "keyword")
        self._endpoint, self._embedder = gateway(context, "everos"), context.embedder
        self._process: subprocess.Popen[str] | None = None
        self._calendar, self._numbers = Calendar(), itertools.count()
        self.leftovers = os.path.join(tempfile.gettempdir(), context.namespace)
        self.traits = Traits(concurrency=64, metered=True, mode=f"episodes, {method}")

    def _variables(self) -> dict[str, str]:
        endpoint = self._endpoint
        settings = {
            "ROOT": self.leftovers,
            "OBSERVABILITY__ENABLED": False,
            "MEMORIZE__MODE": "chat",
            "MEMORIZE__SESSION_LOCK_TIMEOUT_SECONDS": PATIENCE_SECONDS,
            "OME_RUN_TIMEOUT_SECONDS": PATIENCE_SECONDS,
            "DISABLE_CASCADE_WATCHER": True,
            "EMBEDDING__DIM": len(self._embedder.embed(["size"])[0]),
        }
        for section, model in (("LLM", endpoint.model), ("EMBEDDING", endpoint.embedding_model)):
            settings[f"{section}__MODEL"] = model
            settings[f"{section}__BASE_URL"] = endpoint.base_url
            settings[f"{section}__API_KEY"] = endpoint.api_key
            settings[f"{section}__TIMEOUT_SECONDS"] = PATIENCE_SECONDS
        # The user's own EverOS settings may name their store and their paid services.
        others = {k: v for k, v in os.environ.items() if not k.upper().startswith("EVEROS_")}
        return others | {f"EVEROS_{name}": str(value) for name, value in settings.items()}

    def _start(self) -> subprocess.Popen[str]:
        """A process holds one store, and histories that shared it would share keyword weights."""
        root = Path(self.leftovers)
        root.mkdir(0o700)
        (root / "ome.toml").write_text(_STRATEGIES)
        with (root / "log").open("w") as log:
            return subprocess.Popen(
                [sys.executable, "-P", Path(__file__).with_name("_everos_process.py")],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=self._variables(),
                text=True,
            )

    def _ask(self, name: str, **arguments: Any) -> Any:
        process = self._process = self._process or self._start()
        assert process.stdin and process.stdout
        try:
            print(json.dumps([name, arguments]), file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
        except (BrokenPipeError, ValueError):
            process.wait()
            log = Path(self.leftovers, "log").read_text(errors="replace")
            raise MemtrapError(f"EverOS ended: {log.strip()[-300:]}") from None
        if "error" in reply:
            raise MemtrapError(f"EverOS: {reply['error']}")
        return reply["result"]

    def _message(self, turn: Turn) -> dict[str, Any]:
        role = "assistant" if turn.role == "assistant" else "user"
        seconds = self._calendar.time_of(turn).replace(tzinfo=UTC).timestamp()
        return {
            "role": role,
            "sender_id": role,
            "sender_name": turn.role,
            "content": turn.content,
            # It orders messages by their time, and makes their ids of it.
            "timestamp": int(seconds * 1000) + next(self._numbers),
        }

    def ingest(self, turns: list[Turn]) -> None:
        if messages := [list(map(self._message, block)) for block in blocks(turns)]:
            self._ask("ingest", blocks=messages)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        if self._process is None:
            return []
        hits = self._ask("search", query=query, method=self._method, top_k=min(k, _MOST_HITS))
        return [
            Memory(
                hit["episode"], score=hit["score"], time=self._calendar.if_real(hit["timestamp"])
            )
            for hit in hits
        ]

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
        self.clean_up(self.leftovers, {})

    @staticmethod
    def clean_up(leftovers: str, options: Mapping[str, Any]) -> None:
        shutil.rmtree(leftovers, ignore_errors=True)
