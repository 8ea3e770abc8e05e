"""Drives the turn taker with one microphone's audio, and has the utterances recognised."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from app.errors import BadInput, TooLarge
from app.kit.profile import Listening
from app.language.languages import Language
from app.speech.activity import FRAME_MS
from app.speech.audio import Samples
from app.speech.engines import SpeechEngines
from app.voice.corrections import takes_back
from app.voice.guesses import Guess, Guesser, unwatched
from app.voice.microphone import Microphone
from app.voice.turn_taking import Floor, Phase, Signal, TurnTaker

LONGEST_MANUAL_BUFFER_S = 120
# The detector notices speech a little late, and soft first sounds matter.
_LEAD_IN_FRAMES = 14
# The first caption comes later than most commands end.
_FIRST_CAPTION_MS, _CAPTION_EVERY_MS, _LONGEST_CAPTIONED_MS = 1600, 1000, 20_000
_MASKED_WORD_MS = 320
# A client that stops sending in mid-utterance has finished, or muted its microphone.
_STALLED_S = 1.5


@dataclass(frozen=True)
class Utterance:
    transcript: asyncio.Task[str]
    seconds: float
    voice_ended_at: float
    """By `time.monotonic`, as is `recognised_at`."""
    recognised_at: float | None = None
    may_correct: bool = False
    """It began hard after the one before."""
    rivals: tuple[str, ...] = ()

    def corrects(self, text: str, language: Language) -> bool:
        return self.may_correct and takes_back(text, language)


class Audience(Protocol):
    @property
    def floor(self) -> Floor: ...

    @property
    def language(self) -> Language: ...

    async def listening(self) -> Listening: ...

    def caption(self, text: str) -> None: ...

    def signal(self, signal: Signal, at_ms: int) -> None: ...

    def speech_ended(self, at_ms: int, utterance: Utterance, was_cut: bool) -> None: ...


class Listener:
    def __init__(self, engines: Callable[[], SpeechEngines], audience: Audience) -> None:
        """The engines are asked for only when audio comes."""
        self.detects_turns = True
        self.microphone = Microphone(lambda: engines().activity)
        self.sure = asyncio.Event()
        """Set while the user has certainly finished."""
        self.sure.set()
        self._engines = engines
        self._audience = audience
        self._taker = TurnTaker()
        self._guesser = Guesser(engines, audience.listening, lambda: audience.language)
        self._frames: deque[Samples] = deque()
        self._preparing: asyncio.Task[None] | None = None
        self._captioning: Guess | None = None
        self._caption_due_ms = self._masked_ms = 0
        self._early: Guess | None = None
        self._ahead: Guess | None = None
        self._voiced_at = 0.0
        self._stall: asyncio.TimerHandle | None = None

    @property
    def hears_speech(self) -> bool:
        return self._taker.hears_speech

    async def feed(self, pcm: bytes) -> None:
        if self._stall:
            self._stall.cancel()
        taker, arrived_at = self._taker, time.monotonic()
        frames = await self.microphone.frames_in(pcm, self.detects_turns and not self.hears_speech)
        if (len(self._frames) + len(frames)) * FRAME_MS > LONGEST_MANUAL_BUFFER_S * 1000:
            raise TooLarge(f"The audio buffer holds {LONGEST_MANUAL_BUFFER_S} seconds at most.")
        for frame in frames:
            self._frames.append(frame.samples)
            taker.floor = self._audience.floor
            probability = frame.probability if self.detects_turns else 0
            self._listen_ahead(frame.has_faded, is_latest=frame is frames[-1])
            self._act(taker.hear(probability, FRAME_MS, frame.is_hum))
            if frame.is_masked and taker.phase is Phase.PAUSED:
                self._listen_again_if_due()
            if taker.last_voiced_ms == taker.now_ms:
                self._voiced_at = arrived_at
            if self.detects_turns and taker.phase is Phase.QUIET:
                self._keep_lead_in()
        self._stall = asyncio.get_running_loop().call_later(
            _STALLED_S, lambda: self._act(taker.hear_nothing_more())
        )
        self._caption_if_due()

    def commit(self) -> Utterance:
        """End the utterance now, for push-to-talk."""
        if not self._frames or (self.detects_turns and not self.hears_speech):
            raise BadInput("There is no audio to commit.")
        transcript = asyncio.create_task(self._guesser.hear_recording(np.concatenate(self._frames)))
        utterance = Utterance(transcript, len(self._frames) * FRAME_MS / 1000, time.monotonic())
        self.clear()
        return utterance

    def settle(self) -> None:
        if self._taker.phase is Phase.PROVISIONAL:
            self._taker.settle()
            self._keep_lead_in()

    def clear(self) -> None:
        for pending in (self._preparing, self._stall):
            if pending:
                pending.cancel()
        self._drop_guesses()
        self._frames.clear()
        self._act(self._taker.reset())

    def _act(self, signals: list[Signal]) -> None:
        taker = self._taker
        (self.sure.set if taker.is_sure else self.sure.clear)()
        for signal in signals:
            if signal in (Signal.ENDED, Signal.CUT):
                self._end(was_cut=signal is Signal.CUT)
                continue
            if signal is Signal.PAUSED:
                ahead, self._ahead = self._ahead, None
                self._drop_guesses()
                self._listen_to_pause(ahead or self._guess())
            elif signal in (Signal.RESUMED, Signal.DISMISSED):
                self._drop_guesses()
            elif signal in (Signal.STARTED, Signal.OVERLAPS):
                self._caption_due_ms = taker.started_ms + _FIRST_CAPTION_MS
                self._guesser.begin_anew()
                self._preparing = unwatched(self._prepare())
            elif signal is Signal.SETTLED:
                self._keep_lead_in()
            self._audience.signal(signal, taker.started_ms)

    def _end(self, was_cut: bool) -> None:
        taker = self._taker
        guess, self._early = self._early or self._guess(), None
        seconds = len(self._frames) * FRAME_MS / 1000
        utterance = Utterance(
            guess.words,
            seconds,
            self._voiced_at,
            guess.ready_at,
            taker.may_correct,
            guess.heard.rivals,
        )
        self._drop_guesses()
        if was_cut:
            self._frames.clear()
            self._guesser.begin_anew()
        self._audience.speech_ended(taker.last_voiced_ms, utterance, was_cut)

    def _keep_lead_in(self) -> None:
        while len(self._frames) > _LEAD_IN_FRAMES:
            self._frames.popleft()

    def _drop_guesses(self) -> None:
        for guess in filter(None, (self._early, self._captioning, self._ahead)):
            guess.words.cancel()
        self._early = self._captioning = self._ahead = None

    def _listen_to_pause(self, guess: Guess) -> None:
        self._early, self._masked_ms = guess, 0
        self._act_on(guess)

    def _listen_again_if_due(self) -> None:
        """In a crowd, what passed for a pause may hold a last soft word."""
        self._masked_ms += FRAME_MS
        if self._masked_ms >= _MASKED_WORD_MS:
            self._drop_guesses()
            self._listen_to_pause(self._guess())

    def _listen_ahead(self, has_faded: bool, is_latest: bool) -> None:
        """A command is heard as soon as the voice fades, in case that turns out to be a pause."""
        if self._ahead and not has_faded:
            self._ahead.words.cancel()
            self._ahead = None
        elif (
            has_faded
            and is_latest
            and not self._ahead
            and self._taker.phase is Phase.SPEAKING
            and self._taker.may_be_a_command
            and self._engines().has_time_to_spare
        ):
            self._ahead = self._guess()

    def _caption_if_due(self) -> None:
        taker = self._taker
        if (
            taker.phase is Phase.SPEAKING
            and self._caption_due_ms <= taker.now_ms <= taker.started_ms + _LONGEST_CAPTIONED_MS
            and (self._captioning is None or self._captioning.words.done())
            and not self._ahead
            and self._engines().has_time_to_spare
        ):
            self._captioning = self._guess(is_caption=True)
            self._act_on(self._captioning)

    async def _prepare(self) -> None:
        self._taker.expects_commands = (await self._audience.listening()).is_complete is not None

    def _guess(self, is_caption: bool = False) -> Guess:
        return self._guesser.guess(np.concatenate(self._frames), is_caption)

    def _act_on(self, guess: Guess) -> None:
        def act(words: asyncio.Task[str]) -> None:
            if words.cancelled() or guess not in (self._early, self._captioning):
                return
            if guess is self._early:
                self._act(self._taker.understand(guess.so_far))
            if guess.heard.text and self.hears_speech and not self._taker.is_overlap:
                self._caption_due_ms = self._taker.now_ms + _CAPTION_EVERY_MS
                self._audience.caption(guess.heard.text)

        guess.words.add_done_callback(act)
