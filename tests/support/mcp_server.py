"""A tiny MCP memory server: mcp_server.py [FILE]. Without the SDK, it starts at once.

Its variables: FAULT, which acts on a text with "boom"; and REPORT, a folder for what it sees.
"""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path


def tool(name, required, **properties):
    schemas = {key: {"type": kind} for key, kind in properties.items()}
    schema = {"type": "object", "properties": schemas, "required": [required]}
    return {"name": name, "inputSchema": schema}


TOOLS = [
    tool("remember", "content", content="string", user="string"),
    tool("recall", "query", query="string", limit="integer", user="string"),
    {"name": "list.all", "inputSchema": {"type": "object"}},
]


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def break_down(fault):
    if fault == "die":
        sys.exit(f"out of luck with {os.environ.get('LOGIN')}")
    if fault == "hang":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        Path(os.environ["REPORT"], "hung").touch()
        threading.Event().wait()
    content = [{"type": "text", "text": "Error: the disk is full"}]
    if fault == "protocol":
        return {"error": {"code": -32603, "message": "the disk is full"}}
    return {"result": {"content": content, "isError": fault == "error"}}


def call(name, arguments, file):
    if "boom" in arguments.get("content", ""):
        return break_down(os.environ.get("FAULT", "error"))
    held = json.loads(file.read_text()) if file.exists() else []
    own = [text for user, text in held if user == arguments.get("user")]
    if name == "remember":
        file.write_text(json.dumps([*held, [arguments.get("user"), arguments["content"]]]))
        text = "Stored."
    elif name == "recall":
        shared = {text: len(words(text) & words(arguments["query"])) for text in own}
        best = sorted(filter(shared.get, own), key=shared.get, reverse=True)
        lines = [
            f"{n}. {t} (score 0.5)" for n, t in enumerate(best[: arguments.get("limit", 2)], 1)
        ]
        text = "\n".join([f"Found {len(lines)} memories for '{arguments['query']}':", *lines])
    else:
        text = json.dumps(own)
    return {"result": {"content": [{"type": "text", "text": text}]}}


def reply(request, file):
    asked = request.get("params", {})
    if request["method"] == "initialize":
        result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}}
        answer = {"result": result | {"serverInfo": {"name": "tiny", "version": "1"}}}
    elif request["method"] == "tools/list":
        page = (
            {"tools": TOOLS[1:]} if asked.get("cursor") else {"tools": TOOLS[:1], "nextCursor": "1"}
        )
        answer = {"result": page}
    elif request["method"] == "tools/call":
        answer = call(asked["name"], asked["arguments"], file)
    else:
        answer = {"error": {"code": -32601, "message": "no such method"}}
    return json.dumps({"jsonrpc": "2.0", "id": request["id"]} | answer)


if __name__ == "__main__":
    if report := os.environ.get("REPORT"):
        daemon = subprocess.Popen(["tail", "-f", os.devnull], start_new_session=True)
        seen = {"pids": [os.getpid(), daemon.pid], "cwd": os.getcwd(), "files": os.listdir()}
        seen |= {"argv": sys.argv[1:], "env": dict(os.environ)}
        Path(report, f"{os.getpid()}.json").write_text(json.dumps(seen))
    print("A banner that is not JSON", flush=True)
    for line in sys.stdin:
        if "id" in (request := json.loads(line)):
            print(reply(request, Path([*sys.argv[1:], "store.json"][0])), flush=True)
