"""The examiner's `locales/`."""

from app import kit

WORDS = kit.Words(__file__)
MARKING = {str(name): entry for name, entry in WORDS.locales.read("en", "marking").items()}


def word_list(name: str) -> frozenset[str]:
    return frozenset(MARKING[name].split())
