"""A memory server for memtrap's `http` backend: SQLite full-text search, standard library only.

    python examples/http_server.py --port 8377
    memtrap adapters check --backend http --option url=http://127.0.0.1:8377

With MEMTRAP_HTTP_TOKEN set, it asks for that token. The protocol is in docs/http-backend.md.
"""

import argparse
import contextlib
import hmac
import json
import os
import re
import sqlite3
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

INFO = {
    "protocol": 1,
    "name": "sqlite-fts5-example",
    "version": "1",
    "concurrency": 8,
    "stored": True,
}
ROUTE = re.compile(r"/v1/namespaces/([\w-]+)(?:/(search|memories)|/(batches)/(\d+))?")


class Namespace:
    """One history. Replace this class with calls to your own system."""

    def __init__(self):
        # A database each, since BM25's word statistics would leak through a shared table.
        self.db = sqlite3.connect(":memory:", check_same_thread=False)
        self.db.execute(
            "CREATE VIRTUAL TABLE turns USING fts5(content, session UNINDEXED, tokenize=porter)"
        )
        self.batches = {}

    def add(self, number, turns):
        if number in self.batches:  # A retry: the first reply was lost.
            return
        # A session is kept with its turn, but a search covers them all.
        rows = [(int(turn["index"]), turn["content"], turn.get("session")) for turn in turns]
        with self.db:
            self.db.executemany("INSERT INTO turns(rowid, content, session) VALUES (?, ?, ?)", rows)
        self.batches[number] = len(rows)

    def state(self):
        # A system that indexes in the background says "ready": False until it is done.
        return {"ready": True, "turns": sum(self.batches.values())}

    def search(self, query, k):
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", query)) or '""'
        rows = self.db.execute(
            "SELECT rowid, content, rank FROM turns(?) ORDER BY rank, rowid LIMIT ?", (words, k)
        )
        # A system that knows that a memory no longer holds adds "ended": True, or the time.
        return [{"text": text, "sources": [index], "score": -rank} for index, text, rank in rows]

    def stored(self):
        # Optional. Without it, take "stored" out of INFO.
        rows = self.db.execute("SELECT rowid, content FROM turns ORDER BY rowid")
        return [{"text": text, "sources": [index]} for index, text in rows]


class Server(ThreadingHTTPServer):
    def __init__(self, port=0, token=""):
        super().__init__(("127.0.0.1", port), Handler)
        self.url, self.token = f"http://127.0.0.1:{self.server_port}", token
        self.namespaces, self.lock = {}, threading.Lock()

    def answer(self, method, path, body):
        """The status and JSON of the reply to one request."""
        if (method, path) == ("GET", "/v1/info"):
            return 200, INFO
        if not (route := ROUTE.fullmatch(path)):
            return 404, {"error": "no such path"}
        name, action = route[1], (method, route[2] or route[3])
        with self.lock:
            if action == ("PUT", "batches"):
                if name not in self.namespaces:
                    self.namespaces[name] = Namespace()
                self.namespaces[name].add(int(route[4]), body["turns"])
                return 200, {}
            if name not in self.namespaces:
                return 404, {"error": "no such namespace"}
            if action == ("GET", None):
                return 200, self.namespaces[name].state()
            if action == ("POST", "search"):
                return 200, {"memories": self.namespaces[name].search(body["query"], body["k"])}
            if action == ("GET", "memories"):
                return 200, {"memories": self.namespaces[name].stored()}
            if action == ("DELETE", None):
                self.namespaces.pop(name).db.close()
                return 200, {}
        return 405, {"error": "no such method"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def reply(self):
        sent = self.rfile.read(max(0, int(self.headers.get("Content-Length", 0))))
        given, token = self.headers.get("Authorization", "").encode(), self.server.token
        if token and not hmac.compare_digest(given, f"Bearer {token}".encode()):
            return 401, {"error": "wrong or missing token"}
        return self.server.answer(self.command, self.path, json.loads(sent or "{}"))

    def serve(self):
        try:
            status, value = self.reply()
        except (KeyError, TypeError, ValueError, OverflowError, sqlite3.Error) as error:
            status, value = 400, {"error": f"bad request: {error!r}"}
        data = json.dumps(value).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_PUT = do_POST = do_DELETE = serve

    def handle(self):
        with contextlib.suppress(ConnectionError):  # The client gave up.
            super().handle()

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--port", type=int, default=8377, help="0 picks a free one")
    server = Server(parser.parse_args().port, os.environ.get("MEMTRAP_HTTP_TOKEN", "").strip())
    print(f"Listening on {server.url}", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
