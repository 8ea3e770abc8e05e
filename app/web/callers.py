"""Works out whose conversation a request is about."""

import asyncio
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
from app.web.envelope import give_cookie
from app.web.services import services_of

LONGEST_SESSION_ID = 128
_LOGIN_CHECK_S = 5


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


def browser_owner(connection: HTTPConnection) -> str:
    account = connection.state.account
    return account_owner(account.id) if account else owner_of(browser_token(connection))


async def until_signed_out(connection: HTTPConnection) -> None:
    """A socket must not outlast the login that opened it. For a guest this never returns."""
    register = (await services_of(connection)).register
    if connection.state.account is None:
        await asyncio.Event().wait()
    while True:
        with suppress(StorageFailed):
            if not await register.signed_in_with(connection.cookies[LOGIN_COOKIE]):
                return
        await asyncio.sleep(_LOGIN_CHECK_S)  # polled, because another process may end it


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
