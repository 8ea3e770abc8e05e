"""Turns words into every string of move symbols that they could stand for, by spelling or sound."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

import jellyfish
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from agents.chess_orchestrator.grammar.lexicon import (
    FAR,
    NEAR,
    SAME_SOUND,
    SKIPPED,
    Spellings,
    readings_in,
    words_in,
)
from agents.chess_orchestrator.words import WORDS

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
_WORD = re.compile(r"^90$|\d|[^\d.,:/-]+")
_NOTATION = re.compile(r"([kqrbnp]?)([a-h]?x?[a-h])", re.IGNORECASE)
# Be2 and Bea1 are a bishop's moves, though they begin with a word for the letter b.
_SPELLS_A_WORD = re.compile(r"\bb(e[a-h]?)(?=\d)", re.IGNORECASE)


def words_of(text: str, code: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = _CASTLING.sub(_castling_in_words, text)
    text = re.sub(r"\be\.p\b", "ep", text)
    tokens = WORDS.utterance(_SPELLS_A_WORD.sub(r"bishop \1", text), code).tokens
    written = (one.text if one.text.isascii() else one.key for one in tokens)  # Bc3 is not bc3
    return [word for one in written if one[0].isalnum() for word in _WORD.findall(one)]


def _castling_in_words(signs: re.Match[str]) -> str:
    return "castle long" if len(re.findall("[o0]", signs[0].lower())) == 3 else "castle short"


def spellings(text: str, code: str) -> Spellings:
    text = _MOVE_NUMBER.sub("", text).rstrip(",. ")
    # A recogniser sometimes writes a phrase again and again, above all when it is unsure of it.
    clauses = [clause.strip() for clause in re.split(r"[,.] ", text)]
    distinct = [next(same) for _, same in groupby(clauses, str.lower)]
    repeats = len(clauses) - len(distinct)
    if repeats and distinct[1:] and distinct[-2].lower().startswith(distinct[-1].lower()):
        distinct.pop()
    words = words_of(" ".join(distinct), code)
    if len(words) > MOST_WORDS:
        return {}
    reached: list[Spellings] = [{"": SKIPPED if repeats else SAME_SOUND}, *({} for _ in words)]
    for index, word in enumerate(words):
        best = sorted(reached[index].items(), key=lambda one: one[1])[:_MOST_SPELLINGS]
        _extend(best, _read_word(word, code), reached[index + 1])
        if index + 1 < len(words):
            _extend(
                best, _read_pair(word.lower(), words[index + 1].lower(), code), reached[index + 2]
            )
    return reached[-1]


def _extend(beginnings: list[tuple[str, int]], endings: Spellings, into: Spellings) -> None:
    for beginning, doubt in beginnings:
        for ending, more in endings.items():
            if doubt + more < into.get(beginning + ending, MOST_DOUBT + 1):
                into[beginning + ending] = doubt + more


def is_chess_word(word: str, code: str) -> bool:
    return any(symbols and doubt <= NEAR for symbols, doubt in _read_word(word, code).items())


@lru_cache(maxsize=2048)
def _read_word(written: str, code: str) -> Spellings:
    word = written.lower()
    found = readings_in(code).get(word) or _as_notation(written)
    found = found or _by_sound(word, code) | _with_file_attached(word, code)
    return {"": SKIPPED} | found


def _read_pair(first: str, second: str, code: str) -> Spellings:
    known, sounded = readings_in(code), words_in(code, "sounded")
    if pair := known.get(f"{first} {second}"):
        return pair
    is_clear = first in known and second in known and min(len(first), len(second)) < 3
    if is_clear or first in sounded or second in sounded or not (first + second).isalpha():
        return {}
    return _by_sound(first + second, code)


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


def _with_file_attached(word: str, code: str) -> Spellings:
    """Such as "pawnf"."""
    if word[-1] not in "abcdefgh" or len(word) < 4:
        return {}
    stems = readings_in(code).get(word[:-1], {})
    return {stem + word[-1]: doubt + NEAR for stem, doubt in stems.items() if stem}


@lru_cache(maxsize=2048)
def _by_sound(word: str, code: str) -> Spellings:
    found: Spellings = {}
    sound = jellyfish.metaphone(word)
    for known in words_in(code, "sounded"):
        known_sound = jellyfish.metaphone(known)
        slips = Levenshtein.distance(sound, known_sound)
        if slips == 0:
            doubt = NEAR
        elif slips <= len(known_sound) // 3 or fuzz.ratio(word, known) >= _LEAST_LIKENESS:
            doubt = NEAR if len(known_sound) > 5 else FAR
        else:
            continue
        for symbols, more in readings_in(code)[known].items():
            found[symbols] = min(doubt + more, found.get(symbols, MOST_DOUBT))
    return found
