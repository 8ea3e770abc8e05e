"""What surrounds every request: its id, the cookies that it earns, and the last-resort error."""

import logging
import re
import uuid
from http.cookies import SimpleCookie

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.errors import error_response

_REQUEST_ID = re.compile(r"[ -~]{1,256}")
_COOKIE_LIFE_S = 365 * 24 * 3600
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


class Envelope:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        offered = connection.headers.get("x-request-id", "")
        request_id = offered if _REQUEST_ID.fullmatch(offered) else uuid.uuid4().hex
        extra = [(b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")]
        connection.state.request_id, connection.state.extra_headers = request_id, extra
        answered = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] in _HEADER_MESSAGES:
                answered = True
                message["headers"] = [*message.get("headers", []), *extra]
            await send(message)

        try:
            return await self._app(scope, receive, send_with_headers)
        except Exception:
            if answered or scope["type"] != "http":
                raise
            logger.exception("Request %r failed", request_id)
            response = error_response(connection, 500, "The server failed; its log says why.")
            return await response(scope, receive, send_with_headers)
