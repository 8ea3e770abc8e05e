"""Chess as an ADK agent."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from agents.chess_orchestrator import archive, describing, routes
from agents.chess_orchestrator.engine import EngineUnavailable
from agents.chess_orchestrator.saving import as_liked, game_of
from agents.chess_orchestrator.situation import calls_for, listening, situation
from agents.chess_orchestrator.tools import games, looking_back, moves, opponent, questions, timing
from agents.chess_orchestrator.words import WORDS
from app import kit

_FOLLOW_UPS = (
    moves.play_move,
    moves.replace_move,
    moves.discuss_move,
    moves.ask_for_move,
    moves.take_back,
    moves.agree,
    moves.decline,
    games.new_game,
    games.start_at_once,
    games.play_again,
    games.play_return_game,
    games.resign,
    games.set_level,
    games.flip_board,
    games.switch_sides,
    games.set_position,
    opponent.computer_move,
    opponent.pass_turn,
    opponent.give_hint,
    opponent.assess,
    opponent.offer_draw,
    questions.say_turn,
    questions.read_pieces,
    questions.read_square,
    questions.read_rank,
    questions.say_last_move,
    questions.read_moves,
    questions.read_captures,
    questions.say_check,
    questions.say_setup,
    questions.list_moves,
    questions.list_takings,
    questions.read_file,
    questions.read_lines,
    questions.say_threats,
    questions.use_alphabet,
    questions.use_letters,
    timing.set_clock,
    timing.say_time,
    timing.say_time_control,
    timing.pause_clock,
    timing.start_clock,
    timing.remove_clock,
    timing.save_game,
    looking_back.name_opening,
    looking_back.review_game,
    looking_back.finish_review,
    looking_back.play_on,
    looking_back.list_games,
    looking_back.reopen_game,
)


async def _grammar(turn: kit.Turn) -> list[kit.Call]:
    return await calls_for(turn, kit.understanding_of(root_agent))


root_agent = kit.voice_agent(
    "chess_orchestrator",
    description="Play a game of chess by voice, with or without looking at the board.",
    instruction=(
        "You are a chess coach. Answer questions about chess in one or two short, plain "
        "sentences. You cannot see or change the user's game except through a tool."
    ),
    tools=[games.open_game, *_FOLLOW_UPS],
    words=WORDS,
    grammar=_grammar,
    situation=situation,
    acts={"undo": moves.take_back, "cancel": moves.decline},
)


async def _resume(turn: kit.Turn) -> str:
    game, say = await game_of(turn)
    words = game.question.words if game.question else describing.recap(say, game)
    return await as_liked(turn.caller, words)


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
    follow_ups=tuple(tool.__name__ for tool in _FOLLOW_UPS),
    resume=_resume,
    listening=listening,
    state=routes.state,
    state_field="chess_state",
    routes=routes.routes,
    lifespan=_lifespan,
    check=_check,
    on_sign_in=archive.move_to_account,
    on_delete=archive.delete_with_conversation,
    on_forget=archive.forget,
    tab="Chess",
    tab_comes_forward=True,
)
