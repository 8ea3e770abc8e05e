"""The clock."""

from datetime import datetime

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.arguments import Timing
from agents.chess_orchestrator.clock import LEAST_S, MOST_INCREMENT_S, MOST_S, Clock, Control
from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.saving import game_of
from agents.chess_orchestrator.tools.opponent import answer, reply
from agents.chess_orchestrator.wording import Speech
from agents.chess_orchestrator.words import WORDS
from app import kit


@kit.tool
async def set_clock(turn: kit.Turn, clock: Timing) -> kit.Result:
    """Give each side this much time, from now."""
    game, say = await game_of(turn)
    if not (control := Control.read(clock, game.control)):
        return await answer(turn, game, beyond_limits(say))
    if game.ending():
        game.control, start = control, "clock.next_game"
    else:
        game.set_clock(control)
        start = "clock.at_next_move"
    return await answer(turn, game, f"{wording.time_control(say, control)} {say(start)}")


@kit.tool
async def say_time(turn: kit.Turn) -> kit.Result:
    """Say how much time each side has left."""
    game, say = await game_of(turn)
    if not game.clock:
        return await answer(turn, game, say("clock.none"))
    end = game.ending()
    state = say("clock.paused" if game.clock.is_paused else "clock.running")
    standing = wording.ending(say, end) if end else state
    times = _times(say, game, game.clock, turn.caller.now())
    return await answer(turn, game, f"{times} {standing}")


@kit.tool
async def say_time_control(turn: kit.Turn) -> kit.Result:
    """Say what the clock gave each side, and its increment."""
    game, say = await game_of(turn)
    words = wording.time_control(say, game.control) if game.control else say("clock.none")
    return await answer(turn, game, words)


@kit.effect
async def pause_clock(turn: kit.Turn) -> kit.Result:
    """Stop both clocks until the next move."""
    game, say = await game_of(turn)
    if end := game.ending():
        return await reply(turn, game, wording.game_over(say, end))
    game.pause_clock(turn.caller.now())
    return await reply(turn, game, say("clock.paused" if game.clock else "clock.no_hurry"))


@kit.effect
async def start_clock(turn: kit.Turn) -> kit.Result:
    """Let a stopped clock run."""
    game, say = await game_of(turn)
    if end := game.ending():
        return await reply(turn, game, wording.game_over(say, end))
    if not game.clock:
        return kit.asking(say("ask.clock"), kit.Call(set_clock), wants="clock")
    game.clock.is_paused = False
    times = _times(say, game, game.clock, turn.caller.now())
    return await reply(turn, game, f"{say('clock.running')} {times}")


@kit.effect
async def remove_clock(turn: kit.Turn) -> kit.Result:
    """Play without a clock."""
    game, say = await game_of(turn)
    game.set_clock(None)
    return await reply(turn, game, say("clock.removed"))


@kit.effect
async def save_game(turn: kit.Turn) -> kit.Result:
    """Put the game by for later."""
    game, say = await game_of(turn)
    game.pause_clock(turn.caller.now())
    paused = say("clock.paused") if game.clock and not game.ending() else ""
    return await reply(turn, game, f"{WORDS.reply(turn, 'saved')} {paused}")


def beyond_limits(say: Speech) -> str:
    least, most, increment = map(say.duration, (LEAST_S, MOST_S, MOST_INCREMENT_S))
    return say("clock.limits", least=least, most=most, increment=increment)


def _times(say: Speech, game: Game, clock: Clock, now: datetime) -> str:
    own, other = game.users_colour, not game.users_colour
    return say(
        "clock.yours_and_mine" if game.has_computer else "clock.both",
        side=say.colour(own),
        time=say.duration(clock.left(own, now)),
        other=say.colour(other),
        others=say.duration(clock.left(other, now)),
    )
