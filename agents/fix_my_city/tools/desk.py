"""What every tool shares: the stored desk, and the way in which a reply is made."""

from typing import Any

from agents.fix_my_city import wording
from agents.fix_my_city.dangers import is_dangerous
from agents.fix_my_city.draft import Desk, Draft, Duplicate
from agents.fix_my_city.office import services
from agents.fix_my_city.records import duplicates, places
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.words import WORDS
from app import kit

DESK = kit.Stored("fix_my_city.desk", Desk)


async def public_state(caller: kit.Caller) -> dict[str, Any]:
    desk = await DESK.load(caller)
    inner = dict.fromkeys(("dropped", "uncorrected", "unanswered"), True)
    state = desk.model_dump(mode="json", exclude={"duplicate": {"id"}, **inner})
    is_urgent = desk.draft.description and await is_dangerous(
        desk.draft.description, caller.language.code
    )
    return state | {
        "emergency_number": city_settings().emergency_number if is_urgent else None,
        "can_mail": bool(city_settings().smtp_url),
    }


def asking_again(turn: kit.Turn, desk: Desk, preface: str, with_quote: bool = False) -> kit.Result:
    if preface and turn.has_more_calls:
        return kit.say(preface)
    return kit.say(f"{preface} {wording.question(turn.caller, desk, with_quote)}".strip())


def already_done(turn: kit.Turn, desk: Desk) -> kit.Result:
    key = "duplicate.joined" if desk.has_joined else "already_filed"
    return WORDS.say(turn, key, reference=desk.complaint_id)


def begin(desk: Desk) -> None:
    """The default city fills only a new draft, so that a resident can still clear it."""
    if desk.asking is None:
        desk.draft.city = desk.draft.city or city_settings().default_city


async def name_its_type(draft: Draft) -> list[str]:
    """Returns the questions that its service asks besides."""
    service = (await services.by_code()).get(draft.issue_type) if draft.issue_type else None
    draft.type_name = service.own_name if service else None
    return service.questions if service else []


async def advance(desk: Desk, caller: kit.Caller, aloud: bool) -> None:
    """Saves a changed draft with its next question, which is about to be asked if `aloud`."""
    offered = desk.duplicate
    desk.duplicate = None
    desk.answers = {one: desk.answers.get(one) for one in await name_its_type(desk.draft)}
    desk.approximate = await places.find(desk.draft.city, desk.draft.area)
    spot = desk.location or desk.approximate
    if likely := await duplicates.likely(desk.draft, spot, is_approximate=not desk.location):
        other = likely[0]
        is_own = other.reporter == caller.person
        desk.duplicate = Duplicate(id=other.id, status=other.status, is_own=is_own)
    desk.follow_up = None
    desk.asking = desk.next_question()
    # What is typed after a read-back is on the screen, but a new duplicate has yet to be offered.
    still_holds = desk.is_read_back and desk.duplicate in (None, offered)
    desk.is_read_back = desk.asking == "confirm" and (aloud or still_holds)
    await DESK.save(caller, desk)
