"""Answers about the position, in words."""

from collections.abc import Sequence

import chess

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.engine import MATE_SCORE
from agents.chess_orchestrator.game import Game, material_lead, side_of, victim_of
from agents.chess_orchestrator.wording import Speech

# The least lead, in hundredths of a pawn, that earns each verdict.
_VERDICTS = {"mate": MATE_SCORE, "winning": 400, "clear": 170, "slight": 70, "equal": 0}


def squares(say: Speech, board: chess.Board, among: Sequence[chess.Square]) -> str:
    told = [
        say(
            f"square.{side_of(piece.color)}",
            piece=say.piece(piece.piece_type),
            square=chess.square_name(at),
        )
        for at in among
        if (piece := board.piece_at(at))
    ]
    is_a_file = chess.square_file(among[0]) == chess.square_file(among[-1])
    empty = ("empty_file" if is_a_file else "all_empty") if among[1:] else "empty"
    return " ".join(told) or say(f"square.{empty}", square=chess.square_name(among[0]))


def lines(say: Speech, board: chess.Board, masks: Sequence[chess.Bitboard]) -> str:
    """A sentence for each rank or file that has a piece on it."""

    def placed(at: chess.Square) -> str:
        piece, side = say.piece(board.piece_type_at(at)), side_of(bool(board.color_at(at)))
        return say(f"in_line.{side}", piece=piece, square=chess.square_name(at))

    told = (", ".join(map(placed, chess.SquareSet(mask & board.occupied))) for mask in masks)
    return " ".join(say.sentence(one) for one in told if one)


def threats(say: Speech, board: chess.Board, colour: chess.Color, among: chess.SquareSet) -> str:
    """What attacks and what defends each of those squares. Empty if none is attacked."""
    told = []
    for at in among:
        attackers, defenders = (
            [say.piece_on(board, one) for one in board.attackers(side, at)]
            for side in (not colour, colour)
        )
        if attackers:
            piece = say.piece_on(board, at) if board.piece_at(at) else chess.square_name(at)
            words = say("threat.attacked", piece=piece, pieces=attackers)
            guard = say("threat.defended" if defenders else "threat.undefended", pieces=defenders)
            is_king = at == board.king(colour)
            told.append(say.sentence(words if is_king else f"{words}, {guard}"))
    return " ".join(told)


def mate_threatened(
    board: chess.Board, colour: chess.Color
) -> tuple[chess.Board, chess.Move] | None:
    """How the other side would mate at once, if it had the move."""
    board = board.copy(stack=False)
    if board.turn == colour:
        if board.is_check():
            return None
        board.push(chess.Move.null())
    return next(((board, one) for one in [*board.legal_moves] if board.san(one)[-1] == "#"), None)


def pieces(
    say: Speech, board: chess.Board, colour: chess.Color, kind: chess.PieceType | None = None
) -> str:
    side = say.colour(colour)
    if kind is None:
        kinds = [one for one in reversed(chess.PIECE_TYPES) if board.pieces(one, colour)]
        return " ".join(
            [f"{side}:", *(say.sentence(_placed(say, board, colour, k)) for k in kinds)]
        )
    if count := len(board.pieces(kind, colour)):
        return say("has", side=side, pieces=_placed(say, board, colour, kind), count=count)
    return say("has_none", side=side, pieces=say.piece(kind, 2))


def _placed(say: Speech, board: chess.Board, colour: chess.Color, kind: chess.PieceType) -> str:
    names = sorted(map(chess.square_name, board.pieces(kind, colour)))
    return say("placed", pieces=say.piece(kind, len(names)), squares=names)


def last_moves(say: Speech, game: Game, count: int) -> str:
    board = game.board()
    told: list[str] = []
    while board.move_stack and len(told) < count:
        move = board.pop()
        told.insert(0, wording.played_by(say, board, move, "played"))
    return " ".join(told) or say("no_moves")


def recap(say: Speech, game: Game) -> str:
    return f"{last_moves(say, game, 1)} {wording.standing(say, game)}"


def moves_since(say: Speech, earlier: Game, game: Game) -> list[str]:
    board, told = earlier.board(), []
    for move in map(chess.Move.from_uci, game.moves[len(earlier.moves) :]):
        told.append(wording.move(say, board, move))
        board.push(move)
    return told


def captures(say: Speech, game: Game) -> str:
    board = game.board()
    lost: dict[chess.Color, list[chess.PieceType]] = {colour: [] for colour in chess.COLORS}
    while board.move_stack:
        move = board.pop()
        if victim := victim_of(board, move):
            lost[not board.turn].append(victim)
    return " ".join(
        say("lost", side=say.colour(one), pieces=_counted(say, lost[one])) for one in lost
    )


def _counted(say: Speech, kinds: list[chess.PieceType]) -> list[str]:
    counts = {kind: kinds.count(kind) for kind in sorted(kinds, reverse=True)}
    names = [say("counted", count=n, pieces=say.piece(kind, n)) for kind, n in counts.items()]
    return names or [say("nothing")]


def destinations(say: Speech, board: chess.Board, origins: chess.SquareSet) -> str:
    """Where the side to move can take these pieces."""
    told = []
    for origin in origins:
        moves = board.generate_legal_moves(chess.BB_SQUARES[origin])
        if targets := sorted({chess.square_name(move.to_square) for move in moves}):
            told.append(
                say.sentence(say("can_go", piece=say.piece_on(board, origin), squares=targets))
            )
    return " ".join(told) or say("cannot_go")


def verdict(say: Speech, board: chess.Board, score: int) -> str:
    """`score` is the engine's, for the side to move."""
    key = next(key for key, least in _VERDICTS.items() if abs(score) >= least)
    opinion = say(f"verdict.{key}", side=say.colour(board.turn == (score > 0)))
    lead = material_lead(board)
    material = say(
        "material_lead" if lead else "material_level", side=say.colour(lead > 0), count=abs(lead)
    )
    return f"{opinion} {material}"
