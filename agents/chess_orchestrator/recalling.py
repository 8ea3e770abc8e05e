"""A review and the list of earlier games, in words."""

from collections.abc import Sequence
from datetime import date

import chess

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.archive import Entry
from agents.chess_orchestrator.game import Game, TurningPoint
from agents.chess_orchestrator.wording import Speech


def turning_points(say: Speech, game: Game, colours: Sequence[chess.Color]) -> str:
    points = game.review.turning_points if game.review else []
    told = [
        _turning_point(say, game, board, one)
        for one in points
        if (board := game.board(one.ply)).turn in colours
    ]
    sides = [say.colour(one) for one in colours]
    if not told:
        return say("review.none", sides=sides)
    return " ".join([say("review.count", count=len(told), sides=sides), *told])


def _turning_point(say: Speech, game: Game, board: chess.Board, point: TurningPoint) -> str:
    played, better = (chess.Move.from_uci(one) for one in (game.moves[point.ply], point.better))
    words = say(
        f"review.{point.grade}",
        number=board.fullmove_number,
        side=say.colour(board.turn),
        move=wording.move(say, board, played),
    )
    advice = say("review.better", move=wording.move(say, board, better))
    traded_on = played.to_square if board.is_capture(played) else None
    board.push(played)
    answer = chess.Move.from_uci(point.answer) if point.answer else None
    # Neither a quiet answer nor taking back explains anything without the moves that follow.
    is_forcing = answer and (board.is_capture(answer) or board.gives_check(answer))
    if answer and is_forcing and answer.to_square != traded_on:
        words = f"{words} {say('review.allowed', move=wording.move(say, board, answer))}"
    return f"{words} {advice}"


def entry(say: Speech, game: Entry, today: date) -> str:
    """Such as "yesterday, as White at the hard level, 31 moves, you won"."""
    day = game.played_at.date()
    when = {0: "today", 1: "yesterday"}.get((today - day).days, "on")
    return say(
        "earlier.entry",
        when=say(f"earlier.{when}", day=day),
        players=players(say, game),
        moves=say("earlier.moves", count=game.move_count),
        outcome=outcome(say, game),
    )


def players(say: Speech, game: Entry) -> str:
    if game.players:
        return say("earlier.between", white=game.players[0], black=game.players[1])
    key = "earlier.computer" if game.mode == "human_vs_ai" else "earlier.friends"
    return say(key, side=say(f"side.{game.human_side}"), level=say(f"level.{game.level}"))


def outcome(say: Speech, game: Entry) -> str:
    winner = game.ending and game.ending.winner
    if winner and game.is_between_people:
        return say("earlier.won_by", side=say(f"side.{winner}"))
    return say(f"earlier.{game.outcomes[0]}")
