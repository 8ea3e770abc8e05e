"""Accounts, who is staff, and which browsers are signed in."""

import uuid
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from app.accounts.credentials import Credentials, hashed, matches
from app.accounts.owners import fingerprint, is_token, new_token
from app.errors import BadInput, Conflict, Forbidden, NotFound, Unauthorised
from app.storage.database import Database
from app.storage.tables import Account, accounts, logins

LOGIN_COOKIE = "maatu_login"
LOGIN_LIFE = timedelta(days=30)


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def sign_up(self, credentials: Credentials) -> Account:
        row = await _new_row(credentials, is_staff=False)
        insert = self._database.insert(accounts).values(row).on_conflict_do_nothing()
        if not await self._database.execute(insert):
            raise Conflict("That e-mail address already has an account. Sign in instead.")
        return Account(row["id"], credentials.email)

    async def verify(self, credentials: Credentials) -> Account:
        rows = await self._database.query(accounts.select().filter_by(email=credentials.email))
        if not await matches(credentials.password, rows[0].password_hash if rows else None):
            raise Unauthorised("The e-mail address or the password is wrong.")
        return Account.from_row(rows[0])

    async def begin_login(self, account: Account) -> str:
        """Returns the cookie."""
        token, now = new_token(), datetime.now(UTC)
        await self._database.execute(logins.delete().where(logins.c.expires_at < now))
        await self._database.execute(
            logins.insert().values(
                token_hash=fingerprint(token), account_id=account.id, expires_at=now + LOGIN_LIFE
            )
        )
        return token

    async def end_login(self, token: str) -> None:
        if is_token(token):
            await self._database.execute(logins.delete().filter_by(token_hash=fingerprint(token)))

    async def signed_in_with(self, token: str) -> Account | None:
        if not is_token(token):
            return None
        rows = await self._database.query(
            accounts.select()
            .join(logins)
            .where(logins.c.token_hash == fingerprint(token))
            .where(logins.c.expires_at > datetime.now(UTC))
        )
        return Account.from_row(rows[0]) if rows else None

    async def delete(self, account: Account) -> None:
        await self._database.execute(logins.delete().filter_by(account_id=account.id))
        await self._database.execute(accounts.delete().filter_by(id=account.id))

    async def staff(self) -> list[str]:
        listed = sa.select(accounts.c.email).where(accounts.c.is_staff).order_by(accounts.c.email)
        return [row.email for row in await self._database.query(listed)]

    async def add_staff(
        self, credentials: Credentials, departments: Sequence[str] | None = None
    ) -> None:
        """Anyone can sign up under any address, so an earlier account gets this password too."""
        row = await _new_row(credentials, is_staff=True)

        async def write() -> None:
            insert = self._database.insert(accounts).values(row).on_conflict_do_nothing()
            await self._database.execute(insert)
            await self._change(
                credentials.email,
                is_staff=True,
                departments=departments,
                password_hash=row["password_hash"],
            )

        await self._database.transaction(write)

    async def appoint(
        self, by: Account, email: str, departments: Sequence[str] | None, password: str | None
    ) -> None:
        """What an administrator may do. That stops short of taking a resident's account over."""
        values: dict[str, Any] = {"is_staff": True, "departments": departments}
        row = (
            await _new_row(Credentials(email=email, password=password), True) if password else None
        )

        async def write() -> None:
            await self._check_may_manage(by, email)
            known = await self._database.query(accounts.select().filter_by(email=email))
            if known and not known[0].is_staff and known[0].departments is None:
                raise Conflict(
                    f"{email} has a resident's account. To make it a staff account, "
                    "run “maatu staff add” on the server."
                )
            if row:
                insert = self._database.insert(accounts).values(row).on_conflict_do_nothing()
                await self._database.execute(insert)
                await self._change(email, **values, password_hash=row["password_hash"])
            elif known and known[0].is_staff:
                await self._database.execute(
                    accounts.update().filter_by(email=email).values(values)
                )
            else:
                raise BadInput("A new member of staff needs a password.")

        await self._database.transaction(write)

    async def dismiss(self, by: Account, email: str) -> None:
        async def write() -> None:
            await self._check_may_manage(by, email)
            await self.remove_staff(email)

        await self._database.transaction(write)

    async def reset_password(self, credentials: Credentials) -> None:
        await self._change(credentials.email, password_hash=await hashed(credentials.password))

    async def remove_staff(self, email: str) -> None:
        if email not in await self.staff():
            raise NotFound(f"{email} is not staff.")
        await self._change(email, is_staff=False, departments=[])

    async def _check_may_manage(self, by: Account, email: str) -> None:
        """Nobody changes their own role, and two cannot remove each other, so one always stays."""
        if email == by.email:
            raise Forbidden("Ask another administrator to change your own account.")
        staff = accounts.select().where(accounts.c.is_staff).order_by(accounts.c.id)
        locked = map(Account.from_row, await self._database.query(staff.with_for_update()))
        if not any(one.id == by.id and one.is_administrator for one in locked):
            raise Forbidden("Only an administrator can do that.")

    async def _change(self, email: str, **values: object) -> None:
        """It also signs the account out everywhere."""

        async def write() -> None:
            update = accounts.update().filter_by(email=email).values(values)
            if not await self._database.execute(update):
                raise NotFound(f"{email} has no account.")
            theirs = logins.c.account_id.in_(sa.select(accounts.c.id).filter_by(email=email))
            await self._database.execute(logins.delete().where(theirs))

        await self._database.transaction(write)


async def _new_row(credentials: Credentials, is_staff: bool) -> dict[str, Any]:
    return {
        "id": uuid.uuid4().hex,
        "email": credentials.email,
        "password_hash": await hashed(credentials.password),
        "is_staff": is_staff,
        "created_at": datetime.now(UTC),
    }
