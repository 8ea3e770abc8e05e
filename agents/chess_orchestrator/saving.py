"""The saved game."""

from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.wording import Speech
from agents.chess_orchestrator.words import WORDS
from app import kit

GAME = kit.Stored("chess_orchestrator.game", Game)


async def game_of(turn: kit.Turn) -> tuple[Game, Speech]:
    return await GAME.load(turn.caller), Speech(WORDS.code_for(turn))
