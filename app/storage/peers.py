"""Locks and news shared by the servers on one PostgreSQL database.

One connection holds all of this process's locks, so a slow turn takes none from the pool. If it
breaks, PostgreSQL frees them, as it does when a server dies; those still free are taken again.
"""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from app.errors import Busy, StorageFailed
from app.tasks import stop

LONGEST_WAIT_S = 120

_CHANNEL = "maatu"
_POLL_S = 0.05
_RECONNECT_S = 0.5


class Peers:
    def __init__(
        self,
        connect: Callable[[], Awaitable[Any]],
        watched: Callable[[Coroutine[Any, Any, Any]], Awaitable[Any]],
    ) -> None:
        self.on_news: Callable[[str], object] = lambda _news: None
        self.on_return: Callable[[], object] = lambda: None
        """After an outage, in which news may have been missed."""
        self._connect = connect
        self._watched = watched
        self._held: set[int] = set()
        self._listening: asyncio.Task[None] | None = None
        self._connection: Any = None
        self._using = asyncio.Lock()

    @asynccontextmanager
    async def hold(self, key: str) -> AsyncIterator[None]:
        """Only one task in this process may ask for a key at a time."""
        number = int.from_bytes(hashlib.sha256(key.encode()).digest()[:8], signed=True)
        try:
            for _poll in range(round(LONGEST_WAIT_S / _POLL_S)):
                if await self._select("pg_try_advisory_lock($1)", number):
                    break
                await asyncio.sleep(_POLL_S)
            else:
                raise Busy("Another server is still busy with this conversation.")
            self._held.add(number)
            yield
        finally:
            self._held.discard(number)
            with suppress(StorageFailed):
                await self._select("pg_advisory_unlock($1)", number)

    async def announce(self, news: str) -> None:
        with suppress(StorageFailed):  # the others' pages catch up at their next turn
            await self._select("pg_notify($1, $2)", _CHANNEL, news)

    async def listen(self) -> None:
        await self._select("1")
        self._listening = self._listening or asyncio.create_task(self._keep_listening())

    async def close(self) -> None:
        await stop(self._listening)
        self._hang_up()

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.terminate()

    async def _keep_listening(self) -> None:
        """A quiet server has no turn that would make it connect again."""
        known = self._connection
        while True:
            await asyncio.sleep(_RECONNECT_S)
            if known.is_closed():
                with suppress(StorageFailed):
                    await self._select("1")
                    known = self._connection
                    self.on_return()

    async def _select(self, expression: str, *values: object) -> Any:
        async def select() -> Any:
            async with self._using:
                try:
                    if self._connection is None or self._connection.is_closed():
                        self._connection = await self._connect()
                        await self._connection.add_listener(_CHANNEL, self._heard)
                        for number in list(self._held):
                            await self._connection.execute(
                                "SELECT pg_try_advisory_lock($1)", number
                            )
                    return await self._connection.fetchval(f"SELECT {expression}", *values)
                except Exception as error:  # the driver's own kinds, and the network's
                    self._hang_up()
                    raise StorageFailed.because(error) from None

        return await self._watched(select())

    def _heard(self, connection: Any, sender: int, _channel: str, news: str) -> None:
        if sender != connection.get_server_pid():
            self.on_news(news)
