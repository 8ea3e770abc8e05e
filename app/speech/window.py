"""Which of Whisper's 1,500 states are worth computing for a short stretch of speech.

Whisper was trained on speech padded with silence to 30 s, and errs or repeats itself without that.
But the silent states fall into a few groups, so one of each will do, weighted by its group's size.
"""

import numpy as np
from numpy.typing import NDArray

from app.speech.audio import HEARING_RATE, Samples

WINDOW_S, WINDOW_STATES = 30, 1500
STATE_SAMPLES = WINDOW_S * HEARING_RATE // WINDOW_STATES

_WHOLE_SILENT_STATES = 15
_ROUNDS = 10


class Window:
    def __init__(self, silence: Samples, groups: int) -> None:
        """`silence` has a row for each state of a silent window. They are grouped by k-means."""
        # Beginning from the most unlike states gives the few that draw all attention a group.
        seeds, distances = [len(silence) - 1], np.full(len(silence), np.inf)
        while len(seeds) < groups:
            distances = np.minimum(distances, np.square(silence - silence[seeds[-1]]).sum(axis=1))
            seeds.append(int(distances.argmax()))
        centres = silence[seeds]
        for _ in range(_ROUNDS):
            self._groups = (np.square(centres).sum(axis=1) - 2 * silence @ centres.T).argmin(axis=1)
            for group in np.unique(self._groups):
                centres[group] = silence[self._groups == group].mean(axis=0)
        self._most_typical = np.square(silence - centres[self._groups]).sum(axis=1).argsort()

    def around(self, samples: int) -> tuple[NDArray[np.int64], Samples]:
        """The positions to encode, and the logarithm of how many states each stands for."""
        whole = min(-(-samples // STATE_SAMPLES) + _WHOLE_SILENT_STATES, WINDOW_STATES)
        rest = self._most_typical[self._most_typical >= whole]
        _, first, sizes = np.unique(self._groups[rest], return_index=True, return_counts=True)
        order = rest[first].argsort()
        weights = np.r_[np.zeros(whole), np.log(sizes[order])]
        return np.r_[:whole, rest[first][order]], weights.astype(np.float32)
