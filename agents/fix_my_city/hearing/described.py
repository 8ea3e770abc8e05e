"""Which of a resident's own reports they mean: "the streetlight", "the one on Mill Road"."""

import re
from collections.abc import Sequence
from typing import Protocol, TypeVar

from rapidfuzz import fuzz, process

from agents.fix_my_city.draft import IssueType
from agents.fix_my_city.hearing import categories
from agents.fix_my_city.hearing.places import find_places, is_plainly_a_place, telling_words
from app import kit

_LEAST_LIKENESS = 85
_LONGEST_ANSWER_WORDS = 10
_ABOUT_ASKING = telling_words(
    "complaint report reported filed status update news one find look check happened happening "
    "comment note add reopen fixed resolved repaired really yet progress getting going reference "
    "number show want like ticket request case made earlier latest recent get go through now"
)
_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


class Described(Protocol):
    issue_type: IssueType
    description: str
    area: str
    city: str


Report = TypeVar("Report", bound=Described)


async def best_matches(text: str, reports: Sequence[Report]) -> list[Report] | None:
    """Those that fit best, which may be none. None when the words describe no report at all."""
    said = telling_words(text) - _ABOUT_ASKING
    places = find_places(text)
    place = telling_words(places.area or places.city or "") - _ABOUT_ASKING
    kinds = categories.named_types(text)
    fitting = [
        one
        for one in reports
        if not place or _shared(place, f"{one.area} {one.city} {one.description}")
    ]
    # A type's name may also be a word in a report of another type: "the water fountain".
    fitting = [one for one in fitting if one.issue_type in kinds] or [
        one for one in fitting if not kinds or {*kinds} & {*categories.named_types(one.description)}
    ]
    scores = [_shared(said, f"{one.description} {one.area} {one.city}") for one in fitting]
    if place or kinds or any(scores):
        return [one for one, score in zip(fitting, scores, strict=True) if score == max(scores)]
    if said and await categories.is_problem(" ".join(sorted(said))):
        kind = await categories.type_of(" ".join(sorted(said)))
        return [one for one in reports if one.issue_type == kind != "other"]
    return [] if said and re.search(r"(?i)\babout (?!my|the report|it\b)", text) else None


def ordinal(text: str) -> int | None:
    """The index meant by "the second one"."""
    named = re.fullmatch(
        rf"(?:the )?({'|'.join(_ORDINALS)})(?: one)?(?: please)?", kit.plain_words(text)
    )
    return _ORDINALS[named[1]] if named else None


def means_the_latest(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:my|the) (?:last|latest|newest|most recent) (?!week)", text))


def has_an_address(text: str) -> bool:
    """Its digits are then a house's number, not a misheard reference."""
    return is_plainly_a_place(find_places(text).area)


def is_a_short_answer(text: str) -> bool:
    return len(text.split()) <= _LONGEST_ANSWER_WORDS


def _shared(words: set[str], text: str) -> int:
    known = telling_words(text[:1000])
    return sum(
        bool(process.extractOne(word, known, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS))
        for word in words
    )
