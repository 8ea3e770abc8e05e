"""Works out whose conversation a request is about."""

import asyncio
import re
from contextlib import suppress
from datetime import tzinfo
from zoneinfo import ZoneInfo

from starlette.requests import HTTPConnection

from app.accounts.owners import (
    API_OWNER,
    OWNER_COOKIE,
    account_owner,
    is_token,
    new_token,
    owner_of,
    person_for,
)
from app.accounts.register import LOGIN_COOKIE
from app.conversation.records import Conversation
from app.errors import BadInput, StorageFailed
from app.kit.turn import Caller
from app.language.languages import ENGLISH, LANGUAGES, Language
from app.web.envelope import give_cookie
from app.web.services import services_of

LONGEST_SESSION_ID = 128
_LOGIN_CHECK_S, _OWNER_CHECK_S = 5, 60
_ACCEPTED = re.compile(r"(?:^|,) *([a-z]+)[\w-]* *(?:; *q=([01](?:\.\d*)?))?")
_LONGEST_HEADER_READ = 500
_KEY_PROTOCOL = "openai-insecure-api-key."


def browser_token(connection: HTTPConnection) -> str:
    """The caller's cookie, issued now if they came without one."""
    if is_token(token := connection.cookies.get(OWNER_COOKIE, "")):
        return token
    token = new_token()
    # Another site's form must not be able to replace the cookie of someone who has one.
    if not connection.state.is_foreign:
        give_cookie(connection, OWNER_COOKIE, token)
    return token


def client_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def offered_keys(connection: HTTPConnection) -> list[str]:
    """A browser cannot set a socket's headers, so there the key is among the subprotocols."""
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    keys = [connection.headers.get("x-api-key", ""), bearer.strip() * (scheme.lower() == "bearer")]
    for protocol in connection.scope.get("subprotocols", ()):
        keys += [protocol.removeprefix(_KEY_PROTOCOL)] * protocol.startswith(_KEY_PROTOCOL)
    return list(filter(None, keys))


def browser_language(connection: HTTPConnection) -> Language:
    """The best liked in `Accept-Language` that Maatu has."""
    header = connection.headers.get("accept-language", "")[:_LONGEST_HEADER_READ].lower()
    known = {language.code: language for language in LANGUAGES}
    liked = [(float(weight or 1), code) for code, weight in _ACCEPTED.findall(header)]
    liked.sort(key=lambda one: -one[0])
    return next((known[code] for weight, code in liked if weight and code in known), ENGLISH)


def browser_owner(connection: HTTPConnection) -> str:
    account = connection.state.account
    return account_owner(account.id) if account else owner_of(browser_token(connection))


async def until_lost(connection: HTTPConnection, caller: Caller, doubted: asyncio.Event) -> str:
    """Returns why a socket's conversation is no longer its caller's."""
    services, account = await services_of(connection), connection.state.account
    while True:
        with suppress(TimeoutError):  # `maatu staff` ends logins from another process, untold
            await asyncio.wait_for(doubted.wait(), _LOGIN_CHECK_S if account else _OWNER_CHECK_S)
        doubted.clear()
        with suppress(StorageFailed):
            owner = await services.conversations.records.owner_of(caller.conversation)
            if owner is None:
                return "deleted"
            login = connection.cookies.get(LOGIN_COOKIE, "")
            is_moved = person_for(owner, caller.conversation) != caller.person
            if is_moved or (account and not await services.register.signed_in_with(login)):
                return "signed out"


def session_id_of(connection: HTTPConnection, from_body: str | None = None) -> str | None:
    offered = (
        from_body,
        connection.query_params.get("session_id"),
        connection.headers.get("x-session-id"),
    )
    session_id = next((one.strip() for one in offered if one and one.strip()), None)
    if session_id and (len(session_id) > LONGEST_SESSION_ID or not session_id.isprintable()):
        raise BadInput(f"A session id is 1 to {LONGEST_SESSION_ID} printable characters.")
    return session_id


async def conversation_of(
    connection: HTTPConnection, session_id: str | None = None
) -> tuple[Conversation, Caller]:
    session_id = session_id_of(connection, session_id)
    timezone = await timezone_of(connection)
    account = connection.state.account
    by_id_alone = session_id and not account and not is_token(connection.cookies.get(OWNER_COOKIE))
    owner = API_OWNER if by_id_alone else browser_owner(connection)
    records = (await services_of(connection)).conversations.records
    conversation = await records.conversation(owner, session_id)
    return conversation, Caller(
        conversation.id,
        person_for(owner, conversation.id),
        timezone,
        browser_language(connection),
        client=client_of(connection),
        is_staff=bool(account and account.is_staff),
    )


async def identify(connection: HTTPConnection, session_id: str | None = None) -> Caller:
    return (await conversation_of(connection, session_id))[1]


async def timezone_of(connection: HTTPConnection) -> tzinfo | None:
    name = connection.query_params.get("timezone") or connection.headers.get("x-timezone")
    try:
        return await asyncio.to_thread(ZoneInfo, name) if name else None
    except (KeyError, ValueError, OSError):
        raise BadInput("Unknown time zone. Use a name like Asia/Kolkata.") from None
