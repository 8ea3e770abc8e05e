"""Plays each of the computer's levels against the one below it, with each engine."""

import asyncio
from dataclasses import replace
from itertools import pairwise

import chess

from agents.chess_orchestrator.engine import SUNFISH, Engine, installed_engine
from agents.chess_orchestrator.game import ending_on, material_lead
from agents.chess_orchestrator.levels import LEVELS, Level
from benchmarks.figures import Figure

_OPENINGS = (
    "e4 e5 Nf3 Nc6",
    "e4 c5 Nf3 d6",
    "e4 e6 d4 d5",
    "e4 c6 d4 d5",
    "e4 d6 d4 Nf6",
    "d4 d5 c4 e6",
    "d4 Nf6 c4 g6",
    "d4 f5 g3 Nf6",
    "c4 e5 Nc3 Nf6",
    "Nf3 d5 g3 Nf6",
)
# To keep the match short, a lead in material that lasts wins, and a game that goes on is drawn.
_WINNING_LEAD = 5
_LASTING_PLIES = 6
_LAST_MOVE = 80
# Far past any search, so that only the count of nodes ends one.
_NO_HURRY_S = 300.0


def measure() -> list[Figure]:
    """Each opening is played from both sides, one game at a time."""
    commands = dict.fromkeys(map(tuple, (installed_engine(), SUNFISH)))
    return [figure for command in commands for figure in asyncio.run(_matches([*command]))]


async def _matches(command: list[str]) -> list[Figure]:
    engine, figures = Engine(lambda: command), []
    engine.random.seed(0)
    levels = {name: replace(level, seconds=_NO_HURRY_S) for name, level in LEVELS.items()}
    try:
        name = await engine.name()
        for weaker, stronger in pairwise(levels):
            points = [
                await _points(engine, levels[stronger], levels[weaker], colour, opening)
                for opening in _OPENINGS
                for colour in chess.COLORS
            ]
            tally = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
            title = f"Chess, {stronger} against {weaker}, {name} ({tally})"
            figures.append(Figure(title, 100 * sum(points) / len(points), "%", at_least=65))
    finally:
        await engine.close()
    return figures


async def _points(
    engine: Engine, level: Level, other: Level, colour: chess.Color, opening: str
) -> float:
    """What `level` scores, playing `colour`."""
    board, leads = chess.Board(), [0] * _LASTING_PLIES
    for san in opening.split():
        board.push_san(san)
    while not (ending := ending_on(board)) and board.fullmove_number <= _LAST_MOVE:
        board.push(await engine.choose(board, level if board.turn == colour else other))
        leads = [*leads[1:], material_lead(board)]
        if min(leads) >= _WINNING_LEAD or max(leads) <= -_WINNING_LEAD:
            return float((leads[-1] > 0) == colour)
    return float((ending.winner == "white") == colour) if ending and ending.winner else 0.5
