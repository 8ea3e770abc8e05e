"""The saved game, and the one way in which a tool changes it and replies."""

from agents.chess_orchestrator.game import Game, Question
from agents.chess_orchestrator.phrases import is_typed_new_game
from agents.chess_orchestrator.wishes import Wish, wish_in
from app import kit

GAME = kit.Stored("chess_orchestrator.game", Game)


async def wish_of(turn: kit.Turn) -> tuple[Game, Wish | None]:
    game = await GAME.load(turn.caller)
    if turn.is_resumed:
        game.question = None
    # Typed orders act at once. Without this stop, a misheard "reset" could pass for one.
    text = f"{turn.text}." if turn.is_spoken and is_typed_new_game(turn.text) else turn.text
    return game, wish_in(text, game, turn.replaces)


async def saved(turn: kit.Turn, game: Game, reply: Question | str) -> str:
    """Call it within an effect. The words are kept, so that "repeat" can say them again."""
    game.question = reply if isinstance(reply, Question) else None
    words = reply.words if isinstance(reply, Question) else " ".join(reply.split())
    game.last_said = words if turn.steps <= 1 else f"{game.last_said} {words}"
    await GAME.save(turn.caller, game)
    return words
