"""The tools that need the engine. Each thinks first, and only then takes the write lock."""

from collections.abc import Callable
from dataclasses import replace

from agents.chess_orchestrator import describing, saving, wording
from agents.chess_orchestrator.engine import (
    Engine,
    EngineBusy,
    EngineUnavailable,
    Thought,
    installed_engine,
)
from agents.chess_orchestrator.game import Ending, Game, Question
from agents.chess_orchestrator.levels import ADVISER, LEVELS
from agents.chess_orchestrator.saving import game_of
from agents.chess_orchestrator.wording import Speech
from app import kit

# The computer takes a draw when it is this far behind, or late in a game when it is not ahead.
_BEHIND = -150
_LEVEL = 40
_LATE_MOVE = 30
# On the clock, the computer spends at most this share of its time on a move.
_SHARE_OF_ITS_TIME = 1 / 30
# With less than this left, a player who cannot see the clock is told the time after each move.
_SHORT_OF_TIME_S = 60


class ChessSettings(kit.AgentSettings):
    chess_engine: str | None = None


def _command() -> list[str]:
    chosen = kit.settings(ChessSettings).chess_engine
    return [chosen] if chosen else installed_engine()


ENGINE = Engine(_command)


async def reply(
    turn: kit.Turn, game: Game, words: Question | str, undoable: bool = False
) -> kit.Result:
    """Save the game and speak. Whenever the move is the computer's, it goes on to make it.

    So a turn that was cut off while it thought is made good by the next, whatever that is about.
    """
    is_due = game.awaits_computer() and not isinstance(words, Question)
    game.question = words if isinstance(words, Question) else None
    await saving.save(turn.caller, game)
    said = words.words if isinstance(words, Question) else " ".join(words.split())
    said = await saving.as_liked(turn.caller, said)
    return kit.say(said, then=computer_move if is_due else None, undoable=undoable)


async def answer(turn: kit.Turn, game: Game, words: Question | str) -> kit.Result:
    """As `reply`, from a tool that is not itself an effect."""
    return await kit.commit(turn, reply, game=game, words=words)


@kit.writes
@kit.tool
async def computer_move(turn: kit.Turn) -> kit.Result:
    """Have the computer make the next move, for whichever side is to move."""
    game, say = await game_of(turn)
    if end := game.ending():
        return await answer(turn, game, wording.game_over(say, end))
    board, level, clock = game.board(), LEVELS[game.level], game.clock
    if clock:
        clock.run(board.turn, turn.caller.now(), delay_s=0)
        share = clock.left(board.turn, turn.caller.now()) * _SHARE_OF_ITS_TIME
        level = replace(level, seconds=max(min(level.seconds, share), 0.05))
    try:
        move = await ENGINE.choose(board, level)
    except EngineUnavailable as error:
        return kit.say(say("engine.move_again", cause=cause_of(say, error)))
    game.check_flag(turn.caller.now())
    if game.declared:
        return await answer(turn, game, wording.ending(say, game.declared))
    game.play(move)
    words = f"{wording.played_by(say, board, move)} {wording.after_move(say, game)}"
    return await answer(turn, game, f"{words} {time_warning(turn, game, say)}")


def time_warning(turn: kit.Turn, game: Game, say: Speech) -> str:
    if not game.clock or game.ending() or game.awaits_computer():
        return ""
    left = game.clock.left(game.colour_to_move, turn.caller.now())
    words = say("clock.short", side=say.colour(game.colour_to_move), time=say.duration(left))
    return words if left < _SHORT_OF_TIME_S else ""


@kit.tool
async def pass_turn(turn: kit.Turn) -> kit.Result:
    """For "your move". Said late, it does not ask the computer to move the user's pieces."""
    game, say = await game_of(turn)
    if game.has_computer:
        return await answer(turn, game, describing.recap(say, game))
    return await answer(turn, game, Question(about="computer", words=say("ask.computer")))


@kit.tool
async def give_hint(turn: kit.Turn) -> kit.Result:
    """Suggest a move in this game."""

    def suggest(game: Game, say: Speech, thought: Thought) -> str:
        game.hint = thought.move.uci()
        return say("suggestion", move=wording.move(say, game.board(), thought.move))

    return await _after_thinking(turn, suggest)


@kit.tool
async def assess(turn: kit.Turn) -> kit.Result:
    """Say who is winning this game."""
    return await _after_thinking(
        turn, lambda game, say, thought: describing.verdict(say, game.board(), thought.score)
    )


@kit.writes
@kit.tool
async def offer_draw(turn: kit.Turn) -> kit.Result:
    """Offer a draw to the other player."""
    game, say = await game_of(turn)
    if game.has_computer or game.ending():
        return await _after_thinking(turn, _answer_to_draw)
    words = say(
        "ask.draw", side=say.colour(game.users_colour), other=say.colour(not game.users_colour)
    )
    return await answer(turn, game, Question(about="draw", words=words))


async def _after_thinking(
    turn: kit.Turn, conclude: Callable[[Game, Speech, Thought], str]
) -> kit.Result:
    game, say = await game_of(turn)
    if end := game.ending():
        return await answer(turn, game, wording.game_over(say, end))
    if game.awaits_computer():
        return await answer(turn, game, say("first_my_move"))
    try:
        thought = await ENGINE.think(game.board(), ADVISER)
    except EngineUnavailable as error:
        return kit.say(say("engine.ask_again", cause=cause_of(say, error)))
    return await answer(turn, game, conclude(game, say, thought))


def _answer_to_draw(game: Game, say: Speech, thought: Thought) -> str:
    if -thought.score > (_LEVEL if game.board().fullmove_number >= _LATE_MOVE else _BEHIND):
        return say("i_decline")
    game.declared = Ending(reason="agreement")
    return say("i_accept", ending=wording.ending(say, game.declared))


def cause_of(say: Speech, error: EngineUnavailable) -> str:
    return say("engine.busy" if isinstance(error, EngineBusy) else "engine.silent")
