"""Piper's voices, one for each language, fetched on first use."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from app.errors import SpeechFailed
from app.language.languages import ENGLISH, Language
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.fetch import Fetch, Fetches
from app.speech.synthesiser import Manner, Synthesiser

# OpenAI's names. The deeper voices are one of Piper's, and the others are the usual voice.
_NAMED = {
    **dict.fromkeys("alloy coral fable marin nova sage shimmer".split(), ""),
    **dict.fromkeys("ash ballad cedar echo onyx verse".split(), "en_US-john-medium"),
}


def load_voice(file: Path, settings: Settings) -> Synthesiser:
    if halves := ModelFiles(settings).voice_halves(file):
        with suppress(Exception):  # the whole voice may still work, and if not says why
            return Synthesiser(file, settings.threads, halves)
    return Synthesiser(file, settings.threads)


class Voices:
    def __init__(self, settings: Settings, english: Synthesiser) -> None:
        self._settings = settings
        self._english = english
        self._others = Fetches(self._load)
        self.named = _NAMED | settings.named_voices

    def prepare(self, language: Language) -> Fetch[Synthesiser] | None:
        """None if there is nothing to fetch."""
        name = self._settings.voices.get(language.code, language.voice)
        return None if language == ENGLISH else self._others.of(name)

    def prepare_named(self, name: str) -> Fetch[Synthesiser] | None:
        own = self.named.get(name)
        return self._others.of(own) if own and own != self._settings.voice else None

    async def within_reach(self, manner: Manner, language: Language) -> Manner:
        """The language's own voice stands in for a named one that is not there."""
        fetch = self.prepare_named(manner.voice) if language == ENGLISH else None
        return manner if fetch and await fetch.shortly() else replace(manner, voice="")

    async def of(self, language: Language, name: str = "") -> Synthesiser:
        if not (fetch := self.prepare_named(name) or self.prepare(language)):
            return self._english
        if voice := await fetch.shortly():
            return voice
        if fetch.status.state == "unavailable":
            raise SpeechFailed(f"The {language.name} voice could not be fetched.")
        raise SpeechFailed(f"The {language.name} voice is still being fetched.")

    def _load(self, name: str) -> Synthesiser:
        return load_voice(ModelFiles(self._settings).voice(name, "MAATU_VOICES"), self._settings)
