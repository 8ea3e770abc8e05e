"""A Whisper for each language. Any but the one in `MAATU_WHISPER_MODEL` is fetched on first use."""

from app.language.languages import ENGLISH, Language
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.fetch import Fetch, Fetches
from app.speech.recogniser import Recogniser

# The large one is several times slower, so only languages that the small one fails at get it.
_SMALL, _LARGE = "small", "large-v3-turbo"
_HEARD_BY_THE_SMALL = ("de", "hi", "ta")


def whispers_for(language: Language, settings: Settings) -> tuple[str, ...]:
    """The best first."""
    if name := settings.whisper_models.get(language.code):
        return (name,)
    if language == ENGLISH or "whisper_model" in settings.model_fields_set:
        return (settings.whisper_model,)
    return (_SMALL,) if language.code in _HEARD_BY_THE_SMALL else (_LARGE, _SMALL)


class Recognisers:
    def __init__(self, settings: Settings, usual: Recogniser, lanes: int) -> None:
        self._settings = settings
        self._usual = usual
        self._lanes = lanes
        self._others = Fetches(self._load)

    def prepare(self, language: Language) -> Fetch[Recogniser] | None:
        """None if there is nothing to fetch."""
        names = whispers_for(language, self._settings)
        return None if names == (self._settings.whisper_model,) else self._others.of(*names)

    async def of(self, language: Language) -> Recogniser:
        """The usual one stands in for any that is not there yet."""
        fetch = self.prepare(language)
        return (await fetch.shortly() if fetch else None) or self._usual

    def _load(self, name: str) -> Recogniser:
        settings = self._settings
        folder = ModelFiles(settings).whisper(name)
        return Recogniser(folder, settings.threads, self._lanes, settings.device)
