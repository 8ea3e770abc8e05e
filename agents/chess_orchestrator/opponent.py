"""The tools that need the engine. Each thinks first, and only then takes the write lock."""

import chess

from agents.chess_orchestrator import describing, questions, wording
from agents.chess_orchestrator.engine import Engine, EngineUnavailable, installed_engine
from agents.chess_orchestrator.game import Ending, Game, Question
from agents.chess_orchestrator.levels import ADVISER, LEVELS
from agents.chess_orchestrator.phrases import Order
from agents.chess_orchestrator.saving import GAME, saved, wish_of
from app import kit

# The computer takes a draw when it is this far behind, or late in a game when it is not ahead.
_BEHIND = -150
_LEVEL = 40
_LATE_MOVE = 30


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
    said = await saved(turn, game, words)
    asks = {"needs_yes": True} if isinstance(words, Question) else {}
    return kit.say(said, then=computer_move if is_due else None, undoable=undoable) | asks


@kit.tool
async def computer_move(turn: kit.Turn) -> kit.Result:
    """Have the computer make the next move."""
    game = await GAME.load(turn.caller)
    if end := game.ending():
        return await kit.commit(turn, reply, game=game, words=wording.game_over(end))
    if not game.awaits_computer() and (await wish_of(turn))[1] is not Order.COMPUTER:
        return await kit.commit(turn, reply, game=game, words=questions.COMPUTER)
    board = game.board()
    try:
        move = await ENGINE.choose(board, LEVELS[game.level])
    except EngineUnavailable as error:
        return kit.say(f"{error} The game is safe. Say computer move to try again.")
    game.play(move)
    words = f"{wording.played_by(board, move)} {wording.after_move(game)}"
    return await kit.commit(turn, reply, game=game, words=words)


@kit.tool
async def advise(turn: kit.Turn) -> kit.Result:
    """Suggest a move, or say who is winning."""
    game, wish = await wish_of(turn)
    if end := game.ending():
        return await kit.commit(turn, reply, game=game, words=wording.game_over(end))
    if game.awaits_computer():
        return await kit.commit(turn, reply, game=game, words="First, my move.")
    board = game.board()
    try:
        thought = await ENGINE.think(board, ADVISER)
    except EngineUnavailable as error:
        return kit.say(f"{error} The game is safe. Please ask again.")
    if wish is Order.DRAW:
        words = _answer_to_draw(game, board, -thought.score)
    else:
        told = [] if wish is Order.HINT else [describing.verdict(board, thought.score)]
        if wish is not Order.ASSESS:
            game.hint = thought.move.uci()
            told.append(f"I suggest {wording.move(board, thought.move)}.")
        words = " ".join(told)
    return await kit.commit(turn, reply, game=game, words=words)


def _answer_to_draw(game: Game, board: chess.Board, score: int) -> str:
    if score > (_LEVEL if board.fullmove_number >= _LATE_MOVE else _BEHIND):
        return "I decline the draw, and would like to play on. It is your turn."
    game.declared = Ending(reason="agreement")
    return f"I accept. {wording.ending(game.declared)}"
