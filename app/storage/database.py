"""Connections and transactions, the same on SQLite and PostgreSQL."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from app.errors import StartupError, StorageFailed
from app.resources import locate
from app.storage.driver import Driver, Run, Values
from app.storage.peers import Peers
from app.storage.postgres import Postgres
from app.storage.sqlite import Sqlite
from app.tasks import uninterrupted

T = TypeVar("T")

_OUTAGES = (OperationalError, InterfaceError, sa.exc.TimeoutError, OSError)

_transaction: ContextVar[Run | None] = ContextVar("transaction", default=None)


class Database:
    """Migrates itself on first use. Cancellation never splits a statement or a transaction."""

    def __init__(self, url: str) -> None:
        self.is_sqlite = url.startswith("sqlite")
        server = None if self.is_sqlite else Postgres(url)
        self._driver: Driver = server or Sqlite(url)
        self._watchdog = server.watchdog if server else None
        self.name = self._driver.url.render_as_string(hide_password=True)
        self.peers = Peers(server.own_connection, self._watched) if server else None
        self._migrated = False
        self._migrating = asyncio.Lock()

    async def open(self) -> None:
        if self._migrated:
            return
        async with self._migrating:
            if self._migrated:
                return
            try:
                await self._driver.migrate(_upgrade)
            except Exception as error:  # drivers raise their own kinds when connecting
                raise StartupError(self._explain(error)) from error
            self._migrated = True

    async def close(self) -> None:
        if self.peers:
            await self.peers.close()
        await uninterrupted(self._driver.close())

    async def query(self, statement: sa.Executable, values: Values = None) -> Sequence[sa.Row[Any]]:
        """Read rows; inside a transaction, as that transaction sees them.

        Building a statement costs more than running it, so those of every turn take `values`.
        """

        async def alone() -> Sequence[sa.Row[Any]]:
            await self.open()
            with _naming_outages():
                return (await self._driver.read(statement, values)).rows

        if run := _transaction.get():
            return (await run(statement, values)).rows
        return await (alone() if self.is_sqlite and self._migrated else self._watched(alone()))

    async def execute(self, statement: sa.Executable, values: Values = None) -> int:
        """Write, as part of the running transaction if there is one. Returns the rows changed."""
        if run := _transaction.get():
            return (await run(statement, values)).changed
        return await self.transaction(lambda: self.execute(statement, values))

    async def transaction(self, work: Callable[[], Awaitable[T]]) -> T:
        """Everything that `work` writes is committed together, or not at all."""
        if _transaction.get():
            return await work()
        await self.open()
        with _naming_outages():
            return await self._watched(self._in_transaction(work))

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can take an `ON CONFLICT` clause."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    async def _in_transaction(self, work: Callable[[], Awaitable[T]]) -> T:
        async with self._driver.transaction() as run:
            token = _transaction.set(run)
            try:
                return await work()
            finally:
                _transaction.reset(token)

    async def _watched(self, work: Coroutine[Any, Any, T]) -> T:
        return await uninterrupted(self._watchdog.watching(work) if self._watchdog else work)

    def _explain(self, error: Exception) -> str:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        if isinstance(error, CommandError):
            cause = f"it was written by a newer Maatu ({cause})"
        return f"MAATU_DATA_DIR or MAATU_DATABASE_URL: cannot open {self.name}: {cause}"


@contextmanager
def _naming_outages() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        state = str(getattr(getattr(error, "orig", error), "sqlstate", ""))
        is_cut = isinstance(error, DBAPIError) and error.connection_invalidated
        # SQLSTATE classes: connection, resources, shutdown.
        if is_cut or isinstance(error, _OUTAGES) or state[:2] in ("08", "53", "57"):
            raise StorageFailed.because(error) from None
        raise


def _upgrade(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(locate("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
