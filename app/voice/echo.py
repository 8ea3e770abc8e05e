"""Tells the agent's own voice in the microphone from the user's, by what it was sent to play."""

from collections import deque

import numpy as np

from app.speech.activity import FRAME_MS
from app.speech.audio import (
    HEARING_RATE,
    SOCKET_BYTES_PER_MS,
    SOCKET_RATE,
    Samples,
    from_pcm16,
    resample,
)

_PROBE_FRAMES = 6
# Correlations with the reply. Another voice reaches about 0.4 by chance. Sound as loud as a
# speaker at the microphone has to match more closely, so that nobody is kept from interrupting.
_QUIET_MATCH, _LOUD_MATCH = 0.45, 0.75
_LOUD_DB = -22
# Echo that a room has blurred still counts for this long after a match, unless it gets louder.
_AFTER_A_MATCH_MS, _LOUDER_DB = 1000, 5
# The search covers this far behind and ahead of where playback should be.
_BEHIND_S, _AHEAD_S = 6, 2
_MOST_REMEMBERED_S = 180


class Echo:
    """`remember` and `forget` are for the event loop; `explains` may run in a thread."""

    def __init__(self) -> None:
        self._reply: deque[tuple[float, bytes]] = deque()
        self._sent_s = 0.0
        self._recent: deque[Samples] = deque(maxlen=_PROBE_FRAMES)
        self._matched_s = 0.0
        self._since_match_ms = _AFTER_A_MATCH_MS
        self._level_db = -100.0

    def remember(self, pcm: bytes, unplayed_s: float) -> None:
        if unplayed_s < _MOST_REMEMBERED_S:
            self._reply.append((self._sent_s, pcm))
        self._sent_s += len(pcm) / SOCKET_BYTES_PER_MS / 1000
        while self._reply and self._reply[0][0] < self._sent_s - unplayed_s - 4 * _BEHIND_S:
            self._reply.popleft()

    def forget(self) -> None:
        self._reply.clear()
        self._since_match_ms = _AFTER_A_MATCH_MS

    def explains(self, frame: Samples, is_voiced: bool, unplayed_s: float) -> bool:
        self._recent.append(frame)
        self._since_match_ms += FRAME_MS
        is_tracking = self._since_match_ms < _AFTER_A_MATCH_MS
        if not is_voiced or not self._reply or not (is_tracking or unplayed_s > -_BEHIND_S / 2):
            return False
        if is_tracking:
            expected_s = self._matched_s + self._since_match_ms / 1000
            start_s, end_s = expected_s - 0.5, expected_s + 0.5
        else:
            played_s = self._sent_s - unplayed_s
            start_s, end_s = played_s - _BEHIND_S, played_s + _AHEAD_S
        likeness, at_s = self._best_match(np.concatenate(self._recent), start_s, end_s)
        level_db = float(10 * np.log10(frame.var() + 1e-10))
        if likeness >= (_LOUD_MATCH if level_db > _LOUD_DB else _QUIET_MATCH):
            self._level_db = max(level_db, self._level_db if is_tracking else level_db)
            self._matched_s, self._since_match_ms = at_s, 0
            return True
        return is_tracking and level_db < self._level_db + _LOUDER_DB

    def _best_match(self, probe: Samples, start_s: float, end_s: float) -> tuple[float, float]:
        """The highest normalised correlation in that stretch, and where the probe then ends."""
        pieces = [
            (at_s, pcm)
            for at_s, pcm in self._reply.copy()
            if start_s - len(pcm) / SOCKET_BYTES_PER_MS / 1000 <= at_s <= end_s
        ]
        if not pieces:
            return 0, 0
        reply = resample(from_pcm16(b"".join(pcm for _, pcm in pieces)), SOCKET_RATE, HEARING_RATE)
        # Differences flatten the spectrum; otherwise any two vowels of one pitch would match.
        reply, probe = np.diff(np.pad(reply, len(probe))), np.diff(probe)
        size = 1 << len(reply).bit_length()
        spectrum = np.fft.rfft(reply, size) * np.fft.rfft(probe, size).conj()
        products = np.fft.irfft(spectrum, size)[: len(reply) - len(probe)]
        energy = np.cumsum(np.square(reply, dtype=np.float64))
        norms = np.sqrt((energy[len(probe) :] - energy[: -len(probe)] + 1e-3) * (probe @ probe))
        likeness = abs(products) / (norms + 1e-9)
        best = int(likeness.argmax())
        return float(likeness[best]), pieces[0][0] + best / HEARING_RATE
