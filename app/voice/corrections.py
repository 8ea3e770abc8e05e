"""Whether words that come hard after a command take it back: "No, south"."""

from app.language.languages import Language
from app.voice.words import marked

_OPENING_LENGTH = 80


def takes_back(text: str, language: Language) -> bool:
    said = marked(text[:_OPENING_LENGTH], language)
    first = next((at for at in range(len(said)) if at not in said.covered("surprise")), 0)
    return first in said.covered("taking_back")


def only_takes_back(text: str, language: Language) -> bool:
    """What was meant instead is yet to come."""
    said = marked(text[:_OPENING_LENGTH], language)
    return takes_back(text, language) and len(said.covered("taking_back", "surprise")) == len(said)
