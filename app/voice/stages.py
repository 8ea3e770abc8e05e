"""Where the wait between the user's last word and the first word back went."""

import time

from app.metrics import STAGE_SECONDS
from app.voice.listener import Utterance


class Stages:
    """Each stage runs from the end of the one before."""

    def __init__(self, utterance: Utterance | None) -> None:
        self._seconds: dict[str, float] = {}
        self._is_spoken = utterance is not None
        self._last = utterance.voice_ended_at if utterance else time.monotonic()
        if utterance and utterance.recognised_at:
            self.end("recognition", utterance.recognised_at)

    def end(self, stage: str, at: float | None = None) -> None:
        """Only its first end counts."""
        if stage not in self._seconds:
            at = max(at or time.monotonic(), self._last)
            self._seconds[stage], self._last = at - self._last, at

    def words_are_ready(self) -> None:
        if self._is_spoken:
            self.end("recognition")
            self.end("pause")

    def report(self) -> dict[str, int]:
        """In milliseconds. Those of spoken turns also go to `/metrics`."""
        stages = {**self._seconds, "total": sum(self._seconds.values())}
        if self._is_spoken:
            for stage, seconds in stages.items():
                STAGE_SECONDS.labels(stage).observe(seconds)
        return {stage: round(1000 * seconds) for stage, seconds in stages.items()}
