"""Tells when a message is plainly in another language, by its script and its small words."""

import unicodedata
from collections import Counter
from functools import cache

from app.language.gazetteer import gazetteer
from app.language.languages import ENGLISH, LANGUAGES, Language
from app.language.lexicon import SHARED, Lexicon
from app.language.text import keys_of

_LATIN = "LATIN"
_SMALL_WORDS = ("function", "filler", "question", "joiner", "negator", "reservation", "telltale")
_LONGEST_SAMPLE = 400
# English is mixed into every other language, so it takes more of it to be plain.
_FEWEST_WORDS, _FEWEST_ENGLISH_WORDS = 2, 3


def plainly_in(text: str, current: Language) -> Language:
    """`current`, unless the text leaves no doubt. A name or a number never does. It may block."""
    keys = [key for key in keys_of(text[:_LONGEST_SAMPLE]) if key[0].isalpha()]
    foreign = [key for key in keys if _script_of(key) != _LATIN and key not in gazetteer().towns]
    is_foreign = bool(foreign) and 3 * len(foreign) >= len(keys)
    script = Counter(map(_script_of, foreign)).most_common(1)[0][0] if is_foreign else _LATIN
    own_words = _telling_words(script)
    votes = Counter({one: sum(key in words for key in keys) for one, words in own_words.items()})
    if not votes:
        return current
    best, most = votes.most_common(1)[0]
    if is_foreign and current not in votes:
        return best
    enough = _FEWEST_ENGLISH_WORDS if best == ENGLISH else _FEWEST_WORDS
    rest = votes.total() - most
    return best if most >= enough and most > rest * (2 if best == ENGLISH else 1) else current


def _script_of(word: str) -> str:
    return unicodedata.name(word[0], _LATIN).partition(" ")[0]


@cache
def _telling_words(script: str) -> dict[Language, frozenset[str]]:
    """For each language that is written so, the small words that no other has."""
    words = {}
    for language in LANGUAGES:
        lexicon = Lexicon(language.code)
        lexicon.add_file(SHARED.read(language.code, "words"))
        phrases = (phrase for name in _SMALL_WORDS for phrase in lexicon.classes[name])
        written = {key for phrase in phrases for key in phrase if _script_of(key) == script}
        if written or _script_of(language.own_name) == script:
            words[language] = written
    counts = Counter(key for written in words.values() for key in written)
    return {
        language: frozenset(key for key in written if counts[key] == 1)
        for language, written in words.items()
    }
