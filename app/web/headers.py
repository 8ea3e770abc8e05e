"""Security headers. Scripts and styles come only from this server's files."""

import base64
import hashlib
import json
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

_THREE = "/static/vendor/three"
# An import map must be inline, so the policy admits this one by its hash.
IMPORT_MAP = json.dumps(
    {
        "imports": {
            "three": f"{_THREE}/build/three.module.js",
            "three/addons/": f"{_THREE}/examples/jsm/",
        }
    }
)
_MAP_HASH = base64.b64encode(hashlib.sha256(IMPORT_MAP.encode()).digest()).decode()
_HEADERS = {
    "content-security-policy": (
        f"default-src 'self'; script-src 'self' 'sha256-{_MAP_HASH}'; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "img-src 'self' data: blob:"
    ),
    "cache-control": "no-store",  # or Back would show what was private, after signing out
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "permissions-policy": "microphone=(self), geolocation=(self), camera=()",
}
PUBLIC_TILES = "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
_ON_HTTPS = {"strict-transport-security": "max-age=15552000"}


def security_headers(connection: HTTPConnection) -> list[tuple[bytes, bytes]]:
    headers = _HEADERS | (_ON_HTTPS if connection.scope["scheme"] == "https" else {})
    tiles = urlsplit(connection.app.state.services.runtime.settings.map_tiles or PUBLIC_TILES)
    headers["content-security-policy"] += f" {tiles.scheme}://{tiles.netloc.replace('{s}', '*')}"
    return [(name.encode(), value.encode()) for name, value in headers.items()]
