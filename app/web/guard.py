"""Turns a request away unread: no key, a foreign origin, too many, too large."""

import ipaddress
import re
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.accounts.keys import KEY_COOKIE, ApiKey
from app.accounts.owners import OWNER_COOKIE
from app.accounts.register import LOGIN_COOKIE
from app.conversation.relay import PATH as RELAY_PATH
from app.errors import Forbidden, MaatuError, Unauthorised
from app.kit.limit import Limit
from app.web.callers import client_of, offered_keys
from app.web.errors import refusal_response
from app.web.services import Services
from app.web.visitors import visit_of

SOCKET_PATH = "/v1/realtime"
MIB = 1024 * 1024
LARGEST_UPLOAD = 25 * MIB
LARGEST_BODY = MIB
_ROOM_FOR_FORM_FIELDS = 64 * 1024
# Everything else needs the key, so that a new route is closed until it is listed here.
_OPEN_PATHS = re.compile(
    r"/|/account|/docs|/openapi\.json|/words/\w+|/v1/auth/(key|login|logout|me)"
    r"|/v1/phone/twilio(/stream)?"  # these check Twilio's signature
)
_UNGUARDED_PATHS = re.compile(r"/healthz?|/ready|/widget\.js|(/agents/[^/]+)?/static/.*")
_READING_METHODS = ("GET", "HEAD", "OPTIONS")


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._settings = services.runtime.settings
        self._requests = Limit("requests", self._settings.rate_limit)
        self._open_paths = [_OPEN_PATHS]
        for agent in services.conversations.catalogue:
            routes = agent.profile.open_routes.routes if agent.profile.open_routes else []
            self._open_paths += [route.path_regex for route in routes if isinstance(route, Route)]
            self._open_paths += [re.compile(re.escape(page.path)) for page in agent.profile.pages]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        if scope["type"] == "websocket" and "visitor" in connection.query_params:
            # A visitor is nobody, whoever else uses their browser.
            scope["headers"] = [one for one in scope["headers"] if one[0] != b"cookie"]
            connection = HTTPConnection(scope)
        connection.state.is_foreign = not self._origin_is_allowed(connection)
        try:
            if not _UNGUARDED_PATHS.fullmatch(scope["path"]):
                await self._check(connection)
        except MaatuError as refusal:
            return await refusal_response(connection, refusal)(scope, receive, send)
        if scope["type"] == "http":
            receive = _limited(connection, receive)
        return await self._app(scope, receive, send)

    async def _check(self, connection: HTTPConnection) -> None:
        scope, cookies = connection.scope, connection.cookies
        uses_cookies = (
            OWNER_COOKIE in cookies or LOGIN_COOKIE in cookies or "/auth/" in scope["path"]
        )
        if connection.state.is_foreign and (
            scope["type"] == "websocket"
            or (uses_cookies and scope["method"] not in _READING_METHODS)
        ):
            raise Forbidden("This origin is not allowed. Add it to MAATU_ALLOWED_ORIGINS.")
        # A voice server has counted its own clients, and speaks for many.
        is_relayed = scope["path"] == RELAY_PATH and not self._services.speech_engines
        if not is_relayed:
            await self._requests.count(client_of(connection))
        login = cookies.get(LOGIN_COOKIE, "")
        connection.state.account = await self._services.register.signed_in_with(login)
        is_open = any(paths.fullmatch(scope["path"]) for paths in self._open_paths)
        is_known = has_key(connection, self._services.key)
        connection.state.visit = None
        is_socket = scope["type"] == "websocket" and scope["path"] == SOCKET_PATH
        if is_socket and (visit := await visit_of(connection, self._services, is_known)):
            connection.state.visit, connection.state.account = visit, None
        elif not is_open and not is_known:
            raise Unauthorised("Send the API key as X-API-Key or as Authorization: Bearer.")

    def _origin_is_allowed(self, connection: HTTPConnection) -> bool:
        origin = connection.headers.get("origin", "").lower()
        listed = self._settings.allowed_origins
        if not origin:  # a browser that withholds it still says whether another site is asking
            is_cross_site = connection.headers.get("sec-fetch-site") in ("cross-site", "same-site")
            return not is_cross_site or connection.scope.get("method") in _READING_METHODS
        if origin in listed:
            return True
        if "*" in listed and not connection.cookies.keys() & {OWNER_COOKIE, LOGIN_COOKIE}:
            return True
        with suppress(ValueError):
            page = urlsplit(origin)
            # A site can point its own name at 127.0.0.1, so on loopback only loopback names count.
            rebound = _is_loopback(self._settings.host) and not _is_loopback(page.hostname or "")
            return page.netloc == connection.headers.get("host", "").lower() and not rebound
        return False


def has_key(connection: HTTPConnection, key: ApiKey) -> bool:
    cookies = connection.cookies
    return (
        not key.is_required
        or connection.state.account is not None
        or any(map(key.matches, offered_keys(connection)))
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
