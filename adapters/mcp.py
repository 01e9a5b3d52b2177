"""Any MCP memory server, by options alone. See docs/mcp.md."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from memtrap import Context, InputError, Memory, ModelCalls, Traits, Turn

from ._extras import require
from ._mcp_agent import Agent, readers_among
from ._mcp_arguments import properties
from ._mcp_direct import Direct
from ._mcp_launch import SECRET
from ._mcp_server import Server
from ._units import checked_choice, checked_unit

_Names = str | Sequence[str] | None
_Pairs = Mapping[str, Any] | str | None
_Template = dict[str, Any] | None
_GATEWAY = ("base_url", "api_key", "model", "embedding_model")


def _only_with(what: str, given: object, **options: object) -> None:
    for name, value in options.items():
        if value is not None and not given:
            raise InputError(f"The option {name} works only {what}.")


def _refuse_mixing(sent_always: str, *templates: _Template) -> None:
    in_both = all("{namespace}" in json.dumps(template) for template in templates)
    if "{namespace}" not in sent_always and not in_both:
        raise InputError(
            "With url=, all histories would land in one store, which may be a live one. Say how "
            "the server keeps them apart: --option namespace_arg=NAME, for a tool argument such "
            "as user_id; or {namespace} in url, in headers, or in both add_args and search_args."
        )


def _gateway_values(context: Context, launch: str) -> dict[str, str]:
    """For a server that calls a model or an embedder itself."""
    names = [name for name in _GATEWAY if f"{{{name}}}" in launch]
    if "model" in names and context.model is None:
        raise InputError("The server is given {model}. Add --memory-model.")
    return {name: getattr(context.endpoint, name) for name in names}


class Mcp:
    """Any MCP memory server. memtrap calls its tools, or the --memory-model does."""

    public_options = (
        *("add_tool", "add_args", "search_tool", "search_args"),
        *("read_tools", "list_tool", "namespace_arg"),
    )

    def __init__(
        self,
        context: Context,
        command: _Names = None,
        env: _Pairs = None,
        url: str | None = None,
        headers: _Pairs = None,
        namespace_arg: str | None = None,
        add_tool: str | None = None,
        add_args: _Template = None,
        search_tool: str | None = None,
        search_args: _Template = None,
        search_by: str | None = None,
        unit: str | None = None,
        steps: int | None = None,
        read_tools: _Names = None,
        tool_errors: str | None = None,
        list_tool: str | None = None,
        timeout: float = 120,
    ) -> None:
        if bool(command) == bool(url):
            raise InputError(
                'mcp needs one of --option "command=PROGRAM ..." and --option url=URL.'
            )
        _only_with("with command=", command, env=env)
        _only_with("with url=", url, headers=headers)
        direct = add_tool and search_tool
        _only_with(
            "with both add_tool= and search_tool=",
            direct,
            **{"add_tool": add_tool, "search_tool": search_tool, "add_args": add_args},
            **{"search_args": search_args, "search_by": search_by, "unit": unit},
        )
        for_agent = {"steps": steps, "read_tools": read_tools, "tool_errors": tool_errors}
        _only_with("without add_tool= and search_tool=", not direct, **for_agent)
        if url and not namespace_arg:
            _refuse_mixing(f"{str(url).partition('#')[0]} {headers}", add_args, search_args)
        if not isinstance(timeout, int | float) or not 0 < timeout < float("inf"):
            raise InputError(f"The option timeout must be seconds above 0. Found {timeout!r}.")
        require("mcp", extra="mcp")
        launch = f"{command} {env}"
        values = {"namespace": context.namespace} | _gateway_values(context, launch)
        self._server, self._list_tool = Server(values, timeout), list_tool
        self._user: Direct | Agent
        try:
            if url:
                self._server.connect(url, headers)
            else:
                self._server.start(command, env)
            self._require(add_tool, search_tool, list_tool)
            if namespace_arg:
                self._keep_to(namespace_arg, context.namespace, add_tool, search_tool, list_tool)
            if add_tool and search_tool:
                tools = (add_tool, add_args), (search_tool, search_args)
                traits = self._call_directly(context, *tools, unit or "turn", search_by)
            else:
                traits = self._leave_to_model(context, steps, read_tools, tool_errors)
        except BaseException:
            self.close()
            raise
        # A server that has a key of its own may spend money that memtrap does not see.
        has_key = SECRET.search(re.sub(r"[\w-]+\W+\{api_key\}", "", launch))
        self.traits = replace(
            traits,
            concurrency=8 if url else 64,
            metered=None if url or has_key else True,
            uses_model=not direct or "model" in values,
            notice=url and "What mcp stores stays on the server, under names like memtrap-...",
            details={**self._server.details, **traits.details},
        )

    def _require(self, *tools: str | None) -> None:
        for tool in tools:
            if tool and tool not in self._server.tools:
                known = ", ".join(self._server.tools) or "none"
                raise InputError(f'The server has no tool "{tool}". Its tools: {known}.')

    def _keep_to(self, argument: str, namespace: str, *needed: str | None) -> None:
        """A tool without the argument would reach other histories, or live data."""
        server = self._server
        kept = {name: tool for name, tool in server.tools.items() if argument in properties(tool)}
        for name in filter(None, needed if kept else (*needed, *server.tools)):
            if name not in kept:
                known = ", ".join(properties(server.tools[name])) or "none"
                raise InputError(
                    f'The tool {name} has no argument "{argument}", so namespace_arg cannot keep '
                    f"histories apart. Its arguments: {known}."
                )
        server.tools, server.fixed = kept, {argument: namespace}

    def _call_directly(
        self,
        context: Context,
        add: tuple[str, _Template],
        search: tuple[str, _Template],
        unit: str,
        search_by: str | None,
    ) -> Traits:
        by_word = checked_choice("search_by", search_by or "question", "question", "word") == "word"
        self._user = Direct(
            self._server, context.namespace, add, search, checked_unit(unit), by_word
        )
        return Traits(
            mode="direct, word by word" if by_word else "direct", model_calls=ModelCalls(unit)
        )

    def _leave_to_model(
        self, context: Context, steps: int | None, read_tools: _Names, tool_errors: str | None
    ) -> Traits:
        if context.model is None:
            raise InputError(
                "Add --memory-model, to use the server's tools as an agent would. Or name two, "
                f"with add_tool= and search_tool=. Its tools: {', '.join(self._server.tools)}."
            )
        if type(steps := 5 if steps is None else steps) is not int or steps < 1:
            raise InputError(f"The option steps must be a whole number from 1. Found {steps!r}.")
        strict = checked_choice("tool_errors", tool_errors or "fail", "fail", "show") == "fail"
        named = read_tools.replace(",", " ").split() if isinstance(read_tools, str) else read_tools
        self._require(*(readers := named or readers_among(self._server.tools.values())))
        self._user = Agent(self._server, context.endpoint, readers, steps, strict)
        return Traits(
            mode=f"agent, up to {steps} step{'s' * (steps > 1)}",
            details={"read_tools": ", ".join(readers)},
            model_calls=ModelCalls("sitting", self._user.prompt_tokens, 3500, 4000, steps),
        )

    def ingest(self, turns: list[Turn]) -> None:
        self._user.ingest(turns)

    def retrieve(self, query: str, k: int) -> list[Memory]:
        return self._user.retrieve(query, k)

    def stored(self) -> list[Memory] | None:
        return self._user.listed(self._list_tool) if self._list_tool else None

    def close(self) -> None:
        self._server.close()
