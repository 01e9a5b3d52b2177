"""Scripted models that use an MCP server's tools."""

import json

from support.endpoint import completion


def calls(*made):
    """A reply with a call for each (tool, arguments). A text is sent as it is."""
    functions = [
        {"name": name, "arguments": given if isinstance(given, str) else json.dumps(given)}
        for name, given in made
    ]
    listed = [{"id": f"c{n}", "type": "function", "function": f} for n, f in enumerate(functions)]
    return completion(None, tool_calls=listed)


def agent(write, read):
    """In one step, it makes the calls `write(the user's turns)` or `read(the question)`."""

    def script(body):
        if len(body["messages"]) > 2 or "tools" not in body:
            return "The gauge reads 99."
        title, _, text = body["messages"][1]["content"].partition("\n")
        said = [line[6:] for line in text.splitlines() if line.startswith("user: ")]
        return calls(*(write(said) if "Conversation" in title else read(text)))

    return script
