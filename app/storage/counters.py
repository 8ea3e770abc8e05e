"""The counts behind rate limits: in Redis when servers share them, otherwise in memory."""

import logging
import math
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from limits import RateLimitItem
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter as Limiter
from limits.errors import StorageError

T = TypeVar("T")

_REDIS_TIMEOUT_S = 1
_RETRY_REDIS_AFTER_S = 10

logger = logging.getLogger(__name__)


class Counters:
    def __init__(self, redis_url: str | None) -> None:
        self._own = Limiter(MemoryStorage())
        self._shared: Limiter | None = None
        self._retry_at = 0.0
        if redis_url:
            storage = RedisStorage(
                f"async+{redis_url}",
                wrap_exceptions=True,
                implementation="redispy",
                key_prefix="maatu",
                socket_timeout=_REDIS_TIMEOUT_S,
                socket_connect_timeout=_REDIS_TIMEOUT_S,
            )
            self._shared = Limiter(storage)

    async def count(self, rate: RateLimitItem, *key: str) -> int:
        """The seconds to wait, which are 0 within the rate."""

        async def count(limiter: Limiter) -> int:
            if await limiter.hit(rate, *key):
                return 0
            window = await limiter.get_window_stats(rate, *key)
            return max(1, math.ceil(window.reset_time - time.time()))

        return await self._with_a_limiter(count)

    async def forget(self, rate: RateLimitItem, *key: str) -> None:
        await self._with_a_limiter(lambda limiter: limiter.clear(rate, *key))

    async def _with_a_limiter(self, use: Callable[[Limiter], Awaitable[T]]) -> T:
        if self._shared and time.monotonic() >= self._retry_at:
            try:
                return await use(self._shared)
            except StorageError:
                logger.warning("Redis does not answer, so this server counts rate limits by itself")
                self._retry_at = time.monotonic() + _RETRY_REDIS_AFTER_S
        return await use(self._own)
