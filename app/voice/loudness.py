"""What a microphone's recent loudness tells, which the speech detector does not."""

from collections import deque
from itertools import islice
from statistics import fmean

from app.speech.activity import FRAME_MS
from app.speech.audio import Samples

# Whoever is really talking falls far below their own level somewhere within this time.
_REMEMBERED_FRAMES = 2500 // FRAME_MS
_STEADY_FRAMES, _PRESENT_FRAMES = 256 // FRAME_MS, 96 // FRAME_MS
_STANDS_OUT_BY, _FADED_BY = 10 ** (5 / 10), 10 ** (30 / 10)


class Loudness:
    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=_REMEMBERED_FRAMES)
        self._levels = deque([0.0], maxlen=_REMEMBERED_FRAMES)

    def add(self, frame: Samples) -> None:
        self._powers.append(float(frame.var()))
        self._levels.append(self._over(_STEADY_FRAMES))

    @property
    def is_background(self) -> bool:
        """Hardly louder than the room at its quietest. A crowd sounds like speech without end."""
        return self._over(_PRESENT_FRAMES) < _STANDS_OUT_BY * min(self._levels)

    @property
    def has_faded(self) -> bool:
        """The detector takes a few frames more to notice that."""
        return self._powers[-1] * _FADED_BY < max(self._powers)

    def _over(self, frames: int) -> float:
        return fmean(islice(reversed(self._powers), frames))
