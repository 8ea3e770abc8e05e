"""Compares a whole utterance by sound with the ways to say each legal move.

This finds the moves whose words were cut in the wrong places: "detect c5" for "d takes c5".
The respelling is of English, so only English is matched in this way.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

import chess
from rapidfuzz.distance import Indel

from agents.chess_orchestrator.game import victim_of
from agents.chess_orchestrator.grammar.lexicon import words_in
from agents.chess_orchestrator.grammar.spelling import words_of

# Likeness runs from 0 to 1; a slip is one sound too many or too few.
LIKE_ENOUGH_TO_OFFER = 0.72
LIKE_ENOUGH_TO_PLAY = 0.78
MOST_SLIPS_TO_PLAY = 6
LEAST_LEAD_IN_SLIPS = 2
FEWEST_SOUNDS_TO_PLAY = 7

_RESPELLINGS = [
    (re.compile(spelled), sound)
    for spelled, sound in (
        (r"^kn", "n"),
        (r"igh|i(?=[^aeiou]e$)", "ai"),
        (r"a(?=[^aeiou]e$)|[ae]y", "ei"),
        (r"(?<=\w[^aeiou])e$", ""),
        (r"t?ch|sh", "C"),
        (r"th", "T"),
        (r"ph|v", "f"),
        (r"qu", "kw"),
        (r"c(?=[ei])|z", "s"),
        (r"ck?", "k"),
        (r"x", "ks"),
        (r"e[ea]|ie|y", "i"),
        (r"o[ou]|aw|or(?=[^aeiou])", "o"),
        (r"(.)\1", r"\1"),
    )
]
_SQUARE = re.compile(r"(?<![a-z])[a-h][1-8]")


def nearest_by_sound(text: str, board: chess.Board) -> tuple[tuple[chess.Move, ...], bool]:
    """The nearest moves, and whether there is just one that is near enough to play."""
    heard = "".join(_sound(word.lower()) for word in words_of(text, "en"))
    slips: dict[chess.Move, int] = {}
    likeness = 0.0
    for move in board.legal_moves:
        ways = ["".join(map(_sound, way.split())) for way in _ways_to_say(board, move)]
        slips[move] = min(Indel.distance(heard, way) for way in ways)
        likeness = max(likeness, *(Indel.normalized_similarity(heard, way) for way in ways))
    if likeness < LIKE_ENOUGH_TO_OFFER:
        return (), False
    fewest = min(slips.values())
    nearest = tuple(move for move in slips if slips[move] < fewest + LEAST_LEAD_IN_SLIPS)
    # A square that came through clearly is never changed to make a move fit.
    keeps_squares = all(square in nearest[0].uci() for square in _SQUARE.findall(text.lower()))
    is_close = likeness >= LIKE_ENOUGH_TO_PLAY and fewest <= MOST_SLIPS_TO_PLAY
    is_telling = len(nearest) == 1 and len(heard) >= FEWEST_SOUNDS_TO_PLAY
    return nearest, is_telling and is_close and keeps_squares


def _ways_to_say(board: chess.Board, move: chess.Move) -> Iterator[str]:
    if board.is_castling(move):
        side, length = ("king", "short") if board.is_kingside_castling(move) else ("queen", "long")
        yield from (
            f"kasel {side} side",
            f"{side} side kasel",
            f"kasel {length}",
            f"{length} kasel",
        )
        return
    piece = chess.piece_name(board.piece_type_at(move.from_square) or chess.PAWN)
    squares = (move.from_square, move.to_square)
    origin, target = (" ".join(chess.square_name(square)) for square in squares)
    victim = victim_of(board, move)
    verbs = ("takes", f"takes {chess.piece_name(victim)} on", "captures on") if victim else ()
    movers = (piece, f"{piece} {origin[0]}", f"{piece} {origin}", origin)
    ways = [f"{mover} {verb} {target}" for mover in movers for verb in ("to", *verbs)]
    ways += [
        f"{piece} {target}",
        f"{origin} {target}",
        f"move the {piece} from {origin} to {target}",
    ]
    radio = list(words_in("en", "radio"))
    ways.append(" ".join(f"{radio[square % 8]} {square // 8 + 1}" for square in squares))
    if piece == "pawn" and victim:
        ways.append(f"{origin[0]} takes {target}")
    ending = f"promote to {chess.piece_name(move.promotion)}" if move.promotion else ""
    yield from (f"{way} {ending}" for way in ways)


@lru_cache(maxsize=2048)
def _sound(word: str) -> str:
    """A rough respelling that keeps the vowels, which are all that tells most files apart."""
    if sound := words_in("en", "sound").get(word):
        return sound
    for spelled, sound in _RESPELLINGS:
        word = spelled.sub(sound, word)
    return word
