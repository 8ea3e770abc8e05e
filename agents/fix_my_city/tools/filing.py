"""Tools that end a draft: file it, add it to another report, or drop it."""

from agents.fix_my_city import wording
from agents.fix_my_city.draft import Desk
from agents.fix_my_city.records import complaints, intake, photos, places, residents
from agents.fix_my_city.tools import updates
from agents.fix_my_city.tools.desk import DESK, advance, already_done, asking_again
from agents.fix_my_city.words import WORDS
from app import kit


async def _read_back(turn: kit.Turn) -> str | None:
    desk = await DESK.load(turn.caller)
    is_whole = desk.asking in ("confirm", "change")
    return (
        wording.question(
            turn.caller, desk.model_copy(update={"asking": "confirm", "follow_up": None})
        )
        if is_whole
        else None
    )


@kit.final(_read_back)
@kit.effect
async def file_report(turn: kit.Turn) -> kit.Result:
    """File the report. Only on a yes."""
    desk = await DESK.load(turn.caller)
    if desk.asking is None and desk.complaint_id:
        return already_done(turn, desk)
    if desk.asking not in ("confirm", "change") or not desk.is_read_back:
        if desk.asking:
            await advance(desk, turn.caller, aloud=True)
        return asking_again(turn, desk, WORDS.reply(turn, "nothing_filed"), with_quote=True)
    if await _turns_out_to_be_near_another(turn, desk):
        return asking_again(turn, desk, WORDS.reply(turn, "nothing_filed"))
    complaint = await intake.file(
        desk.draft,
        turn.caller.person,
        desk.location,
        answers=desk.answers,
        language=turn.caller.language.code,
    )
    return await _close(turn, desk, complaint, "filed")


async def _turns_out_to_be_near_another(turn: kit.Turn, desk: Desk) -> bool:
    """The geocoder may have answered only since the read-back."""
    if desk.location or desk.approximate or desk.duplicate:
        return False
    if not await places.find(desk.draft.city, desk.draft.area):
        return False
    await advance(desk, turn.caller, aloud=True)
    return desk.duplicate is not None


@kit.effect
async def add_voice(turn: kit.Turn) -> kit.Result:
    """Join the earlier report that was offered."""
    desk = await DESK.load(turn.caller)
    if not desk.duplicate:
        return asking_again(turn, desk, WORDS.reply(turn, "duplicate.none"))
    other = await complaints.standing_for(await complaints.with_id(desk.duplicate.id))
    if other.status not in complaints.UNRESOLVED:
        await advance(desk, turn.caller, aloud=True)
        status = wording.standing(turn.caller, other.status)
        return asking_again(turn, desk, WORDS.reply(turn, "duplicate.gone", status=status))
    await residents.add_voice(other, turn.caller.person, desk.draft, desk.answers)
    key = "duplicate.added_to_own" if desk.duplicate.is_own else "duplicate.joined"
    return await _close(turn, desk, other, key)


@kit.effect
async def decline_duplicate(turn: kit.Turn) -> kit.Result:
    """Keep this report apart from the earlier one."""
    desk = await DESK.load(turn.caller)
    desk.duplicate = None
    await DESK.save(turn.caller, desk)
    return asking_again(turn, desk, "")


@kit.effect
async def cancel_report(turn: kit.Turn) -> kit.Result:
    """Drop the report."""
    desk = await DESK.load(turn.caller)
    if desk.asking is None:
        return WORDS.say(turn, "stays_filed" if desk.complaint_id else "no_draft")
    await photos.discard(desk.dropped.photo if desk.dropped else None)
    after = Desk(
        complaint_id=desk.complaint_id, has_joined=desk.has_joined, discussed=desk.discussed
    )
    after.dropped = desk.model_copy(update={"dropped": None, "uncorrected": None, "waiting": []})
    return await _on_to_the_next(turn, desk, after, WORDS.reply(turn, "dropped_draft"))


@kit.effect
async def restore_report(turn: kit.Turn) -> kit.Result:
    """Take back the last correction, or bring back the report that was just dropped."""
    desk = await DESK.load(turn.caller)
    if desk.uncorrected:
        desk.draft, desk.uncorrected = desk.uncorrected, None
        await advance(desk, turn.caller, aloud=True)
        so_far = WORDS.reply(turn, "so_far", subject=wording.subject(turn.caller, desk.draft))
        return asking_again(turn, desk, "" if desk.asking == "confirm" else so_far, with_quote=True)
    if not desk.dropped:
        words = WORDS.reply(
            turn, "stays_filed" if desk.complaint_id and not desk.asking else "say_what_to_change"
        )
        return asking_again(turn, desk, words) if desk.asking else kit.say(words)
    restored = desk.dropped
    restored.waiting = [desk.draft, *desk.waiting] if desk.draft.description else []
    await advance(restored, turn.caller, aloud=True)
    return asking_again(turn, restored, WORDS.reply(turn, "restored"), with_quote=True)


async def _close(
    turn: kit.Turn, desk: Desk, complaint: complaints.Complaint, key: str
) -> kit.Result:
    await photos.attach(desk.photo, complaint.id)
    await photos.discard(desk.dropped.photo if desk.dropped else None)
    reference = complaint.reference
    has_joined = complaint.reporter != turn.caller.person
    after = Desk(complaint_id=reference, has_joined=has_joined, discussed=reference)
    words = WORDS.reply(turn, key, reference=reference)
    if desk.updates_to:
        words = f"{words} {await updates.subscribed(turn, complaint, desk.updates_to)}"
    return await _on_to_the_next(turn, desk, after, words) | {"complaint_id": reference}


async def _on_to_the_next(turn: kit.Turn, ended: Desk, after: Desk, words: str) -> kit.Result:
    """A problem that was told in the same breath is where the first was, unless they said."""
    if not ended.waiting:
        await DESK.save(turn.caller, after)
        return kit.say(words)
    draft, *after.waiting = ended.waiting
    shared = ended.draft.model_dump(include={"city", "area", "user_contact"})
    after.draft = draft.model_copy(update=shared | draft.model_dump(exclude_none=True))
    await advance(after, turn.caller, aloud=True)
    now = WORDS.reply(turn, "now_the_next", subject=wording.subject(turn.caller, after.draft))
    return asking_again(turn, after, f"{words} {now}", with_quote=True)
