"""Tools that end a draft: file it, add it to another report, or drop it."""

from agents.fix_my_city import wording
from agents.fix_my_city.draft import Desk
from agents.fix_my_city.hearing import phrases
from agents.fix_my_city.records import complaints, photos, residents
from agents.fix_my_city.tools.desk import DESK, advance, asking_again, not_understood, reply
from app import kit


@kit.effect
async def file_report(turn: kit.Turn) -> kit.Result:
    """The user says yes to filing the report."""
    desk = await DESK.load(turn.caller)
    if desk.asking is None and desk.complaint_id:
        return reply(
            turn, f"Your last report is already filed. The reference is {desk.complaint_id}."
        )
    if desk.asking not in ("confirm", "change"):
        return asking_again(turn, desk, "Nothing is filed yet.")
    if not _agrees(turn, desk):
        is_first = not desk.is_read_back
        desk.was_cut_short |= turn.interrupted
        await advance(desk, turn.caller, aloud=True)
        return asking_again(turn, desk, "Nothing is filed yet.", with_quote=is_first)
    complaint = await complaints.file(desk.draft, turn.caller.person, desk.location)
    await _close(turn, desk, complaint)
    return reply(turn, wording.filed(complaint.reference), complaint_id=complaint.reference)


@kit.effect
async def add_voice(turn: kit.Turn) -> kit.Result:
    """The user wants to join the earlier report that was offered."""
    desk = await DESK.load(turn.caller)
    if not desk.duplicate:
        return asking_again(turn, desk, "I have found no earlier report to add your voice to.")
    if not phrases.adds_a_voice(turn.text):
        return asking_again(turn, desk, "To join the earlier report, say “add my voice”.")
    other = await complaints.standing_for(await complaints.with_id(desk.duplicate.id))
    if other.status not in complaints.UNRESOLVED:
        await advance(desk, turn.caller, aloud=True)
        return asking_again(turn, desk, f"The other report has just been {other.status}.")
    await residents.add_voice(other, turn.caller.person, desk.draft)
    await _close(turn, desk, other)
    added = "this to your earlier report" if desk.duplicate.is_own else "your voice to that report"
    words = f"I added {added}. Its reference is {other.reference}."
    return reply(turn, words, complaint_id=other.reference)


@kit.effect
async def cancel_report(turn: kit.Turn) -> kit.Result:
    """The user wants to drop the report."""
    desk = await DESK.load(turn.caller)
    if phrases.only_asks(turn.text) and not phrases.cancels(turn.text):
        return not_understood(turn, desk)
    if desk.asking is None:
        filed = " The one that you filed stays filed." if desk.complaint_id else ""
        return reply(turn, f"There is no report in progress.{filed}")
    if not phrases.cancels(turn.text):
        return asking_again(turn, desk, "To drop this report, say cancel.")
    await photos.discard(desk.photo)
    await DESK.save(turn.caller, Desk(complaint_id=desk.complaint_id, discussed=desk.discussed))
    return reply(turn, "I dropped that report. Nothing was filed.")


def _agrees(turn: kit.Turn, desk: Desk) -> bool:
    """An order to file needs only the read-back. A bare yes must be the answer to it."""
    if turn.is_murmur or not desk.is_read_back or desk.follow_up:
        return False
    if kit.is_yes(turn.text):
        is_listening = turn.interrupted and phrases.only_acknowledges(turn.text)
        missed_the_end = is_listening and not desk.was_cut_short
        return desk.asking == "confirm" and not turn.is_resumed and not missed_the_end
    return kit.is_yes(turn.text, also=phrases.FILE_IT) or phrases.files_anyway(turn.text)


async def _close(turn: kit.Turn, desk: Desk, complaint: complaints.Complaint) -> None:
    await photos.attach(desk.photo, complaint.id)
    reference = complaint.reference
    await DESK.save(turn.caller, Desk(complaint_id=reference, discussed=reference))
