"""The client's audio on its way to the listener, whatever it is coded in."""

import asyncio
import time

from app.errors import Busy, NotFound, TooLarge
from app.speech.audio import HEARING_RATE, SOCKET_RATE, Samples, from_pcm16, resample
from app.speech.g711 import TELEPHONE_RATE
from app.voice.listener import LONGEST_MANUAL_BUFFER_S, Utterance
from app.web.realtime.exchange import Exchange
from app.web.realtime.fields import AudioFormat
from app.web.realtime.sound import decoder
from app.web.services import NO_VOICE, Services

_REFUSAL_EVERY_S = 5
_TOO_MANY_TALKING = "Maatu is busy with other people talking. Type for now, or try again soon."


class Hearing:
    def __init__(self, services: Services, exchange: Exchange, line: object) -> None:
        """`line` is what the switchboard knows the socket by."""
        self.coding = AudioFormat()
        self._decode = decoder(self.coding)
        self._services = services
        self._exchange = exchange
        self._line = line
        self._refused_at: float | None = None
        self._one_at_a_time = asyncio.Lock()

    def expect(self, coding: AudioFormat) -> None:
        if coding != self.coding:
            self.coding, self._decode = coding, decoder(coding)

    async def hear(self, audio: bytes) -> None:
        if self._services.speech_engines and self._services.switchboard.admits_audio(self._line):
            self._exchange.languages.prepare_to_hear()
            is_quick = self._seconds_in(audio) <= 1
            pcm = self._decode(audio) if is_quick else await asyncio.to_thread(self._decode, audio)
            return await self._exchange.listener.feed(pcm)
        # Audio comes thirty times a second, so the refusal is repeated only now and then.
        now = time.monotonic()
        if self._refused_at is not None and now - self._refused_at < _REFUSAL_EVERY_S:
            return None
        self._refused_at = now
        raise Busy(_TOO_MANY_TALKING) if self._services.speech_engines else NotFound(NO_VOICE)

    def recognise(self, recording: bytes) -> Utterance:
        """For audio that comes whole, in an item."""
        speech, decode, exchange = self._services.speech, decoder(self.coding), self._exchange
        if not self._services.switchboard.admits_audio(self._line):
            raise Busy(_TOO_MANY_TALKING)

        def samples() -> Samples:
            pcm = decode(recording)
            return resample(from_pcm16(pcm[: len(pcm) // 2 * 2]), SOCKET_RATE, HEARING_RATE)

        async def words() -> str:
            async with self._one_at_a_time:
                how, audio = await exchange.listening(), await asyncio.to_thread(samples)
                return await speech.transcribe_recording(audio, exchange.language, how.vocabulary)

        seconds = self._seconds_in(recording)
        return Utterance(asyncio.create_task(words()), seconds, time.monotonic())

    def _seconds_in(self, audio: bytes) -> float:
        is_pcm = self.coding.type == "audio/pcm"
        seconds = len(audio) / (2 * SOCKET_RATE if is_pcm else TELEPHONE_RATE)
        if seconds > LONGEST_MANUAL_BUFFER_S:
            raise TooLarge(f"An event holds {LONGEST_MANUAL_BUFFER_S} seconds of audio at most.")
        return seconds
