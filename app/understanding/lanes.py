"""Keeps reading off the event loop, and long messages out of everyone else's way."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# People seldom say more than this in a breath.
LONG_MESSAGE = 600


class Lanes:
    """Long messages are read one at a time, and then rest for as long as they took."""

    def __init__(self) -> None:
        self._long = asyncio.Lock()
        self._rested_at = 0.0

    async def of(self, text: str, read: Callable[[], T]) -> T:
        if len(text) < LONG_MESSAGE:
            return await asyncio.to_thread(read)
        async with self._long:
            await asyncio.sleep(self._rested_at - time.monotonic())
            began = time.monotonic()
            try:
                return await asyncio.to_thread(read)
            finally:
                self._rested_at = 2 * time.monotonic() - began
