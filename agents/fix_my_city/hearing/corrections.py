"""The ways in which people put a detail right: "no, ...", "not X, Y", "the city is ..."."""

import re

from rapidfuzz import fuzz

from agents.fix_my_city.draft import Detail, Draft
from app import kit

DETAIL_NAMES: dict[str, Detail] = {
    **dict.fromkeys(("city", "town"), "city"),
    **dict.fromkeys(("area", "street", "road", "place", "location", "address"), "area"),
    **dict.fromkeys(("date", "day"), "incident_date"),
    "time": "incident_time",
    **dict.fromkeys(("contact", "phone", "email"), "user_contact"),
    **dict.fromkeys(("description", "problem"), "description"),
}
_OPENING = re.compile(
    r"^(?:(?:no|nope|sorry|oops|actually|wait|yes,? but|i (?:said|meant?)|make (?:it|that)"
    r"|change it to|it should be)"
    r"(?:[,.!]\s*|\s+(?!water|one|body|light|street|garbage)))+",  # "no water" corrects nothing
    re.IGNORECASE,
)
_IT_IS = r"\bit(?:'s| is| was)\b"
_REJECTED = re.compile(
    rf"(?:{_IT_IS} )?\b(?:not|isn't|wasn't|instead of)\b(.*?)(?:[,.;]|\bbut\b|$|(?={_IT_IS}))",
    re.IGNORECASE,
)
_LABELLED = re.compile(
    r"(?:^|(?<=[,.;] )|(?<= and )|(?<= but ))"
    r"(?:(?:please )?(?:change|set|update|correct|make) )?(?:the |my )?"
    r"(city|town|area|location|address|description|type|category)(?: name)?"
    r"(?: is| to| should be| was|:)\s+(.+?)"
    r"(?=(?:[,.;]| and) (?:the |my )?(?:city|area|date|time|type|description)\b|$)",
    re.IGNORECASE,
)
_NAMES_A_DETAIL = re.compile(
    r"(?:no )?(?:(?:i want to |can i |please )?(?:change|fix|correct) )?(?:the )?"
    rf"({'|'.join(DETAIL_NAMES)})(?: name)?(?: is (?:wrong|incorrect|not right))?(?: please)?"
)
_LEAST_RESEMBLANCE = 75


def without_opening(text: str) -> str:
    return _OPENING.sub("", text)


def split_rejected(text: str) -> tuple[str, list[str]]:
    """The text without what it denies, and each denied value."""
    return _REJECTED.sub(",", text), _REJECTED.findall(text)


def labelled_values(text: str) -> list[tuple[str, str, str]]:
    """The label, value and whole phrase of each "the city is Mysore"."""
    return [
        (found[1].lower(), found[2].strip(" ,."), found[0]) for found in _LABELLED.finditer(text)
    ]


def named_detail(text: str) -> Detail | None:
    """The detail to ask for again, after "the area" or "the date is wrong"."""
    named = _NAMES_A_DETAIL.fullmatch(kit.plain_words(text))
    return DETAIL_NAMES[named[1]] if named else None


def place_resembling(words: str, draft: Draft) -> Detail | None:
    """Which of the draft's places these words deny or respell."""
    places: dict[Detail, str | None] = {"area": draft.area, "city": draft.city}
    likeness = {
        detail: fuzz.token_set_ratio(kit.plain_words(words), kit.plain_words(value or ""))
        for detail, value in places.items()
    }
    nearest = max(likeness, key=lambda detail: likeness[detail])
    return nearest if likeness[nearest] >= _LEAST_RESEMBLANCE else None
