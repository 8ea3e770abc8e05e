"""Moves, results and questions in words, for a player who cannot see the board."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import chess

from agents.chess_orchestrator.clock import Control
from agents.chess_orchestrator.game import MOST_MOVES, Ending, Game, Question, side_of, victim_of
from agents.chess_orchestrator.notation import Unreadable
from agents.chess_orchestrator.words import WORDS

MOST_SPOKEN_CHOICES = 4
_DRAWN = {"recorded": "drawn", "time": "time_drawn"}
_SQUARE = re.compile(r"\b([a-h])([1-8])\b")


@dataclass(frozen=True)
class Speech:
    """The replies of one language."""

    code: str = "en"

    def __call__(self, key: str, /, **values: object) -> str:
        return WORDS.replies.reply(self.code, key, **values)

    def sentence(self, words: str) -> str:
        return self("sentence", words=words[0].upper() + words[1:])

    def colour(self, side: chess.Color) -> str:
        return self(f"side.{side_of(side)}")

    def piece(self, kind: chess.PieceType | None, count: int = 1) -> str:
        return self(f"piece.{chess.piece_name(kind) if kind else 'any'}", count=count)

    def piece_on(self, board: chess.Board, square: chess.Square) -> str:
        piece = self.piece(board.piece_type_at(square))
        return self("piece_on", piece=piece, square=chess.square_name(square))

    def with_files_named(self, words: str) -> str:
        return _SQUARE.sub(lambda square: f"{self(f'file.{square[1]}')} {square[2]}", words)

    def duration(self, seconds: float) -> str:
        minutes, rest = divmod(int(seconds), 60)
        counts = {"minutes": minutes, "seconds": rest}
        parts = [self(f"clock.{unit}", count=count) for unit, count in counts.items() if count]
        return " ".join(parts) or self("clock.seconds", count=0)


def move(say: Speech, board: chess.Board, played: chess.Move) -> str:
    """Such as "rook from a1 takes knight on d1, check". `board` is the position before it."""
    parts = [_bare_move(say, board, played)]
    if played.promotion:
        parts.append(say("move.promotes", piece=say.piece(played.promotion)))
    if board.is_en_passant(played):
        parts.append(say("move.en_passant"))
    if threat := {"+": "move.check", "#": "move.checkmate"}.get(board.san(played)[-1]):
        parts.append(say(threat))
    return ", ".join(parts)


def _bare_move(say: Speech, board: chess.Board, played: chess.Move) -> str:
    if board.is_castling(played):
        return say("move.castles", wing=_wing(say, board, played))
    kind = board.piece_type_at(played.from_square) or chess.PAWN
    others = board.pieces_mask(kind, board.turn) & ~chess.BB_SQUARES[played.from_square]
    piece, square = say.piece(kind), chess.square_name(played.to_square)
    if any(board.generate_legal_moves(others, chess.BB_SQUARES[played.to_square])):
        piece = f"{piece} {say('move.from', square=chess.square_name(played.from_square))}"
    victim = victim_of(board, played)
    return say(
        "move.takes" if victim else "move.goes",
        piece=piece,
        victim=say.piece(victim),
        square=square,
    )


def _wing(say: Speech, board: chess.Board, castling: chess.Move) -> str:
    return say("wing.king" if board.is_kingside_castling(castling) else "wing.queen")


def played_by(say: Speech, board: chess.Board, played: chess.Move, tense: str = "plays") -> str:
    words, side = move(say, board, played), say.colour(board.turn)
    if board.is_castling(played):
        wing = _wing(say, board, played) + words.removeprefix(_bare_move(say, board, played))
        return say(f"{tense}.castling", side=side, wing=wing)
    return say(f"{tense}.move", side=side, move=words)


def ending(say: Speech, end: Ending) -> str:
    reason = end.reason if end.winner else _DRAWN.get(end.reason, end.reason)
    winner, loser = say.colour(end.winner == "white"), say.colour(end.winner != "white")
    return say(f"ending.{reason}", winner=winner, loser=loser, most=MOST_MOVES)


def game_over(say: Speech, end: Ending) -> str:
    key = "game_stopped" if end.reason in ("recorded", "resignation", "time") else "game_over"
    return say(key, ending=ending(say, end))


def standing(say: Speech, game: Game) -> str:
    """Whose turn it is, or how the game ended."""
    if end := game.ending():
        return ending(say, end)
    key = "to_move_in_check" if game.board().is_check() else "to_move"
    words = say(key, side=say.colour(game.colour_to_move))
    is_users = game.has_computer and game.colour_to_move == game.users_colour
    return f"{words} {say('your_turn')}" if is_users else words


def after_move(say: Speech, game: Game) -> str:
    """Against the computer, its answer says whose turn it is."""
    if end := game.ending():
        return ending(say, end)
    return "" if game.has_computer else say("to_move", side=say.colour(game.colour_to_move))


def opening(say: Speech, game: Game) -> str:
    key = f"opening.{game.human_side}" if game.has_computer else "opening.friends"
    words = say(key, level=say(f"level.{game.level}"))
    return f"{words} {time_control(say, game.control)}" if game.control else words


def time_control(say: Speech, control: Control) -> str:
    return say(
        "clock.with_increment" if control.increment_s else "clock.each",
        start=say.duration(control.start_s),
        increment=say.duration(control.increment_s),
    )


def unreadable(say: Speech, error: Unreadable) -> str:
    side = error.values.get("side")
    named = {"side": say(f"side.{side}")} if side else {}
    words = say(f"import.{error}", **error.values | named)
    return say("import.impossible", flaw=words) if str(error).startswith("flaw.") else words


def which_move(
    say: Speech, board: chess.Board, moves: Sequence[chess.Move], refusal: str = ""
) -> Question:
    words = f"{refusal} {_choice(say, board, moves)}".strip()
    return Question(about="move", words=words, moves=[one.uci() for one in moves])


def _choice(say: Speech, board: chess.Board, moves: Sequence[chess.Move]) -> str:
    """The question that a short answer settles."""
    if len(moves) == 1:
        return say("ask.meant", move=move(say, board, moves[0]))
    origins = dict.fromkeys(chess.square_name(one.from_square) for one in moves)
    targets = dict.fromkeys(chess.square_name(one.to_square) for one in moves)
    pieces = {board.piece_type_at(one.from_square) or chess.PAWN for one in moves}
    if len(origins) == len(targets) == 1:
        return say("ask.promotion")
    if all(map(board.is_castling, moves)):
        return say("ask.wing")
    if len(pieces) == len(targets) == 1:
        froms = [say("move.from", square=origin) for origin in origins]
        return say("ask.origin", piece=say.piece(min(pieces)), origins=froms)
    choices = list(dict.fromkeys(_bare_move(say, board, one) for one in moves))
    if len(choices) <= MOST_SPOKEN_CHOICES:
        return say("ask.among", moves=choices)
    return say("ask.piece" if len(targets) == 1 else "ask.square")
