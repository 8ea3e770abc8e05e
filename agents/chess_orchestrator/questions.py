"""The questions that the user can be asked."""

from collections.abc import Sequence

import chess

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.game import Game, Question, Setup, Side, side_of

UNDO = Question(about="undo", words="Shall I take back your last move?")
COMPUTER = Question(about="computer", words="Shall the computer make the next move?")


def again(words: str) -> Question:
    return Question(about="move", words=words)


def about_moves(board: chess.Board, moves: Sequence[chess.Move], refusal: str = "") -> Question:
    words = f"{refusal} {wording.choice(board, moves)}".strip()
    return Question(about="move", words=words, moves=[move.uci() for move in moves])


def about_correcting(board: chess.Board, played: str, meant: chess.Move) -> Question:
    words = f"Take back {played}, and play {wording.move(board, meant)} instead?"
    return Question(about="correction", words=words, moves=[meant.uci()])


def about_new_game(setup: Setup, game: Game) -> Question:
    words = "Abandon this game and start a new one?" if game.is_under_way() else "Start a new game?"
    return Question(about="new_game", words=words, setup=setup)


def about_resigning(game: Game, named: Side | None = None) -> Question:
    side = _speaker(game, named)
    return Question(
        about="resign", words=f"Do you want to resign as {side.capitalize()}?", side=side
    )


def about_a_draw(game: Game, named: Side | None = None) -> Question:
    is_white = _speaker(game, named) == "white"
    offer = f"{wording.colour(is_white)} offers a draw."
    return Question(about="draw", words=f"{offer} {wording.colour(not is_white)}, do you accept?")


def _speaker(game: Game, named: Side | None) -> Side:
    """Nobody can resign on the computer's behalf."""
    return named if named and not game.has_computer else side_of(game.users_colour)
