"""Tools for a resident's questions, and for reaching a person."""

from agents.fix_my_city.arguments import Contact, Everything
from agents.fix_my_city.draft import LONGEST_ANSWER, LONGEST_CONTACT, Desk
from agents.fix_my_city.office import answering, calls
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.text import storable
from agents.fix_my_city.tools.desk import DESK, asking_again
from agents.fix_my_city.words import WORDS
from app import kit

_CALLS = kit.Limit("requests for a call", "30/hour")


@kit.tool
async def answer_question(turn: kit.Turn, question: Everything) -> kit.Result:
    """Answer a question about the city or its services, from the staff's list."""
    desk, match = await DESK.load(turn.caller), await answering.nearest(question)
    if match and match.likeness >= answering.THE_SAME:
        return _going_on(turn, desk, match.answer)
    # It may be the answer to something else, so they hear which question it belongs to.
    offered = (
        [WORDS.reply(turn, "answer.nearest", question=match.question), match.answer]
        if match
        else []
    )
    if match and match.likeness >= answering.LIKELY:
        return _going_on(turn, desk, *offered)
    await kit.commit(turn, _keep_for_a_call, question=question)
    return _going_on(turn, desk, WORDS.reply(turn, "answer.unknown"), *offered, _who_else(turn))


async def _keep_for_a_call(turn: kit.Turn, question: str) -> kit.Result:
    desk = await DESK.load(turn.caller)
    desk.unanswered = storable(question)[:LONGEST_ANSWER]
    await DESK.save(turn.caller, desk)
    return {}


@kit.tool
async def what_happens_next(turn: kit.Turn) -> kit.Result:
    """Say what becomes of a report once it is filed."""
    mail = WORDS.reply(turn, "mail.offer" if city_settings().smtp_url else "mail.none")
    return _going_on(turn, await DESK.load(turn.caller), WORDS.reply(turn, "next_steps"), mail)


@kit.effect
async def request_call(turn: kit.Turn, contact: Contact | None = None) -> kit.Result:
    """Ask staff to call the user back. For when they want a person."""
    desk = await DESK.load(turn.caller)
    if not (contact := contact or desk.draft.user_contact):
        return kit.asking(WORDS.reply(turn, "call.which_number"), kit.Call(request_call), "contact")
    await _CALLS.count(turn.caller)
    about = desk.unanswered or desk.draft.description
    await calls.request(turn.caller, contact[:LONGEST_CONTACT], about, desk.discussed)
    spoken = kit.Contact().spoken(contact, WORDS.code_for(turn))
    return _going_on(turn, desk, WORDS.reply(turn, "call.requested", contact=spoken))


@kit.tool
async def explain(turn: kit.Turn) -> kit.Result:
    """Anything else: small talk, or something unclear."""
    desk = await DESK.load(turn.caller)
    if desk.asking:
        return asking_again(turn, desk, WORDS.reply(turn, "not_understood"))
    return _going_on(turn, desk, WORDS.reply(turn, "cannot"), _who_else(turn))


def _who_else(turn: kit.Turn) -> str:
    contact = city_settings().office_contact
    office = [WORDS.reply(turn, "answer.office", contact=contact.rstrip("."))] if contact else []
    return " ".join([*office, WORDS.reply(turn, "call.offer")])


def _going_on(turn: kit.Turn, desk: Desk, *sentences: str) -> kit.Result:
    words = " ".join(sentences)
    return asking_again(turn, desk, words) if desk.asking or desk.follow_up else kit.say(words)
