"""Tools that fill in a report."""

from datetime import date
from typing import Literal

from agents.fix_my_city import categories, wording
from agents.fix_my_city.arguments import (
    Area,
    City,
    Contact,
    Day,
    Everything,
    Landmark,
    Problem,
    Reference,
    Service,
    Time,
)
from agents.fix_my_city.draft import (
    LONGEST_ANSWER,
    LONGEST_CONTACT,
    LONGEST_DESCRIPTION,
    LONGEST_PLACE,
    LONGEST_TIME,
    MAY_BE_UNKNOWN,
    MOST_WAITING,
    Desk,
    Detail,
    Draft,
    IssueType,
)
from agents.fix_my_city.office import services
from agents.fix_my_city.records.described import Description
from agents.fix_my_city.text import storable
from agents.fix_my_city.tools import following
from agents.fix_my_city.tools.desk import (
    DESK,
    advance,
    already_done,
    asking_again,
    begin,
    name_its_type,
)
from agents.fix_my_city.words import WORDS
from app import kit

_TYPES_SPOKEN = 6


@kit.effect
async def note_details(
    turn: kit.Turn,
    problem: Problem | None = None,
    city: City | None = None,
    issue_type: IssueType | None = None,
    area: Area | None = None,
    landmark: Landmark | None = None,
    day: Day | None = None,
    time: Time | None = None,
    contact: Contact | None = None,
    home: Area | None = None,
) -> kit.Result:
    """Report a problem. Also for adding to the report in hand.

    `area` is where the problem is; `home` is where the user lives, which is never published.
    """
    desk = await DESK.load(turn.caller)
    told = _told(turn, city, area, day, time, contact)
    if problem:
        told.description = problem[:LONGEST_DESCRIPTION]
        told.issue_type = await categories.type_of(problem, turn.caller.language.code, issue_type)
    return await _take_in(turn, desk, told, landmark)


@kit.effect
async def dispute_fix(
    turn: kit.Turn,
    problem: Problem,
    reference: Reference | None = None,
    issue_type: IssueType | None = None,
    area: Area | None = None,
    city: City | None = None,
) -> kit.Result:
    """Tell staff that something reported earlier is not really fixed."""
    desk, which = await DESK.load(turn.caller), Description(reference, issue_type, area)
    if offer := await following.offer_to_reopen(turn, desk, which, problem):
        return offer
    told = _told(turn, city, area)
    told.description = problem
    told.issue_type = await categories.type_of(problem, turn.caller.language.code)
    return await _take_in(turn, desk, told, None)


async def _take_in(turn: kit.Turn, desk: Desk, told: Draft, landmark: str | None) -> kit.Result:
    """More about a problem adds to its description. Another problem waits its turn."""
    draft, before = desk.draft, desk.model_copy(deep=True)
    is_elsewhere = told.area and draft.area and told.area.casefold() != draft.area.casefold()
    is_besides = WORDS.utterance(told.description or "", code=None).covered("besides")
    is_another = told.issue_type != draft.issue_type and (
        is_elsewhere or is_besides or turn.steps > 1
    )
    if told.description and draft.description and is_another:
        if len(desk.waiting) == MOST_WAITING:
            return asking_again(turn, desk, WORDS.reply(turn, "too_many_waiting"))
        await name_its_type(told)
        desk.waiting.append(told)
        await DESK.save(turn.caller, desk)
        later = WORDS.reply(turn, "will_wait", subject=wording.subject(turn.caller, told))
        return asking_again(turn, desk, later, with_quote=True)
    if told.description and draft.description and desk.asking != "description":
        both = f"{draft.description.rstrip('.')}. {told.description}"
        told.description, told.issue_type = both[:LONGEST_DESCRIPTION], None
    return await _changed(turn, before, desk, told, landmark)


