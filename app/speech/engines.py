"""Hearing and speaking, by the local models or by endpoints, and never on the event loop."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import partial
from typing import ParamSpec, TypeVar

import numpy as np
from cachetools import LRUCache

from app.errors import StartupError
from app.language.languages import ENGLISH, Language, find_language
from app.language.text import is_latin
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.activity import ActivityModel, spoken_parts
from app.speech.audio import HEARING_RATE, SOCKET_BYTES_PER_MS, Samples
from app.speech.fetch import Fetch
from app.speech.recognisers import Local, Recognisers, load_recogniser
from app.speech.remote import AudioEndpoint
from app.speech.speakable import speakable
from app.speech.synthesiser import USUAL, Manner, Sound, Synthesiser
from app.speech.transcript import Speech, Transcript
from app.speech.voices import Voices, load_voice
from app.speech.workers import Workers

P = ParamSpec("P")
T = TypeVar("T")

# With two lanes, a caption or an abandoned guess never stands before the words that count.
_HEARING_LANES = 2
_REMEMBERED_AUDIO_BYTES = 12 * 1024 * 1024


class SpeechEngines:
    def __init__(self, settings: Settings) -> None:
        """Blocks until every model is loaded and has run once."""
        self._settings = settings
        self.activity = ActivityModel()
        lanes = min(_HEARING_LANES, settings.threads)
        self._hearing, self._speaking = Workers("hearing", lanes), Workers("speaking", 1)
        self._recognisers = _recognisers(settings, lanes)
        self._voices = _voices(settings)
        self._spoken: LRUCache[object, bytes] = LRUCache(_REMEMBERED_AUDIO_BYTES, len)

    @property
    def has_time_to_spare(self) -> bool:
        """An endpoint is paid for each request, so it gets only those that may be final."""
        return isinstance(self._recognisers, Recognisers) and self._hearing.are_idle

    def prepare_to_hear(self, language: Language) -> Fetch[Local] | None:
        recognisers = self._recognisers
        return recognisers.prepare(language) if isinstance(recognisers, Recognisers) else None

    def prepare_to_speak(self, language: Language) -> Fetch[Synthesiser] | None:
        return self._voices.prepare(language) if isinstance(self._voices, Voices) else None

    def has_voice(self, name: str) -> bool:
        return not isinstance(self._voices, Voices) or name in self._voices.named

    def prepare_voice(self, name: str) -> None:
        if isinstance(self._voices, Voices):
            self._voices.prepare_named(name)

    async def hear(self, speech: Speech) -> Transcript:
        """For audio that is known to be speech."""
        language = find_language(speech.language)
        if not is_latin(language.own_name):  # a hint would leave no room for the answer
            speech = replace(speech, hint="")
        if isinstance(self._recognisers, AudioEndpoint):
            heard = Transcript(await self._recognisers.transcribe(speech))
        else:
            recogniser = await self._recognisers.of(language)
            wanted = threading.Event()
            wanted.set()
            try:
                hear = partial(recogniser.transcribe, speech, wanted.is_set)
                heard = await self._hearing.run(hear)
            finally:
                wanted.clear()
        return heard if any(map(str.isalnum, heard.text)) else Transcript()

    async def transcribe(self, audio: Samples, language: Language = ENGLISH, hint: str = "") -> str:
        return (await self.hear(Speech(audio, language.code, hint))).text

    async def transcribe_recording(self, audio: Samples, language: Language, hint: str) -> str:
        """Empty when there is no speech: left to itself, Whisper finds words in any noise."""
        parts = await asyncio.to_thread(spoken_parts, self.activity, audio)
        return " ".join([await self.transcribe(part, language, hint) for part in parts]).strip()

    async def sounds(
        self, text: str, language: Language = ENGLISH, is_first: bool = True, manner: Manner = USUAL
    ) -> AsyncIterator[Sound]:
        """The first sentence of a reply goes ahead of later sentences of other replies."""
        if not (words := speakable(text, language, manner.has_screen)):
            return
        if isinstance(self._voices, Voices):
            manner = await self._voices.within_reach(manner, language)
        pcm = self._spoken.get((language, manner, words), b"")
        if not pcm and isinstance(self._voices, Voices):
            pieces = (await self._voices.of(language, manner.voice)).pieces(words, manner.speed)
            while sound := await self._speaking.run(lambda: next(pieces, None), is_first):
                pcm += sound.pcm
                yield sound
        else:
            if not pcm and isinstance(self._voices, AudioEndpoint):
                voice = self._settings.voices.get(language.code, self._settings.tts_voice)
                pcm = await self._voices.speak(words, manner.voice or voice, manner.speed)
            yield Sound(pcm, len(pcm) / SOCKET_BYTES_PER_MS)
        if len(pcm) <= _REMEMBERED_AUDIO_BYTES:
            self._spoken[language, manner, words] = pcm

    async def speak(self, text: str, language: Language = ENGLISH) -> bytes:
        return b"".join([sound.pcm async for sound in self.sounds(text, language)])

    async def close(self) -> None:
        for engine in (self._recognisers, self._voices):
            if isinstance(engine, AudioEndpoint):
                await engine.close()


def _recognisers(settings: Settings, lanes: int) -> Recognisers | AudioEndpoint:
    if base := settings.stt_api_base:
        return AudioEndpoint(base, settings.stt_api_key, settings.stt_model, settings.model_timeout)
    folder = ModelFiles(settings).whisper()
    whisper = _load("MAATU_WHISPER_MODEL", load_recogniser, folder, settings, lanes)
    whisper.transcribe(Speech(np.zeros(HEARING_RATE, np.float32)))
    return Recognisers(settings, whisper, lanes)


def _voices(settings: Settings) -> Voices | AudioEndpoint:
    if base := settings.tts_api_base:
        return AudioEndpoint(base, settings.tts_api_key, settings.tts_model, settings.model_timeout)
    file = ModelFiles(settings).voice(settings.voice)
    return Voices(settings, _load("MAATU_VOICE", load_voice, file, settings))


def _load(setting: str, engine: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        return engine(*args, **kwargs)
    except Exception as error:  # each library has exceptions of its own
        raise StartupError(f"{setting}: cannot load {args[0]}: {error}") from error
