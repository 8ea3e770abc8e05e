"""Why a move cannot be played. python-chess has decided that; this only finds the words."""

from dataclasses import replace

import chess

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.grammar import Description
from agents.chess_orchestrator.matching import fitting, movers


def why_not(board: chess.Board, said: Description) -> str:
    if said.castles or _is_castling_by_squares(board, said):
        return f"You can't castle: {_castling(board, said)}."
    reason = _no_such_piece(board, said) or _unsafe(board, said) or _wrong_words(board, said)
    return f"That is not legal: {reason or _out_of_reach(board, said)}."


def _no_such_piece(board: chess.Board, said: Description) -> str | None:
    if movers(board, said):
        return None
    kind = chess.piece_name(said.piece) if said.piece else "piece"
    if said.origin is not None:
        name, owner = chess.square_name(said.origin), board.color_at(said.origin)
        if owner is None:
            return f"there is no piece on {name}"
        if owner != board.turn:
            turn = f"it is {wording.colour(board.turn)}'s turn"
            return f"{_named(board, said.origin)} is {wording.colour(owner)}'s, and {turn}"
        return f"the piece on {name} is a {wording.piece_on(board, said.origin)}, not a {kind}"
    if said.file is not None:
        return f"you have no {kind} on the {chess.FILE_NAMES[said.file]}-file"
    if said.rank is not None:
        return f"you have no {kind} on rank {said.rank + 1}"
    return f"you have no {kind} {'there' if said.behind else 'left'}"


def _unsafe(board: chess.Board, said: Description) -> str | None:
    for move in fitting(board, said, board.pseudo_legal_moves):
        if board.piece_type_at(move.from_square) == chess.KING:
            return f"your king would be in check on {chess.square_name(move.to_square)}"
        if board.is_check():
            return f"your king is in check from {_named(board, board.checkers().pop())}"
        return f"{_named(board, move.from_square)} is pinned, and your king would be in check"
    return None


def _wrong_words(board: chess.Board, said: Description) -> str | None:
    """The piece could go there, but not in the way that was said."""
    if said.promotion in (chess.KING, chess.PAWN):
        return "a pawn promotes to a queen, rook, bishop or knight"
    if said.en_passant:
        return "no pawn can be taken en passant now"
    plain = replace(said, takes=False, victim=None, promotes=False, promotion=None)
    if said.target is None or not fitting(board, plain, board.legal_moves):
        return None
    there, name = board.piece_type_at(said.target), chess.square_name(said.target)
    if said.takes and not there:
        return f"there is nothing to take on {name}"
    if there and said.victim not in (None, there):
        return f"the piece on {name} is a {chess.piece_name(there)}"
    return "only a pawn that reaches the last rank promotes"


def _out_of_reach(board: chess.Board, said: Description) -> str:
    origins = movers(board, said)
    only = next(iter(origins)) if len(origins) == 1 else None
    kind = chess.piece_name(said.piece) if said.piece else "piece"
    cannot = f"no {kind} of yours can" if only is None else f"{_named(board, only)} cannot"
    target = said.target
    if said.advances and only is not None:
        target = only + (8 if board.turn else -8) * (said.steps or 1)
    if target is None or target not in chess.SQUARES:
        return f"{cannot} {_deed(said)}"
    if board.color_at(target) == board.turn:
        return f"your own {wording.piece_on(board, target)} is on {chess.square_name(target)}"
    obstacles = (_obstacle(board, origin, target, said) for origin in origins)
    return next(filter(None, obstacles), f"{cannot} reach {chess.square_name(target)}")


def _deed(said: Description) -> str:
    if said.takes:
        where = "" if said.to_file is None else f" on the {chess.FILE_NAMES[said.to_file]}-file"
        return f"take {f'a {chess.piece_name(said.victim)}' if said.victim else 'anything'}{where}"
    if said.promotes:
        return "promote"
    return "go that far forward" if said.advances else "move"


def _obstacle(
    board: chess.Board, origin: chess.Square, target: chess.Square, said: Description
) -> str | None:
    alone = chess.Board(None)
    alone.turn = board.turn
    alone.set_piece_at(origin, board.piece_at(origin))
    is_pawn = board.piece_type_at(origin) == chess.PAWN
    if any(move.to_square == target for move in alone.pseudo_legal_moves):
        path = chess.SquareSet(chess.between(origin, target) & board.occupied)
        if not path and is_pawn and said.takes:
            return "a pawn takes diagonally, not straight ahead"
        nearest = min(path or [target], key=lambda at: chess.square_distance(origin, at))
        return f"{_named(board, nearest)} is in the way" if board.piece_at(nearest) else None
    is_ahead = chess.square_file(origin) == chess.square_file(target)
    if is_pawn and is_ahead:
        if (target > origin) != board.turn:
            return "a pawn cannot move backwards"
        too_far = f"{_named(board, origin)} cannot reach {chess.square_name(target)}"
        return f"{too_far}. A pawn moves one square, or two on its first move"
    if is_pawn and target in alone.attacks(origin) and (said.takes or said.file is not None):
        return f"a pawn moves diagonally only to take, and {chess.square_name(target)} is empty"
    return None


def _is_castling_by_squares(board: chess.Board, said: Description) -> bool:
    home = chess.E1 if board.turn else chess.E8
    is_king = list(movers(board, said)) == [home] and board.king(board.turn) == home
    return is_king and said.target in (home - 2, home + 2)


def _castling(board: chess.Board, said: Description) -> str:
    if not board.has_castling_rights(board.turn):
        return "your king or both your rooks have already moved"
    if board.is_check():
        return "your king is in check"
    kingside = said.kingside if said.castles else said.to_file == chess.square_file(chess.G1)
    if kingside is None:
        kingside = board.has_kingside_castling_rights(board.turn)
    king = chess.E1 if board.turn else chess.E8
    rook = king + (3 if kingside else -4)
    if rook not in chess.SquareSet(board.clean_castling_rights()):
        return f"your {'kingside' if kingside else 'queenside'} rook has moved or been taken"
    if between := chess.SquareSet(chess.between(king, rook) & board.occupied):
        names = wording.listed(_named(board, square) for square in between)
        return f"{names} {'are' if len(between) > 1 else 'is'} in the way"
    step = 1 if kingside else -1
    if board.is_attacked_by(not board.turn, king + step):
        return f"your king would pass through check on {chess.square_name(king + step)}"
    return f"your king would be in check on {chess.square_name(king + 2 * step)}"


def _named(board: chess.Board, square: chess.Square) -> str:
    return f"the {wording.piece_on(board, square)} on {chess.square_name(square)}"