@kit.effect
async def correct_details(
    turn: kit.Turn,
    issue_type: IssueType | None = None,
    area: Area | None = None,
    city: City | None = None,
    landmark: Landmark | None = None,
    day: Day | None = None,
    time: Time | None = None,
    contact: Contact | None = None,
    home: Area | None = None,
    service: Service | None = None,
) -> kit.Result:
    """Change the report. For its type, place, day, time or contact, with nothing else said."""
    desk = await DESK.load(turn.caller)
    told = _told(turn, city, area, day, time, contact)
    told.issue_type = service if service and service in await services.offered() else issue_type
    if desk.asking is None and desk.complaint_id and (landmark or told != Draft()):
        told.area = ", ".join(filter(None, (told.area, landmark))) or None
        return await following.pass_on_correction(turn, desk, told)
    is_like_the_city = area and kit.sounds_like(area.lower(), (desk.draft.city or "").lower())
    if is_like_the_city and not city and desk.is_read_back:
        told.city, told.area = told.area, None  # a misheard city is being spelled again
    if desk.asking in ("city", "area") and (area or city or landmark):
        told.issue_type = None  # "by the water tank" says where, not what
    if desk.asking == "area" and city and not area and desk.draft.city and not landmark:
        is_the_same = kit.city_key(city) == kit.city_key(desk.draft.city)
        told.city, told.area = (None, None) if is_the_same else (None, told.city)  # "Brooklyn"
    return await _changed(turn, desk.model_copy(deep=True), desk, told, landmark)


@kit.effect
async def start_report(turn: kit.Turn, city: City | None = None) -> kit.Result:
    """Start a new report. For when the user has not said what about."""
    desk = await DESK.load(turn.caller)
    return await _changed(turn, desk.model_copy(deep=True), desk, _told(turn, city), None)


@kit.effect
async def ask_again(turn: kit.Turn, detail: Literal[Detail, "issue_type"]) -> kit.Result:
    """Change one detail. For when the user has not said its new value."""
    desk = await DESK.load(turn.caller)
    if desk.asking is None and desk.complaint_id:
        return WORDS.say(turn, "how_to_correct")
    if detail == "issue_type":
        words = WORDS.reply(turn, "ask.issue_type")
        if own := [one.name for one in (await services.offered()).values() if one.own_name]:
            words = f"{WORDS.reply(turn, 'own_types', names=own[:_TYPES_SPOKEN])} {words}"
        return kit.asking(words, kit.Call(correct_details), detail)
    begin(desk)
    desk.asking, desk.follow_up = detail, None
    await DESK.save(turn.caller, desk)
    return asking_again(turn, desk, "")


@kit.effect
async def answer_extra(turn: kit.Turn, answer: Everything | None = None) -> kit.Result:
    """Answer the question that was just asked about the problem."""
    desk = await DESK.load(turn.caller)
    if desk.asking != "extra" or not answer:
        return asking_again(turn, desk, "")
    return await _answered(turn, desk, storable(answer)[:LONGEST_ANSWER])


async def _answered(turn: kit.Turn, desk: Desk, answer: str) -> kit.Result:
    if question := desk.extra_question:
        desk.answers[question] = answer
    await advance(desk, turn.caller, aloud=True)
    return asking_again(turn, desk, "", with_quote=True)


@kit.effect
async def skip_detail(turn: kit.Turn) -> kit.Result:
    """Skip this question. For when the user does not know."""
    desk = await DESK.load(turn.caller)
    if desk.asking == "extra" and not desk.follow_up:
        return await _answered(turn, desk, "")
    if desk.follow_up or desk.asking not in (*MAY_BE_UNKNOWN, "user_contact"):
        is_needed = desk.asking in ("description", "city", "area")
        return asking_again(turn, desk, WORDS.reply(turn, "needed" if is_needed else "all_right"))
    for detail in (
        MAY_BE_UNKNOWN[MAY_BE_UNKNOWN.index(desk.asking) :] if desk.asking != "user_contact" else ()
    ):
        desk.unknown.add(detail)  # whoever does not know the day does not know the hour
    await advance(desk, turn.caller, aloud=True)
    return asking_again(turn, desk, "", with_quote=True)


