"""Plays each of the computer's levels against the one below it."""

import asyncio
from collections.abc import Sequence
from itertools import pairwise

import chess

from agents.chess_orchestrator.engine import Engine
from agents.chess_orchestrator.game import ending_on
from agents.chess_orchestrator.levels import ADVISER, LEVELS, Level
from benchmarks.figures import Figure

_OPENINGS = ("e4 e5", "d4 d5", "c4 Nf6", "e4 c5", "Nf3 d5", "e4 e6")
# A game is judged once the adviser sees this lead, or at the last move, to keep the match short.
_DECISIVE_LEAD = 600
_WINNING_LEAD = 200
_JUDGED_EVERY = 10
_LAST_MOVE = 50


def measure(openings: int = 2) -> list[Figure]:
    """Each opening is played from both sides at once, with an engine for each."""
    return asyncio.run(_matches(_OPENINGS[:openings]))


async def _matches(openings: Sequence[str]) -> list[Figure]:
    engines = {colour: Engine() for colour in chess.COLORS}

    async def points(stronger: Level, weaker: Level, colour: chess.Color) -> float:
        engines[colour].random.seed(colour)
        players = {colour: stronger, not colour: weaker}
        winners = [await _winner(engines[colour], players, opening) for opening in openings]
        return sum(0.5 if winner is None else winner == colour for winner in winners)

    figures, games = [], 2 * len(openings)
    try:
        name = await engines[chess.WHITE].name()
        for weaker, stronger in pairwise(LEVELS):
            sides = (points(LEVELS[stronger], LEVELS[weaker], colour) for colour in engines)
            won = sum(await asyncio.gather(*sides))
            title = f"Chess, {stronger} against {weaker}, {name}"
            figures.append(Figure(title, won, f"of {games}", at_least=games / 2 + 0.5))
    finally:
        for engine in engines.values():
            await engine.close()
    return figures


async def _winner(
    engine: Engine, players: dict[chess.Color, Level], opening: str
) -> chess.Color | None:
    board = chess.Board()
    for san in opening.split():
        board.push_san(san)
    while not (ending := ending_on(board)):
        if board.turn == chess.WHITE and board.fullmove_number % _JUDGED_EVERY == 0:
            lead = (await engine.think(board, ADVISER)).score
            is_last = board.fullmove_number >= _LAST_MOVE
            if is_last or abs(lead) >= _DECISIVE_LEAD:
                return lead > 0 if abs(lead) >= _WINNING_LEAD else None
        board.push(await engine.choose(board, players[board.turn]))
    return None if ending.winner is None else ending.winner == "white"
