"""Every open socket, and the cap on how many may be talking."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from app.errors import Busy
from app.metrics import SOCKETS, VOICE_CALLS

MOST_SOCKETS = 2000
MOST_VISITS_FROM_ONE_ADDRESS = 4
# A socket keeps its place for this long after its last audio.
_PLACE_KEPT_S = 20
_POLL_S = 0.1


class Switchboard:
    def __init__(self, most_calls: int) -> None:
        self._most_calls = most_calls
        self._answering: dict[object, Callable[[], bool]] = {}
        self._heard_at: dict[object, float] = {}
        self._visits: Counter[str] = Counter()

    def require_room(self) -> None:
        if len(self._answering) >= MOST_SOCKETS:
            raise Busy("Maatu is busy: it has too many open connections. Try again in a moment.")

    @contextmanager
    def connected(self, line: object, is_answering: Callable[[], bool]) -> Iterator[None]:
        self._answering[line] = is_answering
        try:
            with SOCKETS.track_inprogress():
                yield
        finally:
            del self._answering[line]
            self._heard_at.pop(line, None)
            VOICE_CALLS.set(len(self._heard_at))

    @contextmanager
    def visited_from(self, address: str) -> Iterator[None]:
        """So that one stranger cannot take every place."""
        if self._visits[address] >= MOST_VISITS_FROM_ONE_ADDRESS:
            raise Busy("Too many conversations are open from your address. Close one first.")
        self._visits[address] += 1
        try:
            yield
        finally:
            self._visits -= Counter([address])

    def admits_audio(self, line: object) -> bool:
        now = time.monotonic()
        if line not in self._heard_at:
            self._heard_at = {
                one: at for one, at in self._heard_at.items() if now - at < _PLACE_KEPT_S
            }
            if len(self._heard_at) >= self._most_calls:
                return False
            VOICE_CALLS.set(len(self._heard_at) + 1)
        self._heard_at[line] = now
        return True

    async def finish_answers(self, longest_s: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(longest_s):
                while any(is_answering() for is_answering in self._answering.values()):  # noqa: ASYNC110
                    await asyncio.sleep(_POLL_S)
                await asyncio.sleep(_POLL_S)  # their last events are still being sent
