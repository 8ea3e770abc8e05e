"""Whether an utterance gives a move, corrects one, chooses one, or only speaks of one."""

from dataclasses import dataclass, replace
from itertools import pairwise

import chess

from agents.chess_orchestrator import wording
from agents.chess_orchestrator.game import Game, Question
from agents.chess_orchestrator.grammar.forms import descriptions
from agents.chess_orchestrator.grammar.lexicon import SAME_SOUND, readings_in
from agents.chess_orchestrator.grammar.reading import Reading, chosen, read_move, seems_a_move
from agents.chess_orchestrator.grammar.spelling import MOST_WORDS
from agents.chess_orchestrator.wording import Speech
from agents.chess_orchestrator.words import WORDS
from app import kit

LONGEST_MOVE = 300


@dataclass(frozen=True)
class Heard:
    move: chess.Move | None = None
    """To be played."""
    reply: Question | str = ""
    takes_back: bool = False
    """The user's last move goes first."""
    is_whole: bool = False
    """No more words could change the move."""
    is_clear: bool = False
    """The words can be about nothing else."""
    amid_talk: chess.Move | None = None
    """What `reply` offers. It is played at once if the words round it sound like giving a move."""


def heard_in(said: kit.Utterance, game: Game, replaces: str = "") -> Heard | None:
    """`replaces` is the words of a move that these came hard after, as a correction does."""
    if len(said.text) > LONGEST_MOVE:
        return None
    say, board = Speech(said.lexicon.code), game.board()
    choices = [chess.Move.from_uci(one) for one in game.question.moves] if game.question else []
    before, start = _correction(said)
    if choices[1:] and not _is_hedged(said, start) and (left := chosen(said, board, choices)):
        if left[1:]:
            return Heard(reply=wording.which_move(say, board, left), is_clear=True)
        return Heard(left[0], is_whole=True, is_clear=True)
    opening = _opening(said, start)
    if asking := said.marks["may_i"].get(opening):
        return _legality(say, said.words(asking.end, len(said)), game)
    if verdict := next((at for at, one in said.marks["legal"].items() if one.end == len(said)), 0):
        return _legality(
            say, said.words(opening + (opening in said.marks["musing"]), verdict), game
        )
    if _is_hedged(said, start):
        denied = said.marks["prohibition"].get(opening)
        reading = denied and read_move(say, said.words(denied.end, len(said)), board)
        return Heard(reply=say("will_not")) if reading and reading.is_certain else None
    text = _as_an_order(said, start)
    earlier = game.before_users_move() if start and not (before or game.declared) else None
    if earlier and replaces:
        heard = _move(say, text, earlier, replaces) if text else Heard(is_clear=True)
        return heard and replace(heard, takes_back=True)
    if earlier and text and not game.question and said.covered("retraction"):
        # Coming late, "no, knight c3" may be meant in place of the last move, not after it.
        board = earlier.board()
        last = wording.move(say, board, chess.Move.from_uci(game.moves[len(earlier.moves)]))
        if (meant := read_move(say, text, board, last)) and meant.is_certain:
            words = say(
                "ask.correction", played=last, meant=wording.move(say, board, meant.moves[0])
            )
            question = Question(about="correction", words=words, moves=[meant.moves[0].uci()])
            return Heard(reply=question, is_clear=meant.is_whole)
    if not text:
        return Heard(reply=say("dropped")) if before and read_move(say, before, board) else None
    heard = _move(say, text, game, before)
    if not (start or (heard and heard.move)) and (clause := _without_asides(said)):
        alone = _move(say, clause, game, "")
        if alone and alone.move and alone.is_clear:
            return replace(alone, is_whole=False)
        return _amid_talk(say, clause, game) or heard
    return heard


def _amid_talk(say: Speech, clause: str, game: Game) -> Heard | None:
    """The move that a clause ends in, as in "I'm feeling brave so knight f3"."""
    said, board = WORDS.utterance(clause, say.code), game.board()
    telling = said.covered("piece", "number", "takes", "musing") - said.covered("move_intro")
    for at in range(min(len(said), MOST_WORDS, min(telling, default=len(said)) + 1)):
        rest = said.words(at, len(said))
        if SAME_SOUND in descriptions(rest, say.code).values():
            heard = _move(say, rest, game, "")
            if not (heard and heard.move):
                return None
            # A word before a bare square may be a piece that was misheard.
            rivals = board.generate_legal_moves(to_mask=chess.BB_SQUARES[heard.move.to_square])
            is_bare = at and not said.marks["piece"] and not board.is_castling(heard.move)
            if is_bare and (at == 1 or len(list(rivals)) > 1):
                return None
            return Heard(reply=wording.which_move(say, board, [heard.move]), amid_talk=heard.move)
        if any(map(str.isdigit, said.keys[at])):
            break
    return None


