"""Picks a report's details out of one utterance, given what was just asked."""

import re
from dataclasses import dataclass
from datetime import datetime

from agents.fix_my_city import categories, phrases
from agents.fix_my_city.draft import MAY_BE_UNKNOWN, Desk, Detail, IssueType
from agents.fix_my_city.gazetteer import is_city
from agents.fix_my_city.places import FUNCTION_WORDS, Places, as_name, find_places, place_in_answer
from agents.fix_my_city.when import When, read_when
from app import kit

_DETAIL_NAMES: dict[str, Detail] = {
    "city": "city",
    "town": "city",
    **dict.fromkeys(("area", "street", "road", "place", "location", "address"), "area"),
    **dict.fromkeys(("date", "day"), "incident_date"),
    "time": "incident_time",
    **dict.fromkeys(("description", "problem", "type", "category"), "description"),
}
_CORRECTS = re.compile(
    r"^(?:(?:no|nope|sorry|oops|actually|wait|yes,? but|i (?:said|meant?)|make (?:it|that)"
    r"|(?:change it to|it should be))(?:[,.!]\s*|\s+(?!water|one|body|light|street|garbage)))+",
    re.IGNORECASE,
)
_REJECTED = re.compile(
    r"(?:\bit(?:'s| is| was) )?\b(?:not|isn't|wasn't|instead of)\b.*?(?:[,.;]|\bbut\b|$|(?=\bit"
    r"(?:'s| is| was)\b))",
    re.IGNORECASE,
)
_LABELLED = re.compile(
    r"(?:^|(?<=[,.;] )|(?<= and )|(?<= but ))(?:(?:please )?(?:change|set|update|correct"
    r"|make) )?(?:the |my )?"
    r"(city|town|area|location|address|description|type|category)(?: name)?(?: is| to| should be"
    r"| was|:)\s+"
    r"(.+?)(?=(?:[,.;]| and) (?:the |my )?(?:city|area|date|time|type|description)\b|$)",
    re.IGNORECASE,
)  # fmt: skip
_NAMES_A_DETAIL = re.compile(
    rf"(?:no )?(?:(?:i want to |can i |please )?(?:change|fix|correct) )?(?:the )?"
    rf"({'|'.join(_DETAIL_NAMES)})(?: name)?(?: is (?:wrong|incorrect|not right))?(?: please)?"
)
_CLAUSE_BREAK = re.compile(r"[,.;]|\bbut\b", re.IGNORECASE)


@dataclass(frozen=True)
class Details:
    when: When
    unknown: frozenset[Detail]
    description: str | None = None
    issue_type: IssueType | None = None
    city: str | None = None
    area: str | None = None
    replaces_description: bool = False

    def __bool__(self) -> bool:
        said = (self.description, self.issue_type, self.city, self.area, self.unknown)
        return any((*said, self.when.day, self.when.time, self.when.doubt))


def named_detail(text: str) -> Detail | None:
    """The detail to ask for again, after "the area" or "the date is wrong"."""
    named = _NAMES_A_DETAIL.fullmatch(kit.plain_words(text))
    return _DETAIL_NAMES[named[1]] if named else None


async def read_details(text: str, desk: Desk, now: datetime) -> Details:
    said, text = text, text.replace("\u2019", "'")
    unknown = _unknown_details(text, desk)
    corrects = False
    if desk.draft.description:
        corrects = bool(_CORRECTS.match(text)) or desk.asking == "change"
        text = _CORRECTS.sub("", text)
        if not await categories.is_problem(text) or len(categories.named_types(text)) > 1:
            text, rejections = _REJECTED.subn(",", text)
            corrects = corrects or bool(rejections)

    labelled, text = _take_labelled(text, desk)
    expect_time = desk.asking == "incident_time" or bool(re.search(r"\btime (?:is|to|was)\b", text))
    when = read_when(text, now, expect_time)
    places = find_places(when.rest)
    description = labelled.get("description")
    if description is None and await _describes(when, places, desk):
        description = _CORRECTS.sub("", said) if desk.draft.description else said
        if desk.asking != "incident_date":
            when.doubt = None  # "fix it by tomorrow" is not a date that needs explaining
    elif not unknown and not labelled:
        places = _answered_places(when.rest, places, desk, corrects)

    named = categories.named_types(labelled.get("type", text if description else ""))
    other = "other" in labelled.get("type", "").lower()
    return Details(
        when,
        unknown,
        description,
        "other" if other else named[0] if len(named) == 1 and (corrects or labelled) else None,
        labelled.get("city") or places.city,
        labelled.get("area") or places.area,
        replaces_description=corrects or "description" in labelled,
    )


def _unknown_details(text: str, desk: Desk) -> frozenset[Detail]:
    for clause in (text, *_CLAUSE_BREAK.split(text)):
        if phrases.does_not_know(clause):
            words = kit.plain_words(clause).split()
            meant = [_DETAIL_NAMES[word] for word in words if word in _DETAIL_NAMES]
            return frozenset(
                one for one in MAY_BE_UNKNOWN if (one in meant if meant else one == desk.asking)
            )
    return frozenset()


def _take_labelled(text: str, desk: Desk) -> tuple[dict[str, str], str]:
    """Values that come with their name: "the city is Mysore"."""
    found: dict[str, str] = {}

    def take(match: re.Match[str]) -> str:
        label, value = match[1].lower(), match[2].strip(" ,.")
        name = "type" if label in ("type", "category") else _DETAIL_NAMES[label]
        if name in ("city", "area"):
            place = place_in_answer(value.split(",")[0] if name == "city" else value)
            # "The area is filthy" names no area, unless places are what is being talked about.
            if not place or (place.islower() and not desk.asking and not is_city(place)):
                return match[0]
            found[name] = as_name(place)
            return value.partition(",")[2] if name == "city" else ","
        found[name] = value
        return ","

    return found, _LABELLED.sub(take, text)


async def _describes(when: When, places: Places, desk: Desk) -> bool:
    """Whether something is left, beside the place and the time, that tells of a problem."""
    rest = when.rest
    for name in f"{places.area or ''}, {places.city or ''}".split(", "):
        rest = re.sub(re.escape(name), "", rest, flags=re.IGNORECASE) if name else rest
    if phrases.asks_a_question(when.rest) or phrases.does_not_know(when.rest):
        return False
    words = [word for word in kit.plain_words(rest).split() if word not in FUNCTION_WORDS]
    if not words:
        return False
    if desk.asking == "description":
        return True
    if desk.asking in ("city", "area") and place_in_answer(when.rest):
        return False  # "near the water tank" is an answer
    if desk.draft.description and len(words) < 2 and not categories.named_types(rest):
        return False
    return await categories.is_problem(rest)


def _answered_places(text: str, found: Places, desk: Desk, corrects: bool) -> Places:
    """A bare name counts when a place was asked for, or is being corrected."""
    answer = place_in_answer(text)
    if answer is None:
        return found
    within = find_places(f"in {answer}")
    asked = desk.asking if desk.asking in ("city", "area") else None
    if asked == "area" and not (corrects and is_city(answer)):
        if is_city(answer) and answer.lower() != (desk.draft.city or "").lower():
            return Places(area=as_name(answer))  # Brooklyn, when the city is already New York
        return within if within.city else Places(area=as_name(answer))
    if within.city or (asked == "city" and found.area and not corrects and " " in found.area):
        return within
    if asked == "city" and not corrects:
        return Places(city=as_name(answer))
    if corrects:
        return Places(area=as_name(answer))
    return found
