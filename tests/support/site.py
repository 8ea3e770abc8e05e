"""Somebody else's site, with the widget on it and styles that would ruin it."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import httpx

_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Town hall</title>
<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/site.css">
<script src="/site.js"></script><script src="{maatu}/widget.js" {attributes} async></script>
<h1>Town hall</h1><p class="notice">Bins are collected on Monday.</p><button>Pay</button>"""
_FILES = {
    "/site.css": (
        "text/css",
        "html { font-size: 10px } * { font: 30px serif !important; letter-spacing: 4px; "
        "color: purple !important } button, input, section { border: 6px dotted red !important }",
    ),
    "/site.js": (
        "text/javascript",
        "window.told = []; for (const kind of ['status', 'message', 'state', 'error'])"
        " addEventListener(`maatu:${kind}`, ({ detail }) => told.push({ kind, ...detail }));",
    ),
}


class Site(ThreadingHTTPServer):
    """Its query becomes the script tag's attributes. `/secret` mints one, with `key`."""

    maatu = key = ""

    @property
    def url(self):
        return f"http://localhost:{self.server_port}"  # not the same site as 127.0.0.1


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        attributes = " ".join(f'data-{name}="{value}"' for name, value in parse_qsl(address.query))
        page = _PAGE.format(maatu=self.server.maatu, attributes=attributes)
        self._send(*_FILES.get(address.path, ("text/html", page)))

    def do_POST(self):
        minted = httpx.post(
            f"{self.server.maatu}/v1/realtime/client_secrets",
            json={"session": {"model": "llm"}},
            headers={"X-API-Key": self.server.key},
        )
        self._send("application/json", minted.text)

    def _send(self, kind, content):
        maatu = self.server.maatu
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Security-Policy", f"default-src 'self' {maatu} ws{maatu[4:]}")
        self.end_headers()
        self.wfile.write(content.encode())

    def log_message(self, *_):
        pass


@contextmanager
def running_site():
    with Site(("127.0.0.1", 0), _Handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()
