"""What every tool shares: the stored desk, and the way in which a reply is made."""

from typing import Any

from agents.fix_my_city import wording
from agents.fix_my_city.dangers import is_dangerous
from agents.fix_my_city.draft import Desk, Duplicate
from agents.fix_my_city.records import duplicates
from agents.fix_my_city.settings import city_settings
from app import kit

DESK = kit.Stored("fix_my_city.desk", Desk)


async def public_state(caller: kit.Caller) -> dict[str, Any]:
    desk = await DESK.load(caller)
    state = desk.model_dump(mode="json", exclude={"duplicate": {"id"}, "dropped": True})
    is_urgent = is_dangerous(desk.draft.description or "")
    return state | {"emergency_number": city_settings().emergency_number if is_urgent else None}


def asking_again(turn: kit.Turn, desk: Desk, preface: str, with_quote: bool = False) -> kit.Result:
    if preface and turn.has_more_calls:
        return kit.say(preface)
    return kit.say(f"{preface} {wording.question(turn.caller, desk, with_quote)}".strip())


def begin(desk: Desk) -> None:
    """The default city fills only a new draft, so that a resident can still clear it."""
    if desk.asking is None:
        desk.draft.city = desk.draft.city or city_settings().default_city


async def advance(desk: Desk, caller: kit.Caller, aloud: bool) -> None:
    """Saves a changed draft with its next question, which is about to be asked if `aloud`."""
    offered = desk.duplicate
    desk.duplicate = None
    if likely := await duplicates.likely(desk.draft, desk.location):
        other = likely[0]
        is_own = other.reporter == caller.person
        desk.duplicate = Duplicate(id=other.id, status=other.status, is_own=is_own)
    desk.follow_up = None
    desk.asking = desk.next_question()
    # What is typed after a read-back is on the screen, but a new duplicate has yet to be offered.
    still_holds = desk.is_read_back and desk.duplicate in (None, offered)
    desk.is_read_back = desk.asking == "confirm" and (aloud or still_holds)
    await DESK.save(caller, desk)
