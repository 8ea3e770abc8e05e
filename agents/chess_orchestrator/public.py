"""The game as the API and the page see it: `chess_state`."""

from collections import Counter
from typing import Any

import chess

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.game import Game, ending_on, side_of, victim_of


def chess_state(game: Game, say: wording.Speech) -> dict[str, Any]:
    board = chess.Board(game.start_fen)
    history, san, positions = [], [], Counter([board.epd()])
    for move in map(chess.Move.from_uci, game.moves):
        history.append(_entry(board, move))
        san.append(board.san_and_push(move))
        positions[board.epd()] += 1
    ending = game.declared or ending_on(board)
    captured = [entry["captured"] for entry in history if entry["captured"]]
    return {
        "board": {chess.square_name(at): _code(piece) for at, piece in board.piece_map().items()},
        "turn": side_of(board.turn),
        "human_side": game.human_side,
        "mode": game.mode,
        "status": "finished" if ending else "in_progress",
        "winner": ending and ending.winner,
        "result": ending and ending.result,
        "move_history": history,
        "last_move": {key: history[-1][key] for key in ("from", "to", "piece")} if san else None,
        "captured_white": [piece for piece in captured if piece.startswith("w")],
        "captured_black": [piece for piece in captured if piece.startswith("b")],
        "castling_rights": {
            side_of(colour): {
                "king_side": board.has_kingside_castling_rights(colour),
                "queen_side": board.has_queenside_castling_rights(colour),
            }
            for colour in chess.COLORS
        },
        "en_passant_target": _name(board.ep_square),
        "halfmove_clock": board.halfmove_clock,
        "fullmove_number": board.fullmove_number,
        "position_counts": dict(positions),
        "fen": board.fen(),
        "san": san,
        "legal_moves": [] if ending else [move.uci() for move in board.legal_moves],
        "check": _name(board.king(board.turn)) if board.is_check() else None,
        "ending": ending and {"reason": ending.reason, "words": wording.ending(say, ending)},
        "question": game.question and game.question.model_dump(include={"about", "words", "moves"}),
        "hint": game.hint,
        "level": game.level,
        "flipped": game.is_flipped,
    }


def _entry(board: chess.Board, move: chess.Move) -> dict[str, Any]:
    piece, victim = board.piece_at(move.from_square), victim_of(board, move)
    return {
        "from": _name(move.from_square),
        "to": _name(move.to_square),
        "piece": piece and _code(piece),
        "captured": victim and _code(chess.Piece(victim, not board.turn)),
        "promotion": move.promotion and chess.piece_symbol(move.promotion).upper(),
    }


def _code(piece: chess.Piece) -> str:
    return side_of(piece.color)[0] + piece.symbol().upper()


def _name(square: chess.Square | None) -> str | None:
    return None if square is None else chess.square_name(square)
