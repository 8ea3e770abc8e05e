"""The types of the tools' arguments."""

from typing import Annotated, Literal, TypeAlias

import chess

from agents.chess_orchestrator import game
from agents.chess_orchestrator.grammar.lexicon import NEAR
from agents.chess_orchestrator.grammar.spelling import MOST_WORDS, spellings
from app import kit

_REACH_OF_A_SUBJECT = 4


class SquareName(kit.Kind):
    """However the grammar would take it: "e5", "e five", "echo five"."""

    question = "ask.which_square"
    samples = ("e5", "c4", "f seven")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        words = min(len(said), MOST_WORDS)
        found = [
            (doubt, length, kit.Found(start, start + length, symbols))
            for length in (1, 2)
            for start in range(words - length + 1)
            for symbols, doubt in spellings(
                said.words(start, start + length), said.lexicon.code
            ).items()
            if doubt <= NEAR and symbols in chess.SQUARE_NAMES
        ]
        return [one for *rank, one in found if rank == [*min(other[:2] for other in found)]]


class UsersSide(kit.Kind):
    """In "you take white", it is black."""

    samples = ("black", "white")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        found = []
        for start, (end, side) in said.marks["colour"].items():
            nearby = range(start - 1, start - 1 - _REACH_OF_A_SUBJECT, -1)
            subject = next(filter(None, map(said.marks["player"].get, nearby)), None)
            is_theirs = subject is not None and subject.value == "computer"
            found.append(kit.Found(start, end, game.side_of((side == "white") != is_theirs)))
        return found[-1:]


Square = Annotated[str, SquareName()]
Side = Annotated[game.Side, UsersSide()]
Count = Annotated[int, kit.Number(is_whole=True, least=1)]
Rank = Annotated[int, kit.Number(is_whole=True, least=1, most=8)]
Opponent: TypeAlias = Literal["computer", "friend"]
Owner: TypeAlias = Literal["mine", "yours", "white", "black"]
Piece: TypeAlias = Literal["pawn", "knight", "bishop", "rook", "queen", "king"]
Way: TypeAlias = Literal["harder", "easier"]
