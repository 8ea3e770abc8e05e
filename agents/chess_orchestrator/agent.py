"""Chess as an ADK agent."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from agents.chess_orchestrator import opponent, phrases, questions, routes, tools, wording
from agents.chess_orchestrator.engine import EngineUnavailable
from agents.chess_orchestrator.honesty import vet
from agents.chess_orchestrator.phrases import Order
from agents.chess_orchestrator.reflex import understand
from agents.chess_orchestrator.saving import GAME, wish_of
from agents.chess_orchestrator.wishes import Play, recap, wish_in
from app import kit

root_agent = kit.voice_agent(
    "chess_orchestrator",
    description="Play a game of chess by voice, with or without looking at the board.",
    instruction=(
        "You are a chess coach. Answer questions about chess in one or two short, plain "
        "sentences. You cannot see or change the user's game except through a tool."
    ),
    tools=[
        tools.play_move,
        tools.new_game,
        tools.end_game,
        tools.respond,
        opponent.advise,
        opponent.computer_move,
    ],
    reflex=understand,
    undo=tools.take_back,
)
root_agent.model = kit.Model(vet=vet)

# Example moves would be heard in place of the user's own, and a list of squares makes Whisper loop.
_MOVE_WORDS = (
    "Chess moves on squares A1 to H8: pawn, knight, bishop, rook, queen, king, takes, "
    "castle kingside, hint."
)
_YES_OR_NO = "Are you sure? Yes or no?"
_CHESS_TALK = re.compile(
    r"\b(?:chess|pawn|knight|bishop|rook|queen|king|castling|\w+mate|passant|fork|pin|skewer|gambit"
    r"|opening|endgame|[a-h][1-8])s?\b"
)


async def _listening(caller: kit.Caller) -> kit.Listening:
    game = await GAME.load(caller)

    def is_complete(text: str) -> bool:
        wish = wish_in(text, game)
        return isinstance(wish, Play) and wish.is_whole and not text.endswith((",", "...", "-"))

    is_confirming = game.question and game.question.about != "move"
    return kit.Listening(_YES_OR_NO if is_confirming else _MOVE_WORDS, 800, is_complete)


async def _claims(turn: kit.Turn) -> bool:
    _game, wish = await wish_of(turn)
    if wish in (None, questions.again(wording.NOT_CAUGHT)):
        return bool(_CHESS_TALK.search(kit.plain_words(turn.text)))
    # After small talk, these are meant for whoever spoke last.
    is_general = phrases.order_in(turn.text) in (Order.REPEAT, Order.THANKS, Order.HELP, Order.WAIT)
    is_answer = kit.is_yes(turn.text) or kit.is_no(turn.text) or turn.is_murmur
    return not (turn.is_resumed and (is_general or is_answer))


async def _resume(turn: kit.Turn) -> str:
    game = await GAME.load(turn.caller)
    return game.question.words if game.question else recap(game)


async def _check() -> str:
    try:
        return await opponent.ENGINE.name()
    except EngineUnavailable as error:
        cure = "Set MAATU_CHESS_ENGINE to the path of a UCI engine, or unset it."
        raise RuntimeError(f"{error} {cure}") from error


@asynccontextmanager
async def _lifespan() -> AsyncIterator[None]:
    """The engine starts with the first game, since most conversations never need it."""
    try:
        yield
    finally:
        await opponent.ENGINE.close()


profile = kit.Profile(
    title="Chess",
    examples=("Pawn to e4", "New game as black", "Read the position", "Give me a hint"),
    topics=(
        "Let's play chess",
        "I want to play a game of chess against the computer",
        "Start a new chess game as black",
        "new game human vs ai as white",
        "Go back to my chess game",
        "Knight to f3",
        "Pawn to e4",
        "e2 to e4",
        "Bishop takes pawn on c6",
        "Move my rook from a1 to d1",
        "Queen to h5, check",
        "Castle kingside",
        "Move the pawn in front of the king two squares",
        "Show the chess board state",
        "What is a fork or a pin in chess?",
    ),
    claims=_claims,
    resume=_resume,
    listening=_listening,
    state=routes.state,
    state_field="chess_state",
    routes=routes.routes,
    lifespan=_lifespan,
    check=_check,
    tab="Chess",
    tab_comes_forward=True,
)
