"""Audio formats: PCM16 on the socket, float samples inside, any container from uploads."""

import wave
from io import BytesIO
from typing import BinaryIO, TypeAlias

import av
import numpy as np
import soxr
from numpy.typing import NDArray

from app.errors import BadInput, TooLarge

Samples: TypeAlias = NDArray[np.float32]

HEARING_RATE = 16_000
SOCKET_RATE = 24_000
SOCKET_BYTES_PER_MS = SOCKET_RATE * 2 // 1000
LONGEST_RECORDING_S = 300

# Playlists are left out on purpose: they make the decoder open other files and addresses.
_CONTAINERS = "wav,w64,mp3,ogg,flac,mov,matroska,aac,aiff,caf,au,amr,asf,ac3,avi,mpegts,wv"


def from_pcm16(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


def to_pcm16(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def resample(samples: Samples, rate: int, to_rate: int) -> Samples:
    return np.asarray(soxr.resample(samples, rate, to_rate), np.float32)


class MicrophoneStream:
    """Turns the socket's PCM into samples for hearing, wherever the chunks were cut.

    soxr works in blocks, and every reply would wait for the 30 ms that it holds back. So this
    resamples by itself: double the rate, filter, and keep each third sample.
    """

    _TAPS = 96
    _CUT_OFF = 7400 / (2 * SOCKET_RATE)
    _FILTER = np.sinc(2 * _CUT_OFF * (np.arange(_TAPS + 1) - _TAPS / 2)) * np.kaiser(_TAPS + 1, 7)
    _FILTER = (2 * _FILTER / _FILTER.sum()).astype(np.float32)

    def __init__(self) -> None:
        self._tail = np.zeros(self._TAPS, np.float32)
        self._leftover = b""

    def feed(self, pcm: bytes) -> Samples:
        pcm = self._leftover + pcm
        whole = len(pcm) - len(pcm) % 6  # three samples make two
        self._leftover = pcm[whole:]
        if not whole:
            return np.zeros(0, np.float32)
        doubled = np.zeros(self._TAPS + whole, np.float32)
        doubled[: self._TAPS], doubled[self._TAPS :: 2] = self._tail, from_pcm16(pcm[:whole])
        self._tail = doubled[-self._TAPS :].copy()
        return np.asarray(np.convolve(doubled, self._FILTER, "valid")[::3], np.float32)


def decode_recording(file: BinaryIO, rate: int = HEARING_RATE) -> Samples:
    """Decode by content, stopping as soon as the recording proves too long."""
    pieces: list[Samples] = []
    seconds = 0.0
    resampler = av.AudioResampler("flt", "mono", rate)
    try:
        with av.open(file, "r", container_options={"format_whitelist": _CONTAINERS}) as container:
            if not container.streams.audio:
                raise BadInput("The file has no audio in it.")
            for frame in container.decode(audio=0):
                seconds += frame.samples / frame.sample_rate
                if seconds > LONGEST_RECORDING_S:
                    minutes = LONGEST_RECORDING_S // 60
                    raise TooLarge(f"The recording is too long: the limit is {minutes} minutes.")
                frame.pts = None
                pieces += map(_samples_of, resampler.resample(frame))
            pieces += map(_samples_of, resampler.resample(None))
    except (av.FFmpegError, ValueError, OSError, ZeroDivisionError):
        # A recording that was cut off still has a beginning worth hearing.
        if not pieces:
            raise BadInput(
                "The file could not be read as audio. Send WAV, MP3, Ogg, WebM, FLAC or M4A."
            ) from None
    if not pieces:
        raise BadInput("The file has no audio in it.")
    return np.clip(np.nan_to_num(np.concatenate(pieces)), -1, 1)


def _samples_of(frame: av.AudioFrame) -> Samples:
    return np.asarray(frame.to_ndarray()[0], np.float32)


def encode_wav(samples: Samples, rate: int = HEARING_RATE) -> bytes:
    output = BytesIO()
    with wave.open(output, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(to_pcm16(samples))
    return output.getvalue()


def encode_mp3(pcm: bytes) -> bytes:
    """Encode audio in the socket's format."""
    pcm = pcm or bytes(100 * SOCKET_BYTES_PER_MS)  # a file with no frames would not play
    frame = av.AudioFrame.from_ndarray(np.frombuffer(pcm, np.int16)[None], "s16", "mono")
    frame.sample_rate = SOCKET_RATE
    output = BytesIO()
    with av.open(output, "w", format="mp3") as container:
        stream = container.add_stream("mp3", rate=SOCKET_RATE, layout="mono")
        container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return output.getvalue()
