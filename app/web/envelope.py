"""What surrounds every request: its id, headers and cookies, its log line, and the last resort."""

import logging
import re
import time
import uuid
from http.cookies import SimpleCookie

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import logs
from app.metrics import REQUEST_SECONDS
from app.web.errors import error_response
from app.web.headers import security_headers

_REQUEST_ID = re.compile(r"[ -~]{1,256}")
_COOKIE_LIFE_S = 365 * 24 * 3600
_PROBES = ("/health", "/healthz", "/ready", "/metrics")
_HEADER_MESSAGES = ("http.response.start", "websocket.accept")

logger = logging.getLogger(__name__)


def give_cookie(
    connection: HTTPConnection, name: str, value: str, life_s: int = _COOKIE_LIFE_S
) -> None:
    cookie = SimpleCookie({name: value})[name]
    cookie.update({"path": "/", "max-age": str(life_s), "samesite": "Lax"})
    cookie["httponly"] = True
    cookie["secure"] = connection.scope["scheme"] in ("https", "wss")
    connection.state.extra_headers.append((b"set-cookie", cookie.OutputString().encode()))


def _note(scope: Scope, status: int, seconds: float) -> None:
    """By the route's pattern, because a path or a query can hold a secret id."""
    route = getattr(scope.get("route"), "path", "other")
    REQUEST_SECONDS.labels(route, status).observe(seconds)
    told = {
        "method": scope.get("method"),
        "route": route,
        "status": status,
        "ms": round(1000 * seconds),
    }
    is_routine = status < 400 and (route in _PROBES or "/static/" in scope["path"])
    logger.log(logging.DEBUG if is_routine else logging.INFO, "request", extra={"fields": told})


class Envelope:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        offered = connection.headers.get("x-request-id", "")
        request_id = offered if _REQUEST_ID.fullmatch(offered) else uuid.uuid4().hex
        logs.request_id.set(request_id)
        extra = [(b"x-request-id", request_id.encode())]
        began = time.perf_counter()
        connection.state.request_id, connection.state.extra_headers = request_id, extra
        answered = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] in _HEADER_MESSAGES:
                answered = True
                own = [*message.get("headers", []), *extra]
                usual = [one for one in security_headers(connection) if one[0] not in dict(own)]
                message["headers"] = own + usual
                _note(scope, message.get("status", 101), time.perf_counter() - began)
            await send(message)

        try:
            return await self._app(scope, receive, send_with_headers)
        except Exception:
            if answered or scope["type"] != "http":
                raise
            logger.exception("The request failed")
            response = error_response(connection, 500, "The server failed; its log says why.")
            return await response(scope, receive, send_with_headers)
