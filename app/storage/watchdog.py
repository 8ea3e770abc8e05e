"""Tells a PostgreSQL server that has stopped answering from a statement that is merely long."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar
from weakref import WeakSet

from app.errors import StorageFailed
from app.tasks import stop

T = TypeVar("T")

_SUSPECT_AFTER_S = 1.5
_PROBE_TIMEOUT_S = 3.5
# While it is silent, a request waits only this long for a sign of life.
_RECHECK_S = 0.5


class Watchdog:
    def __init__(self, connect: Callable[[], Awaitable[Any]]) -> None:
        self.connections: WeakSet[Any] = WeakSet()
        self._connect = connect
        self._probe: asyncio.Task[None] | None = None
        self._is_silent = False

    async def watching(self, work: Coroutine[Any, Any, T]) -> T:
        if self._is_silent and not await self._answers(_RECHECK_S):
            work.close()
            raise _silence()
        task = asyncio.create_task(work)
        while not (await asyncio.wait([task], timeout=_SUSPECT_AFTER_S))[0]:
            if not await self._answers(None) and not task.done():
                for connection in list(self.connections):
                    connection.terminate()  # a polite close would wait for an answer too
                await stop(task)
                if task.cancelled() or task.exception():
                    raise _silence()
        return task.result()

    async def close(self) -> None:
        await stop(self._probe)

    async def _answers(self, patience_s: float | None) -> bool:
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._knock())
        await asyncio.wait([self._probe], timeout=patience_s)
        return not self._is_silent

    async def _knock(self) -> None:
        try:
            async with asyncio.timeout(_PROBE_TIMEOUT_S):
                (await self._connect()).terminate()
        except Exception as error:  # a refusal is an answer, and the statement will meet it too
            self._is_silent = isinstance(error, TimeoutError)
        else:
            self._is_silent = False


def _silence() -> StorageFailed:
    return StorageFailed.because(TimeoutError("it does not answer"))
