"""The saved game, and how its player likes to be spoken to."""

from pydantic import BaseModel

from agents.chess_orchestrator import archive
from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.wording import Speech
from agents.chess_orchestrator.words import WORDS
from app import kit


class Liking(BaseModel):
    names_files: bool = False
    """As blind players do: "Eva 4" for e4."""


GAME = kit.Stored("chess_orchestrator.game", Game)
LIKING = kit.Stored("chess_orchestrator.liking", Liking, is_personal=True)


async def load(caller: kit.Caller) -> Game:
    game = await GAME.load(caller)
    game.check_flag(caller.now())
    return game


async def save(caller: kit.Caller, game: Game) -> None:
    game.wind_clock(caller.now())
    game.began_on = game.began_on or (caller.now().date() if game.moves else None)
    await archive.keep(caller, game)
    await GAME.save(caller, game)


async def replace(caller: kit.Caller, game: Game, by: Game) -> Game:
    """Puts one away among the earlier games. The other is returned, and is yet to be saved."""
    game.pause_clock(caller.now())
    await archive.keep(caller, game)
    return game.replaced_by(by)


async def reopen(caller: kit.Caller, game: Game, earlier: Game) -> Game:
    """As `replace`. Its clock may have been left running in another conversation."""
    earlier.check_flag(caller.now())
    earlier.pause_clock(caller.now())
    return await replace(caller, game, earlier)


async def game_of(turn: kit.Turn) -> tuple[Game, Speech]:
    return await load(turn.caller), Speech(WORDS.code_for(turn))


async def as_liked(caller: kit.Caller, words: str) -> str:
    names_files = (await LIKING.load(caller)).names_files
    return Speech(WORDS.code_for(caller)).with_files_named(words) if names_files else words
