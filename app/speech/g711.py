"""The telephone's audio, µ-law or A-law at 8 kHz, to and from the socket's PCM."""

from functools import cache
from typing import Any, Literal

import av
import numpy as np
from numpy.typing import NDArray

from app.speech.audio import SOCKET_RATE, Samples, from_pcm16, to_pcm16

Law = Literal["pcm_mulaw", "pcm_alaw"]

TELEPHONE_RATE = 8000

_STEP = SOCKET_RATE // TELEPHONE_RATE
_TAPS = 144
_CUT_OFF = 3750 / SOCKET_RATE
_FILTER = np.sinc(2 * _CUT_OFF * (np.arange(_TAPS + 1) - _TAPS / 2)) * np.kaiser(_TAPS + 1, 7)
_FILTER = (_FILTER / _FILTER.sum()).astype(np.float32)


class G711Stream:
    """One direction of a line. Its filter holds back 3 ms, where soxr would hold back a block."""

    def __init__(self, law: Law) -> None:
        self._levels, self._codes = _tables(law)
        self._tail = np.zeros(_TAPS, np.float32)
        self._skip = 0

    def decode(self, coded: bytes) -> bytes:
        spread = np.zeros(len(coded) * _STEP, np.float32)
        spread[::_STEP] = self._levels[np.frombuffer(coded, np.uint8)] * _STEP
        return to_pcm16(self._filtered(spread))

    def encode(self, pcm: bytes) -> bytes:
        samples = self._filtered(from_pcm16(pcm))
        kept = to_pcm16(samples[self._skip :: _STEP])
        self._skip = (self._skip - len(samples)) % _STEP
        return bytes(self._codes[np.frombuffer(kept, "<u2")])

    def _filtered(self, samples: Samples) -> Samples:
        if not len(samples):
            return samples
        samples = np.concatenate([self._tail, samples])
        self._tail = samples[-_TAPS:].copy()
        return np.asarray(np.convolve(samples, _FILTER, "valid"), np.float32)


@cache
def _tables(law: Law) -> tuple[Samples, NDArray[np.uint8]]:
    """The level of each code, and the code of each 16-bit sample, as FFmpeg has them."""

    def codec(mode: Literal["r", "w"]) -> Any:
        context: Any = av.CodecContext.create(law, mode)
        context.sample_rate, context.layout, context.format = TELEPHONE_RATE, "mono", "s16"
        return context

    [levels] = codec("r").decode(av.Packet(bytes(range(256))))
    samples = np.arange(2**16, dtype=np.uint16).view(np.int16)
    frame = av.AudioFrame.from_ndarray(samples[None], "s16", "mono")
    frame.sample_rate = TELEPHONE_RATE
    codes = b"".join(map(bytes, codec("w").encode(frame)))
    return from_pcm16(levels.to_ndarray().tobytes()), np.frombuffer(codes, np.uint8)
