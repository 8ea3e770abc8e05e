"""A move that shares its breath with a request, which the examples must read."""

from dataclasses import dataclass

from agents.chess_orchestrator.game import Game
from agents.chess_orchestrator.grammar.utterances import heard_in
from agents.chess_orchestrator.words import WORDS
from app import kit


@dataclass(frozen=True)
class Halves:
    move: str
    """In UCI."""
    request: str
    move_is_first: bool


def halves_of(said: kit.Utterance, game: Game) -> Halves | None:
    """As in "knight f3 and tell me who is ahead", and "take that back, d4"."""
    joints = [(at, mark.end) for at, mark in sorted(said.marks["joiner"].items()) if at]
    pauses = [(at, at) for at in range(len(said)) if said.pauses_before(at)]
    end, start = next(iter(joints or pauses), (0, len(said)))
    if start == len(said):
        return None
    head, tail = said.words(0, end), said.text[said.tokens[start].start :]
    # After a mere pause, "e4, is that any good?" only thinks aloud.
    if joints and (move := _plain_move(head, said.lexicon.code, game)):
        return Halves(move, tail, move_is_first=True)
    earlier = game.before_users_move()
    if len(said) - 1 in said.covered("in_its_place"):
        tail = said.words(start, len(said) - 1)
    move = _plain_move(tail, said.lexicon.code, earlier) if earlier else None
    return Halves(move, head, move_is_first=False) if move else None


def _plain_move(text: str, code: str, game: Game) -> str | None:
    heard = heard_in(WORDS.utterance(text, code), game)
    return heard.move.uci() if heard and heard.move and heard.is_clear else None
