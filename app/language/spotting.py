"""Tells when a message is plainly in another language, by its script and its small words."""

import unicodedata
from collections import Counter
from functools import cache

from app.language.gazetteer import gazetteer
from app.language.languages import ENGLISH, LANGUAGES, Language
from app.language.lexicon import SHARED, Lexicon, lexicon_for
from app.language.text import tokens_of
from app.language.utterance import Utterance

_LATIN = "LATIN"
_SMALL_WORDS = ("function", "filler", "question", "joiner", "negator", "reservation", "telltale")
_PARTS_OF_A_PLACE = ("kind_of_place", "numbered_place", "landmark", "region")
_PARTS_OF_A_TIME = ("relative_day", "either_day", "weekday", "part_of_day")
# These count only beside a word that leaves no doubt.
_ALSO_ENGLISH = frozenset("bin den die gut halt hat ho man mat par war".split())
_LONGEST_SAMPLE = 400
_FEWEST_WORDS = 3
# Where endings do the work of small words, two long words make a sentence.
_FEWEST_LETTERS_IN_TWO_WORDS = 14
# English is mixed into every other language, so it takes more of it to be plain.
_FEWEST_VOTES, _FEWEST_ENGLISH_VOTES = 2, 3


def plainly_in(text: str, current: Language) -> Language:
    """`current`, unless the text leaves no doubt. A name or a number never does. It may block."""
    text = text[:_LONGEST_SAMPLE]
    words = [token for token in tokens_of(text) if token.key[:1].isalpha()]
    keys = [word.key for word in words]
    foreign = [key for key in keys if _script_of(key) != _LATIN and key not in gazetteer().towns]
    if not foreign or 3 * len(foreign) < len(keys):
        # "Auf der Höhe" is a street, and "yahan kachra hai" a sentence.
        is_short = len(keys) < _FEWEST_WORDS + bool(words and words[-1].is_capitalised)
        return current if is_short else _winner(_votes(keys, _LATIN), current)
    script = Counter(map(_script_of, foreign)).most_common(1)[0][0]
    if not (votes := _votes(foreign, script)):
        return current
    if current in votes:
        return _winner(votes, current) if len(foreign) >= _FEWEST_WORDS else current
    [(best, _)] = votes.most_common(1)
    return best if _is_a_sentence(Utterance(text, lexicon_for(best.code)), foreign) else current


def _is_a_sentence(said: Utterance, foreign: list[str]) -> bool:
    places = said.covered(*_PARTS_OF_A_PLACE)
    if len(foreign) >= _FEWEST_WORDS:
        last = max(at for at, key in enumerate(said.keys) if key in foreign)
        return last not in places or bool(said.idle)
    is_long = len(foreign) == 2 and len("".join(foreign)) >= _FEWEST_LETTERS_IN_TWO_WORDS
    return is_long and len(said) - 1 not in places and not said.covered(*_PARTS_OF_A_TIME)


def _votes(keys: list[str], script: str) -> Counter[Language]:
    found = {one: words.intersection(keys) for one, words in _telling_words(script).items()}
    return Counter({one: len(own) if own - _ALSO_ENGLISH else 0 for one, own in found.items()})


def _winner(votes: Counter[Language], current: Language) -> Language:
    [(best, most)] = votes.most_common(1)
    rest = votes.total() - most
    if best == ENGLISH:
        return best if most >= _FEWEST_ENGLISH_VOTES and most > 2 * rest else current
    return best if most >= _FEWEST_VOTES and most > rest else current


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
