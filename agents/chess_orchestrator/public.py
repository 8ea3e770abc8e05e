"""The game as the API and the page see it: `chess_state`."""

from collections import Counter
from datetime import datetime
from typing import Any

import chess

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.game import Game, ending_on, side_of, victim_of


def chess_state(game: Game, say: wording.Speech, now: datetime) -> dict[str, Any]:
    board = chess.Board(game.start_fen)
    history, san, positions = [], [], Counter([board.epd()])
    for move in map(chess.Move.from_uci, game.moves):
        history.append(_entry(board, move))
        san.append(board.san_and_push(move))
        positions[board.epd()] += 1
    ending = game.declared or ending_on(board)
    captured = [entry["captured"] for entry in history if entry["captured"]]
    return {
        "board": _placement(board),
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
        "can_play_on": bool(game.declared),
        "players": dict(zip(("white", "black"), game.players, strict=False)),
        "clock": _clock(game, now),
        "review": _review(game),
    }


def _clock(game: Game, now: datetime) -> dict[str, Any] | None:
    if not (clock := game.clock) or not game.control:
        return None
    return {
        **game.control.model_dump(),
        **{f"{side_of(one)}_s": round(clock.left(one, now), 1) for one in chess.COLORS},
        "running": None if clock.running is None else side_of(clock.running),
        "delay_s": round(max((clock.since - now).total_seconds(), 0), 1) if clock.since else 0,
        "paused": clock.is_paused,
    }


def _review(game: Game) -> dict[str, Any] | None:
    if not game.review:
        return None
    points = []
    for point in game.review.turning_points:
        board = game.board(point.ply)
        moves = {"played": game.moves[point.ply], "better": point.better}
        points.append(
            {
                "ply": point.ply,
                "number": board.fullmove_number,
                "side": side_of(board.turn),
                "grade": point.grade,
                "board": _placement(board),
                **{
                    name: {"uci": uci, "san": board.san(chess.Move.from_uci(uci))}
                    for name, uci in moves.items()
                },
            }
        )
    return {"scores": game.review.scores, "turning_points": points}


def _placement(board: chess.Board) -> dict[str, str]:
    return {chess.square_name(at): _code(piece) for at, piece in board.piece_map().items()}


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
