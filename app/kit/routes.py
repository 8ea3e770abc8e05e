"""Parameters for an agent's own HTTP routes."""

import functools
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Query, Request

from app.errors import Forbidden, Unauthorised
from app.kit.stored import query
from app.kit.tools import Result
from app.kit.turn import Caller
from app.storage.tables import Account, accounts


async def _caller(
    request: Request, session_id: Annotated[str | None, Query(max_length=128)] = None
) -> Caller:
    if request.headers.get("content-type", "").startswith("application/json"):
        with suppress(ValueError, AttributeError, RecursionError):  # the route's schema says why
            in_body = (await request.json()).get("session_id")
            session_id = in_body if isinstance(in_body, str) else session_id
    caller: Caller = await request.app.state.identify(request, session_id)
    return caller


WebCaller = Annotated[Caller, Depends(_caller)]


async def _action(request: Request, caller: WebCaller) -> Callable[..., Awaitable[Result]]:
    conversations = request.app.state.services.conversations
    return functools.partial(conversations.act, caller, request.state.request_id)


# `await act(agent_name, body, **arguments)` is to a route what an effect is to a turn.
WebAction = Annotated[Callable[..., Awaitable[Result]], Depends(_action)]


async def _staff(request: Request) -> Account:
    account: Account | None = request.state.account
    if account is None:
        raise Unauthorised("Sign in first.")
    if not account.is_staff:
        raise Forbidden("Only staff can do that.")
    return account


Staff = Annotated[Account, Depends(_staff)]


async def _administrator(account: Staff) -> Account:
    if not account.is_administrator:
        raise Forbidden("Only an administrator can do that.")
    return account


Administrator = Annotated[Account, Depends(_administrator)]


async def staff_members() -> list[Account]:
    staff = accounts.select().where(accounts.c.is_staff).order_by(accounts.c.email)
    return [Account.from_row(row) for row in await query(staff)]