@kit.effect
async def remove_contact(turn: kit.Turn) -> kit.Result:
    """Take the phone number or e-mail address off the report."""
    desk = await DESK.load(turn.caller)
    if desk.asking is None:
        return WORDS.say(turn, "how_to_correct" if desk.complaint_id else "no_draft")
    desk.draft.user_contact = None
    await advance(desk, turn.caller, aloud=True)
    return asking_again(turn, desk, WORDS.reply(turn, "no_contact"))


@kit.effect
async def hold_report(turn: kit.Turn) -> kit.Result:
    """Hold the report back. For a no, or a not yet."""
    desk = await DESK.load(turn.caller)
    if desk.follow_up:
        desk.follow_up = None
        await DESK.save(turn.caller, desk)
        left = WORDS.reply(turn, "left_as_it_is")
        return asking_again(turn, desk, left) if desk.asking else kit.say(left)
    if desk.asking is None:
        return WORDS.say(turn, "how_to_correct" if desk.complaint_id else "all_right")
    desk.asking = "change" if desk.next_question() == "confirm" else desk.next_question()
    await DESK.save(turn.caller, desk)
    return asking_again(turn, desk, "")


@kit.effect
async def review_report(turn: kit.Turn) -> kit.Result:
    """Read the report back."""
    desk = await DESK.load(turn.caller)
    if desk.asking is None:
        return already_done(turn, desk) if desk.complaint_id else WORDS.say(turn, "help")
    await advance(desk, turn.caller, aloud=True)
    so_far = (
        ""
        if desk.asking == "confirm"
        else WORDS.reply(turn, "so_far", subject=wording.subject(turn.caller, desk.draft))
    )
    return asking_again(turn, desk, so_far, with_quote=True)


def _told(
    turn: kit.Turn,
    city: str | None,
    area: str | None = None,
    day: date | None = None,
    time: str | None = None,
    contact: str | None = None,
) -> Draft:
    return Draft(
        city=city and city[:LONGEST_PLACE],
        area=area and area[:LONGEST_PLACE],
        incident_date=day if day and day <= turn.caller.now().date() else None,
        incident_time=time and time[:LONGEST_TIME],
        user_contact=contact and contact[:LONGEST_CONTACT],
    )


async def _changed(
    turn: kit.Turn, before: Desk, desk: Desk, told: Draft, landmark: str | None
) -> kit.Result:
    begin(desk)
    desk.draft = draft = desk.draft.model_copy(update=told.model_dump(exclude_none=True))
    if landmark and landmark.casefold() not in (draft.area or "").casefold():
        is_the_street = told.area and told.area.casefold() in landmark.casefold()
        parts = (None if is_the_street else draft.area, landmark)
        draft.area = ", ".join(filter(None, parts))[:LONGEST_PLACE]
    if draft.area and draft.city:  # a small town is taken for an area until it is named as the city
        others = [part for part in draft.area.split(", ") if part.lower() != draft.city.lower()]
        draft.area = ", ".join(others) or None
    is_replaced = any(old and old != getattr(draft, name) for name, old in before.draft)
    desk.uncorrected = before.draft if is_replaced else None
    await advance(desk, turn.caller, aloud=True)
    is_new = not before.is_read_back or before.draft.description != draft.description
    is_last = desk.asking == "confirm" and not turn.has_more_calls
    return asking_again(
        turn, desk, "" if is_last else _acknowledgement(turn, before.draft, draft), is_new
    )


def _acknowledgement(turn: kit.Turn, old: Draft, new: Draft) -> str:
    """Says a place back at once, since recognisers misspell them."""
    if (old.issue_type, old.area, old.city) != (new.issue_type, new.area, new.city):
        return WORDS.reply(turn, "got_it", subject=wording.subject(turn.caller, new))
    if old.description != new.description:
        return WORDS.reply(turn, "added")
    return WORDS.reply(turn, "noted_contact") if old.user_contact != new.user_contact else ""
