"""Tools for reports that are already filed."""

from agents.fix_my_city import references, wording
from agents.fix_my_city.arguments import Area, Listed, Reference
from agents.fix_my_city.draft import Desk, Draft, FollowUp, IssueType, Status
from agents.fix_my_city.records import complaints, residents, views
from agents.fix_my_city.records.complaints import UNRESOLVED, Complaint
from agents.fix_my_city.records.described import Description, fitting
from agents.fix_my_city.text import storable
from agents.fix_my_city.tools.desk import DESK, asking_again
from agents.fix_my_city.words import WORDS
from app import kit

MOST_SPOKEN = 5
MOST_CHOICES = 3


@kit.effect
async def check_status(
    turn: kit.Turn,
    reference: Reference | None = None,
    issue_type: IssueType | None = None,
    area: Area | None = None,
    about: str | None = None,
    report: Listed | None = None,
) -> kit.Result:
    """Look up a report filed earlier."""
    desk, which = (
        await DESK.load(turn.caller),
        Description(reference or report, issue_type, area, about),
    )
    found = await _meant(turn, desk, which, FollowUp(wish="status", needs="report"))
    if isinstance(found, str):
        is_about_the_draft = desk.asking and not which.reference and not desk.follow_up
        return await answer(turn, desk, "" if is_about_the_draft else found)
    shown = await views.report_for(turn.caller.person, found)
    words = wording.status(turn.caller, shown)
    words = WORDS.reply(turn, "as_for_earlier", words=words) if desk.asking else words
    return await answer(turn, desk, words) | {"status": shown.status}


@kit.effect
async def list_reports(turn: kit.Turn) -> kit.Result:
    """List the reports filed so far."""
    desk = await DESK.load(turn.caller)
    desk.follow_up = None
    own = await complaints.followed_by(turn.caller.person)
    if not own:
        return await answer(turn, desk, WORDS.reply(turn, "list.none"))
    latest = [await views.report_for(turn.caller.person, one) for one in own[:MOST_SPOKEN]]
    desk.listed = [one.reference for one in latest]
    desk.discussed = own[0].reference if len(own) == 1 else None
    return await answer(turn, desk, wording.listing(turn.caller, latest, len(own)))


@kit.effect
async def add_comment(
    turn: kit.Turn,
    words: str | None = None,
    reference: Reference | None = None,
    issue_type: IssueType | None = None,
    area: Area | None = None,
    report: Listed | None = None,
) -> kit.Result:
    """Add a comment to a filed report."""
    desk, which = await DESK.load(turn.caller), Description(reference or report, issue_type, area)
    if desk.follow_up and desk.follow_up.needs == "words":
        which = Description(desk.discussed)
    found = await followed(
        turn, desk, which, FollowUp(wish="comment", needs="report", words=words or "")
    )
    if isinstance(found, str):
        return await answer(turn, desk, found)
    subject = wording.subject(turn.caller, found)
    if not words:
        desk.follow_up = FollowUp(wish="comment", needs="words")
        return await answer(turn, desk, WORDS.reply(turn, "comment.what", subject=subject))
    await residents.comment(found, turn.caller.person, storable(words))
    return await answer(turn, desk, WORDS.reply(turn, "comment.added", subject=subject))


@kit.effect
async def reopen_report(
    turn: kit.Turn,
    reason: str | None = None,
    reference: Reference | None = None,
    issue_type: IssueType | None = None,
    area: Area | None = None,
    report: Listed | None = None,
) -> kit.Result:
    """Reopen a filed report. Only when the user orders it."""
    desk, which = await DESK.load(turn.caller), Description(reference or report, issue_type, area)
    found = await followed(
        turn, desk, which, FollowUp(wish="reopen", needs="report", words=reason or "")
    )
    if isinstance(found, str):
        return await answer(turn, desk, found)
    status = (await complaints.standing_for(found)).status
    if status not in UNRESOLVED:
        await residents.reopen(found, turn.caller.person, storable(reason or ""))
    words = _about(
        turn, "reopen.still_open" if status in UNRESOLVED else "reopen.done", found, status
    )
    return await answer(turn, desk, words) | ({} if status in UNRESOLVED else {"status": "open"})


