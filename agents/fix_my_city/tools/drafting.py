"""Tools that fill in a report."""

from agents.fix_my_city import wording
from agents.fix_my_city.draft import LONGEST_DESCRIPTION, LONGEST_PLACE, Desk, Draft
from agents.fix_my_city.hearing import categories, phrases, wishes
from agents.fix_my_city.hearing.corrections import named_detail
from agents.fix_my_city.hearing.details import Details, read_details
from agents.fix_my_city.hearing.places import as_name, place_in_answer
from agents.fix_my_city.hearing.when import When
from agents.fix_my_city.tools.desk import DESK, advance, asking_again, begin, not_understood, reply
from app import kit


@kit.effect
async def note_details(
    turn: kit.Turn, problem: str | None = None, city: str | None = None, area: str | None = None
) -> kit.Result:
    """Start or add to a report, when the user tells of a problem, a place, a day or a time.

    Give only the user's own words. Days and times are read from the message itself.
    """
    desk = await DESK.load(turn.caller)
    before = desk.model_copy(deep=True)
    heard = await read_details(turn.text, desk, turn.caller.now())
    if desk.draft.description and (comment := wishes.asked_comment(turn.text)) and comment.words:
        heard = Details(When(), frozenset(), comment.words, desk.draft.issue_type)
    await _apply(heard, desk)
    if not phrases.only_asks(turn.text) and not phrases.denies_a_problem(turn.text):
        await _fill_gaps(desk.draft, turn.text, problem, city, area)

    if desk == before and not heard and not phrases.wants_to_report(turn.text):
        return not_understood(turn, desk)
    acknowledgement = _acknowledgement(before, desk)
    begin(desk)
    await advance(desk, turn.caller, aloud=True)
    is_new = not before.is_read_back or before.draft.description != desk.draft.description
    preface = heard.when.doubt or ("" if desk.asking == "confirm" else acknowledgement)
    return asking_again(turn, desk, preface, with_quote=is_new)


@kit.effect
async def hold_report(turn: kit.Turn) -> kit.Result:
    """The user says the report is wrong."""
    desk = await DESK.load(turn.caller)
    if desk.follow_up:
        desk.follow_up = None
        await DESK.save(turn.caller, desk)
        left = "All right, I left it as it is."
        return asking_again(turn, desk, left) if desk.asking else reply(turn, left)
    detail = "user_contact" if phrases.offers_a_contact(turn.text) else named_detail(turn.text)
    if desk.asking and detail:
        setattr(desk.draft, detail, None)
        desk.unknown.discard(detail)
        desk.asking = detail
    elif desk.asking == "user_contact" or phrases.withdraws_the_contact(turn.text):
        desk.draft.user_contact = None
        await advance(desk, turn.caller, aloud=True)
        return asking_again(turn, desk, "There is no contact on it.")
    elif desk.asking == "confirm" and desk.duplicate and phrases.is_different(turn.text):
        desk.duplicate = None
    elif desk.asking == "confirm":
        desk.asking = "change"
    await DESK.save(turn.caller, desk)
    return asking_again(turn, desk, "")


@kit.tool
async def explain(turn: kit.Turn) -> kit.Result:
    """Anything else: a question, small talk, or something unclear."""
    return not_understood(turn, await DESK.load(turn.caller))


async def _apply(heard: Details, desk: Desk) -> None:
    draft = desk.draft
    if heard.description:
        kind = heard.issue_type or await categories.type_of(heard.description)
        # More about the same problem adds to it; one that is named as another replaces it.
        is_another = kind != draft.issue_type and kind in categories.named_types(heard.description)
        if draft.description and not is_another and not heard.replaces_description:
            draft.description = f"{draft.description.rstrip('.')}. {heard.description}"[
                :LONGEST_DESCRIPTION
            ]
        else:
            draft.description, draft.issue_type = heard.description, kind
    draft.issue_type = heard.issue_type or draft.issue_type
    draft.city = (heard.city or "")[:LONGEST_PLACE] or draft.city
    draft.area = (heard.area or "")[:LONGEST_PLACE] or draft.area
    if draft.area and draft.city:  # a small town is taken for an area until it is named as the city
        parts = [part for part in draft.area.split(", ") if part.lower() != draft.city.lower()]
        draft.area = ", ".join(parts) or None
    draft.incident_date = heard.when.day or draft.incident_date
    draft.incident_time = heard.when.time or draft.incident_time
    draft.user_contact = heard.contact or draft.user_contact
    desk.unknown |= heard.unknown
    if "incident_date" in heard.unknown and not draft.incident_date:
        desk.unknown.add("incident_time")


async def _fill_gaps(
    draft: Draft, said: str, problem: str | None, city: str | None, area: str | None
) -> None:
    """A model may find what the rules missed, but only in the resident's words."""

    def was_said(value: str | None) -> bool:
        return bool(value) and f" {kit.plain_words(value or '')} " in f" {kit.plain_words(said)} "

    def place(value: str | None) -> str | None:
        name = place_in_answer(value) if value and was_said(value) else None
        taken = {kit.plain_words(one or "") for one in (problem, draft.city, draft.area)}
        return (
            as_name(name)[:LONGEST_PLACE] if name and kit.plain_words(name) not in taken else None
        )

    if not draft.description and was_said(problem):
        draft.description, draft.issue_type = said, await categories.type_of(said)
    draft.area = draft.area or place(area)
    draft.city = draft.city or place(city)


def _acknowledgement(before: Desk, after: Desk) -> str:
    """Says a place back at once, since recognisers misspell them."""
    old, new = before.draft, after.draft
    changed = (old.issue_type, old.area, old.city) != (new.issue_type, new.area, new.city)
    if changed:
        return f"Got it, {wording.subject(new)}."
    return "I noted your contact." if old.user_contact != new.user_contact else ""
