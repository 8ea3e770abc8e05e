"""What the saved game adds to the reading of the next words, and what its grammar calls."""

import asyncio
from collections.abc import Sequence
from functools import partial

import chess

from agents.chess_orchestrator.arguments import bare_time_control
from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.grammar.halves import halves_of
from agents.chess_orchestrator.grammar.lexicon import words_in
from agents.chess_orchestrator.grammar.utterances import LONGEST_MOVE, Heard, heard_in
from agents.chess_orchestrator.notation import fen_in
from agents.chess_orchestrator.saving import LIKING, load
from agents.chess_orchestrator.tools import games, moves, timing
from agents.chess_orchestrator.wording import Speech, which_move
from agents.chess_orchestrator.words import WORDS
from app import kit

_NEVER_GUESSED = dict.fromkeys(
    (
        "play_move",
        "replace_move",
        "discuss_move",
        "start_at_once",
        "set_position",
        "finish_review",
        "agree",
    ),
    0.0,
)
# Asking for the same thing again, as in "yes, I resign", is no new request.
_ASKED_BY = {"resign": "resign", "new_game": "new_game", "draw": "offer_draw"}
_WHILE_IT_RUNS = 2.0
_A_MOVE = "ask_for_move"
_SURELY_A_MOVE = _SURELY_NO_MOVE = 0.7
# A garbled move is like no example; what is this like one was meant as it was said.
_EVERYDAY = 0.85


async def calls_for(turn: kit.Turn, understanding: kit.Understanding) -> list[kit.Call]:
    if len(turn.text) > LONGEST_MOVE or turn.is_murmur:
        return []
    if setup := _typed_order(turn):
        return [kit.Call(games.start_at_once, mode=setup[0], side=setup[1])]
    if fen := fen_in(turn.text):
        return [kit.Call(games.set_position, fen=fen)]
    game, code = await load(turn.caller), WORDS.code_for(turn)
    game.question = None if turn.is_resumed else game.question
    scene = kit.Scene(turn.caller.now())
    if clock := await kit.reading(
        turn.text, lambda: bare_time_control(WORDS.utterance(turn.text, code), scene)
    ):
        is_for_the_next = game.question and game.question.about == "new_game"
        return [kit.Call(games.new_game if is_for_the_next else timing.set_clock, clock=clock)]
    if both := await _with_a_request(turn, game, understanding):
        return both
    heard = await kit.reading(
        turn.text, lambda: heard_in(WORDS.utterance(turn.text, code), game, turn.replaces)
    )
    if heard and not heard.is_clear:  # "take back" has the words of a capture
        ranked = await understanding.rank(turn.text, code)
        top, nearest = ranked[0], max(ranked, key=lambda one: one.likeness)
        is_likely = top.is_sure and top.chance >= _SURELY_NO_MOVE and top.name != _A_MOVE
        if is_likely or (nearest.likeness >= _EVERYDAY and nearest.name != _A_MOVE):
            return []
        if heard.amid_talk and top.name == _A_MOVE and top.chance >= _SURELY_A_MOVE:
            heard = Heard(heard.amid_talk)
    if heard and heard.move and turn.rivals and not heard.takes_back:
        heard = await asyncio.to_thread(_in_doubt, heard.move, turn.rivals, game, code) or heard
    return _calls(heard) if heard else []


async def situation(turn: kit.Turn) -> kit.Situation:
    game = await load(turn.caller)
    asked = game.question
    if asked is None or (asked.about == "move" and not asked.moves):
        if game.clock and game.clock.running is not None:  # "take your time" would be untrue
            leaning = _NEVER_GUESSED | {"pause_clock": _WHILE_IT_RUNS}
            return kit.Situation(leaning=leaning, acts={"yes": "say_turn", "wait": "say_time"})
        return kit.Situation(leaning=_NEVER_GUESSED, acts={"yes": "say_turn"})
    tool, wants = ("agree", None) if asked.takes_yes else ("play_move", "move")
    question = kit.Question(
        words=asked.words, tool=tool, wants=wants, amends=_ASKED_BY.get(asked.about)
    )
    return kit.Situation(
        question, _NEVER_GUESSED, acts=dict.fromkeys(("no", "wait", "undo"), "decline")
    )


async def listening(caller: kit.Caller) -> kit.Listening:
    game, code = await load(caller), WORDS.code_for(caller)

    def is_complete(text: str) -> bool:
        heard = heard_in(WORDS.utterance(text, code), game)
        return bool(heard and heard.is_whole) and not text.endswith((",", "...", "-"))

    is_confirming = game.question and game.question.about != "move"
    names_files = (await LIKING.load(caller)).names_files
    hint = "yes_or_no" if is_confirming else "named_moves" if names_files else "moves"
    return kit.Listening(
        WORDS.reply(caller, f"listen.{hint}"),
        800,
        is_complete,
        phrases=(*map(chess.piece_name, chess.PIECE_TYPES), *words_in(code, "radio"))
        if code == "en"
        else (),
        meaning=partial(_move_in, game=game, code=code),
    )


def _move_in(text: str, game: Game, code: str) -> chess.Move | None:
    heard = heard_in(WORDS.utterance(text, code), game)
    return heard.move or heard.amid_talk if heard else None


def _in_doubt(move: chess.Move, rivals: Sequence[str], game: Game, code: str) -> Heard | None:
    """A move cannot be unseen, so where "e4" may have been "d4" the player is asked."""
    moves = list(
        dict.fromkeys([move, *filter(None, (_move_in(one, game, code) for one in rivals))])
    )
    return Heard(reply=which_move(Speech(code), game.board(), moves)) if moves[1:] else None


async def _with_a_request(
    turn: kit.Turn, game: Game, understanding: kit.Understanding
) -> list[kit.Call]:
    halves = await kit.reading(
        turn.text, lambda: halves_of(WORDS.utterance(turn.text, WORDS.code_for(turn)), game)
    )
    if not halves:
        return []
    calls = await understanding.calls_in(turn, halves.request)
    names = [one.name for one in calls]
    if not halves.move_is_first:
        return [kit.Call(moves.replace_move, move=halves.move)] if names == ["take_back"] else []
    is_another = calls and _A_MOVE not in names
    return [kit.Call(moves.play_move, move=halves.move), *calls] if is_another else []


def _typed_order(turn: kit.Turn) -> list[str]:
    """Clients send these exactly. A recogniser would have added a capital or a full stop."""
    said = WORDS.utterance(turn.text)
    order = said.marks["typed_order"].get(0)
    is_exact = order and order.end == len(said) and turn.text == " ".join(said.keys)
    return order.value.split() if order and is_exact and not turn.is_spoken else []


def _calls(heard: Heard) -> list[kit.Call]:
    move = heard.move.uci() if heard.move else None
    calls = [kit.Call(moves.replace_move if heard.takes_back else moves.play_move, move=move)]
    if move or (heard.takes_back and not heard.reply):
        return calls
    reply = heard.reply
    saying = (
        {"words": reply}
        if isinstance(reply, str)
        else {"question": reply.model_dump(exclude_none=True)}
    )
    return [*(calls if heard.takes_back else []), kit.Call(moves.discuss_move, **saying)]
