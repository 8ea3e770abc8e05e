"""SQLite on threads that keep their connections, so that a statement crosses to one only once."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from app.storage.driver import Outcome, Run, Values

T = TypeVar("T")

_READERS = 4
_PRAGMAS = (
    "busy_timeout = 15000",
    "journal_mode = WAL",
    "synchronous = FULL",  # what was announced must outlive a power cut
    "foreign_keys = ON",
)


class Sqlite:
    def __init__(self, url: str) -> None:
        self.url = sa.make_url(url)
        self.engine = sa.create_engine(self.url.set(drivername="sqlite"), hide_parameters=True)
        sa.event.listen(self.engine, "connect", _configure)
        self._reading, self._writing = _Threads(self.engine, _READERS), _Threads(self.engine, 1)
        # SQLite has one writer; queueing here is fairer and quicker than its sleep-and-retry.
        self._one_writer = asyncio.Lock()

    async def migrate(self, upgrade: Callable[[sa.Connection], None]) -> None:
        def run() -> None:
            Path(self.url.database or "").parent.mkdir(0o700, parents=True, exist_ok=True)
            with self.engine.begin() as connection:
                _begin(connection)
                upgrade(connection)

        await asyncio.to_thread(run)

    async def read(self, statement: sa.Executable, values: Values) -> Outcome:
        return await self._reading.run(lambda one: Outcome.of(one.execute(statement, values)))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Run]:
        is_over = False

        def execute(connection: sa.Connection, statement: sa.Executable, values: Values) -> Outcome:
            if is_over:
                raise sa.exc.ResourceClosedError("the transaction has ended")
            if not connection.in_transaction():
                _begin(connection)
            return Outcome.of(connection.execute(statement, values))

        async def run(statement: sa.Executable, values: Values) -> Outcome:
            return await self._writing.run(lambda one: execute(one, statement, values))

        async with self._one_writer:
            try:
                yield run
                await self._writing.run(sa.Connection.commit)
            except BaseException:
                await self._writing.run(sa.Connection.rollback)
                raise
            finally:
                is_over = True

    async def close(self) -> None:
        for threads in (self._reading, self._writing):
            await asyncio.to_thread(threads.close)
        await asyncio.to_thread(self.engine.dispose)


class _Threads:
    """Each has a connection of its own. After `close`, they start anew when they are needed."""

    def __init__(self, engine: sa.Engine, count: int) -> None:
        self._engine, self._count = engine, count
        self._pool = ThreadPoolExecutor(count, "sqlite")
        self._connections: dict[int, sa.Connection] = {}

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        return await asyncio.wrap_future(self._pool.submit(lambda: work(self._connection())))

    def close(self) -> None:
        pool, self._pool = self._pool, ThreadPoolExecutor(self._count, "sqlite")
        pool.shutdown()
        while self._connections:
            self._connections.popitem()[1].close()

    def _connection(self) -> sa.Connection:
        if (thread := threading.get_ident()) not in self._connections:
            self._connections[thread] = self._engine.connect()
        return self._connections[thread]


def _begin(connection: sa.Connection) -> None:
    """A transaction that began by reading could not wait for the write lock later."""
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    except sa.exc.DBAPIError:
        connection.rollback()
        raise


def _configure(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we begin transactions ourselves
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
