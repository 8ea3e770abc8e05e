"""The loaded speech models, run off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

import numpy as np
from faster_whisper.vad import VadOptions, get_speech_timestamps

from app.errors import Busy, StartupError
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.activity import ActivityModel
from app.speech.audio import HEARING_RATE, SOCKET_RATE, Samples, from_pcm16, resample
from app.speech.languages import ENGLISH, Language
from app.speech.recogniser import Recogniser
from app.speech.speakable import speakable
from app.speech.synthesiser import Synthesiser

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WAITING_JOBS = 64
# A long recording is heard in parts, so that live conversations get their turn in between.
_LONGEST_PART_S = 24
_PART_FINDING = VadOptions(
    min_speech_duration_ms=60,
    min_silence_duration_ms=500,
    speech_pad_ms=300,
    max_speech_duration_s=_LONGEST_PART_S,
)


class _Worker:
    """Runs one job at a time, since each job already uses every core."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._waiting = 0

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._waiting >= _MOST_WAITING_JOBS:
            raise Busy("Too many people are talking at once. Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(job, *args, **kwargs))
        finally:
            self._waiting -= 1


class SpeechEngines:
    def __init__(self, settings: Settings) -> None:
        """Blocks until every model is loaded and has run once."""
        files = ModelFiles(settings)
        whisper, voice = files.whisper(), files.voice(settings.voice)
        self._recogniser = _load("MAATU_WHISPER_MODEL", Recogniser, whisper, settings.threads)
        self._synthesiser = _load("MAATU_VOICE", Synthesiser, voice, settings.threads)
        self.activity = ActivityModel()
        self._hearing, self._speaking = _Worker("hearing"), _Worker("speaking")
        greeting = from_pcm16(self._synthesiser.speak("Hello, I am ready to talk."))
        for part in _spoken_parts(resample(greeting, SOCKET_RATE, HEARING_RATE)):
            self._recogniser.transcribe(part)

    async def transcribe(self, audio: Samples, language: Language = ENGLISH, hint: str = "") -> str:
        """For audio that is known to be speech."""
        hint = hint if language == ENGLISH else ""
        text = await self._hearing.run(self._recogniser.transcribe, audio, language.code, hint)
        return text if any(map(str.isalnum, text)) else ""

    async def transcribe_recording(self, audio: Samples, language: Language, hint: str) -> str:
        """Empty when there is no speech: left to itself, Whisper finds words in any noise."""
        parts = await asyncio.to_thread(_spoken_parts, audio)
        return " ".join([await self.transcribe(part, language, hint) for part in parts]).strip()

    async def speak(self, sentence: str) -> bytes:
        words = speakable(sentence)
        return await self._speaking.run(self._synthesiser.speak, words) if words else b""


def _load(setting: str, engine: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        return engine(*args, **kwargs)
    except Exception as error:  # each library has exceptions of its own
        raise StartupError(f"{setting}: cannot load {args[0]}: {error}") from error


def _spoken_parts(audio: Samples) -> list[Samples]:
    parts: list[Samples] = []
    for span in get_speech_timestamps(audio, _PART_FINDING):
        speech = audio[span["start"] : span["end"]]
        if parts and len(parts[-1]) + len(speech) <= _LONGEST_PART_S * HEARING_RATE:
            speech = np.concatenate([parts.pop(), speech])
        parts.append(speech)
    return parts
