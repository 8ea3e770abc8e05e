"""Ways to say a move, all model-made. They share no code with the agent that must understand them.

Nothing was tuned on `SET_ASIDE`. Whoever tunes on one moves it to `TUNED`, and writes another.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

import chess

_NATO = "alpha bravo charlie delta echo foxtrot golf hotel".split()
_NUMBERS = "one two three four five six seven eight".split()


@dataclass(frozen=True)
class Parts:
    piece: str
    origin: str
    target: str
    victim: str
    """Empty when nothing is taken."""
    which: str
    """As much of the origin as SAN needs."""
    promotion: str
    is_check: bool


def _short(move: Parts) -> str:
    piece = "" if move.piece == "pawn" and move.victim else move.piece
    return f"{piece} {move.which} {'takes' if move.victim else ''} {move.target}"


def _plain(move: Parts) -> str:
    return f"{move.piece} {move.which} {'takes' if move.victim else 'to'} {move.target}"


def _squares(move: Parts) -> str:
    return f"{move.origin} to {move.target}"


def _radio(move: Parts) -> str:
    squares = map(chess.parse_square, (move.origin, move.target))
    return " ".join(f"{_NATO[square % 8]} {_NUMBERS[square // 8]}" for square in squares)


def _order(move: Parts) -> str:
    return f"move the {move.piece} from {move.origin} to {move.target}"


def _polite(move: Parts) -> str:
    origin = f"on {move.origin}" if move.which else ""
    if move.victim:
        return f"take the {move.victim} on {move.target} with my {move.piece} {origin}"
    return f"I'll play my {move.piece} {origin} to {move.target}"


def _commentary(move: Parts) -> str:
    origin = f"from {move.origin}" if move.which else ""
    verb = "captures on" if move.victim else "goes to"
    return f"{move.piece} {origin} {verb} {move.target}{', check' if move.is_check else ''}"


def _named(move: Parts) -> str:
    verb = f"takes {move.victim} on" if move.victim else "to"
    return f"{move.piece} {move.origin} {verb} {move.target}"


def _suggested(move: Parts) -> str:
    origin = f"from {move.origin}" if move.which else ""
    verb = "takes on" if move.victim else "to"
    return f"let's go {move.piece} {origin} {verb} {move.target}"


def _located(move: Parts) -> str:
    verb = f"captures the {move.victim} on" if move.victim else "moves to"
    return f"the {move.piece} on {move.origin} {verb} {move.target}"


def _asked(move: Parts) -> str:
    origin = f"from {move.origin}" if move.which else ""
    if move.victim:
        return f"capture on {move.target} with the {move.piece} {origin}"
    return f"put my {move.piece} {origin} on {move.target}"


def _owned(move: Parts) -> str:
    origin = f"on {move.origin}" if move.which else ""
    verb = f"takes your {move.victim} on" if move.victim else "goes to"
    return f"my {move.piece} {origin} {verb} {move.target}"


def _spanned(move: Parts) -> str:
    return f"{move.piece} from {move.origin} {'takes' if move.victim else 'to'} {move.target}"


def _wished(move: Parts) -> str:
    origin = f"on {move.origin}" if move.which else ""
    verb = "takes" if move.victim else "to"
    return f"I'd like to play {move.piece} {origin} {verb} {move.target}"


@dataclass(frozen=True)
class Phrasing:
    words: Callable[[Parts], str]
    castling: tuple[str, str]
    """On the king's side, and on the queen's."""
    promoting: str

    def say(self, board: chess.Board, move: chess.Move) -> str:
        if board.is_castling(move):
            return f"{self.castling[board.is_queenside_castling(move)].capitalize()}."
        parts = _parts(board, move)
        ending = f" {self.promoting} {parts.promotion}" if parts.promotion else ""
        # Piper reads a lone "a" as the article, but as the letter before a hyphen.
        words = " ".join(self.words(parts).split())
        words = re.sub(r"\ba ", "a-", words) + " ".join(["", *ending.split()])
        return f"{words[0].upper()}{words[1:]}."


TUNED = (
    Phrasing(_short, ("castle short", "castle long"), ""),
    Phrasing(_plain, ("castle kingside", "castle queenside"), "promote to"),
    Phrasing(_squares, ("short castle", "long castle"), "equals"),
    Phrasing(_radio, ("kingside castle", "queenside castle"), ""),
    Phrasing(_order, ("castle on the king side", "castle on the queen side"), "and make it a"),
    Phrasing(_polite, ("I'll castle kingside", "I'll castle queenside"), "and promote to a"),
    Phrasing(_commentary, ("castles short", "castles long"), "promoting to a"),
    Phrasing(_named, ("king side castling", "queen side castling"), "becomes a"),
    Phrasing(_suggested, ("let's castle short", "let's castle long"), "and get a"),
    Phrasing(_located, ("king castles kingside", "king castles queenside"), "and promotes to a"),
    Phrasing(_asked, ("please castle kingside", "please castle queenside"), "promoting to"),
)
SET_ASIDE = (
    Phrasing(_owned, ("I castle kingside", "I castle queenside"), "and becomes a"),
    Phrasing(_spanned, ("okay, castle short", "okay, castle long"), "promoting to a"),
    Phrasing(_wished, ("I'd like to castle short", "I'd like to castle long"), "and promote to"),
)


def _parts(board: chess.Board, move: chess.Move) -> Parts:
    san = chess.SAN_REGEX.match(board.san(move))
    assert san is not None
    victim = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)
    return Parts(
        piece=chess.piece_name(board.piece_type_at(move.from_square) or chess.PAWN),
        origin=chess.square_name(move.from_square),
        target=chess.square_name(move.to_square),
        victim=chess.piece_name(victim) if victim else "",
        which=(san[2] or "") + (san[3] or ""),
        promotion=chess.piece_name(move.promotion) if move.promotion else "",
        is_check=board.gives_check(move),
    )
