"""Starting, setting up and ending a game. Whatever would lose one is asked about first.

Those with arguments are not marked as writing, so a correction runs them again and undoes no move.
"""

from agents.chess_orchestrator import describing, notation, saving, wording
from agents.chess_orchestrator.arguments import Opponent, Side, Timing, Way
from agents.chess_orchestrator.clock import Control
from agents.chess_orchestrator.game import Game, Mode, Question, Setup, side_of
from agents.chess_orchestrator.levels import LEVELS, LevelName, stepped
from agents.chess_orchestrator.saving import game_of
from agents.chess_orchestrator.tools.opponent import answer, reply
from agents.chess_orchestrator.tools.timing import beyond_limits
from agents.chess_orchestrator.wording import Speech
from app import kit

_MODES: dict[Opponent, Mode] = {"computer": "human_vs_ai", "friend": "human_vs_human"}


@kit.tool
async def new_game(
    turn: kit.Turn,
    side: Side | None = None,
    opponent: Opponent | None = None,
    level: LevelName | None = None,
    clock: Timing | None = None,
) -> kit.Result:
    """Start a new game."""
    game, say = await game_of(turn)
    usual = (game.question and game.question.setup) or Setup(level=game.level, control=game.control)
    mode = _MODES[opponent] if opponent else usual.mode
    setup = Setup(
        mode=mode,
        human_side=side or usual.human_side,
        level=level or usual.level,
        control=usual.control,
    )
    return await _start(turn, game, say, setup, clock)


@kit.effect
async def start_at_once(turn: kit.Turn, mode: Mode, side: Side) -> kit.Result:
    """For the API's typed orders. Undo brings the old game back."""
    game, say = await game_of(turn)
    setup = Setup(mode=mode, human_side=side, level=game.level, control=game.control)
    game = await saving.replace(turn.caller, game, Game.set_up(setup))
    words = wording.opening(say, game)
    return await reply(turn, game, f"{words} {say('can_restore')}" if game.previous else words)


@kit.effect
async def set_position(turn: kit.Turn, fen: str) -> kit.Result:
    """For a FEN that is typed or pasted as a message."""
    game, say = await game_of(turn)
    try:
        position = notation.from_fen(fen)
    except notation.Unreadable as error:
        return await reply(turn, game, wording.unreadable(say, error))
    position.mode, position.level = game.mode, game.level
    position.human_side = side_of(position.colour_to_move)
    game = await saving.replace(turn.caller, game, position)
    return await reply(turn, game, f"{say('position_set')} {_seats(say, game)}")


@kit.tool
async def switch_sides(
    turn: kit.Turn, side: Side | None = None, opponent: Opponent | None = None
) -> kit.Result:
    """Go on with this game as the other side, or against another opponent."""
    game, say = await game_of(turn)
    other = side_of(game.human_side == "black")
    game.human_side = side or (game.human_side if opponent else other)
    if side or opponent:
        game.mode = _MODES[opponent or "computer"]
    return await answer(turn, game, _seats(say, game))


@kit.writes
@kit.tool
async def play_again(turn: kit.Turn) -> kit.Result:
    """Start another game like this one."""
    game, say = await game_of(turn)
    return await _start(turn, game, say, Setup(**game.model_dump(include={*Setup.model_fields})))


@kit.writes
@kit.tool
async def play_return_game(turn: kit.Turn) -> kit.Result:
    """Start another game like this one, with the colours reversed."""
    game, say = await game_of(turn)
    setup = Setup(**game.model_dump(include={*Setup.model_fields}))
    setup.human_side = side_of(game.human_side == "black")
    return await _start(turn, game, say, setup)


@kit.tool
async def open_game(
    turn: kit.Turn,
    side: Side | None = None,
    opponent: Opponent | None = None,
    level: LevelName | None = None,
    clock: Timing | None = None,
) -> kit.Result:
    """Go on with the game that is under way, or else start one."""
    game, say = await game_of(turn)
    if game.is_under_way() and not (side or opponent or level or clock):
        return await answer(turn, game, say("under_way", recap=describing.recap(say, game)))
    mode = _MODES[opponent or "computer"]
    setup = Setup(mode=mode, human_side=side or "white", level=level or game.level)
    setup.control = game.control
    return await _start(turn, game, say, setup, clock)


@kit.tool
async def resign(turn: kit.Turn, side: Side | None = None) -> kit.Result:
    """Ask whether the user resigns. Nobody can resign on the computer's behalf."""
    game, say = await game_of(turn)
    if end := game.ending():
        return await answer(turn, game, wording.game_over(say, end))
    side = side if side and not game.has_computer else side_of(game.users_colour)
    words = say("ask.resign", side=say.colour(side == "white"))
    return await answer(turn, game, Question(about="resign", words=words, side=side))


@kit.tool
async def set_level(
    turn: kit.Turn, level: LevelName | None = None, way: Way | None = None
) -> kit.Result:
    """Set how well the computer plays, or make it one level harder or easier."""
    game, say = await game_of(turn)
    if not (level or way):
        question = say("ask.level", levels=[say(f"level.{name}") for name in LEVELS])
        return kit.asking(question, kit.Call(set_level), wants="level")
    game.level = level or stepped(game.level, 1 if way == "harder" else -1)
    return await answer(turn, game, say("level_set", level=say(f"level.{game.level}")))


@kit.writes
@kit.tool
async def flip_board(turn: kit.Turn) -> kit.Result:
    """Turn the board round on the screen."""
    game, say = await game_of(turn)
    game.is_flipped = not game.is_flipped
    return await answer(turn, game, say("flipped"))


async def _start(
    turn: kit.Turn, game: Game, say: Speech, setup: Setup, clock: str | None = None
) -> kit.Result:
    if clock:
        setup.control = Control.read(clock, setup.control)
        if not setup.control:
            return await answer(turn, game, beyond_limits(say))
    if game.is_under_way():
        return await answer(
            turn, game, Question(about="new_game", words=say("ask.new_game"), setup=setup)
        )
    return await kit.commit(turn, _begin, game=game, say=say, setup=setup)


async def _begin(turn: kit.Turn, game: Game, say: Speech, setup: Setup) -> kit.Result:
    game = await saving.replace(turn.caller, game, Game.set_up(setup))
    return await reply(turn, game, wording.opening(say, game))


def _seats(say: Speech, game: Game) -> str:
    seats = say("you_are", side=say(f"side.{game.human_side}"))
    return f"{seats if game.has_computer else say('two_players')} {wording.standing(say, game)}"
