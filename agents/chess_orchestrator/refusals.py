"""Why a move cannot be played. python-chess has decided that; this only finds the words."""

from dataclasses import replace

import chess

from agents.chess_orchestrator.grammar.forms import Description
from agents.chess_orchestrator.grammar.matching import fitting, movers
from agents.chess_orchestrator.wording import Speech


def why_not(say: Speech, board: chess.Board, said: Description) -> str:
    if said.castles or _is_castling_by_squares(board, said):
        return say("why.castling", reason=_castling(say, board, said))
    reasons = (
        one(say, board, said) for one in (_no_such_piece, _unsafe, _wrong_words, _out_of_reach)
    )
    return say("why.move", reason=next(filter(None, reasons)))


def _no_such_piece(say: Speech, board: chess.Board, said: Description) -> str | None:
    if movers(board, said):
        return None
    kind = say.piece(said.piece)
    if said.origin is not None:
        name, owner = chess.square_name(said.origin), board.color_at(said.origin)
        if owner is None:
            return say("why.empty", square=name)
        if owner != board.turn:
            piece = say.piece_on(board, said.origin)
            return say(
                "why.theirs", piece=piece, owner=say.colour(owner), side=say.colour(board.turn)
            )
        return say(
            "why.other_piece",
            square=name,
            piece=say.piece(board.piece_type_at(said.origin)),
            said=kind,
        )
    if said.file is not None:
        return say("why.not_on_file", piece=kind, file=chess.FILE_NAMES[said.file])
    if said.rank is not None:
        return say("why.not_on_rank", piece=kind, rank=said.rank + 1)
    return say("why.not_there" if said.behind else "why.none_left", piece=kind)


def _unsafe(say: Speech, board: chess.Board, said: Description) -> str | None:
    for move in fitting(board, said, board.pseudo_legal_moves):
        if board.piece_type_at(move.from_square) == chess.KING:
            return say("why.into_check", square=chess.square_name(move.to_square))
        if board.is_check():
            return say("why.checked_by", piece=say.piece_on(board, board.checkers().pop()))
        return say("why.pinned", piece=say.piece_on(board, move.from_square))
    return None


def _wrong_words(say: Speech, board: chess.Board, said: Description) -> str | None:
    """The piece could go there, but not in the way that was said."""
    if said.promotion in (chess.KING, chess.PAWN):
        return say("why.promotion")
    if said.en_passant:
        return say("why.en_passant")
    plain = replace(said, takes=False, victim=None, promotes=False, promotion=None)
    if said.target is None or not fitting(board, plain, board.legal_moves):
        return None
    there, name = board.piece_type_at(said.target), chess.square_name(said.target)
    if said.takes and not there:
        return say("why.no_victim", square=name)
    if there and said.victim not in (None, there):
        return say("why.other_victim", square=name, piece=say.piece(there))
    return say("why.not_last_rank")


def _out_of_reach(say: Speech, board: chess.Board, said: Description) -> str:
    origins = movers(board, said)
    only = next(iter(origins)) if len(origins) == 1 else None
    cannot = "why.none_can" if only is None else "why.cannot"
    piece = say.piece(said.piece) if only is None else say.piece_on(board, only)
    target = said.target
    if said.advances and only is not None:
        target = only + (8 if board.turn else -8) * (said.steps or 1)
    if target is None or target not in chess.SQUARES:
        return say(cannot, piece=piece, deed=_deed(say, said))
    if board.color_at(target) == board.turn:
        return say(
            "why.own",
            piece=say.piece(board.piece_type_at(target)),
            square=chess.square_name(target),
        )
    obstacles = (_obstacle(say, board, origin, target, said) for origin in origins)
    deed = say("deed.reach", square=chess.square_name(target))
    return next(filter(None, obstacles), say(cannot, piece=piece, deed=deed))


def _deed(say: Speech, said: Description) -> str:
    if said.takes:
        victim = (
            say("counted", count=1, pieces=say.piece(said.victim))
            if said.victim
            else say("deed.anything")
        )
        if said.to_file is None:
            return say("deed.take", victim=victim)
        return say("deed.take_on_file", victim=victim, file=chess.FILE_NAMES[said.to_file])
    return say(
        "deed.promote" if said.promotes else "deed.advance" if said.advances else "deed.move"
    )


def _obstacle(
    say: Speech, board: chess.Board, origin: chess.Square, target: chess.Square, said: Description
) -> str | None:
    alone = chess.Board(None)
    alone.turn = board.turn
    alone.set_piece_at(origin, board.piece_at(origin))
    is_pawn = board.piece_type_at(origin) == chess.PAWN
    if any(move.to_square == target for move in alone.pseudo_legal_moves):
        path = chess.SquareSet(chess.between(origin, target) & board.occupied)
        if not path and is_pawn and said.takes:
            return say("why.straight")
        nearest = min(path or [target], key=lambda at: chess.square_distance(origin, at))
        return (
            say("why.in_the_way", pieces=say.piece_on(board, nearest), count=1)
            if board.piece_at(nearest)
            else None
        )
    is_ahead = chess.square_file(origin) == chess.square_file(target)
    if is_pawn and is_ahead:
        if (target > origin) != board.turn:
            return say("why.backwards")
        return say(
            "why.too_far", piece=say.piece_on(board, origin), square=chess.square_name(target)
        )
    if is_pawn and target in alone.attacks(origin) and (said.takes or said.file is not None):
        return say("why.diagonal", square=chess.square_name(target))
    return None


def _is_castling_by_squares(board: chess.Board, said: Description) -> bool:
    home = chess.E1 if board.turn else chess.E8
    is_king = list(movers(board, said)) == [home] and board.king(board.turn) == home
    return is_king and said.target in (home - 2, home + 2)


def _castling(say: Speech, board: chess.Board, said: Description) -> str:
    if not board.has_castling_rights(board.turn):
        return say("why.moved")
    if board.is_check():
        return say("why.in_check")
    kingside = said.kingside if said.castles else said.to_file == chess.square_file(chess.G1)
    if kingside is None:
        kingside = board.has_kingside_castling_rights(board.turn)
    king = chess.E1 if board.turn else chess.E8
    rook = king + (3 if kingside else -4)
    if rook not in chess.SquareSet(board.clean_castling_rights()):
        return say("why.rook_moved", wing=say("wing.king" if kingside else "wing.queen"))
    if between := chess.SquareSet(chess.between(king, rook) & board.occupied):
        names = [say.piece_on(board, square) for square in between]
        return say("why.in_the_way", pieces=names, count=len(names))
    step = 1 if kingside else -1
    if board.is_attacked_by(not board.turn, king + step):
        return say("why.through_check", square=chess.square_name(king + step))
    return say("why.into_check", square=chess.square_name(king + 2 * step))
