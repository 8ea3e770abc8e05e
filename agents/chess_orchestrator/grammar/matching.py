"""Which moves of a position fit a description."""

from collections.abc import Iterable

import chess

from agents.chess_orchestrator.game import victim_of
from agents.chess_orchestrator.grammar.forms import Description


def movers(board: chess.Board, said: Description) -> chess.SquareSet:
    """The pieces of the side to move that the speaker may mean."""
    mask = board.occupied_co[board.turn]
    if said.piece:
        mask &= board.pieces_mask(said.piece, board.turn)
    if said.file is not None:
        mask &= chess.BB_FILES[said.file]
    if said.rank is not None:
        mask &= chess.BB_RANKS[said.rank]
    if said.behind:
        return chess.SquareSet(mask & _files_of(board.pieces(said.behind, board.turn), said))
    if said.kingside is not None and not said.castles:
        mask &= _files_of(chess.SquareSet(mask), said)
    return chess.SquareSet(mask)


def _files_of(squares: chess.SquareSet, said: Description) -> chess.Bitboard:
    files = sorted(set(map(chess.square_file, squares)))
    if said.kingside is not None:
        files = files[-1:] if said.kingside else files[:1]
    return sum(chess.BB_FILES[file] for file in files)


def fitting(board: chess.Board, said: Description, among: Iterable[chess.Move]) -> list[chess.Move]:
    origins = movers(board, said)
    return [move for move in among if move.from_square in origins and _fits(board, said, move)]


def _fits(board: chess.Board, said: Description, move: chess.Move) -> bool:
    if said.castles:
        return board.is_castling(move) and said.kingside in (None, board.is_kingside_castling(move))
    victim = victim_of(board, move)
    return (
        said.to_file in (None, chess.square_file(move.to_square))
        and said.to_rank in (None, chess.square_rank(move.to_square))
        and said.steps in (None, chess.square_distance(move.from_square, move.to_square))
        and said.victim in (None, victim)
        and said.promotion in (None, move.promotion)
        and not (said.advances if victim else said.takes)
        and (bool(move.promotion) or not said.promotes)
        and (board.is_en_passant(move) or not said.en_passant)
    )
