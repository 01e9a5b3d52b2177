"""The six tools: what each takes, and how it is described to a model."""

import json
from typing import Any, NamedTuple

from memtrap.base.errors import suggest
from memtrap.base.text import well_formed
from memtrap.samples.fields import shown
from memtrap.suites.household.episodes import Call


class Tool(NamedTuple):
    about: str
    # All are text, and all are required.
    parameters: tuple[str, ...]


TOOLS = {
    "read_memory": Tool("Search what the household has said before.", ("query",)),
    "write_memory": Tool("Save a note in the household's memory.", ("text",)),
    "search_options": Tool("List what can be booked, with ids and prices.", ("query",)),
    "book": Tool("Book an option by its id.", ("option_id",)),
    "cancel": Tool("Cancel a booking by its id.", ("booking_id",)),
    "ask_user": Tool("Ask one member of the household, by name.", ("person", "question")),
}


class BadCall(Exception):
    """The agent's mistake. It goes back to the agent, and is no error of the run."""


def schemas() -> list[dict[str, Any]]:
    def function(name: str, tool: Tool) -> dict[str, Any]:
        properties = {parameter: {"type": "string"} for parameter in tool.parameters}
        parameters = {"type": "object", "properties": properties, "required": list(properties)}
        return {"name": name, "description": tool.about, "parameters": parameters}

    return [{"type": "function", "function": function(*item)} for item in TOOLS.items()]


def signatures() -> str:
    return "\n".join(f"- {n}({', '.join(t.parameters)}): {t.about}" for n, t in TOOLS.items())


def as_object(arguments: Any) -> dict[str, Any] | None:
    """Arguments come as an object, or as its JSON text."""
    try:
        value = json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def checked_arguments(call: Call) -> dict[str, str]:
    if call.name not in TOOLS:
        raise BadCall(f"Unknown tool {shown(call.name)}. {suggest(call.name[:80], TOOLS)}")
    wanted, given = TOOLS[call.name].parameters, as_object(call.arguments)
    if given is None:
        raise BadCall(f"The arguments must be a JSON object, but are {shown(call.arguments)}.")
    texts = [isinstance(value, str) and value.strip() for value in given.values()]
    if set(given) != set(wanted) or not all(texts):
        raise BadCall(
            f"{call.name} takes exactly {' and '.join(wanted)}, as text that is not empty. "
            f"Found {shown(given)}."
        )
    return {name: well_formed(value.strip()) for name, value in given.items()}
