"""A scripted OpenAI-compatible endpoint on a real loopback socket, for faults and exact counts."""

import contextlib
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """A reply given whole. Status 0 drops the connection."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content, finish="stop", usage=None, **message):
    choice = {
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish,
    }
    usage = usage or {"prompt_tokens": 100, "completion_tokens": 10}
    return Raw({"model": "served", "provider": "scripted", "choices": [choice], "usage": usage})


def failure(status, message="failed", code=None, **headers):
    return Raw({"error": {"message": message, "code": code}}, status, headers)


def prompt_of(body):
    return body["messages"][-1]["content"]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        size = int(self.headers["Content-Length"])
        if len(sent := self.rfile.read(size)) < size:
            return
        body = json.loads(sent)
        with self.server.lock:
            self.server.requests.append(body)
            self.server.paths.append(self.path)
            self.server.headers.append({k.lower(): v for k, v in self.headers.items()})
        reply = self.server.script(body)
        reply = reply if isinstance(reply, Raw) else completion(reply)
        if not reply.status:
            self.close_connection = True
            return
        data = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in reply.headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def handle(self):
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class Endpoint(ThreadingHTTPServer):
    """`script` takes a request's body, and gives the answer's text or a `Raw`."""

    request_queue_size = 256

    def __init__(self, script=lambda body: "42"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests, self.headers, self.paths = script, [], [], []
        self.lock = threading.Lock()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def prompts(self):
        return [prompt_of(body) for body in self.requests]
