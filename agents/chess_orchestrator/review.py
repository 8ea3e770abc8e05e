"""Goes through a game with the engine, to find where it turned."""

import asyncio
import math
from dataclasses import replace
from itertools import pairwise

import chess

from agents.chess_orchestrator.engine import Engine
from agents.chess_orchestrator.game import Game, Review, TurningPoint, ending_on
from agents.chess_orchestrator.levels import Level

MOST_TURNING_POINTS = 3
"""For each side."""
# Past this lead, in hundredths of a pawn, a game is as good as over.
WON = 1000
# Every position gets a glance, and then the likeliest turning points a proper look.
_GLANCE, _ALL_GLANCES_S = Level(nodes=20_000, seconds=0.15), 10
_LOOK, _MOST_LOOKED_AT = Level(nodes=200_000, seconds=0.6), 4
# The least share of a win that a move must throw away to earn each name.
_INACCURACY, _MISTAKE, _BLUNDER = 0.07, 0.12, 0.2
# A lead of this many hundredths of a pawn makes the odds of winning e to 1.
_SCALE = 270


async def review(engine: Engine, game: Game) -> Review:
    """Each position waits its turn for the engine, so other games go on meanwhile."""
    boards = await asyncio.to_thread(_positions, game)
    glance = replace(_GLANCE, seconds=min(_GLANCE.seconds, _ALL_GLANCES_S / len(boards)))
    seen = [await _judged(engine, board, glance) for board in boards]

    def worst(most: int) -> dict[int, float]:
        _with_hindsight(seen, game)
        losses = {
            ply: (_chance(before) - _chance(after)) * (1 if boards[ply].turn else -1)
            for ply, ((before, best), (after, _)) in enumerate(pairwise(seen))
            if best and best != game.moves[ply]
        }
        ranked = sorted(losses, key=losses.__getitem__, reverse=True)
        sides = ([ply for ply in ranked if ply % 2 == side][:most] for side in (0, 1))
        return {ply: losses[ply] for side in sides for ply in side if losses[ply] >= _INACCURACY}

    looked_at = {ply + step for ply in worst(_MOST_LOOKED_AT) for step in (0, 1)}
    for ply in looked_at:
        seen[ply] = await _judged(engine, boards[ply], _LOOK)
    points = [
        TurningPoint(
            ply=ply,
            grade="blunder"
            if loss >= _BLUNDER
            else "mistake"
            if loss >= _MISTAKE
            else "inaccuracy",
            better=seen[ply][1],
            answer=seen[ply + 1][1] or None,
        )
        for ply, loss in sorted(worst(MOST_TURNING_POINTS).items())
    ]
    return Review(scores=[score for score, _best in seen], turning_points=points)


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