async def offer_to_reopen(
    turn: kit.Turn, desk: Desk, which: Description, reason: str
) -> kit.Result | None:
    """None if the words are about no report of theirs, and so tell of a new problem."""
    found = await followed(turn, desk.model_copy(), which, FollowUp(wish="reopen", needs="report"))
    if isinstance(found, str):
        return await answer(turn, desk, found) if which.reference else None
    status, desk.discussed = (await complaints.standing_for(found)).status, found.reference
    desk.follow_up = (
        None if status in UNRESOLVED else FollowUp(wish="reopen", needs="yes", words=reason)
    )
    key = "reopen.still_open" if status in UNRESOLVED else "reopen.offer"
    return await answer(turn, desk, _about(turn, key, found, status))


async def pass_on_correction(turn: kit.Turn, desk: Desk, told: Draft) -> kit.Result:
    """Only staff change a filed report, so the new details go to them."""
    found = await followed(
        turn, desk, Description(desk.complaint_id), FollowUp(wish="comment", needs="report")
    )
    if isinstance(found, str):
        return await answer(turn, desk, found)
    given = told.model_dump(mode="json", exclude_none=True, exclude={"type_name"})
    for_staff = "; ".join(f"{name.rpartition('_')[2]}: {value}" for name, value in given.items())
    await residents.comment(found, turn.caller.person, storable(f"Correction. {for_staff}"))
    return await answer(turn, desk, WORDS.reply(turn, "passed_on", details=list(given.values())))


def _about(turn: kit.Turn, key: str, found: Complaint, status: Status) -> str:
    subject, standing = wording.subject(turn.caller, found), wording.standing(turn.caller, status)
    return WORDS.reply(turn, key, subject=subject, status=standing, reference=found.reference)


async def followed(
    turn: kit.Turn, desk: Desk, which: Description, wish: FollowUp
) -> Complaint | str:
    """The report that they mean, if they filed or joined it, or else what to say."""
    found = await _meant(turn, desk, which, wish)
    if isinstance(found, str) or await complaints.is_followed_by(found, turn.caller.person):
        return found
    return WORDS.reply(turn, "not_yours")


async def _meant(turn: kit.Turn, desk: Desk, which: Description, wish: FollowUp) -> Complaint | str:
    """The report that is named or described, or else what to say."""
    desk.follow_up = None
    if reference := which.reference:
        if complaint := await views.look_up(reference, turn.caller):
            desk.discussed = complaint.reference
            return complaint
        is_valid = references.is_valid(reference)
        return WORDS.reply(
            turn, "no_such_reference" if is_valid else "bad_reference", reference=reference
        )
    found = await _candidates(turn.caller.person, desk, which, wish.wish)
    if not found:
        return WORDS.reply(turn, "no_such_report")
    if len(found) > 1:
        desk.follow_up = wish
        desk.listed = [one.reference for one in found[:MOST_CHOICES]]
        subjects = [wording.subject(turn.caller, one) for one in found[:MOST_CHOICES]]
        return WORDS.reply(turn, "which_report", subjects=subjects)
    desk.discussed = found[0].reference
    return found[0]


async def _candidates(person: str, desk: Desk, which: Description, wish: str) -> list[Complaint]:
    """The person's own reports that may be meant, latest first."""
    own = await complaints.followed_by(person)
    if which != Description():
        matches = fitting(which, own)
    elif discussed := [one for one in own if one.reference == desk.discussed]:
        return discussed
    elif not own and desk.discussed:  # after looking up a neighbour's, "it" is that one
        return list(filter(None, [await complaints.find(desk.discussed)]))
    else:
        matches = own[:1] if wish == "status" else own
    finished = [one for one in matches if one.status not in UNRESOLVED]
    return finished if wish == "reopen" and finished else matches


async def answer(turn: kit.Turn, desk: Desk, words: str) -> kit.Result:
    """An open draft is never passed off as filed, and its question is asked again."""
    await DESK.save(turn.caller, desk)
    if desk.asking and not desk.follow_up:
        return asking_again(turn, desk, f"{WORDS.reply(turn, 'not_filed_yet')} {words}".strip())
    return kit.say(words)
