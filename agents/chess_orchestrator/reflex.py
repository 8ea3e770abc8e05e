"""Sends whatever is understood straight to its tool."""

from agents.chess_orchestrator import opponent, tools
from agents.chess_orchestrator.phrases import Order
from agents.chess_orchestrator.saving import GAME, wish_of
from agents.chess_orchestrator.wishes import AgreeDraw, Play, Resign, Start
from app import kit


async def understand(turn: kit.Turn) -> kit.Call | None:
    game, wish = await wish_of(turn)
    match wish:
        case Play(move):
            return kit.Call(tools.play_move, move=move.uci())
        case Start():
            return kit.Call(tools.new_game)
        case Resign() | AgreeDraw():
            return kit.Call(tools.end_game)
        case Order.UNDO:
            return kit.Call(tools.take_back)
        case Order.COMPUTER:
            return kit.Call(opponent.computer_move)
        case Order.HINT | Order.ASSESS | Order.DRAW:
            return kit.Call(opponent.advise)
        case None:
            # The model speaks next, and a "yes" to it must not resign the game.
            game.question, game.last_said = None, ""
            await GAME.save(turn.caller, game)
            return None
    return kit.Call(tools.respond)
