"""A real SMTP server, and stand-ins for a webhook and a geocoder, all on loopback."""

import email
import email.policy
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

from aiosmtpd.controller import Controller

from tests.support.server import free_port


class MailServer:
    """It knows no mailbox called nobody."""

    def __init__(self):
        self.port, self.received, self._running = free_port(), [], None
        self.settings = {
            "smtp_url": f"smtp://127.0.0.1:{self.port}",
            "mail_from": "Leeds desk <desk@city.example>",
            "public_url": "http://localhost",
        }

    def start(self):
        self._running = Controller(self, "127.0.0.1", self.port, server_hostname="localhost")
        self._running.start()

    def stop(self):
        if self._running:
            self._running.stop()
        self._running = None

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(
            email.message_from_bytes(envelope.content, policy=email.policy.default)
        )
        return "250 OK"


class CitySystems(ThreadingHTTPServer):
    """Takes posts at any path. It is Nominatim at /search, and Photon at /api."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.status, self.posts, self.searches, self.streets = 200, [], [], {}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posts.append((self.headers, body))
        self._answer(self.server.status, {})

    def do_GET(self):
        address = urlsplit(self.path)
        asked, is_photon = parse_qs(address.query), address.path == "/api"
        if self.headers["User-Agent"].startswith("python"):
            return self._answer(403, {})
        if is_photon == ("format" in asked):
            return self._answer(400, {})
        self.server.searches += asked["q"]
        spot = self.server.streets.get(asked["q"][0])  # without the street, it finds the town
        kind = {"type": "street" if spot else "city"}
        about = kind if is_photon else {"place_rank": 26 if spot else 16, "type": "unclassified"}
        point = {"type": "Point", "coordinates": (spot or (53.0, -1.0))[::-1]}
        return self._answer(
            self.server.status, {"features": [{"properties": about, "geometry": point}]}
        )

    def _answer(self, status, content):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass
