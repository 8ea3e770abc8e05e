"""Moves, results and questions in words, for a player who cannot see the board."""

from collections.abc import Iterable, Sequence

import chess

from agents.chess_orchestrator.game import MOST_MOVES, Ending, Game, Reason, side_of, victim_of

MOST_SPOKEN_CHOICES = 4

HELP = (
    "Say a move, such as knight to f3. You can also ask whose turn it is, what's on a square, "
    "where your pieces are or who is winning. Or say repeat, read the position, hint, undo, "
    "offer a draw, resign, harder, easier or new game."
)
NOT_CAUGHT = "I didn't catch that move. Say the piece and the square, such as knight to f3."

_ENDINGS: dict[Reason, str] = {
    "checkmate": "{winner} wins by checkmate.",
    "resignation": "{loser} resigns. {winner} wins.",
    "stalemate": "Stalemate. The game is a draw.",
    "insufficient_material": "The game is a draw: there is not enough material to checkmate.",
    "repetition": "The game is a draw by threefold repetition.",
    "fifty_moves": "The game is a draw by the fifty-move rule.",
    "agreement": "The game is a draw by agreement.",
    "move_limit": f"The game is a draw: it has reached the limit of {MOST_MOVES} moves.",
    "recorded": "{winner} won this game.",
}


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def listed(items: Iterable[str], last: str = "and") -> str:
    *first, final = items
    return f"{', '.join(first)} {last} {final}" if first else final


def colour(side: chess.Color) -> str:
    return side_of(side).capitalize()


def piece_on(board: chess.Board, square: chess.Square) -> str:
    return chess.piece_name(board.piece_type_at(square) or chess.PAWN)


def move(board: chess.Board, played: chess.Move) -> str:
    """Such as "rook from a1 takes knight on d1, check". `board` is the position before it."""
    words = _bare_move(board, played)
    if played.promotion:
        words += f", promoting to a {chess.piece_name(played.promotion)}"
    if board.is_en_passant(played):
        words += ", en passant"
    return words + {"+": ", check", "#": ", checkmate"}.get(board.san(played)[-1], "")


def _bare_move(board: chess.Board, played: chess.Move) -> str:
    if board.is_castling(played):
        return f"castles {'kingside' if board.is_kingside_castling(played) else 'queenside'}"
    piece = board.piece_type_at(played.from_square) or chess.PAWN
    others = board.pieces_mask(piece, board.turn) & ~chess.BB_SQUARES[played.from_square]
    has_rival = any(board.generate_legal_moves(others, chess.BB_SQUARES[played.to_square]))
    origin = f" from {chess.square_name(played.from_square)}" if has_rival else ""
    victim = victim_of(board, played)
    verb = f"takes {chess.piece_name(victim)} on" if victim else "to"
    return f"{chess.piece_name(piece)}{origin} {verb} {chess.square_name(played.to_square)}"


def played_by(board: chess.Board, played: chess.Move, verb: str = "plays") -> str:
    words = move(board, played)
    if board.is_castling(played):
        return f"{colour(board.turn)} {words if verb == 'plays' else words.replace('es', 'ed', 1)}."
    return f"{colour(board.turn)} {verb} {words}."


def ending(end: Ending) -> str:
    if end.reason == "recorded" and not end.winner:
        return "This game was drawn."
    white_won = end.winner == "white"
    return _ENDINGS[end.reason].format(winner=colour(white_won), loser=colour(not white_won))


def game_over(end: Ending) -> str:
    return f"The game is over. {ending(end)} Say new game to play again."


def standing(game: Game) -> str:
    """Whose turn it is, or how the game ended."""
    if end := game.ending():
        return ending(end)
    check = ", in check" if game.board().is_check() else ""
    is_users = game.has_computer and game.colour_to_move == game.users_colour
    return f"{colour(game.colour_to_move)} to move{check}.{' It is your turn.' if is_users else ''}"


def after_move(game: Game) -> str:
    """Against the computer, its answer says whose turn it is."""
    if end := game.ending():
        return ending(end)
    return "" if game.has_computer else f"{colour(game.colour_to_move)} to move."


def opening(game: Game) -> str:
    if not game.has_computer:
        return "New game for two players. White to move."
    start = " Your move." if game.human_side == "white" else ""
    return f"New game. You are {game.human_side.capitalize()}, at the {game.level} level.{start}"


def choice(board: chess.Board, moves: Sequence[chess.Move]) -> str:
    """The question that a short answer settles."""
    if len(moves) == 1:
        return f"Did you mean {move(board, moves[0])}?"
    origins = dict.fromkeys(chess.square_name(one.from_square) for one in moves)
    targets = dict.fromkeys(chess.square_name(one.to_square) for one in moves)
    pieces = {board.piece_type_at(one.from_square) or chess.PAWN for one in moves}
    piece = chess.piece_name(min(pieces))
    if len(origins) == len(targets) == 1:
        return "Promote to which piece: queen, rook, bishop or knight?"
    if all(map(board.is_castling, moves)):
        return "Castle on which side: kingside or queenside?"
    if len(pieces) == len(targets) == 1:
        return f"Which {piece}: {listed([f'from {origin}' for origin in origins], 'or')}?"
    choices = dict.fromkeys(_bare_move(board, one) for one in moves)
    if len(choices) <= MOST_SPOKEN_CHOICES:
        return f"Which one: {', or '.join(choices)}?"
    return "With which piece?" if len(targets) == 1 else "To which square?"
