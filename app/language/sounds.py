"""Whether two words are the same one, inflected, mistyped or misheard."""

from collections.abc import Iterator
from functools import lru_cache

import jellyfish
from rapidfuzz.distance import OSA

from app.language.text import is_latin

_ENDINGS = ("s", "es", "n", "en", "e", "er", "em")
_SHORTEST_MISTYPED, _SHORTEST_MISHEARD = 5, 4
_LONGEST_SUFFIX = 8


def is_form_of(word: str, name: str) -> bool:
    """Such as a plural, or a noun with its case ending. Both are tokens' keys."""
    if word == name:
        return True
    if is_latin(name):
        is_plural = name.endswith("y") and word == f"{name[:-1]}ies"
        return is_plural or (
            len(name) > 2
            and word.removeprefix(name) in _ENDINGS
            and word[0] == name[0]
            and len(word) > len(name)
        )
    stem = name[:-1] if len(name) > 3 else name  # a suffix changes the last vowel
    return len(stem) > 2 and word.startswith(stem) and len(word) - len(stem) <= _LONGEST_SUFFIX


def sounds_like(heard: str, name: str) -> bool:
    """Both are written without spaces, since a recogniser splits words that it does not know."""
    if len(name) < _SHORTEST_MISHEARD or abs(len(heard) - len(name)) > 3:
        return False
    slips = OSA.distance(heard, name)
    if len(name) >= _SHORTEST_MISTYPED and heard[0] == name[0] and slips <= len(name) // 9 + 1:
        return True
    is_near = slips <= (len(name) - 1) // 2  # or "look" would be "leak"
    return is_near and name.isascii() and _sound(heard) == _sound(name) != ""


def slips_of(word: str) -> Iterator[str]:
    """What a hurried typist makes of it: two letters swapped, or one left out or doubled."""
    for at in range(1, len(word) if len(word) >= _SHORTEST_MISHEARD and word.isascii() else 0):
        yield word[:at] + word[at] + word[at:]
        if at + 1 < len(word):
            yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            if len(word) >= _SHORTEST_MISTYPED:
                yield word[:at] + word[at + 1 :]


@lru_cache(maxsize=8192)
def _sound(word: str) -> str:
    return jellyfish.metaphone(word)
