"""The tools that change the game. Each acts only on the user's own words.

When a model calls one for anything else, the user is asked first.
"""

from agents.chess_orchestrator import describing, questions, wording
from agents.chess_orchestrator.game import Ending, Game, Question, Setup, side_of
from agents.chess_orchestrator.opponent import reply
from agents.chess_orchestrator.phrases import Order
from agents.chess_orchestrator.reading import read_move
from agents.chess_orchestrator.saving import wish_of
from agents.chess_orchestrator.wishes import AgreeDraw, Play, Resign, SetLevel, Start
from app import kit


@kit.effect
async def play_move(turn: kit.Turn, move: str) -> kit.Result:
    """Play the move that the user has just ordered."""
    game, wish = await wish_of(turn)
    if not isinstance(wish, Play):
        return await reply(turn, game, _offer(game, move))
    if wish.corrects:
        game = game.before_users_move() or game
    words = wording.sentence(wording.move(game.board(), wish.move))
    game.play(wish.move)
    return await reply(turn, game, f"{words} {wording.after_move(game)}", undoable=True)


def _offer(game: Game, move: str) -> Question | str:
    if game.ending() or game.awaits_computer():
        return wording.standing(game)
    board = game.board()
    reading = read_move(move, board)
    if reading is None or reading.refusal:
        return questions.again(wording.NOT_CAUGHT)
    return questions.about_moves(board, reading.moves)


@kit.effect
async def take_back(turn: kit.Turn) -> kit.Result:
    """Undo the user's last move."""
    game, wish = await wish_of(turn)
    if game.declared and game.declared.reason != "recorded":
        return await reply(turn, game, wording.game_over(game.declared))
    earlier = game.before_users_move()
    if earlier is None:
        return await reply(turn, game, "There is no move to take back.")
    is_correction = bool(turn.replaces) and turn.steps == 1
    if wish is not Order.UNDO and not is_correction:
        return await reply(turn, game, questions.UNDO)
    if is_correction:
        return await reply(turn, earlier, "Taken back.")
    undone = describing.moves_since(earlier, game)
    return await reply(turn, earlier, f"Taken back: {undone}. {wording.standing(earlier)}")


@kit.effect
async def new_game(turn: kit.Turn) -> kit.Result:
    """Start a new game."""
    game, wish = await wish_of(turn)
    if not isinstance(wish, Start):
        return await reply(turn, game, questions.about_new_game(Setup(level=game.level), game))
    game = Game(**wish.setup.model_dump())
    return await reply(turn, game, wording.opening(game))


@kit.effect
async def end_game(turn: kit.Turn) -> kit.Result:
    """Resign the game."""
    game, wish = await wish_of(turn)
    if end := game.ending():
        return await reply(turn, game, wording.game_over(end))
    match wish:
        case Resign(side):
            game.declared = Ending(reason="resignation", winner=side_of(side == "black"))
        case AgreeDraw():
            game.declared = Ending(reason="agreement")
        case _:
            return await reply(turn, game, questions.about_resigning(game))
    return await reply(turn, game, wording.ending(game.declared))


@kit.effect
async def respond(turn: kit.Turn) -> kit.Result:
    """Read out where the pieces stand in this game."""
    game, wish = await wish_of(turn)
    match wish:
        case str() | Question():
            return await reply(turn, game, wish)
        case SetLevel(level):
            game.level = level
            return await reply(turn, game, f"The level is now {level}.")
        case Order.FLIP:
            game.is_flipped = not game.is_flipped
            return await reply(turn, game, "The board is flipped.")
    return await reply(turn, game, describing.position(game))
