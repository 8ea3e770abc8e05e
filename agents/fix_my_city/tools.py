"""The desk's tools. Whoever calls one, reflex or model, it acts only on what the resident said."""

from agents.fix_my_city import categories, complaints, phrases, references, wording
from agents.fix_my_city.corrections import named_detail
from agents.fix_my_city.details import Details, read_details
from agents.fix_my_city.draft import LONGEST_DESCRIPTION, LONGEST_PLACE, Desk, Draft
from agents.fix_my_city.places import as_name, place_in_answer
from app import kit

DESK = kit.Stored("fix_my_city.desk", Desk)

_NOT_FOLLOWED = "Sorry, I didn't follow that."


def _asking_again(turn: kit.Turn, desk: Desk, preface: str, with_quote: bool = False) -> kit.Result:
    question = wording.question(desk, turn.caller.now().date(), with_quote)
    return kit.say(f"{preface} {question}".strip())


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
    await _apply(heard, desk)
    if not phrases.only_asks(turn.text) and not phrases.denies_a_problem(turn.text):
        await _fill_gaps(desk.draft, turn.text, problem, city, area)

    if desk == before and not heard and not phrases.wants_to_report(turn.text):
        return _asking_again(turn, desk, _NOT_FOLLOWED if desk.asking else wording.WHAT_I_DO)
    desk.asking = desk.next_question()
    await DESK.save(turn.caller, desk)
    was_read_back = before.asking in ("confirm", "change")
    is_new = not was_read_back or before.draft.description != desk.draft.description
    return _asking_again(turn, desk, heard.when.doubt or _acknowledgement(before, desk), is_new)


@kit.effect
async def hold_report(turn: kit.Turn) -> kit.Result:
    """The user says the report is wrong."""
    desk = await DESK.load(turn.caller)
    if desk.asking and (detail := named_detail(turn.text)):
        setattr(desk.draft, detail, None)
        desk.unknown.discard(detail)
        desk.asking = detail
    elif desk.asking == "confirm":
        desk.asking = "change"
    await DESK.save(turn.caller, desk)
    return _asking_again(turn, desk, "")


@kit.effect
async def file_report(turn: kit.Turn) -> kit.Result:
    """The user says yes to filing the report."""
    desk = await DESK.load(turn.caller)
    agreed = kit.is_yes(turn.text, also=phrases.FILE_IT)
    if desk.asking == "change":
        desk.asking = "confirm"
        await DESK.save(turn.caller, desk)
    elif desk.asking == "confirm" and agreed and not turn.is_resumed:
        reference = await complaints.file(desk.draft, turn.caller.person)
        await DESK.save(turn.caller, Desk(complaint_id=reference))
        return kit.say(wording.filed(reference), complaint_id=reference)
    if desk.asking is None and desk.complaint_id:
        return kit.say(f"Your last report is already filed. The reference is {desk.complaint_id}.")
    return _asking_again(turn, desk, "Nothing is filed yet.")


@kit.effect
async def cancel_report(turn: kit.Turn) -> kit.Result:
    """The user wants to drop the report."""
    desk = await DESK.load(turn.caller)
    if desk.asking is None:
        filed = " The one that you filed stays filed." if desk.complaint_id else ""
        return kit.say(f"There is no report in progress.{filed}")
    if not phrases.cancels(turn.text):
        return _asking_again(turn, desk, "To drop this report, say cancel.")
    await DESK.save(turn.caller, Desk(complaint_id=desk.complaint_id))
    return kit.say("I dropped that report. Nothing was filed.")


@kit.tool
async def check_status(turn: kit.Turn) -> kit.Result:
    """The user asks about a report filed earlier."""
    desk = await DESK.load(turn.caller)
    reference = references.heard_reference(turn.text)
    if reference:
        complaint = await complaints.find(reference)
        if complaint:
            return kit.say(wording.status(complaint), status=complaint.status)
        if references.is_valid(reference):
            return kit.say(f"I found no report with the reference {reference}.")
        return kit.say("That isn't a valid reference. Please say its eight digits again.")

    own = await complaints.filed_by(turn.caller.person)
    named = categories.named_types(turn.text)
    latest = next((one for one in own if not named or one.issue_type in named), None)
    if desk.asking:
        earlier = f" As for your earlier one: {wording.status(latest)}" if latest else ""
        return _asking_again(turn, desk, f"The report we are working on is not filed yet.{earlier}")
    if latest is None:
        return kit.say("I found no such report from you. If you have its reference, read it to me.")
    return kit.say(wording.status(latest), status=latest.status)


@kit.tool
async def explain(turn: kit.Turn) -> kit.Result:
    """Anything else: a question, small talk, or something unclear."""
    desk = await DESK.load(turn.caller)
    if phrases.only_asks(turn.text):
        return _asking_again(turn, desk, f"I can't answer that. {wording.WHAT_I_DO}")
    return _asking_again(turn, desk, _NOT_FOLLOWED if desk.asking else wording.WHAT_I_DO)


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
    if after.asking == "confirm" or not changed:
        return ""
    return f"Got it, {wording.subject(new)}."
