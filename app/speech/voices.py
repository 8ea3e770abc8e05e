"""Piper's voices, one for each language, fetched on first use."""

import asyncio
import logging
import time
from contextlib import suppress
from pathlib import Path

from app.errors import SpeechFailed
from app.language.languages import ENGLISH, Language
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.synthesiser import Synthesiser

_LONGEST_WAIT_S = 8
_RETRY_AFTER_S = 120

logger = logging.getLogger(__name__)


def load_voice(file: Path, settings: Settings) -> Synthesiser:
    if halves := ModelFiles(settings).voice_halves(file):
        with suppress(Exception):  # the whole voice may still work, and if not says why
            return Synthesiser(file, settings.threads, halves)
    return Synthesiser(file, settings.threads)


class Voices:
    def __init__(self, settings: Settings, english: Synthesiser) -> None:
        self._settings = settings
        self._english = english
        self._loading: dict[Language, tuple[float, asyncio.Task[Synthesiser | None]]] = {}

    def prepare(self, language: Language) -> asyncio.Task[Synthesiser | None]:
        began, task = self._loading.get(language, (0, None))
        has_failed = task and task.done() and not task.result()
        if task is None or (has_failed and time.monotonic() - began > _RETRY_AFTER_S):
            task = asyncio.create_task(asyncio.to_thread(self._load, language))
            self._loading[language] = time.monotonic(), task
        return task

    async def of(self, language: Language) -> Synthesiser:
        if language == ENGLISH:
            return self._english
        task = self.prepare(language)
        await asyncio.wait([task], timeout=_LONGEST_WAIT_S)
        if not task.done():
            raise SpeechFailed(f"The {language.name} voice is still being fetched.")
        if voice := task.result():
            return voice
        raise SpeechFailed(f"The {language.name} voice could not be fetched.")

    def _load(self, language: Language) -> Synthesiser | None:
        if language == ENGLISH:
            return self._english
        name = self._settings.voices.get(language.code, language.voice)
        try:
            files = ModelFiles(self._settings)
            return load_voice(files.voice(name, "MAATU_VOICES"), self._settings)
        except Exception as error:  # each library has exceptions of its own
            logger.warning("There is no %s voice: %s", language.name, error)
            return None
