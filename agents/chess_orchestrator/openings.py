"""Lichess's names of openings, from the tables of Open Chess Naming.

Those are by the Club d'Escacs Figueres (CC BY 4.0). Its own names, such as "KID", read badly aloud.
"""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import resources

import chess

from agents.chess_orchestrator.game import Game

# No line in the tables is longer.
_DEEPEST_PLY = 40


@dataclass(frozen=True)
class Opening:
    name: str
    last_move: int
    """The number of the last move that the tables have."""
    is_left: bool


def opening_of(game: Game) -> Opening | None:
    """By the last position that has a name, in whatever order the moves came. Blocks."""
    board = game.board(_DEEPEST_PLY)
    while True:
        if name := _names().get(board.epd()):
            is_left = len(board.move_stack) < len(game.moves)
            number = board.fullmove_number - (board.turn == chess.WHITE)
            return Opening(name, number, is_left)
        if not board.move_stack:
            return None
        board.pop()


@cache
def _names() -> dict[str, str]:
    exact = (row for row in _rows("lichess-xref") if row["match_kind"] == "exact")
    names = {row["ocn1"]: row["lichess_name"].replace(":", ",") for row in exact}
    return {row["epd"]: names[row["ocn1"]] for row in _rows("positions") if row["ocn1"] in names}


def _rows(table: str) -> Iterator[dict[str, str]]:
    text = (resources.files("ocn") / "data" / f"ocn-1.{table}.tsv").read_text("utf-8")
    return csv.DictReader(text.splitlines(), delimiter="\t")
