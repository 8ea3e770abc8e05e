"""A microphone's PCM as frames, each judged for speech."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from app.speech.activity import FADING_SPEECH, FRAME_SAMPLES, ActivityModel, ActivityStream
from app.speech.audio import HEARING_RATE, SOCKET_BYTES_PER_MS, MicrophoneStream, Samples
from app.voice.echo import Echo
from app.voice.loudness import Loudness
from app.voice.playback import Playback

# A client may send this much audio at once, and after that is read no faster than this pace.
BURST_S, FASTEST_PACE = 300, 5
# With closed lips, nearly all of the voice lies below this pitch.
_HUM_BELOW_HZ, _HUM_SHARE = 500, 0.9
_HUM_BINS = _HUM_BELOW_HZ * FRAME_SAMPLES // HEARING_RATE
_TAPER = np.hanning(FRAME_SAMPLES)


@dataclass(frozen=True, slots=True)
class Frame:
    samples: Samples
    probability: float
    is_hum: bool = False
    has_faded: bool = False
    is_masked: bool = False
    """It sounds like speech, but does not stand out from the room."""


class Microphone:
    def __init__(self, activity: Callable[[], ActivityModel]) -> None:
        self.playback = Playback()
        self._echo, self._loudness = Echo(), Loudness()
        self._microphone = MicrophoneStream()
        self._model = activity
        self._activity: ActivityStream | None = None
        self._caught_up_at = 0.0

    def expect(self, pcm: bytes) -> None:
        """The client was sent this to play, so it may come back through the microphone."""
        self.playback.add(len(pcm) / SOCKET_BYTES_PER_MS / 1000)
        self._echo.remember(pcm, self.playback.remaining_s)

    def expect_silence(self) -> None:
        self.playback.stop()
        self._echo.forget()

    async def frames_in(self, pcm: bytes, may_be_echo: bool) -> list[Frame]:
        now, seconds = time.monotonic(), len(pcm) / SOCKET_BYTES_PER_MS / 1000
        self._caught_up_at = max(self._caught_up_at, now) + seconds / FASTEST_PACE
        if (too_early_s := self._caught_up_at - now - BURST_S / FASTEST_PACE) > 0:
            await asyncio.sleep(too_early_s)
        return await asyncio.to_thread(self._judge, pcm, may_be_echo, self.playback.remaining_s)

    def _judge(self, pcm: bytes, may_be_echo: bool, unplayed_s: float) -> list[Frame]:
        self._activity = self._activity or ActivityStream(self._model())
        frames = []
        for samples, probability in self._activity.feed(self._microphone.feed(pcm)):
            is_voiced = probability >= FADING_SPEECH
            is_echo = self._echo.explains(samples, is_voiced and may_be_echo, unplayed_s)
            self._loudness.add(samples)
            near = 0 if is_echo else self._loudness.of_a_near_voice(probability)
            is_hum = near >= FADING_SPEECH and _is_hum(samples)
            is_masked = is_voiced and not is_echo and not near
            frames.append(Frame(samples, near, is_hum, self._loudness.has_faded, is_masked))
        return frames


def _is_hum(samples: Samples) -> bool:
    power = abs(np.fft.rfft(samples * _TAPER)) ** 2
    return bool(power[: _HUM_BINS + 1].sum() > _HUM_SHARE * power.sum())
