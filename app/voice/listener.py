"""Drives the turn taker with one microphone's audio, and has the utterances recognised."""

import asyncio
from collections import deque
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from app.errors import BadInput, TooLarge
from app.kit.profile import Listening
from app.speech.activity import FRAME_MS, ActivityStream
from app.speech.audio import MicrophoneStream, Samples
from app.speech.engines import SpeechEngines
from app.speech.languages import ENGLISH
from app.voice.patience import ending_pause_ms
from app.voice.turn_taking import Phase, Signal, TurnTaker

LONGEST_MANUAL_BUFFER_S = 120
# The detector notices speech a little late, and soft first sounds matter.
_LEAD_IN_FRAMES = 12
_CAPTION_EVERY_MS = 2000
_LONGEST_CAPTIONED_MS = 20_000
# A client that stops sending in mid-utterance has finished, or muted its microphone.
_STALLED_S = 1.5


@dataclass(frozen=True)
class Utterance:
    transcript: asyncio.Task[str]
    seconds: float


class Audience(Protocol):
    async def listening(self) -> Listening: ...

    def speech_started(self, at_ms: int) -> None: ...

    def caption(self, text: str) -> None: ...

    def speech_ended(self, at_ms: int, utterance: Utterance, was_cut: bool) -> None: ...


class Listener:
    def __init__(self, engines: SpeechEngines, audience: Audience) -> None:
        self.language = ENGLISH
        self.detects_turns = True
        self._engines = engines
        self._audience = audience
        self._microphone = MicrophoneStream()
        self._activity = ActivityStream(engines.activity)
        self._taker = TurnTaker()
        self._frames: deque[Samples] = deque()
        self._captioning: asyncio.Task[str] | None = None
        self._captioned_ms = 0
        self._early: asyncio.Task[str] | None = None
        self._stall: asyncio.TimerHandle | None = None

    @property
    def hears_speech(self) -> bool:
        return self._taker.phase is not Phase.QUIET

    async def feed(self, pcm: bytes) -> None:
        if self._stall:
            self._stall.cancel()
        frames = await asyncio.to_thread(lambda: self._activity.feed(self._microphone.feed(pcm)))
        if (len(self._frames) + len(frames)) * FRAME_MS > LONGEST_MANUAL_BUFFER_S * 1000:
            raise TooLarge(f"The audio buffer holds {LONGEST_MANUAL_BUFFER_S} seconds at most.")
        for samples, probability in frames:
            self._frames.append(samples)
            self._act(self._taker.hear(probability if self.detects_turns else 0, FRAME_MS))
            while (
                self.detects_turns and not self.hears_speech and len(self._frames) > _LEAD_IN_FRAMES
            ):
                self._frames.popleft()
        if self.hears_speech:
            self._stall = asyncio.get_running_loop().call_later(_STALLED_S, self._act, Signal.ENDED)
            self._caption_if_due()

    def commit(self) -> Utterance:
        """End the utterance now, for push-to-talk."""
        if not self._frames or (self.detects_turns and not self.hears_speech):
            raise BadInput("There is no audio to commit.")
        transcript = asyncio.create_task(self._recognise_recording(np.concatenate(self._frames)))
        return self._finish(transcript)

    def clear(self) -> None:
        for pending in (self._early, self._captioning, self._stall):
            if pending:
                pending.cancel()
        self._early = self._captioning = self._stall = None
        self._frames.clear()
        self._taker.reset()

    def _act(self, signal: Signal | None) -> None:
        match signal:
            case Signal.STARTED:
                self._captioned_ms = self._taker.now_ms
                self._audience.speech_started(self._taker.started_ms)
            case Signal.PAUSED:
                if self._captioning:
                    self._captioning.cancel()
                self._early = self._recognise()
            case Signal.RESUMED if self._early:
                self._early.cancel()
                self._early = None
            case Signal.ENDED | Signal.CUT:
                transcript, self._early = self._early or self._recognise(), None
                self._audience.speech_ended(
                    self._taker.last_voiced_ms, self._finish(transcript), signal is Signal.CUT
                )

    def _finish(self, transcript: asyncio.Task[str]) -> Utterance:
        seconds = len(self._frames) * FRAME_MS / 1000
        self.clear()
        return Utterance(transcript, seconds)

    def _caption_if_due(self) -> None:
        taker = self._taker
        if (
            taker.phase is Phase.SPEAKING
            and taker.now_ms - self._captioned_ms >= _CAPTION_EVERY_MS
            and taker.now_ms - taker.started_ms <= _LONGEST_CAPTIONED_MS
            and (self._captioning is None or self._captioning.done())
        ):
            self._captioning = self._recognise()

    def _recognise(self) -> asyncio.Task[str]:
        self._captioned_ms = self._taker.now_ms
        task = asyncio.create_task(self._recognise_so_far(np.concatenate(self._frames)))
        # A failure matters only if this becomes the final transcript, and is reported then.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return task

    async def _recognise_so_far(self, audio: Samples) -> str:
        listening = await self._audience.listening()
        text = await self._engines.transcribe(audio, self.language, listening.vocabulary)
        this = asyncio.current_task()
        if text and this in (self._early, self._captioning):
            self._audience.caption(text)
        if this is self._early:
            self._act(self._taker.end_after(ending_pause_ms(text, listening)))
        return text

    async def _recognise_recording(self, audio: Samples) -> str:
        listening = await self._audience.listening()
        return await self._engines.transcribe_recording(audio, self.language, listening.vocabulary)
