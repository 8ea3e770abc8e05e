"""Twilio asks here what to do with a call: when it comes in, and each time that a step ends."""

from fastapi import APIRouter, Request, Response
from twilio.twiml.voice_response import Connect, VoiceResponse

from app.accounts.owners import fingerprint, new_token
from app.errors import BadInput
from app.language.languages import find_language
from app.settings import Settings
from app.web.callers import timezone_of
from app.web.phone.records import CALLS, CallRecord, Ending, caller_on
from app.web.phone.signatures import public_address, require_signature, stream_address
from app.web.phone.stream import PATH as STREAM_PATH
from app.web.phone.words import REPLIES
from app.web.services import Using

PATH = "/v1/phone/twilio"
MOST_STREAMS = 4

_RINGING_S = 30
_GOING_ON = ("queued", "ringing", "in-progress")
_ANSWERED = ("completed", "answered")

router = APIRouter()


@router.post(PATH, include_in_schema=False)
async def next_step(
    request: Request, services: Using, agent: str = "", language: str = ""
) -> Response:
    settings, query = services.runtime.settings, request.url.query
    address = public_address(request, settings, PATH + f"?{query}" * bool(query))
    form = await request.form(max_files=0)
    require_signature(request, settings, [address], form)
    if not form.get("CallSid"):
        raise BadInput("The request has no CallSid.")
    catalogue = services.conversations.catalogue
    agent = catalogue.find(agent).name if agent else catalogue.front_door.name
    zone, code = await timezone_of(request), find_language(language).code
    caller = await caller_on(str(form["CallSid"]), services)
    call = await CALLS.load(caller)
    call.agent, call.language, call.timezone = agent, code, str(zone) if zone else None

    steps, dialled = VoiceResponse(), form.get("DialCallStatus")
    is_over = form.get("CallStatus", "ringing") not in _GOING_ON or dialled in _ANSWERED
    cannot_talk = call.streams >= MOST_STREAMS or not services.speech_engines
    cannot_talk |= call.ending is Ending.UNAVAILABLE
    if is_over or call.ending is Ending.GOODBYE:
        steps.hangup()
    elif settings.transfer_number and not dialled and (call.ending or cannot_talk):
        steps.dial(settings.transfer_number, action=address, timeout=_RINGING_S)
    elif cannot_talk:
        steps.say(REPLIES.reply("en", "unavailable"))
        steps.hangup()
    else:
        # With its ticket unused, no stream has begun, so what it was to open with still stands.
        if call.streams and not call.ticket:
            call.opening = "nobody_answered" if dialled else "dropped"
        _connect(steps.connect(action=address), call, request, settings, str(form.get("From", "")))
        await CALLS.save(caller, call)
    return Response(str(steps), media_type="text/xml")


def _connect(
    step: Connect, call: CallRecord, request: Request, settings: Settings, number: str
) -> None:
    """The number goes to the stream by way of Twilio, so that it is never stored here."""
    ticket = new_token()
    call.ticket, call.ending, call.streams = fingerprint(ticket), None, call.streams + 1
    stream = step.stream(url=stream_address(request, settings, STREAM_PATH))
    stream.parameter(name="ticket", value=ticket)
    stream.parameter(name="from", value=number)
