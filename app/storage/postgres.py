"""PostgreSQL through a pool, with a watchdog for connections that die without a word."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

from app.storage.addresses import for_asyncpg
from app.storage.driver import Outcome, Run, Values
from app.storage.watchdog import Watchdog

# A connection is tried before use, so that the first request after an outage works.
_POOL: dict[str, Any] = {"pool_pre_ping": True, "pool_size": 10, "max_overflow": 10}
_TIMEOUTS = {"timeout": 5, "command_timeout": 300}
_MIGRATION_LOCK = 0x6D61617475


class Postgres:
    def __init__(self, url: str) -> None:
        address, arguments = for_asyncpg(url)
        self._arguments = arguments | _TIMEOUTS
        self._engine = create_async_engine(
            address, hide_parameters=True, connect_args=self._arguments, **_POOL
        )
        self.url = self._engine.url
        self.watchdog = Watchdog(self.own_connection)
        sa.event.listen(
            self._engine.sync_engine,
            "connect",
            lambda made, _record: self.watchdog.connections.add(made.driver_connection),
        )

    async def migrate(self, upgrade: Callable[[sa.Connection], None]) -> None:
        async with self._engine.begin() as connection:  # replicas that start together take turns
            await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            await connection.run_sync(upgrade)

    async def read(self, statement: sa.Executable, values: Values) -> Outcome:
        async with self._engine.connect() as connection:
            return Outcome.of(await connection.execute(statement, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Run]:
        async def run(statement: sa.Executable, values: Values) -> Outcome:
            return Outcome.of(await connection.execute(statement, values))

        async with self._engine.begin() as connection:
            yield run

    async def own_connection(self) -> Any:
        """The driver's, outside the pool."""
        import asyncpg

        _, where = self._engine.dialect.create_connect_args(self._engine.url)
        arguments = {**where, **self._arguments}
        arguments.pop("prepared_statement_cache_size", None)
        connection = await asyncpg.connect(**arguments)
        self.watchdog.connections.add(connection)
        return connection

    async def close(self) -> None:
        await self.watchdog.close()
        await self._engine.dispose()
