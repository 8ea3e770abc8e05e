"""Connections and transactions, the same on SQLite and PostgreSQL."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.errors import StartupError, StorageFailed
from app.resources import locate
from app.storage.addresses import for_asyncpg
from app.storage.peers import Peers
from app.storage.watchdog import Watchdog
from app.tasks import uninterrupted

T = TypeVar("T")

_SQLITE_PRAGMAS = (
    "busy_timeout = 15000",
    "journal_mode = WAL",
    "synchronous = FULL",  # what was announced must outlive a power cut
    "foreign_keys = ON",
)

# A connection is tried before use, so that the first request after an outage works.
_POSTGRES_POOL: dict[str, Any] = {"pool_pre_ping": True, "pool_size": 10, "max_overflow": 10}
_POSTGRES_TIMEOUTS = {"timeout": 5, "command_timeout": 300}
_MIGRATION_LOCK = 0x6D61617475
_OUTAGES = (OperationalError, InterfaceError, sa.exc.TimeoutError, OSError)

_transaction: ContextVar[AsyncConnection | None] = ContextVar("transaction", default=None)


class Database:
    """Migrates itself on first use. Cancellation never splits a statement or a transaction."""

    def __init__(self, url: str) -> None:
        self.is_sqlite = url.startswith("sqlite")
        self._watchdog: Watchdog | None = None
        if self.is_sqlite:
            self._engine = create_async_engine(url, hide_parameters=True)
        else:
            address, arguments = for_asyncpg(url)
            self._arguments = arguments | _POSTGRES_TIMEOUTS
            self._engine = create_async_engine(
                address, hide_parameters=True, connect_args=self._arguments, **_POSTGRES_POOL
            )
            self._watchdog = watchdog = Watchdog(self._own_connection)
            sa.event.listen(
                self._engine.sync_engine,
                "connect",
                lambda made, _record: watchdog.connections.add(made.driver_connection),
            )
        self.name = self._engine.url.render_as_string(hide_password=True)
        self.peers = None if self.is_sqlite else Peers(self._own_connection, self._watched)
        self._migrated = False
        self._migrating = asyncio.Lock()
        # SQLite has one writer; queueing here is fairer and quicker than its sleep-and-retry.
        self._writing: AbstractAsyncContextManager[None] = nullcontext()
        if self.is_sqlite:
            self._writing = asyncio.Lock()
            sa.event.listen(self._engine.sync_engine, "connect", _configure_sqlite)

    async def open(self) -> None:
        if self._migrated:
            return
        async with self._migrating:
            if self._migrated:
                return
            try:
                if self.is_sqlite:
                    folder = Path(self._engine.url.database or "").parent
                    await asyncio.to_thread(folder.mkdir, 0o700, parents=True, exist_ok=True)
                await self._in_transaction(lambda: _connection().run_sync(_upgrade))
            except Exception as error:  # drivers raise their own kinds when connecting
                raise StartupError(self._explain(error)) from error
            self._migrated = True

    async def close(self) -> None:
        if self.peers:
            await self.peers.close()
        if self._watchdog:
            await self._watchdog.close()
        await uninterrupted(self._engine.dispose())

    async def query(self, statement: sa.Executable) -> Sequence[sa.Row[Any]]:
        """Read rows; inside a transaction, as that transaction sees them."""

        async def alone() -> Sequence[sa.Row[Any]]:
            await self.open()
            with _naming_outages():
                async with self._engine.connect() as connection:
                    return (await connection.execute(statement)).all()

        if connection := _transaction.get():
            return (await connection.execute(statement)).all()
        return await self._watched(alone())

    async def execute(self, statement: sa.Executable) -> int:
        """Write, as part of the running transaction if there is one. Returns the rows changed."""
        return (await self.transaction(lambda: _connection().execute(statement))).rowcount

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
        async with self._writing, self._engine.begin() as connection:
            if self.is_sqlite:
                # A transaction that begins by reading could not wait for the write lock later.
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            token = _transaction.set(connection)
            try:
                return await work()
            finally:
                _transaction.reset(token)

    async def _watched(self, work: Coroutine[Any, Any, T]) -> T:
        return await uninterrupted(self._watchdog.watching(work) if self._watchdog else work)

    async def _own_connection(self) -> Any:
        """The driver's, outside the pool."""
        import asyncpg

        _, where = self._engine.dialect.create_connect_args(self._engine.url)
        arguments = {**where, **self._arguments}
        arguments.pop("prepared_statement_cache_size", None)
        connection = await asyncpg.connect(**arguments)
        if self._watchdog:
            self._watchdog.connections.add(connection)
        return connection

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


def _connection() -> AsyncConnection:
    connection = _transaction.get()
    assert connection is not None
    return connection


def _configure_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we begin transactions ourselves
    cursor = connection.cursor()
    for pragma in _SQLITE_PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _upgrade(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":  # replicas that start together take turns
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(locate("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
