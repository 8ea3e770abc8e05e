"""Signing up, in and out, who is staff, and the API key's exchange for a cookie."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StringConstraints

from app.accounts.credentials import Credentials, Email
from app.accounts.keys import KEY_COOKIE
from app.accounts.owners import OWNER_COOKIE, account_owner, is_token, owner_of
from app.accounts.register import LOGIN_COOKIE, LOGIN_LIFE
from app.errors import Unauthorised
from app.kit.limit import Limit
from app.kit.routes import Administrator, staff_members
from app.storage.documents import delete_documents, move_documents
from app.storage.tables import Account
from app.web.callers import browser_token, client_of
from app.web.envelope import give_cookie
from app.web.services import Services, Using

_ATTEMPTS = Limit("sign-in attempts", "30/minute")
# The first stops one guesser without locking the real owner out; the second stops many together.
_FAILURES_FROM_ONE_CLIENT = Limit("wrong passwords", "5/5 minutes")
_FAILURES = Limit("wrong passwords", "50/hour")

router = APIRouter(prefix="/v1/auth", tags=["auth"])


class User(BaseModel):
    id: str
    email: str


class Password(BaseModel):
    password: str = Field(min_length=8, max_length=128)


class OfferedKey(BaseModel):
    key: str


Department = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=80, pattern=r"^[^\x00-\x1f]+$")
]


class Member(BaseModel):
    email: Email
    departments: list[Department] | None = Field(min_length=1, max_length=100)
    """A clerk's; null for an administrator."""


class Appointment(Member):
    password: str | None = Field(None, min_length=8, max_length=128, repr=False)


@router.post("/signup", status_code=201)
async def sign_up(credentials: Credentials, request: Request, services: Using) -> User:
    await _ATTEMPTS.count(client_of(request))
    return await _sign_in(await services.register.sign_up(credentials), request, services)


@router.post("/login")
async def log_in(credentials: Credentials, request: Request, services: Using) -> User:
    client, email = client_of(request), credentials.email
    await _ATTEMPTS.count(client)
    # Counted before the answer is known, so that guesses sent together are throttled too.
    await _FAILURES_FROM_ONE_CLIENT.count(f"{client} {email}")
    await _FAILURES.count(email)
    account = await services.register.verify(credentials)
    await _FAILURES_FROM_ONE_CLIENT.forget(f"{client} {email}")
    await _FAILURES.forget(email)
    return await _sign_in(account, request, services)


@router.post("/logout")
async def log_out(request: Request, services: Using) -> dict[str, bool]:
    await services.register.end_login(request.cookies.get(LOGIN_COOKIE, ""))
    give_cookie(request, LOGIN_COOKIE, "", life_s=0)
    if account := request.state.account:
        await services.conversations.watchers.recheck(account_owner(account.id))
    return {"ok": True}


@router.delete("/me", status_code=204)
async def delete_account(proof: Password, request: Request, services: Using) -> None:
    """With its conversations and all that agents keep for it. Filed reports stay with the city."""
    account: Account | None = request.state.account
    if account is None:
        raise Unauthorised("Sign in first.")
    await _FAILURES_FROM_ONE_CLIENT.count(f"{client_of(request)} {account.email}")
    await services.register.verify(Credentials(email=account.email, password=proof.password))
    person, conversations = account_owner(account.id), services.conversations
    for conversation_id in await conversations.records.owned_by(person):
        await conversations.delete(conversation_id)

    async def write() -> None:
        for agent in conversations.catalogue:
            if agent.profile.on_forget:
                await agent.profile.on_forget(person)
        await delete_documents(services.runtime.database, f"person:{person}")
        await services.register.delete(account)

    await services.runtime.database.transaction(write)
    give_cookie(request, LOGIN_COOKIE, "", life_s=0)


@router.get("/me")
async def me(request: Request) -> User | None:
    account: Account | None = request.state.account
    return User(id=account.id, email=account.email) if account else None


@router.post("/key", status_code=204)
async def exchange_key(offered: OfferedKey, request: Request, services: Using) -> None:
    """Trade the API key for an HttpOnly cookie, so that a browser need not keep the key."""
    await _ATTEMPTS.count(client_of(request))
    if not services.key.matches(offered.key.strip()):
        raise Unauthorised("That is not this server's key.")
    give_cookie(request, KEY_COOKIE, services.key.cookie_for(browser_token(request)))


@router.get("/staff")
async def list_staff(_administrator: Administrator) -> list[Member]:
    return [Member.model_validate(one, from_attributes=True) for one in await staff_members()]


@router.put("/staff", status_code=204)
async def appoint(asked: Appointment, administrator: Administrator, services: Using) -> None:
    """Add a member of staff, or change one's role. A password signs them out everywhere."""
    await services.register.appoint(administrator, asked.email, asked.departments, asked.password)


@router.delete("/staff", status_code=204)
async def dismiss(email: Email, administrator: Administrator, services: Using) -> None:
    await services.register.dismiss(administrator, email)


async def _sign_in(account: Account, request: Request, services: Services) -> User:
    async def write() -> str:
        if is_token(token := request.cookies.get(OWNER_COOKIE, "")):
            await _move_belongings(owner_of(token), account_owner(account.id), services)
        await services.register.end_login(request.cookies.get(LOGIN_COOKIE, ""))
        return await services.register.begin_login(account)

    login = await services.runtime.database.transaction(write)
    if is_token(token := request.cookies.get(OWNER_COOKIE, "")):
        await services.conversations.watchers.recheck(owner_of(token))
    give_cookie(request, LOGIN_COOKIE, login, life_s=round(LOGIN_LIFE.total_seconds()))
    return User(id=account.id, email=account.email)


async def _move_belongings(guest: str, member: str, services: Services) -> None:
    await services.conversations.records.move(guest, member)
    await move_documents(services.runtime.database, f"person:{guest}", f"person:{member}")
    for agent in services.conversations.catalogue:
        if agent.profile.on_sign_in:
            await agent.profile.on_sign_in(guest, member)
