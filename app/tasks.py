"""Small helpers for cancellation and mutual exclusion."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from app.errors import Busy

T = TypeVar("T")


async def uninterrupted(work: Coroutine[Any, Any, T]) -> T:
    """Finish `work` even if the caller is cancelled, and only then pass the cancellation on."""
    task = asyncio.ensure_future(work)
    cancelled: asyncio.CancelledError | None = None
    while not task.done():
        try:
            await asyncio.wait([task])
        except asyncio.CancelledError as error:
            cancelled = error
    if cancelled:
        raise cancelled from (None if task.cancelled() else task.exception())
    return task.result()


async def stop(task: asyncio.Task[Any] | None) -> None:
    """Cancel a task and wait until it has tidied up."""
    if task is not None and not task.done():
        task.cancel()
        await uninterrupted(asyncio.wait([task]))


class KeyedLock:
    """One holder for each key, in order of arrival; unused keys are forgotten."""

    def __init__(self, most_waiting: int, refusal: str) -> None:
        self._most_waiting = most_waiting
        self._refusal = refusal
        self._locks: dict[str, asyncio.Lock] = {}
        self._users: Counter[str] = Counter()

    @asynccontextmanager
    async def hold(self, key: str) -> AsyncIterator[None]:
        if self._users[key] > self._most_waiting:
            raise Busy(self._refusal)
        self._users[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._users[key] -= 1
            if not self._users[key]:
                del self._users[key], self._locks[key]
