"""Guesses which of our words Whisper has misheard."""

from collections import defaultdict
from dataclasses import replace

from jellyfish import metaphone
from rapidfuzz.distance import Levenshtein

from agents.warehouse_orchestrator.grammar.tokens import Phrases, Tag, Token
from app import kit

_GUESSED = (Tag.ROBOT, Tag.ITEM, Tag.STACK, Tag.ZONE, Tag.DIRECTION, Tag.VERB, Tag.UNIT)
_OBJECTS = {Tag.ITEM, Tag.STACK, Tag.ZONE, Tag.DIRECTION, Tag.NUMBER}
_MOST_GUESSES = 2
_SHORT, _LONG = 3, 6


def with_guesses(tokens: list[Token], phrases: Phrases, said: kit.Utterance) -> list[Token]:
    """A guess needs sure words beside it, or "sing" and "drone, sleep" would be orders."""
    sure = {one.tag for one in tokens if one.value[:1] != "?"}
    has_object = bool(sure & _OBJECTS)
    unknown = [index for index, token in enumerate(tokens) if token.tag is Tag.UNKNOWN]
    if len(unknown) > _MOST_GUESSES or not (has_object or sure & {Tag.ROBOT, Tag.VERB}):
        return tokens
    repaired = list(tokens)
    for index in (one for one in unknown if tokens[one].start not in said.covered("not_misheard")):
        guess = _guessed(tokens[index].value, phrases, is_first=not index)
        if guess.tag is Tag.DIRECTION and guess in tokens:
            continue  # "ease it east" does not go twice as far
        if has_object or guess.tag is not Tag.VERB:
            repaired[index] = replace(tokens[index], tag=guess.tag, value=guess.value)
    return repaired


def _guessed(word: str, phrases: Phrases, is_first: bool) -> Token:
    """The closest meaning, if no other is as close. The first word is the worst heard."""
    ranks = defaultdict(set)
    if len(word) >= _SHORT and word.isascii():
        for (known, *rest), token in phrases.items():
            is_wanted = token.tag in _GUESSED or (is_first and token == Token(Tag.FILLER, ""))
            if is_wanted and not rest and len(known) > _SHORT and (rank := _rank(word, known)):
                ranks[rank].add(token)
    closest = ranks[min(ranks)] if ranks else set()
    return closest.pop() if len(closest) == 1 else Token(Tag.UNKNOWN, word)


def _rank(word: str, known: str) -> int | None:
    """By the letters and the sounds that differ. A longer word may differ by more."""
    letters = Levenshtein.distance(word, known, score_cutoff=2)
    if letters > 2:
        return None
    sounds = Levenshtein.distance(metaphone(word), metaphone(known))
    if (letters, sounds) == (1, 0):
        return 1
    if len(word) > _SHORT and (letters == 1 or not sounds):
        return 1 + letters
    return 4 if min(len(word), len(known)) >= _LONG and sounds == 1 else None
