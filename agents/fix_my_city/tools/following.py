"""Tools for reports that are already filed."""

from agents.fix_my_city import references, wording
from agents.fix_my_city.draft import Desk, FollowUp
from agents.fix_my_city.hearing import described, wishes
from agents.fix_my_city.records import complaints, residents, views
from agents.fix_my_city.records.complaints import UNRESOLVED, Complaint
from agents.fix_my_city.tools.desk import DESK, asking_again, not_understood, reply
from app import kit

MOST_SPOKEN = 5
MOST_CHOICES = 3


@kit.effect
async def check_status(turn: kit.Turn) -> kit.Result:
    """The user asks about a report filed earlier."""
    desk = await DESK.load(turn.caller)
    found = await _meant(turn, desk, turn.text, FollowUp(wish="status", needs="report"))
    if isinstance(found, str):
        is_about_the_draft = desk.asking and not references.heard_reference(turn.text)
        return await _answer(turn, desk, "" if is_about_the_draft and not desk.follow_up else found)
    report = await views.report_for(turn.caller.person, found)
    earlier = "As for an earlier one: " if desk.asking else ""
    return await _answer(turn, desk, earlier + wording.status(report)) | {"status": report.status}


@kit.effect
async def list_reports(turn: kit.Turn) -> kit.Result:
    """The user asks which reports they have filed."""
    desk = await DESK.load(turn.caller)
    desk.follow_up = None
    own = await complaints.followed_by(turn.caller.person)
    if not own:
        return await _answer(turn, desk, "You have filed no reports.")
    latest = [await views.report_for(turn.caller.person, one) for one in own[:MOST_SPOKEN]]
    desk.listed = [one.reference for one in latest]
    desk.discussed = own[0].reference if len(own) == 1 else None
    return await _answer(turn, desk, wording.listing(latest, len(own)))


@kit.effect
async def add_comment(turn: kit.Turn) -> kit.Result:
    """The user wants to comment on a filed report."""
    desk = await DESK.load(turn.caller)
    waiting = desk.follow_up if desk.follow_up and desk.follow_up.wish == "comment" else None
    if not waiting and not wishes.hints_at_a_comment(turn.text):
        return not_understood(turn, desk)  # or whatever came next would be stored as a comment
    if waiting and waiting.needs == "words":
        comment = wishes.Comment("", turn.text)
    else:
        asked = wishes.asked_comment(turn.text)
        comment = asked or wishes.Comment(turn.text, waiting.words if waiting else "")
    wish = FollowUp(wish="comment", needs="report", words=comment.words)
    found = await _meant(turn, desk, comment.about, wish)
    if isinstance(found, str):
        return await _answer(turn, desk, found)
    if found.reporter != turn.caller.person:
        return await _answer(turn, desk, "Only the person who filed a report can comment on it.")
    if not comment.words:
        desk.follow_up = FollowUp(wish="comment", needs="words")
        about = f"What would you like to add to the report about {wording.subject(found)}?"
        return await _answer(turn, desk, about)
    await residents.comment(found, turn.caller.person, complaints.storable(comment.words))
    added = f"I added your comment to the report about {wording.subject(found)}."
    return await _answer(turn, desk, added)


@kit.effect
async def reopen_report(turn: kit.Turn) -> kit.Result:
    """The user says that a filed report is not really fixed."""
    desk = await DESK.load(turn.caller)
    waiting = desk.follow_up if desk.follow_up and desk.follow_up.wish == "reopen" else None
    is_yes = kit.is_yes(turn.text, also="do reopen it") and not turn.is_resumed
    is_ordered = wishes.orders_a_reopening(turn.text) or bool(
        waiting and (is_yes if waiting.needs == "yes" else wishes.orders_a_reopening(waiting.words))
    )
    reason = waiting.words if waiting else turn.text
    wish = FollowUp(wish="reopen", needs="report", words=reason)
    found = await _meant(turn, desk, "" if is_yes else turn.text, wish)
    if isinstance(found, str):
        return await _answer(turn, desk, found)
    if found.reporter != turn.caller.person:
        return await _answer(turn, desk, "Only the person who filed a report can reopen it.")
    status = (await complaints.standing_for(found)).status
    about = f"report about {wording.subject(found)}"
    if status in UNRESOLVED:
        still = f"Your {about} is still {wording.standing(status)}. You can add a comment to it."
        return await _answer(turn, desk, still)
    if not is_ordered:
        desk.follow_up = FollowUp(wish="reopen", needs="yes", words=reason)
        return await _answer(turn, desk, f"Your {about} is marked {status}. Shall I reopen it?")
    said = reason if wishes.gives_a_reason(reason) else ""
    await residents.reopen(found, turn.caller.person, complaints.storable(said))
    done = f"I reopened your {about}, so its status is open. The reference is {found.reference}."
    return await _answer(turn, desk, done) | {"status": "open"}


async def candidates(person: str, desk: Desk, about: str, wish: str) -> list[Complaint]:
    """The person's own reports that these words may mean, latest first."""
    own = await complaints.followed_by(person)
    place = described.ordinal(about)
    if place is not None and place < len(desk.listed) and desk.listed:
        return [one for one in own if one.reference == desk.listed[place]]
    matches = await described.best_matches(about, own) if about else None
    if matches is None:
        if described.means_the_latest(about):
            return own[:1]
        discussed = await complaints.find(desk.discussed) if desk.discussed else None
        # After looking up a neighbour's, "it" is that one, but "my complaint" is not.
        if discussed and (discussed in own or not own or "my" not in about.lower().split()):
            return [discussed]
        matches = own[:1] if wish == "status" else own
    if wish == "reopen" and len(matches) > 1:
        return [one for one in matches if one.status not in UNRESOLVED] or matches
    return matches


async def _meant(turn: kit.Turn, desk: Desk, about: str, wish: FollowUp) -> Complaint | str:
    """The report that `about` names or describes, or else what to say."""
    desk.follow_up = None
    reference = references.heard_reference(about)
    if reference and (references.is_valid(reference) or not described.has_an_address(about)):
        complaint = await views.look_up(reference, turn.caller)
        if complaint is None and references.is_valid(reference):
            return f"I found no report with the reference {reference}."
        if complaint is None:
            return "That isn't a valid reference. Please say its eight digits again."
        found = [complaint]
    else:
        found = await candidates(turn.caller.person, desk, about, wish.wish)
    if not found:
        return "I found no such report from you. If you have its reference, read it to me."
    if len(found) > 1:
        desk.follow_up = wish
        desk.listed = [one.reference for one in found[:MOST_CHOICES]]
        return wording.which(found[:MOST_CHOICES])
    desk.discussed = found[0].reference
    return found[0]


async def _answer(turn: kit.Turn, desk: Desk, words: str) -> kit.Result:
    """An open draft is never passed off as filed, and its question is asked again."""
    await DESK.save(turn.caller, desk)
    if desk.asking and not desk.follow_up:
        preface = f"The report we are working on is not filed yet. {words}"
        return asking_again(turn, desk, preface.strip())
    return reply(turn, words)
