"""The few words that bear on turn-taking, from `locales/`."""

from pathlib import Path

from app.language.languages import Language
from app.language.lexicon import Lexicon
from app.language.locales import Locales
from app.language.utterance import Utterance

_LOCALES = Locales(Path(__file__).with_name("locales"))


def _lexicon(code: str) -> Lexicon:
    lexicon = Lexicon(code)
    lexicon.add_file(_LOCALES.read(code, "words"))
    return lexicon


_LEXICONS = {code: _lexicon(code) for code in _LOCALES.languages("words")}


def marked(text: str, language: Language) -> Utterance:
    """A language that has no such words is read with English's."""
    return Utterance(text, _LEXICONS.get(language.code, _LEXICONS["en"]))