def _without_asides(said: kit.Utterance) -> str:
    """The one clause that names a piece or a square, as in "time to attack, queen h5"."""
    joints = said.marks["joiner"]
    starts = [at for at in range(len(said)) if not at or said.pauses_before(at) or at in joints]
    if "?" in said.text or any(at in said.marks["musing"] for at in starts):
        return ""
    clauses = [
        WORDS.utterance(said.words(*span), said.lexicon.code)
        for span in pairwise([*starts, len(said)])
    ]
    telling = [
        one for one in clauses if one.covered("piece", "says O") or any(map(str.isdigit, one.text))
    ]
    return _as_an_order(telling[0], 0) if len(telling) == 1 else ""


def _correction(said: kit.Utterance) -> tuple[str, int]:
    """The words before the last "no" of "d4... no, e4", and where those after it start."""
    first = start = 0
    for at, mark in sorted(said.marks["correction"].items()):
        is_a_move_word = said.keys[at] in readings_in(said.lexicon.code)  # "e8, make it a queen"
        if not (at and is_a_move_word and at != start):
            first, start = first if at <= start else at, max(start, mark.end)
    is_filler = said.covered("filler").issuperset(range(first))
    return "" if is_filler else said.words(0, first), start


def _opening(said: kit.Utterance, start: int) -> int:
    idle = said.covered("filler") - said.covered("musing", "move_intro")
    return next((at for at in range(start, len(said)) if at not in idle), start)


def _is_hedged(said: kit.Utterance, start: int) -> bool:
    opening = _opening(said, start)
    is_intro = opening in said.covered("move_intro", "request")
    is_denied = any(at >= start for at in said.covered("negator", "prohibition"))
    return is_denied or (opening in said.marks["musing"] and not is_intro)


def _as_an_order(said: kit.Utterance, start: int) -> str:
    """Without its lead-in. For all its question mark, "can you castle?" is an order."""
    opening = _opening(said, start)
    request = said.marks["request"].get(opening)
    start = (request or said.marks["move_intro"].get(opening) or (start,))[0]
    if not start:
        return said.text
    rest = said.text[said.tokens[start].start :] if start < len(said) else ""
    return rest.rstrip("?") if request else rest


def _move(say: Speech, text: str, game: Game, corrects: str) -> Heard | None:
    board = game.board()
    reading = read_move(say, text, board, corrects)
    if reading is None and not seems_a_move(text, say.code):
        return None
    is_clear = bool(reading and _is_clear(reading, text, say))
    if end := game.ending():
        return Heard(reply=wording.game_over(say, end), is_clear=is_clear)
    if game.awaits_computer():
        return Heard(reply=say("still_my_turn"), is_clear=is_clear)
    if reading is None:
        return Heard(reply=Question(about="move", words=say("not_caught")))
    if not reading.moves:
        question = Question(about="move", words=f"{reading.refusal} {say('ask.move')}")
        return Heard(reply=question, is_clear=is_clear)
    if reading.is_certain and not text.endswith("?"):
        return Heard(reading.moves[0], is_whole=reading.is_whole, is_clear=is_clear)
    question = wording.which_move(say, board, reading.moves, reading.refusal)
    return Heard(reply=question, is_clear=is_clear)


def _is_clear(reading: Reading, text: str, say: Speech) -> bool:
    """It needs a rank that was said as one, since "go for it" sounds like g4."""
    has_digit = any(map(str.isdigit, text))
    has_rank = has_digit or bool(WORDS.utterance(text, say.code).marks["number"])
    is_one_square = len({one.to_square for one in reading.moves}) == 1 < len(reading.moves)
    is_refused = bool(reading.refusal) and (has_digit or not reading.is_far_fetched)
    return (has_rank and (reading.is_whole or is_refused)) or (has_digit and is_one_square)


def _legality(say: Speech, text: str, game: Game) -> Heard | None:
    board = game.board()
    reading = read_move(say, text, board)
    if reading is None or not (reading.refusal or reading.is_certain or reading.moves[1:]):
        return None
    if end := game.ending():
        return Heard(reply=wording.game_over(say, end))
    ways = [wording.move(say, board, one) for one in reading.moves[: wording.MOST_SPOKEN_CHOICES]]
    words = say("illegal", why=reading.refusal) if reading.refusal else say("legal", moves=ways)
    return Heard(reply=words, is_clear=_is_clear(reading, text, say))
