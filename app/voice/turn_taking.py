"""Decides when an utterance starts and ends.

A state machine with no I/O. Its clock is the audio: each call to `hear` says how much time passed.
"""

from dataclasses import dataclass
from enum import Enum, auto

SPEECH_PROBABILITY = 0.5
SILENCE_PROBABILITY = 0.35
SHORTEST_SPEECH_MS = 64
FIRST_HINT_OF_SILENCE_MS = 160
LONGEST_PAUSE_MS = 2500
LONGEST_UTTERANCE_MS = 60_000


class Phase(Enum):
    QUIET = auto()
    SPEAKING = auto()
    PAUSED = auto()


class Signal(Enum):
    STARTED = auto()
    PAUSED = auto()
    """Worth recognising now; answer with `end_after`."""
    RESUMED = auto()
    """The pause was not the end, and what was recognised is out of date."""
    ENDED = auto()
    CUT = auto()
    """Ended for being too long; speech that goes on starts another utterance."""


@dataclass
class TurnTaker:
    phase: Phase = Phase.QUIET
    now_ms: int = 0
    started_ms: int = 0
    last_voiced_ms: int = 0
    _voiced_run_ms: int = 0
    _ending_pause_ms: int = LONGEST_PAUSE_MS

    def hear(self, probability: float, duration_ms: int) -> Signal | None:
        self.now_ms += duration_ms
        # It takes more to start speech than to keep it going.
        threshold = SILENCE_PROBABILITY if self.phase is Phase.SPEAKING else SPEECH_PROBABILITY
        voiced = probability >= threshold
        self._voiced_run_ms = self._voiced_run_ms + duration_ms if voiced else 0

        if self.phase is not Phase.QUIET and self.now_ms - self.started_ms >= LONGEST_UTTERANCE_MS:
            self.reset()
            return Signal.CUT
        if self.phase is Phase.SPEAKING:
            if voiced:
                self.last_voiced_ms = self.now_ms
            elif self.now_ms - self.last_voiced_ms >= FIRST_HINT_OF_SILENCE_MS:
                self.phase, self._ending_pause_ms = Phase.PAUSED, LONGEST_PAUSE_MS
                return Signal.PAUSED
            return None
        if self._voiced_run_ms >= SHORTEST_SPEECH_MS:
            return self._speech_began()
        return self._end_if_due()

    def end_after(self, pause_ms: int) -> Signal | None:
        """Say how long this pause must last to end the utterance, now that its words are known."""
        self._ending_pause_ms = min(pause_ms, LONGEST_PAUSE_MS)
        return self._end_if_due()

    def reset(self) -> None:
        self.phase, self._voiced_run_ms = Phase.QUIET, 0

    def _speech_began(self) -> Signal:
        was_quiet = self.phase is Phase.QUIET
        self.phase, self.last_voiced_ms = Phase.SPEAKING, self.now_ms
        if was_quiet:
            self.started_ms = self.now_ms - self._voiced_run_ms
        return Signal.STARTED if was_quiet else Signal.RESUMED

    def _end_if_due(self) -> Signal | None:
        silent = self.phase is Phase.PAUSED and not self._voiced_run_ms
        if silent and self.now_ms - self.last_voiced_ms >= self._ending_pause_ms:
            self.reset()
            return Signal.ENDED
        return None
