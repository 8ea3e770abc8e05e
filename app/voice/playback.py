"""How far a client has got with the audio that it was sent, if it plays it as it comes."""

import time
from collections.abc import Callable


class Playback:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._ends_at = 0.0
        self._paused_at: float | None = None

    @property
    def remaining_s(self) -> float:
        """Negative once it has all been played."""
        return self._ends_at - self._now()

    def add(self, seconds: float) -> None:
        self._ends_at = max(self._ends_at, self._now()) + seconds

    def pause(self) -> None:
        self._paused_at = self._now()

    def resume(self) -> None:
        self._ends_at, self._paused_at = self._clock() + self.remaining_s, None

    def stop(self) -> None:
        self._ends_at, self._paused_at = min(self._ends_at, self._clock()), None

    def _now(self) -> float:
        return self._clock() if self._paused_at is None else self._paused_at
