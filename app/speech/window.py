"""Which of Whisper's 1,500 states are worth computing for a short stretch of speech.

Whisper was trained on speech padded with silence to 30 s, and errs or repeats itself without that.
But the silent states fall into a few groups, so one of each will do, weighted by its group's size.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from app.speech.audio import HEARING_RATE, Samples

_WINDOW_S, _WINDOW_STATES = 30, 1500
STATE_SAMPLES = _WINDOW_S * HEARING_RATE // _WINDOW_STATES

_WHOLE_SILENT_STATES = 15


class Window:
    def __init__(self, silence: Path) -> None:
        self._groups, self._most_typical = np.load(silence)

    def around(self, samples: int) -> tuple[NDArray[np.int64], Samples]:
        """The positions to encode, and the logarithm of how many states each stands for."""
        whole = min(-(-samples // STATE_SAMPLES) + _WHOLE_SILENT_STATES, _WINDOW_STATES)
        rest = self._most_typical[self._most_typical >= whole]
        _, first, sizes = np.unique(self._groups[rest], return_index=True, return_counts=True)
        order = rest[first].argsort()
        weights = np.r_[np.zeros(whole), np.log(sizes[order])]
        return np.r_[:whole, rest[first][order]], weights.astype(np.float32)
