"""Turns words into every string of move symbols that they could stand for, by spelling or sound."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

import jellyfish
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from agents.chess_orchestrator.lexicon import (
    FAR,
    NEAR,
    PHRASES,
    SAME_SOUND,
    SKIPPED,
    SOUNDED,
    WORDS,
)

MOST_DOUBT = 6
MOST_WORDS = 24
_MOST_SPELLINGS = 300
_LEAST_LIKENESS = 70

_SIGNS = str.maketrans(
    dict(zip("♔♕♖♗♘♚♛♜♝♞\u00d7", "KQRBNKQRBNx", strict=True))
    | {"=": " equals ", "'": "", "\u2019": ""}
)
_CASTLING = re.compile(r"(?<![\w.])(?:[o0]|oh)(?:[- ]?(?:[o0]|oh)){1,2}(?!\w)", re.IGNORECASE)
_MOVE_NUMBER = re.compile(r"^(?!9\b)\d+\.+ ?(?=[a-hKQRBNO])")  # a 9 may be a "knight"
_WORD = re.compile(r"[^\W\d_]+|\b90\b|\d")
_NOTATION = re.compile(r"([kqrbnp]?)([a-h]?x?[a-h])", re.IGNORECASE)
# Be2 and Bea1 are a bishop's moves, though they begin with a word for the letter b.
_SPELLS_A_WORD = re.compile(r"\bb(e[a-h]?)(?=\d)", re.IGNORECASE)
_SOUNDS = {word: jellyfish.metaphone(word) for word in SOUNDED}

# Symbols, and the doubt that comes with them.
Spellings = dict[str, int]


def words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = _CASTLING.sub(_castling_in_words, text)
    text = re.sub(r"\be\.p\b", "ep", text)
    return _WORD.findall(_SPELLS_A_WORD.sub(r"bishop \1", text))


def _castling_in_words(signs: re.Match[str]) -> str:
    return "castle long" if len(re.findall("[o0]", signs[0].lower())) == 3 else "castle short"


def spellings(text: str) -> Spellings:
    text = _MOVE_NUMBER.sub("", text).rstrip(",. ")
    # A recogniser sometimes writes a phrase again and again, above all when it is unsure of it.
    clauses = [clause.strip() for clause in re.split(r"[,.] ", text)]
    distinct = [next(same) for _, same in groupby(clauses, str.lower)]
    repeats = len(clauses) - len(distinct)
    if repeats and distinct[1:] and distinct[-2].lower().startswith(distinct[-1].lower()):
        distinct.pop()
    words = words_of(" ".join(distinct))
    if len(words) > MOST_WORDS:
        return {}
    reached: list[Spellings] = [{"": SKIPPED if repeats else SAME_SOUND}, *({} for _ in words)]
    for index, word in enumerate(words):
        best = sorted(reached[index].items(), key=lambda one: one[1])[:_MOST_SPELLINGS]
        _extend(best, _read_word(word), reached[index + 1])
        if index + 1 < len(words):
            _extend(best, _read_pair(word.lower(), words[index + 1].lower()), reached[index + 2])
    return reached[-1]


def _extend(beginnings: list[tuple[str, int]], endings: Spellings, into: Spellings) -> None:
    for beginning, doubt in beginnings:
        for ending, more in endings.items():
            if doubt + more < into.get(beginning + ending, MOST_DOUBT + 1):
                into[beginning + ending] = doubt + more


def is_chess_word(word: str) -> bool:
    return any(symbols and doubt <= NEAR for symbols, doubt in _read_word(word).items())


@lru_cache(maxsize=2048)
def _read_word(written: str) -> Spellings:
    word = written.lower()
    found = WORDS.get(word) or _as_notation(written) or _by_sound(word) | _with_file_attached(word)
    return {"": SKIPPED} | found


def _read_pair(first: str, second: str) -> Spellings:
    if (first, second) in PHRASES:
        return {PHRASES[first, second]: SAME_SOUND}
    is_clear = first in WORDS and second in WORDS and min(len(first), len(second)) < 3
    if is_clear or first in SOUNDED or second in SOUNDED or not (first + second).isalpha():
        return {}
    return _by_sound(first + second)


def _as_notation(written: str) -> Spellings:
    """The letters of Nf3 or exd5. A leading b is a bishop or a file, as its case suggests."""
    letters = _NOTATION.fullmatch(written)
    if not letters:
        return {}
    piece, rest = letters[1].upper(), letters[2].lower()
    if piece != "B":
        return {piece + rest: SAME_SOUND}
    is_san_bishop, is_san_pawn = written == f"B{rest}", written.startswith("bx")
    return {f"B{rest}": NEAR * is_san_pawn, f"b{rest}": NEAR * is_san_bishop}


def _with_file_attached(word: str) -> Spellings:
    """Such as "pawnf"."""
    if word[-1] not in "abcdefgh" or len(word) < 4:
        return {}
    stems = WORDS.get(word[:-1], {})
    return {stem + word[-1]: doubt + NEAR for stem, doubt in stems.items() if stem}


@lru_cache(maxsize=2048)
def _by_sound(word: str) -> Spellings:
    found: Spellings = {}
    sound = jellyfish.metaphone(word)
    for known, known_sound in _SOUNDS.items():
        slips = Levenshtein.distance(sound, known_sound)
        if slips == 0:
            doubt = NEAR
        elif slips <= len(known_sound) // 3 or fuzz.ratio(word, known) >= _LEAST_LIKENESS:
            doubt = NEAR if len(known_sound) > 5 else FAR
        else:
            continue
        for symbols, more in WORDS[known].items():
            found[symbols] = min(doubt + more, found.get(symbols, MOST_DOUBT))
    return found
