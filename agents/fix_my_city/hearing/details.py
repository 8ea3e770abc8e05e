"""Picks a report's details out of one utterance, given what was just asked."""

import re
from dataclasses import dataclass
from datetime import datetime

from agents.fix_my_city.draft import MAY_BE_UNKNOWN, Desk, Detail, IssueType
from agents.fix_my_city.hearing import categories, corrections, phrases
from agents.fix_my_city.hearing.contacts import take_contact
from agents.fix_my_city.hearing.dangers import is_dangerous
from agents.fix_my_city.hearing.gazetteer import is_city
from agents.fix_my_city.hearing.places import (
    FUNCTION_WORDS,
    Places,
    as_name,
    find_places,
    is_plainly_a_place,
    place_in_answer,
    telling_words,
)
from agents.fix_my_city.hearing.when import When, read_when
from app import kit

_CLAUSE_BREAK = re.compile(r"[,.;]|\bbut\b", re.IGNORECASE)
# With this many telling words and a place, an utterance is a report even if it is like no example.
_WORDS_OF_A_REPORT = 3


@dataclass(frozen=True)
class Details:
    when: When
    unknown: frozenset[Detail]
    description: str | None = None
    issue_type: IssueType | None = None
    city: str | None = None
    area: str | None = None
    contact: str | None = None
    replaces_description: bool = False

    def __bool__(self) -> bool:
        said = (self.description, self.issue_type, self.city, self.area, self.contact)
        return any((*said, self.unknown, self.when.day, self.when.time, self.when.doubt))


async def read_details(said: str, desk: Desk, now: datetime) -> Details:
    contact, said = take_contact(said, is_asked=desk.asking == "user_contact")
    if contact and not telling_words(corrections.without_opening(said)):
        return Details(When(), frozenset(), contact=contact)
    text = said.replace("\u2019", "'")
    unknown = _unknown_details(text, desk)
    corrects, rejected = False, list[str]()
    if desk.draft.description:
        said = corrections.without_opening(said)
        corrects = len(said) < len(text) or desk.asking == "change"
        text = corrections.without_opening(text)
        # In "the light is not working", what follows "not" is the news and must stay.
        if not await categories.is_problem(text) or len(categories.named_types(text)) > 1:
            text, rejected = corrections.split_rejected(text)
            corrects = corrects or bool(rejected)
        if kind := categories.bare_type(text):
            return Details(When(), unknown, issue_type=kind)

    labelled, text = _take_labelled(text, desk)
    names_a_time = re.search(r"\btime (?:is|to|was)\b", text)
    when = read_when(text, now, "incident_time" if names_a_time else desk.asking)
    places = find_places(when.rest)
    description = labelled.get("description")
    named = categories.named_types(labelled.get("type", text if corrects else ""))
    issue_type = named[0] if len(named) == 1 else None
    if "other" in labelled.get("type", "").lower():
        issue_type = "other"

    if description is None and await _describes(when.rest, places, desk, bool(issue_type)):
        description = said
        if desk.asking != "incident_date":
            when.doubt = None  # "fix it by tomorrow" is not a date that needs explaining
    elif desk.asking in MAY_BE_UNKNOWN and not corrects and not is_plainly_a_place(places.area):
        places = Places(city=places.city)  # "on Christmas Eve" must not replace the street
    elif not unknown and not labelled:
        places = _answered_places(when.rest, places, desk, corrects, " ".join(rejected))
    return Details(
        when,
        unknown,
        description,
        issue_type,
        labelled.get("city") or places.city,
        labelled.get("area") or places.area,
        contact,
        replaces_description=corrects or "description" in labelled,
    )


def _unknown_details(text: str, desk: Desk) -> frozenset[Detail]:
    for clause in (text, *_CLAUSE_BREAK.split(text)):
        if phrases.does_not_know(clause):
            named = map(corrections.DETAIL_NAMES.get, kit.plain_words(clause).split())
            meant = set[str | None](filter(None, named)) or {desk.asking}
            return frozenset(detail for detail in MAY_BE_UNKNOWN if detail in meant)
    return frozenset()


def _take_labelled(text: str, desk: Desk) -> tuple[dict[str, str], str]:
    found: dict[str, str] = {}
    for label, value, phrase in corrections.labelled_values(text):
        name = "type" if label in ("type", "category") else corrections.DETAIL_NAMES[label]
        left_over = ""
        if name in ("city", "area"):
            value, _, left_over = value.partition(",") if name == "city" else (value, "", "")
            place = place_in_answer(value)
            # "The area is filthy" names no area, unless a report is already being filled in.
            if not place or (place.islower() and not desk.asking and not is_city(place)):
                continue
            value = as_name(place)
        found[name] = value
        text = text.replace(phrase, f",{left_over}")
    return found, text


async def _describes(text: str, places: Places, desk: Desk, corrects_type: bool) -> bool:
    """Whether something is left, beside the place and the time, that tells of a problem."""
    rest = text
    for name in filter(None, f"{places.area or ''}, {places.city or ''}".split(", ")):
        rest = re.sub(re.escape(name), "", rest, flags=re.IGNORECASE)
    words = [word for word in kit.plain_words(rest).split() if word not in FUNCTION_WORDS]
    if not words or phrases.does_not_know(text):
        return False
    if is_dangerous(text) and not phrases.only_asks(text):
        return True
    if phrases.only_asks(text):  # "Why is my street still dark?" is a complaint all the same
        is_personal = places != Places() or re.search(r"(?i)\b(?:my|our)\b", text)
        return bool(is_personal) and await categories.is_problem(rest)
    answer = place_in_answer(text)
    if answer and desk.asking in ("city", "area") and not corrects_type:
        return False  # "near the water tank" is an answer
    if desk.draft.description and len(words) < 2 and not categories.named_types(rest):
        return False
    if await categories.is_problem(rest):
        return True
    if desk.asking == "description":
        return not (answer and _looks_like_a_place(answer))
    if desk.asking:
        return False
    if places != Places() and len(words) >= _WORDS_OF_A_REPORT:
        return True
    # Whoever opens with a statement at a complaint desk most likely has something to report.
    is_statement = len(words) > 1 and not text.endswith("?")
    return is_statement and await categories.may_be_a_problem(rest)


def _looks_like_a_place(answer: str) -> bool:
    return answer.lower().startswith(("near ", "opposite ", "behind ")) or (
        " " in answer and answer.istitle()
    )


def _answered_places(text: str, found: Places, desk: Desk, corrects: bool, rejected: str) -> Places:
    """A bare name counts when a place was asked for, or is being corrected."""
    answer = place_in_answer(text)
    if answer is None:
        return found
    within = find_places(f"in {answer}")
    if within.area and within.city:
        return within
    as_area, as_city = Places(area=as_name(answer)), Places(city=within.city or as_name(answer))
    if corrects:
        meant = corrections.place_resembling(rejected or answer, desk.draft)
        return as_city if meant == "city" or (within.city and not meant) else as_area
    if desk.asking == "area":
        # Brooklyn is an area once the city is New York; New York again is not.
        is_the_city = answer.lower() == (desk.draft.city or "").lower()
        return as_city if is_the_city else as_area
    if desk.asking == "city":
        return found if found.area and not within.city else as_city
    if within.city:
        return within
    return as_area if desk.asking == "description" else found
