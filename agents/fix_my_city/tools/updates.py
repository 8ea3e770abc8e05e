"""Tools for hearing back by e-mail."""

from agents.fix_my_city.arguments import Area, Email, Listed, Reference
from agents.fix_my_city.draft import LONGEST_CONTACT, FollowUp, IssueType
from agents.fix_my_city.notices import subscriptions
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.records.described import Description
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.tools import following
from agents.fix_my_city.tools.desk import DESK, asking_again
from agents.fix_my_city.words import WORDS
from app import kit


@kit.effect
async def send_updates(
    turn: kit.Turn,
    email: Email | None = None,
    reference: Reference | None = None,
    issue_type: IssueType | None = None,
    area: Area | None = None,
    report: Listed | None = None,
) -> kit.Result:
    """Keep the user informed about a report, by e-mail."""
    desk, email = await DESK.load(turn.caller), email and email[:LONGEST_CONTACT]
    if not city_settings().smtp_url:
        words = WORDS.reply(turn, "mail.none")
        return asking_again(turn, desk, words) if desk.asking else kit.say(words)
    if desk.asking and not (reference or report):
        if not (email := email or _address_in(desk.draft.user_contact)):
            return kit.asking(WORDS.reply(turn, "ask.email"), kit.Call(send_updates), "email")
        desk.updates_to = email
        await DESK.save(turn.caller, desk)
        return asking_again(turn, desk, WORDS.reply(turn, "mail.once_filed", email=email))
    which = Description(reference or report, issue_type, area)
    wish = FollowUp(wish="updates", needs="report", words=email or "")
    if isinstance(found := await following.followed(turn, desk, which, wish), str):
        return await following.answer(turn, desk, found)
    is_own = found.reporter == turn.caller.person  # a supporter must not learn the owner's address
    if not (email := email or _address_in(found.user_contact if is_own else None)):
        await DESK.save(turn.caller, desk)
        call = kit.Call(send_updates, reference=found.reference)
        return kit.asking(WORDS.reply(turn, "ask.email"), call, "email")
    return await following.answer(turn, desk, await subscribed(turn, found, email))


@kit.effect
async def stop_updates(turn: kit.Turn) -> kit.Result:
    """Send the user no more e-mail."""
    desk = await DESK.load(turn.caller)
    desk.updates_to = None
    await subscriptions.stop_for(turn.caller.person)
    return await following.answer(turn, desk, WORDS.reply(turn, "mail.stopped"))


async def subscribed(turn: kit.Turn, complaint: Complaint, email: str) -> str:
    """What to say of it. A refusal must not undo the filing that it may be part of."""
    if not city_settings().smtp_url:
        return WORDS.reply(turn, "mail.none")
    try:
        is_confirmed = await subscriptions.subscribe(complaint, turn.caller, email)
    except kit.Busy:
        return WORDS.reply(turn, "mail.too_many")
    return WORDS.reply(turn, "mail.will_hear" if is_confirmed else "mail.open_link", email=email)


def _address_in(contact: str | None) -> str | None:
    return contact if contact and "@" in contact else None
