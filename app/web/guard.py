"""Turns a request away before its body is read: no key, a foreign origin, or too large."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.accounts.keys import KEY_COOKIE, ApiKey
from app.accounts.owners import OWNER_COOKIE
from app.errors import Forbidden, MaatuError, Unauthorised
from app.settings import Settings
from app.web.errors import error_response

MIB = 1024 * 1024
LARGEST_UPLOAD = 25 * MIB
LARGEST_BODY = MIB
_ROOM_FOR_FORM_FIELDS = 64 * 1024
# Everything else needs the key, so that a new route is closed until it is listed here.
_OPEN_PATHS = re.compile(
    r"/|/healthz?|/ready|/docs|/openapi\.json|/v1/auth/key|(/agents/[^/]+)?/static/.*"
)
_READING_METHODS = ("GET", "HEAD", "OPTIONS")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, key: ApiKey) -> None:
        self._app = app
        self._settings = settings
        self._key = key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        connection.state.is_foreign = not self._origin_is_allowed(connection)
        try:
            self._check(connection)
        except MaatuError as refusal:
            return await error_response(connection, refusal.status, str(refusal))(
                scope, receive, send
            )
        if scope["type"] == "http":
            receive = _limited(connection, receive)
        return await self._app(scope, receive, send)

    def _check(self, connection: HTTPConnection) -> None:
        scope = connection.scope
        has_cookie = OWNER_COOKIE in connection.cookies
        if connection.state.is_foreign and (
            scope["type"] == "websocket" or (has_cookie and scope["method"] not in _READING_METHODS)
        ):
            raise Forbidden("This origin is not allowed. Add it to MAATU_ALLOWED_ORIGINS.")
        if not _OPEN_PATHS.fullmatch(scope["path"]) and not has_key(connection, self._key):
            raise Unauthorised("Send the API key as X-API-Key or as Authorization: Bearer.")

    def _origin_is_allowed(self, connection: HTTPConnection) -> bool:
        origin = connection.headers.get("origin", "").lower()
        listed = self._settings.allowed_origins
        if not origin or origin in listed:
            return True
        if "*" in listed and OWNER_COOKIE not in connection.cookies:
            return True
        with suppress(ValueError):
            page = urlsplit(origin)
            # A site can point its own name at 127.0.0.1, so on loopback only loopback names count.
            rebound = _is_loopback(self._settings.host) and not _is_loopback(page.hostname or "")
            return page.netloc == connection.headers.get("host", "").lower() and not rebound
        return False


def has_key(connection: HTTPConnection, key: ApiKey) -> bool:
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    cookies = connection.cookies
    return (
        not key.is_required
        or key.matches(connection.headers.get("x-api-key", ""))
        or (scheme.lower() == "bearer" and key.matches(bearer.strip()))
        or key.accepts_cookie(cookies.get(KEY_COOKIE, ""), cookies.get(OWNER_COOKIE, ""))
    )


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _limited(connection: HTTPConnection, receive: Receive) -> Receive:
    is_upload = connection.headers.get("content-type", "").lower().startswith("multipart/")
    limit = LARGEST_UPLOAD if is_upload else LARGEST_BODY
    room = limit + _ROOM_FOR_FORM_FIELDS

    async def receive_within_limit() -> Message:
        nonlocal room
        message = await receive()
        room -= len(message.get("body", b""))
        if room < 0:
            raise HTTPException(413, f"The request is too large: the limit is {limit // MIB} MiB.")
        return message

    return receive_within_limit
