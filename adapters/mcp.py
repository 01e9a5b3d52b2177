"""Any MCP memory server, by options alone."""

from collections.abc import Mapping

from memtrap import Context, Memory, ModelCalls, Traits, Turn

from ._extracting import gateway
from ._extras import require
from ._mcp_agent import Agent
from ._mcp_server import Server
from ._units import checked_choice


class Mcp:
    """Any MCP memory server, whose tools the memory model uses."""

    def __init__(
        self,
        context: Context,
        command: str,
        env: Mapping[str, str] | None = None,
        steps: int = 5,
        tool_errors: str = "fail",
        timeout: float = 120,
    ) -> None:
        require("mcp", extra="mcp")
        endpoint = gateway(context, "mcp")
        strict = checked_choice("tool_errors", tool_errors, "fail", "show") == "fail"
        self._server = Server(command, env or {}, timeout)
        tools = self._server.tools.values()
        readers = [t.name for t in tools if t.annotations and t.annotations.read_only_hint]
        self._user = Agent(self._server, endpoint, readers, steps, strict)
        self.traits = Traits(
            concurrency=64,
            metered=True,
            mode=f"agent, up to {steps} steps",
            model_calls=ModelCalls(prompt_tokens=1500, memory_tokens=3500, turn_tokens=4000),
        )

    def ingest(self, turns: list[Turn]) -> None:
        self._user.ingest(turns)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        return self._user.retrieve(query, k)

    def close(self) -> None:
        self._server.close()
