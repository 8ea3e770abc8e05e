"""What a resident does to the draft by hand: typing, a photo, the browser's location."""

from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field

from agents.fix_my_city import categories
from agents.fix_my_city.draft import (
    LONGEST_ANSWER,
    LONGEST_CONTACT,
    LONGEST_DESCRIPTION,
    LONGEST_PLACE,
    LONGEST_TIME,
    MAY_BE_UNKNOWN,
    Code,
    Desk,
    Draft,
    Location,
)
from agents.fix_my_city.office import services
from agents.fix_my_city.records import photos
from agents.fix_my_city.text import Text
from agents.fix_my_city.tools.desk import DESK, advance, begin
from agents.fix_my_city.words import WORDS
from app import kit


class Typed(BaseModel, extra="forbid"):
    """What is left out stays as it is; what is null or blank is cleared."""

    description: Text | None = Field(None, max_length=LONGEST_DESCRIPTION)
    issue_type: Code | None = None
    city: Text | None = Field(None, max_length=LONGEST_PLACE)
    area: Text | None = Field(None, max_length=LONGEST_PLACE)
    incident_date: date | None = None
    incident_time: Text | None = Field(None, max_length=LONGEST_TIME)
    user_contact: Text | None = Field(None, max_length=LONGEST_CONTACT)
    location: Location | None = None
    updates_to: Text | None = Field(None, max_length=LONGEST_CONTACT)
    answers: dict[str, Annotated[Text, Field(max_length=LONGEST_ANSWER)] | None] | None = None
    """To the type's extra questions. A blank one is passed over."""


async def type_in(turn: kit.Turn, typed: Typed) -> kit.Result:
    desk = await _open_desk(turn)
    draft, now = desk.draft, turn.caller.now()
    if typed.incident_date and typed.incident_date > now.date():
        raise kit.BadInput("That day hasn't come yet.")
    values = {name: getattr(typed, name) or None for name in typed.model_fields_set}
    if typed.incident_time:
        values["incident_time"] = WORDS.value_in(turn, typed.incident_time, kit.RoughTime())
        if not values["incident_time"]:
            raise kit.BadInput("Give a time such as 6:30 pm, 18:30 or evening.")
    if typed.user_contact:
        values["user_contact"] = WORDS.value_in(turn, typed.user_contact, kit.Contact())
        if not values["user_contact"]:
            raise kit.BadInput("Give a phone number or an e-mail address.")
    if typed.updates_to:
        values["updates_to"] = email_in(turn, typed.updates_to)
    if typed.issue_type:
        await services.check_offered(typed.issue_type)
    for question, answer in (values.pop("answers", None) or {}).items():
        desk.answers[question] = answer or ""
    for name, value in values.items():
        setattr(draft if name in Draft.model_fields else desk, name, value)
    desk.uncorrected = None
    desk.unknown |= {one for one in MAY_BE_UNKNOWN if one in values and values[one] is None}
    if draft.description and not draft.issue_type:
        draft.issue_type = await categories.type_of(draft.description, turn.caller.language.code)
    await advance(desk, turn.caller, aloud=False)
    return {}


def email_in(turn: kit.Turn, typed: str) -> str:
    if email := WORDS.value_in(turn, typed, kit.Contact(takes_phone=False)):
        return str(email)
    raise kit.BadInput("Give an e-mail address such as name@example.org.")


async def set_photo(turn: kit.Turn, jpeg: bytes | None) -> kit.Result:
    desk = await _open_desk(turn)
    await photos.discard(desk.photo)
    desk.photo = await photos.keep(jpeg, turn.caller.person) if jpeg else None
    await advance(desk, turn.caller, aloud=False)
    return {}


async def _open_desk(turn: kit.Turn) -> Desk:
    desk = await DESK.load(turn.caller)
    begin(desk)
    return desk
