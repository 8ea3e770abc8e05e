"""Works out which entries of a list are meant: "the first two", "all but the zoo", "the museum"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from jellyfish import metaphone
from rapidfuzz import fuzz

from agents.travel_planner.atlas import key
from agents.travel_planner.hearing.dates import MONTHS
from agents.travel_planner.hearing.numbers import with_digits
from agents.travel_planner.trip import Attraction

_SAME_WORD = 84
_SHORTEST_MISHEARD = 7
_EXCEPT = re.compile(r"\b(?:except(?: for)?|but(?: not)?|apart from|other than|not)\b")
_ALL = re.compile(r"\b(?:all|every ?(?:thing|1)|both|them|those|these|the lot|the rest)\b")
_RUN = re.compile(r"\b(1th|top|last|final) (\d{1,3})\b")
_RANGE = re.compile(r"\b(\d{1,3})(?:th)? ?(?:to|through|-) ?(?:the )?(\d{1,3})(?:th)?\b")
_POSITION = re.compile(r"\b(\d{1,3})(?:th)?\b|\b(last|final)\b")
_MONTH = "|".join(MONTHS)
_NOT_A_POSITION = re.compile(
    r"\bday \d+|\d+ (?:more |extra )?(?:days?|nights?|weeks?)|(?<=all )\d+"
    r"|\d+ (?:people|of us|adults?|kids?|child(?:ren)?|friends?)"
    rf"|\d+(?:th)? (?:of )?(?:{_MONTH})\b|\b(?:{_MONTH}) (?:the )?\d+(?:th)?"
)
_EMPTY_WORDS = frozenset(
    """a an the of to in at on from my our list trip plan itinerary please and also too as well one
    ones it that this those these them all both everything rest lot number option for me us i we ok
    okay yes yeah sure actually just only then now thanks thank you id like want lets ill take go
    with sounds sound good great suggestions suggestion places things every""".split()
)


@dataclass(frozen=True)
class Picked:
    attractions: list[Attraction]
    is_unclear: bool = False
    """One was meant, and these all fit."""


def positions_in(text: str, count: int) -> list[int] | None:
    """Counted from 0. None if the text has no positions; it may name some beyond the list."""
    text = _NOT_A_POSITION.sub("", with_digits(text))
    found: list[int] = []
    for end, size in _RUN.findall(text):
        found += range(int(size)) if end in ("1th", "top") else range(count - int(size), count)
    for low, high in _RANGE.findall(text := _RUN.sub("", text)):
        found += range(int(low) - 1, int(high))
    for number, _last in _POSITION.findall(_RANGE.sub("", text)):
        found.append(int(number) - 1 if number else count - 1)
    return list(dict.fromkeys(found)) or None


def pick(text: str, among: Sequence[Attraction]) -> Picked:
    wanted, *unwanted = _EXCEPT.split(text.lower(), maxsplit=1)
    picked = _pick(wanted, among)
    left_out = _pick(unwanted[0], among).attractions if unwanted else []
    if unwanted and not left_out:
        return Picked(picked.attractions, is_unclear=True)
    return Picked([one for one in picked.attractions if one not in left_out], picked.is_unclear)


def names_something(text: str) -> bool:
    """As opposed to pointing at it, with "that" or "the third"."""
    return any(word.isalpha() and word not in ("last", "top") for word in _words(with_digits(text)))


def _pick(text: str, among: Sequence[Attraction]) -> Picked:
    if in_full := [one for one in among if _words(one.name) == _words(text) != []]:
        return Picked(in_full)
    chosen: list[Attraction] = []
    for part in re.split(r",|\band\b|&", text):
        named = _named(part, among)
        if len(named) > 1 and not _means_several(part, named):
            return Picked(named, is_unclear=True)
        positions = [] if named else positions_in(part, len(among)) or []
        chosen += named or [among[at] for at in positions if 0 <= at < len(among)]
    if chosen or names_something(_NOT_A_POSITION.sub("", with_digits(text))):
        return Picked([one for at, one in enumerate(chosen) if one not in chosen[:at]])
    if _ALL.search(with_digits(text)):
        return Picked(list(among))
    return Picked([]) if positions_in(text, len(among)) else Picked(list(among), len(among) > 1)


def _named(text: str, among: Sequence[Attraction]) -> list[Attraction]:
    """Those that account for most of the words; a name counts for more than a kind or a city."""
    said = [word for word in _words(text) if names_something(word)]
    scores = []
    for one in among:
        own, about = _words(one.name), _words(f"{one.kind} {one.city}")
        hits = sum(_has([*own, *about], word) for word in said)
        is_whole_name = bool(own) and all(_has(said, word) for word in own)
        scores.append((hits + is_whole_name) if is_whole_name or 2 * hits > len(said) else 0)
    best = max(scores, default=0)
    return [one for one, score in zip(among, scores, strict=True) if score == best > 0]


def _means_several(text: str, named: list[Attraction]) -> bool:
    said = _words(text)
    is_a_city = all(said == _words(one.city) for one in named)
    return is_a_city or bool(_ALL.search(text)) or said[-1].endswith("s")


def _has(words: list[str], word: str) -> bool:
    singular = word.removesuffix("s")
    return any(
        fuzz.ratio(singular, one.removesuffix("s")) >= _SAME_WORD
        or (len(word) >= _SHORTEST_MISHEARD and metaphone(word) == metaphone(one))
        for one in words
    )


def _words(text: str) -> list[str]:
    words = (key(word) for word in re.split(r"[\s-]+", text))
    return [word for word in words if word and word not in _EMPTY_WORDS]
