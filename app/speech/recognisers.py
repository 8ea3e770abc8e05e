"""A Whisper for each language. Any but the one in `MAATU_WHISPER_MODEL` is fetched on first use."""

import logging
from pathlib import Path
from typing import TypeAlias

from app.errors import SpeechFailed
from app.language.languages import ENGLISH, Language
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.fetch import Fetch, Fetches
from app.speech.recogniser import Recogniser
from app.speech.stock import StockRecogniser

# The large one is several times slower, so only languages that the small one fails at get it.
_SMALL, _LARGE = "small", "large-v3-turbo"
_STAND_IN = "base"
_HEARD_BY_THE_SMALL = ("de", "hi", "ta")

Local: TypeAlias = Recogniser | StockRecogniser

logger = logging.getLogger(__name__)


def load_recogniser(folder: Path, settings: Settings, lanes: int) -> Local:
    """`lanes` utterances can be heard at once, on one copy of the weights."""
    from ctranslate2 import get_cuda_device_count

    if settings.device == "cuda" or (settings.device == "auto" and get_cuda_device_count()):
        try:
            return StockRecogniser(folder, "cuda", settings.threads, lanes)
        except (RuntimeError, ValueError) as error:
            logger.warning("Whisper cannot use the GPU, and runs on the CPU: %s", error)
    if graphs := ModelFiles(settings).whisper_graphs(folder):
        return Recogniser(folder, graphs, settings.threads)
    logger.warning("No faster form of %s could be stored in the models' folder.", folder)
    return StockRecogniser(folder, "cpu", settings.threads, lanes)


def whispers_for(language: Language, settings: Settings) -> tuple[str, ...]:
    """The best first."""
    if name := settings.whisper_models.get(language.code):
        return (name,)
    is_chosen = "whisper_model" in settings.model_fields_set
    if language == ENGLISH or (is_chosen and not settings.whisper_model.endswith(".en")):
        return (settings.whisper_model,)
    return (_SMALL,) if language.code in _HEARD_BY_THE_SMALL else (_LARGE, _SMALL)


class Recognisers:
    def __init__(self, settings: Settings, usual: Local, lanes: int) -> None:
        self._settings = settings
        self._usual = usual
        self._lanes = lanes
        self._others = Fetches(self._load)

    def prepare(self, language: Language) -> Fetch[Local] | None:
        """None if there is nothing to fetch."""
        names = whispers_for(language, self._settings)
        return None if names == (self._settings.whisper_model,) else self._others.of(*names)

    async def of(self, language: Language) -> Local:
        """The usual one stands in for any that is not there yet, or its multilingual twin."""
        fetch = self.prepare(language)
        if own := await fetch.shortly() if fetch else None:
            return own
        if language == ENGLISH or self._usual.is_multilingual:
            return self._usual
        if twin := await (fetch := self._others.of(_STAND_IN)).shortly():
            return twin
        is_coming = fetch.status.state == "fetching"
        cause = "is still being fetched" if is_coming else "could not be fetched"
        raise SpeechFailed(f"The recogniser for {language.name} {cause}. Please type for now.")

    def _load(self, name: str) -> Local:
        return load_recogniser(
            ModelFiles(self._settings).whisper(name), self._settings, self._lanes
        )
