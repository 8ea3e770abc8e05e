"""The words of a move in one language, and what a recogniser writes in their place.

Each word stands for symbols, which `forms.py` reads:

    KQRBNP pieces    a-h files    1-8 ranks    k q  the king's or queen's side
    >  to            <  from      @  on        x  takes       w  with
    O  castle        =  promote   *  en passant
    ^  forward       |  squares   !  in front of
"""

from collections import defaultdict
from functools import cache
from typing import TypeAlias

from agents.chess_orchestrator.words import WORDS

# How much doubt a reading of a word brings with it.
SAME_SOUND, NEAR, FAR, SKIPPED = 0, 1, 2, 3

# Symbols, and the doubt that comes with them.
Spellings: TypeAlias = dict[str, int]


@cache
def readings_in(code: str) -> dict[str, Spellings]:
    """Of each word or pair of words. The page's buttons speak English, so its words count too."""
    readings: dict[str, Spellings] = defaultdict(dict)
    sources = ((code, "says", SAME_SOUND), (code, "near", NEAR), ("en", "says", SAME_SOUND))
    for language, kind, doubt in sources:
        for name, phrases in WORDS.utterance("", language).lexicon.classes.items():
            label, _, symbols = name.partition(" ")
            for keys in phrases if label == kind else ():
                readings[" ".join(keys)].setdefault(symbols.removeprefix("nothing"), doubt)
    return dict(readings)


@cache
def words_in(code: str, name: str) -> dict[str, str]:
    """One class's words, with what each stands for."""
    phrases = WORDS.utterance("", code).lexicon.classes.get(name, {})
    return {" ".join(keys): value for keys, value in phrases.items()}
