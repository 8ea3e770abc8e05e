"""Goes through a game with the engine, to find where it turned."""

import asyncio
import math
import time
from dataclasses import replace

import chess

from agents.chess_orchestrator.engine import Engine
from agents.chess_orchestrator.game import Game, Grade, Review, TurningPoint, ending_on
from agents.chess_orchestrator.levels import Level

MOST_TURNING_POINTS = 3
"""For each side."""
# Past this lead, in hundredths of a pawn, a game is as good as over.
WON = 1000
# Every position gets a glance, and then the likeliest turning points a proper look.
_GLANCE = Level(nodes=20_000, seconds=0.15)
_LOOK, _LOOKS_A_SIDE = Level(nodes=200_000, seconds=0.45), 5
# Glances end, and no look begins, this long after the start: a tool has only 20 s.
_GLANCES_END_S, _LOOKS_END_S = 8, 14
_SHORTEST_GLANCE_S = 0.002
# The least share of a win that a move must throw away to earn each name.
_GRADES: dict[Grade, float] = {"blunder": 0.2, "mistake": 0.12, "inaccuracy": 0.07}
# A lead of this many hundredths of a pawn makes the odds of winning e to 1.
_SCALE = 270


async def review(engine: Engine, game: Game) -> Review:
    """Each position waits its turn for the engine, so other games go on meanwhile."""
    boards = await asyncio.to_thread(_positions, game)
    began, seen = time.monotonic(), list[tuple[int, str]]()
    for board in boards:
        share = (began + _GLANCES_END_S - time.monotonic()) / (len(boards) - len(seen))
        glance = replace(_GLANCE, seconds=min(_GLANCE.seconds, max(share, _SHORTEST_GLANCE_S)))
        seen.append(await _judged(engine, board, glance))
    looked_at: set[int] = set()
    users = int(chess.Board(game.start_fen).turn != game.users_colour)
    for side in (users, 1 - users) * _LOOKS_A_SIDE:  # a look may blame an earlier move
        if looked_at and time.monotonic() > began + _LOOKS_END_S:
            break
        suspects = (ply for ply in _losses(seen, game, side) if ply not in looked_at)
        if (ply := next(suspects, None)) is not None:
            if ply + 1 not in looked_at:
                seen[ply + 1] = await _judged(engine, boards[ply + 1], _LOOK)
            seen[ply] = await _tried_out(engine, boards[ply])
            looked_at.add(ply)
    points = []
    for side in (0, 1):
        losses = [one for one in _losses(seen, game, side).items() if one[0] in looked_at]
        points += [
            TurningPoint(
                ply=ply,
                grade=next(grade for grade, least in _GRADES.items() if loss >= least),
                better=seen[ply][1],
                answer=seen[ply + 1][1] or None,
            )
            for ply, loss in losses[:MOST_TURNING_POINTS]
        ]
    points.sort(key=lambda point: point.ply)
    return Review(scores=[score for score, _best in seen], turning_points=points)


def _losses(seen: list[tuple[int, str]], game: Game, side: int) -> dict[int, float]:
    """The bad moves of whoever moved first (0) or second (1), the worst first."""
    _with_hindsight(seen, game)
    sign = 1 if chess.Board(game.start_fen).turn != side else -1
    losses = [
        (sign * (_chance(seen[ply][0]) - _chance(seen[ply + 1][0])), ply)
        for ply in range(side, len(game.moves), 2)
        if seen[ply][1] not in ("", game.moves[ply])
    ]
    least = min(_GRADES.values())
    return {ply: loss for loss, ply in sorted(losses, reverse=True) if loss >= least}


async def _tried_out(engine: Engine, board: chess.Board) -> tuple[int, str]:
    """The best move is played out, so that one which also loses is not called better."""
    score, best = await _judged(engine, board, _LOOK)
    after = board.copy()
    after.push_uci(best)
    outcome, _answer = await _judged(engine, after, _LOOK)
    return (min if board.turn else max)(score, outcome), best


def _with_hindsight(seen: list[tuple[int, str]], game: Game) -> None:
    """What followed a move shows what a short search missed, such as the point of a sacrifice."""
    for ply in reversed(range(len(game.moves))):
        (before, best), (after, _) = seen[ply : ply + 2]
        is_whites = (len(game.moves) - ply) % 2 != game.colour_to_move
        if best == game.moves[ply] or (after > before) == is_whites:
            seen[ply] = after, best


def _positions(game: Game) -> list[chess.Board]:
    """Without their past, which would make a long game slow to send to the engine."""
    board = chess.Board(game.start_fen)
    boards = [board.copy()]
    for move in game.moves:
        board.push(chess.Move.from_uci(move))
        boards.append(board.copy(stack=False))
    return [*boards[:-1], board]


async def _judged(engine: Engine, board: chess.Board, level: Level) -> tuple[int, str]:
    """White's lead, and the best move if there is one."""
    if ending := ending_on(board):
        return {"white": WON, "black": -WON, None: 0}[ending.winner], ""
    thought = await engine.think(board, level)
    return max(-WON, min(WON, thought.score if board.turn else -thought.score)), thought.move.uci()


def _chance(score: int) -> float:
    return 1 / (1 + math.exp(-score / _SCALE))
