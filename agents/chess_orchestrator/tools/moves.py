"""Playing and taking back, and the open question. The grammar gives the moves."""

from agents.chess_orchestrator import describing, saving, wording
from agents.chess_orchestrator.game import Ending, Game, Question, Setup, side_of
from agents.chess_orchestrator.saving import game_of
from agents.chess_orchestrator.tools.opponent import computer_move, reply, time_warning
from agents.chess_orchestrator.wording import Speech
from app import kit


@kit.effect
async def play_move(turn: kit.Turn, move: str) -> kit.Result:
    """Play a legal move, given in UCI."""
    game, say = await game_of(turn)
    return await _play(turn, game, say, move)


@kit.effect
async def replace_move(turn: kit.Turn, move: str | None = None) -> kit.Result:
    """Take back the user's last move, and play this one if there is one."""
    game, say = await game_of(turn)
    game = game.before_users_move() or game
    if move is None:
        return await reply(turn, game, say("taken_back"))
    return await _play(turn, game, say, move, say("taken_back"))


@kit.effect
async def discuss_move(
    turn: kit.Turn, words: str = "", question: Question | None = None
) -> kit.Result:
    """Say why a move is not played, or ask which was meant."""
    game, _say = await game_of(turn)
    return await reply(turn, game, question or words)


@kit.effect
async def ask_for_move(turn: kit.Turn) -> kit.Result:
    """For a move that the user gave in words that could not be read."""
    game, say = await game_of(turn)
    if end := game.ending():
        return await reply(turn, game, wording.game_over(say, end))
    return await reply(turn, game, Question(about="move", words=say("not_caught")))


@kit.effect
async def take_back(turn: kit.Turn) -> kit.Result:
    """Undo the user's last move, or bring back the game that a new one replaced."""
    return await _take_back(turn, *await game_of(turn))


@kit.writes
@kit.tool
async def agree(turn: kit.Turn) -> kit.Result:
    """Do what the open question offered."""
    game, say = await game_of(turn)
    if game.question and game.question.about == "computer":
        return kit.say(say("computer_moves"), then=computer_move)
    return await kit.commit(turn, _agreed)


@kit.effect
async def decline(turn: kit.Turn) -> kit.Result:
    """Let go of the open question."""
    game, say = await game_of(turn)
    key = "draw_declined" if game.question and game.question.about == "draw" else "dropped"
    key = "move_stands" if not game.question and game.is_under_way() else key
    return await reply(turn, game, f"{say(key)} {wording.standing(say, game)}")


async def _agreed(turn: kit.Turn) -> kit.Result:
    game, say = await game_of(turn)
    match game.question:
        case Question(about="move", moves=[move]):
            return await _play(turn, game, say, move)
        case Question(about="correction", moves=[move]):
            return await _play(turn, game.before_users_move() or game, say, move)
        case Question(about="undo"):
            return await _take_back(turn, game, say)
        case Question(about="new_game", setup=setup):
            game = await saving.replace(turn.caller, game, Game.set_up(setup or Setup()))
            return await reply(turn, game, wording.opening(say, game))
        case Question(about="resign", side=side):
            winner = side_of((side or game.human_side) == "black")
            game.declared = Ending(reason="resignation", winner=winner)
        case Question(about="draw"):
            game.declared = Ending(reason="agreement")
    return await reply(turn, game, wording.standing(say, game))


async def _play(turn: kit.Turn, game: Game, say: Speech, uci: str, opening: str = "") -> kit.Result:
    board = game.board()
    move = next((one for one in board.legal_moves if one.uci() == uci), None)
    if game.ending() or game.awaits_computer() or move is None:
        return await reply(turn, game, wording.standing(say, game))
    words = say.sentence(wording.move(say, board, move))
    game.play(move)
    words = f"{opening} {words} {wording.after_move(say, game)} {time_warning(turn, game, say)}"
    return await reply(turn, game, words, undoable=True)


async def _take_back(turn: kit.Turn, game: Game, say: Speech) -> kit.Result:
    if game.declared and game.declared.reason != "recorded":
        return await reply(turn, game, wording.game_over(say, game.declared))
    if earlier := game.before_users_move():
        words = say("undone", moves=describing.moves_since(say, earlier, game))
        return await reply(turn, earlier, f"{words} {wording.standing(say, earlier)}")
    if game.previous:
        words = f"{say('restored')} {describing.recap(say, game.previous)}"
        return await reply(turn, game.previous, words)
    return await reply(turn, game, say("no_move_to_undo"))
