"""What is kept of a call between Twilio's requests, each of which may reach another server."""

from enum import StrEnum

from pydantic import BaseModel

from app.accounts.owners import call_owner
from app.kit.stored import Stored
from app.kit.turn import Caller
from app.web.services import Services


class Ending(StrEnum):
    GOODBYE = "goodbye"
    PERSON = "person"
    UNAVAILABLE = "unavailable"


class CallRecord(BaseModel):
    """The caller's number is not in it."""

    agent: str = ""
    language: str = "en"
    timezone: str | None = None
    ticket: str = ""
    """The fingerprint of what opens the next stream, once."""
    opening: str = "welcome"
    """The key of that stream's first words."""
    streams: int = 0
    ending: Ending | None = None
    """None after a stream that dropped."""


CALLS = Stored("maatu.call", CallRecord)


async def caller_on(call_sid: str, services: Services) -> Caller:
    """Each call is a stranger, since anybody can show any number."""
    owner = call_owner(call_sid)
    conversation = await services.conversations.records.conversation(owner, None)
    return Caller(conversation.id, owner, has_panel=False)
