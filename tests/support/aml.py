"""A server that holds its client to every rule of the Add/Search protocol."""

import json
import re
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def is_text(value):
    return isinstance(value, str) and bool(value.strip())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        self.server.seen.append((self.path, self.headers, body))
        status, reply = self.server.tamper(self.path, *self.server.answer(self, body))
        data = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class AmlServer(ThreadingHTTPServer):
    """Assign `key` a header and its value, or `tamper` a function that changes replies."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.seen, self.chunks, self.key = [], {}, None
        self.tamper = lambda path, status, reply: (status, reply)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def bodies(self, path):
        return [body for seen, _, body in self.seen if seen == path]

    def answer(self, request, body):
        if request.path == "/health":
            return 200, {}
        if self.key and request.headers[self.key[0]] != self.key[1]:
            return 401, {}
        try:
            return 200, self.add(**body) if "add" in request.path else self.search(**body)
        except (AssertionError, TypeError) as error:
            return 422, {"detail": repr(error)}

    def add(self, request_id, user_id, session_id, messages):
        assert all(map(is_text, [request_id, user_id, session_id]))
        assert 1 <= len(messages) <= 20
        assert sum(len(message["content"].split()) for message in messages) <= 2000
        for message in messages:
            assert is_text(message["role"]) and is_text(message["content"])
            assert type(message.get("timestamp", 0)) is int
        assert self.chunks.setdefault(request_id, (user_id, messages)) == (user_id, messages)
        ids = {"request_id": request_id, "user_id": user_id, "session_id": session_id}
        return {"success": True, **ids}

    def search(self, query, user_id, top_k):
        assert is_text(query) and type(top_k) is int
        stored = [m for user, chunk in list(self.chunks.values()) if user == user_id for m in chunk]
        now = datetime.now(UTC).timestamp() * 1000
        found = [
            {
                "id": str(n),
                "content": f"[{m['role']}] {m['content']}",
                "score": len(words(query) & words(m["content"])),
                "created_at": str(datetime.fromtimestamp(m.get("timestamp", now) / 1000, UTC)),
                "unknown": [],
            }
            for n, m in enumerate(stored)
        ]
        return {"data": sorted(found, key=lambda item: -item["score"])[:top_k]}
