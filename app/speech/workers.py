"""Threads for speech jobs, which serve the most urgent job first."""

import asyncio
import heapq
import itertools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from app.errors import Busy

T = TypeVar("T")

MOST_WAITING_JOBS = 64


class Workers:
    def __init__(self, name: str, count: int) -> None:
        self._threads = ThreadPoolExecutor(count, name)
        self._count = self._free = count
        self._waiting: list[tuple[bool, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    @property
    def are_idle(self) -> bool:
        return self._free == self._count

    @property
    def are_awaited(self) -> bool:
        return bool(self._waiting)

    async def run(self, job: Callable[[], T], is_urgent: bool = True) -> T:
        await self._take_a_thread(is_urgent)
        running = asyncio.wrap_future(self._threads.submit(job))
        # A thread cannot be stopped, so it is free only when its job ends, awaited or not.
        running.add_done_callback(self._pass_on)
        return await asyncio.shield(running)

    async def _take_a_thread(self, is_urgent: bool) -> None:
        if self._free:
            self._free -= 1
            return
        self._waiting = sorted(entry for entry in self._waiting if not entry[2].done())
        if len(self._waiting) >= MOST_WAITING_JOBS:
            raise Busy("Too many people are talking at once. Try again in a moment.")
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (not is_urgent, next(self._arrivals), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._pass_on(turn)
            raise

    def _pass_on(self, finished: asyncio.Future[T]) -> None:
        finished.exception()  # an abandoned job's failure interests nobody
        while self._waiting:
            if not (turn := heapq.heappop(self._waiting)[2]).done():
                return turn.set_result(None)
        self._free += 1
        return None
