"""A speech model that is fetched and loaded while the server goes on answering."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from typing import Generic, Literal, TypeVar

from app.models.store import download_listener

Model = TypeVar("Model")

# Long enough to load a model from disk. Nobody waits for a download.
_LONGEST_WAIT_S = 10
_RETRY_AFTER_S = 120
# The small files that come before the weights would send a progress bar back and forth.
_SMALLEST_SHOWN_BYTES = 10_000_000

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Status:
    state: Literal["fetching", "ready", "unavailable"]
    progress: float | None = None
    """The share that is downloaded, while a download is what takes the time."""


class Fetch(Generic[Model]):
    def __init__(self, load: Callable[[str], Model], names: tuple[str, ...]) -> None:
        """Names after the first are stand-ins, with which the first still counts as unavailable."""
        self._has_failed = False
        self._began = time.monotonic()
        self._progress: float | None = None
        self._loaded: Future[Model | None] = Future()
        self._ended = asyncio.wrap_future(self._loaded)
        # A daemon, so that a long download never keeps the server from stopping.
        threading.Thread(target=self._run, args=[load, names], name="fetch", daemon=True).start()

    @property
    def model(self) -> Model | None:
        return self._loaded.result() if self._loaded.done() else None

    @property
    def status(self) -> Status:
        if not self._loaded.done():
            return Status("fetching", self._progress)
        return Status("unavailable" if self._has_failed else "ready")

    @property
    def is_worth_retrying(self) -> bool:
        is_old = time.monotonic() - self._began > _RETRY_AFTER_S
        return is_old and self._loaded.done() and self.model is None

    async def shortly(self) -> Model | None:
        """None if it failed, or is taking long."""
        if (left_s := self._began + _LONGEST_WAIT_S - time.monotonic()) > 0:
            await asyncio.wait([self._ended], timeout=left_s)
        return self.model

    def _run(self, load: Callable[[str], Model], names: tuple[str, ...]) -> None:
        download_listener.set(self._note)
        for name in names:
            try:
                return self._loaded.set_result(load(name))
            except Exception as error:  # each library has exceptions of its own
                logger.warning("The speech model %s could not be fetched: %s", name, error)
                self._has_failed, self._progress = True, None
        return self._loaded.set_result(None)

    def _note(self, done: int, size: int) -> None:
        if size >= _SMALLEST_SHOWN_BYTES:
            self._progress = round(done / size, 2) if done < size else None


class Fetches(Generic[Model]):
    """Each model is loaded once, and one that failed is tried again after a while."""

    def __init__(self, load: Callable[[str], Model]) -> None:
        self._load = cache(load)
        self._by_names: dict[tuple[str, ...], Fetch[Model]] = {}

    def of(self, *names: str) -> Fetch[Model]:
        fetch = self._by_names.get(names)
        if fetch is None or fetch.is_worth_retrying:
            fetch = self._by_names[names] = Fetch(self._load, names)
        return fetch
