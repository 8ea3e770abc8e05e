"""What a microphone's recent loudness tells, which the speech detector does not."""

import math
from collections import deque
from itertools import islice
from statistics import fmean

from app.speech.activity import FRAME_MS, SPEECH
from app.speech.audio import Samples

# Whoever is really talking falls far below their own level somewhere within this time.
_REMEMBERED_FRAMES = 6000 // FRAME_MS
_RECENT_FRAMES, _STEADY_FRAMES, _PRESENT_FRAMES = 2500 // FRAME_MS, 256 // FRAME_MS, 96 // FRAME_MS
# In decibels. A crowd is mostly within the first of its floor, and nearly always within the second.
_USUAL_SWELL, _GREATEST_SWELL = 5, 9
_TO_BEGIN, _BELOW_THE_SPEAKER, _FADED = 8, 7, 30
_SILENT = 1e-12


class Loudness:
    def __init__(self) -> None:
        self._powers = deque([_SILENT], maxlen=_STEADY_FRAMES)
        self._steady = deque([_decibels(_SILENT)], maxlen=_REMEMBERED_FRAMES)
        self._present = deque([_decibels(_SILENT)], maxlen=_REMEMBERED_FRAMES)

    def add(self, frame: Samples) -> None:
        self._powers.append(float(frame.var()) + _SILENT)
        self._steady.append(_decibels(fmean(self._powers)))
        self._present.append(_decibels(fmean(islice(reversed(self._powers), _PRESENT_FRAMES))))

    def of_a_near_voice(self, probability: float) -> float:
        """To the detector a crowd is speech without end, so a voice must stand out from it."""
        level, floor = self._present[-1], min(self._steady)
        quieter = min(floor + _GREATEST_SWELL, max(self._present) - _BELOW_THE_SPEAKER)
        if level < max(floor + _USUAL_SWELL, quieter):
            return 0
        return probability if level >= floor + _TO_BEGIN else min(probability, SPEECH)

    @property
    def has_faded(self) -> bool:
        """The detector takes a few frames more to notice that."""
        peak = max(islice(reversed(self._present), _RECENT_FRAMES))
        return _decibels(self._powers[-1]) < peak - _FADED


def _decibels(power: float) -> float:
    return 10 * math.log10(power)
