"""Turns over HTTP: text in and out, or a recording in and speech out."""

import asyncio
import base64
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, Request, Response, UploadFile
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, StringConstraints

from app.conversation.events import End, Paced, State, Switched, Text, Timing, TurnEvent
from app.conversation.plain import PLAIN
from app.conversation.turn import LONGEST_MESSAGE
from app.errors import BadInput, SpeechFailed, TooLarge
from app.kit.turn import Caller
from app.language.languages import ENGLISH, Language, find_language
from app.speech.audio import decode_recording, encode_mp3
from app.voice.speaker import Speaker
from app.web.callers import LONGEST_SESSION_ID, identify, session_id_of
from app.web.guard import LARGEST_UPLOAD, MIB
from app.web.services import Services, Using

Mode = Literal["llm", "agent"]
# Declared for the API reference; `identify` reads it.
SessionHeader = Annotated[str | None, Header(alias="X-Session-ID")]
_CONTRACT_DEFAULT_AGENT = "travel_planner"
_LANGUAGE = (
    "A name or a code, such as `german` or `de`. Without it, a message that is plainly in another "
    "language switches the conversation, which begins in that of `Accept-Language`, or English."
)

router = APIRouter(prefix="/v1", tags=["talk"])


class AgentMessage(BaseModel):
    session_id: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_SESSION_ID)
    ]
    message: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_MESSAGE)
    ]
    language: str | None = Field(None, description=_LANGUAGE)


class AgentReply(BaseModel):
    reply: str
    agent: str = Field(description="Who answered")
    model_calls: int
    state: dict[str, Any] | None = None
    warehouse_state: dict[str, Any] | None = None
    chess_state: dict[str, Any] | None = None


class ChatMessage(BaseModel):
    text: str = Field(max_length=LONGEST_MESSAGE)
    mode: Mode = "llm"
    agent_name: str | None = None
    language: str | None = Field(None, description=_LANGUAGE)


class ChatReply(BaseModel):
    user: str
    reply: str
    warehouse_state: dict[str, Any] | None = None
    chess_state: dict[str, Any] | None = None


class AgentSummary(BaseModel):
    name: str
    title: str
    description: str


@router.get("/agents")
async def list_agents(services: Using) -> list[AgentSummary]:
    return [
        AgentSummary(name=agent.name, title=agent.profile.title, description=agent.description)
        for agent in services.conversations.catalogue
        if agent.name != PLAIN
    ]


@router.post("/agents/{name}/chat")
async def chat_with_agent(
    name: str, body: AgentMessage, request: Request, services: Using
) -> AgentReply:
    agent = services.conversations.catalogue.find(name).name
    chosen = _chosen(body.language)
    caller = await identify(request, body.session_id)
    return await _answer(services, request, agent, caller, body.message, chosen)


@router.post("/chat", response_model_exclude_unset=True)
async def chat(
    body: ChatMessage, request: Request, services: Using, _session: SessionHeader = None
) -> ChatReply:
    if body.mode == "agent" and not session_id_of(request):
        raise BadInput("Agent mode needs the X-Session-ID header.")
    agent = _agent_for(services, body.mode, body.agent_name)
    chosen = _chosen(body.language)
    answer = await _answer(services, request, agent, await identify(request), body.text, chosen)
    used = answer.model_dump(include={"warehouse_state", "chess_state"}, exclude_unset=True)
    return ChatReply(user=body.text.strip(), reply=answer.reply, **used)


@router.post("/speech_to_speech", responses={200: {"content": {"audio/mpeg": {}}}})
async def speech_to_speech(
    file: UploadFile,
    request: Request,
    services: Using,
    mode: Mode = "llm",
    agent_name: str | None = None,
    language: str | None = None,
    format: Literal["mp3", "json"] = "mp3",
    _session: SessionHeader = None,
) -> Response:
    """The reply as MP3; with `format=json`: `transcription`, `llm_response`, `audio_base64`."""
    agent = _agent_for(services, mode, agent_name)
    chosen = _chosen(language)
    if (file.size or 0) > LARGEST_UPLOAD:
        raise TooLarge(f"The file is too large: the limit is {LARGEST_UPLOAD // MIB} MiB.")
    audio = await asyncio.to_thread(decode_recording, file.file)
    caller = await identify(request)
    spoken_in = chosen or await services.conversations.languages.current(caller)
    caller = replace(caller, language=spoken_in)
    hint = (await services.conversations.listening(agent, caller)).vocabulary
    heard = await services.speech.transcribe_recording(audio, spoken_in, hint)
    if not heard:
        raise BadInput("No speech was heard in the recording.")

    events, end = await _turn(services, request, agent, caller, heard, is_spoken=True)
    pcm, notice = await _spoken(services, events, spoken_in)
    mp3 = await asyncio.to_thread(encode_mp3, pcm)
    if format == "mp3":
        return Response(mp3, 200, {"X-Maatu-Notice": notice} if notice else {}, "audio/mpeg")
    encoded = base64.b64encode(mp3).decode()
    answer = {"transcription": heard, "llm_response": end.reply, "audio_base64": encoded}
    return JSONResponse(answer | ({"notice": notice} if notice else {}))


async def _spoken(
    services: Services, events: list[TurnEvent], language: Language
) -> tuple[bytes, str]:
    """The reply's audio, and why any of it is missing."""
    notices: list[str] = []
    speaker = Speaker(services.speech, notices.append)
    for event in events:
        if isinstance(event, Paced):
            speaker.go_at(event.times)
        elif isinstance(event, Text):
            if event.withdraws:
                speaker.withdraw(event.withdraws)
            speaker.add(event.delta, ENGLISH if event.is_english else language)
    speaker.finish()
    pcm = b"".join([piece async for piece in speaker.audio()])
    if notices and not pcm:  # a client that only plays the file would hear nothing at all
        with suppress(SpeechFailed):
            pcm = await services.speech.speak(notices[0])
    return pcm, " ".join(notices)


def _chosen(name: str | None) -> Language | None:
    return find_language(name) if name and name.strip() else None


def _agent_for(services: Services, mode: Mode, agent_name: str | None) -> str:
    name = PLAIN if mode == "llm" else agent_name or _CONTRACT_DEFAULT_AGENT
    return services.conversations.catalogue.find(name).name


async def _turn(
    services: Services,
    request: Request,
    agent: str,
    caller: Caller,
    text: str,
    is_spoken: bool = False,
    may_switch: bool = False,
) -> tuple[list[TurnEvent], End]:
    request_id, timing = request.state.request_id, Timing(is_spoken, is_aloud=is_spoken)
    turn = services.conversations.take_turn(
        agent, caller, text, request_id, timing, may_switch=may_switch
    )
    *events, end = [event async for event in turn]
    assert isinstance(end, End)
    if end.error:
        raise end.error
    return events, end


async def _answer(
    services: Services,
    request: Request,
    agent: str,
    caller: Caller,
    text: str,
    chosen: Language | None,
) -> AgentReply:
    caller = replace(caller, language=chosen or caller.language)
    events, end = await _turn(services, request, agent, caller, text, may_switch=not chosen)
    language = next((one.language for one in events if isinstance(one, Switched)), caller.language)
    state = {event.field: event.value for event in events if isinstance(event, State)}
    request.state.extra_headers.append((b"content-language", language.code.encode()))
    return AgentReply(reply=end.reply, agent=end.agent, model_calls=end.model_calls, **state)
