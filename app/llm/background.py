"""Work done ahead of need, which gives the embedded model up to any live turn."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from app.errors import MaatuError
from app.tasks import stop

MOST_JOBS = 32
_MOST_RESTARTS = 20

_is_background = contextvars.ContextVar("is_background", default=False)

logger = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._jobs: dict[str, asyncio.Task[None]] = {}
        self._on_the_model: set[asyncio.Task[object]] = set()
        self._live_requests = 0
        self._model_is_free = asyncio.Event()
        self._model_is_free.set()

    def start(self, key: str, work: Callable[[], Awaitable[object]]) -> asyncio.Task[None] | None:
        if key not in self._jobs and len(self._jobs) < MOST_JOBS:
            # A fresh context, so that it is part of no turn and no transaction.
            self._jobs[key] = asyncio.create_task(self._run(work), context=contextvars.Context())
            self._jobs[key].add_done_callback(lambda _task: self._jobs.pop(key))
        return self._jobs.get(key)

    async def close(self) -> None:
        for job in list(self._jobs.values()):
            await stop(job)

    @contextmanager
    def using_the_model(self) -> Iterator[None]:
        """Surrounds each request to the embedded model."""
        task = asyncio.current_task()
        if task and _is_background.get():
            if self._live_requests:
                raise asyncio.CancelledError
            self._on_the_model.add(task)
            try:
                yield
            finally:
                self._on_the_model.discard(task)
            return
        self._live_requests += 1
        self._model_is_free.clear()
        for job in self._on_the_model:
            job.cancel()
        try:
            yield
        finally:
            self._live_requests -= 1
            if not self._live_requests:
                self._model_is_free.set()

    async def _run(self, work: Callable[[], Awaitable[object]]) -> None:
        _is_background.set(True)
        for _attempt in range(_MOST_RESTARTS):
            await self._model_is_free.wait()
            attempt = asyncio.ensure_future(work())
            try:
                await asyncio.wait([attempt])
            finally:
                await stop(attempt)
            if not attempt.cancelled():
                if (error := attempt.exception()) and not isinstance(error, MaatuError):
                    logger.error("Background work failed", exc_info=error)
                return
