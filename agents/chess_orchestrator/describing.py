"""Answers about the position."""

import chess

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.engine import MATE_SCORE
from agents.chess_orchestrator.game import Game, side_of, victim_of

MOST_RECITED_MOVES = 12
_WORTH = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
# The least lead, in hundredths of a pawn, that earns each verdict.
_VERDICTS = (
    (MATE_SCORE, "{} can force checkmate."),
    (400, "{} is winning."),
    (170, "{} is clearly better."),
    (70, "{} is slightly better."),
    (0, "The position is about equal."),
)


def square(board: chess.Board, at: chess.Square) -> str:
    name = chess.square_name(at)
    if piece := board.piece_at(at):
        return f"There is a {side_of(piece.color)} {chess.piece_name(piece.piece_type)} on {name}."
    return f"The square {name} is empty."


def pieces(board: chess.Board, colour: chess.Color, kind: chess.PieceType | None = None) -> str:
    name = wording.colour(colour)
    if kind is None:
        kinds = [one for one in reversed(chess.PIECE_TYPES) if board.pieces(one, colour)]
        return " ".join([f"{name}:", *(wording.sentence(_placed(board, colour, k)) for k in kinds)])
    if not board.pieces(kind, colour):
        return f"{name} has no {chess.piece_name(kind)}s."
    article = "" if len(board.pieces(kind, colour)) > 1 else "a "
    return f"{name} has {article}{_placed(board, colour, kind)}."


def _placed(board: chess.Board, colour: chess.Color, kind: chess.PieceType) -> str:
    squares = sorted(map(chess.square_name, board.pieces(kind, colour)))
    return f"{chess.piece_name(kind)}{'s' if squares[1:] else ''} on {wording.listed(squares)}"


def position(game: Game) -> str:
    board = game.board()
    return " ".join([*(pieces(board, colour) for colour in chess.COLORS), wording.standing(game)])


def last_moves(game: Game, count: int) -> str:
    board = game.board()
    told: list[str] = []
    while board.move_stack and len(told) < count:
        move = board.pop()
        told.insert(0, wording.played_by(board, move, "played"))
    return " ".join(told) or "No move has been played yet."


def moves_since(earlier: Game, game: Game) -> str:
    board, told = earlier.board(), []
    for move in map(chess.Move.from_uci, game.moves[len(earlier.moves) :]):
        told.append(wording.move(board, move))
        board.push(move)
    return ", and ".join(told)


def captures(game: Game) -> str:
    board = game.board()
    lost: dict[chess.Color, list[chess.PieceType]] = {colour: [] for colour in chess.COLORS}
    while board.move_stack:
        move = board.pop()
        if victim := victim_of(board, move):
            lost[not board.turn].append(victim)
    return " ".join(f"{wording.colour(side)} has lost {_counted(lost[side])}." for side in lost)


def _counted(kinds: list[chess.PieceType]) -> str:
    counts = {chess.piece_name(kind): kinds.count(kind) for kind in sorted(kinds, reverse=True)}
    names = [f"{count} {name}s" if count > 1 else f"a {name}" for name, count in counts.items()]
    return wording.listed(names or ["nothing"])


def destinations(board: chess.Board, origins: chess.SquareSet) -> str:
    """Where the side to move can take these pieces."""
    told = []
    for origin in origins:
        moves = board.generate_legal_moves(chess.BB_SQUARES[origin])
        if targets := sorted({chess.square_name(move.to_square) for move in moves}):
            piece = wording.piece_on(board, origin)
            where = wording.listed(targets, "or")
            told.append(f"The {piece} on {chess.square_name(origin)} can go to {where}.")
    return " ".join(told) or "There is no legal move for that piece."


def verdict(board: chess.Board, score: int) -> str:
    """`score` is the engine's, for the side to move."""
    leader = wording.colour(board.turn == (score > 0))
    opinion = next(words for least, words in _VERDICTS if abs(score) >= least).format(leader)
    lead = sum(
        worth * (len(board.pieces(kind, chess.WHITE)) - len(board.pieces(kind, chess.BLACK)))
        for kind, worth in _WORTH.items()
    )
    if not lead:
        return f"{opinion} Material is level."
    points = f"{abs(lead)} point{'s' if abs(lead) > 1 else ''}"
    return f"{opinion} {wording.colour(lead > 0)} is ahead by {points} of material."
