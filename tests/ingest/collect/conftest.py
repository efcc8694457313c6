import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from core.case import Case
from ingest.collect.collection import collect


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        url = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("content-length", 0)))
        asked = {"path": url.path, "headers": self.headers, "body": sent, **dict(parse_qsl(url.query))}
        self.server.asked.append(asked)
        reply = self.server.replies.pop(0) if self.server.replies else self.server.reply(asked)
        if reply is None:
            return
        status, body, *headers = reply if isinstance(reply, tuple) else (200, reply)
        self.send_response(status)
        for name, value in headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    do_GET = do_POST = answer

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def service(monkeypatch):
    """Stands in for every service, on loopback. It serves `replies`, then whatever `reply` returns.

    A reply is a page, (status, body, *headers), or None to hang up.
    """
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.replies, server.reply = [], [], lambda asked: (404, "Nothing was to be asked")
        for name in ("X", "BLUESKY", "GOOGLE"):
            monkeypatch.setenv(f"WHOSPREAD_{name}_URL", f"http://127.0.0.1:{server.server_port}")
        for name in ("X_TOKEN", "BLUESKY_PASSWORD", "GOOGLE_KEY"):
            monkeypatch.setenv(f"WHOSPREAD_{name}", "the-secret")
        monkeypatch.delenv("WHOSPREAD_BLUESKY_HANDLE", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def case(tmp_path):
    return Case.open_or_create(tmp_path / "case")


@pytest.fixture
def waits():
    return []


@pytest.fixture
def run(case, waits):
    """Collects, and checks that no credential reached the disk."""

    def run(source, dollars=0, **options):
        collection = collect(case, source, int(dollars * 1000), sleep=waits.append, **options)
        assert not any(b"the-secret" in file.read_bytes() for file in case.path.rglob("*") if file.is_file())
        return collection

    return run
