"""What the user wants, as far as that can be known without a model."""

import re
from dataclasses import dataclass
from typing import TypeAlias

import chess

from agents.chess_orchestrator import describing, phrases, queries, questions, wording
from agents.chess_orchestrator.game import Game, Question, Setup, Side
from agents.chess_orchestrator.levels import LevelName
from agents.chess_orchestrator.phrases import Order
from agents.chess_orchestrator.reading import chosen, read_move, seems_a_move
from app import kit

NOTHING_CHANGED = "All right, nothing has changed."

_LONGEST_CORRECTION = 120
_SEEKS_ADVICE = re.compile(
    r"(?:should i|shall i|(?:what|how) about|what if i|maybe|perhaps) (?P<move>.+)"
    r"|(?:is|would) (?P<subject>.+?) (?:be )?(?:a |any )?(?:good|bad|ok|okay|safe)(?: move| idea)?"
)
_AGREES = {
    "resign": "(?:i )?resign",
    "new_game": "(?:start )?(?:a )?new game|start(?: over| again)?",
    "draw": "(?:i )?(?:accept|agree)d?(?: the draw)?|draw",
}
_DECLINES = "(?:i )?(?:decline|refuse)d?|keep playing|play on|continue|(?:dont|do not) resign"


@dataclass(frozen=True)
class Play:
    move: chess.Move
    is_whole: bool = False
    corrects: bool = False
    """It takes the place of the user's last move."""


@dataclass(frozen=True)
class Start:
    setup: Setup


@dataclass(frozen=True)
class SetLevel:
    level: LevelName


@dataclass(frozen=True)
class Resign:
    side: Side


@dataclass(frozen=True)
class AgreeDraw:
    pass


# A string is a reply, and a question a reply that waits for an answer.
Wish: TypeAlias = Play | Start | SetLevel | Resign | AgreeDraw | Order | Question | str


def wish_in(text: str, game: Game, corrects: str = "") -> Wish | None:
    """`corrects` is the words of a move that has just been taken back in favour of these."""
    if game.question and (answer := _answer(text, game, game.question)):
        return answer
    if kit.is_murmur(text):
        return game.question or wording.standing(game)
    if wish := _order(text, game) or queries.answer(text, game) or _correction(text, game):
        return wish
    if phrases.wonders(text):
        return Order.HINT if _seeks_advice(text, game) else None
    if phrases.negates(text):
        rest = re.sub(r"^.*?\b(?:dont|not|never|wont)(?: want to)? ", "", kit.plain_words(text))
        return NOTHING_CHANGED if _order(rest, game) or read_move(rest, game.board()) else None
    if kit.is_yes(text) or kit.is_no(text):
        return wording.standing(game)
    return _move(text, game, corrects)


def _answer(text: str, game: Game, question: Question) -> Wish | None:
    if kit.is_no(text, also=_DECLINES) or phrases.order_in(text) is Order.WAIT:
        declined = "The draw is declined." if question.about == "draw" else NOTHING_CHANGED
        return f"{declined} {wording.standing(game)}"
    moves = list(map(chess.Move.from_uci, question.moves))
    if kit.is_yes(text, also=_AGREES.get(question.about, "play it|that one")):
        return _agreed(question, moves, game) if question.takes_yes else question
    if phrases.order_in(text) is Order.REPEAT:
        return question
    board = game.board()
    if question.about == "move" and moves[1:] and (left := chosen(text, board, moves)):
        return questions.about_moves(board, left) if left[1:] else Play(left[0], is_whole=True)
    return None


def _agreed(question: Question, moves: list[chess.Move], game: Game) -> Wish:
    match question.about:
        case "move" | "correction":
            return Play(moves[0], corrects=question.about == "correction")
        case "new_game":
            return Start(question.setup or Setup())
        case "resign":
            return Resign(question.side or game.human_side)
        case "draw":
            return AgreeDraw()
    return Order.UNDO if question.about == "undo" else Order.COMPUTER


def _order(text: str, game: Game) -> Wish | None:
    if setup := phrases.setup_in(text, game):
        if phrases.is_typed_new_game(text) or not game.is_under_way():
            return Start(setup)
        if phrases.only_invites(text):
            return f"We have a game going. {recap(game)} To start again, say new game."
        return questions.about_new_game(setup, game)
    if level := phrases.level_in(text, game.level):
        return SetLevel(level)
    order = phrases.order_in(text)
    needs_play = order in (Order.COMPUTER, Order.HINT, Order.ASSESS, Order.DRAW, Order.RESIGN)
    if needs_play and (end := game.ending()):
        return wording.game_over(end)
    match order:
        case Order.RESIGN:
            return questions.about_resigning(game, phrases.side_in(text))
        case Order.DRAW if not game.has_computer:
            return questions.about_a_draw(game, phrases.side_in(text))
        case Order.UNDO | Order.COMPUTER if phrases.as_order(text).endswith("?"):
            return questions.UNDO if order is Order.UNDO else questions.COMPUTER
        case Order.COMPUTER if _only_passes_the_turn(text, game):
            return recap(game)
        case Order.REPEAT:
            return game.last_said or recap(game)
        case Order.HELP:
            return wording.HELP
        case Order.THANKS:
            return "Thank you for the game." if game.ending() else wording.standing(game)
        case Order.WAIT:
            return "Take your time."
    return order


def _only_passes_the_turn(text: str, game: Game) -> bool:
    """A late "your move" does not ask the computer to move the user's pieces."""
    has_answered = game.has_computer and not game.awaits_computer()
    return has_answered and phrases.core(text).startswith("you")


def recap(game: Game) -> str:
    return f"{describing.last_moves(game, 1)} {wording.standing(game)}"


def _correction(text: str, game: Game) -> Wish | None:
    before, after = kit.split_correction(text) or ("", "")
    if len(after) > _LONGEST_CORRECTION:
        return None
    if not after:
        return NOTHING_CHANGED if before and read_move(before, game.board()) else None
    # Coming late, "no, knight c3" may be meant in place of the last move, and must not follow it.
    earlier = game.before_users_move()
    takes_back = re.search(r"\b(?:no|meant?|sorry|oops)\b", text.removesuffix(after).lower())
    if earlier and takes_back and not (before or game.question or game.declared):
        board = earlier.board()
        last = wording.move(board, chess.Move.from_uci(game.moves[len(earlier.moves)]))
        meant = (
            None
            if phrases.wonders(after) or phrases.negates(after)
            else read_move(after, board, last)
        )
        if meant and meant.is_certain:
            return questions.about_correcting(board, last, meant.moves[0])
    return wish_in(after, game, corrects=before)


def _seeks_advice(text: str, game: Game) -> bool:
    match = _SEEKS_ADVICE.fullmatch(phrases.core(text))
    reading = match and read_move(match["move"] or match["subject"], game.board())
    return bool(reading and reading.is_certain and not game.ending())


def _move(text: str, game: Game, corrects: str) -> Wish | None:
    text = phrases.as_order(text)
    board = game.board()
    reading = read_move(text, board, corrects)
    if reading is None and not seems_a_move(text):
        return None
    if end := game.ending():
        return wording.game_over(end)
    if game.awaits_computer():
        return "It is still my turn, so say your move again after mine."
    if reading is None:
        return questions.again(wording.NOT_CAUGHT)
    if not reading.moves:
        return questions.again(f"{reading.refusal} What is your move?")
    if reading.is_certain and not text.endswith("?"):
        return Play(reading.moves[0], reading.is_whole)
    return questions.about_moves(board, reading.moves, reading.refusal)
