"""The events that a client may send. Fields that Maatu has no use for are ignored."""

import base64
import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError

from app.errors import BadInput

Modalities = Annotated[list[Literal["audio", "text"]], Field(min_length=1)]


def _from_base64(text: object) -> bytes:
    try:
        return base64.b64decode(text, validate=True)  # type: ignore[arg-type]
    except (ValueError, TypeError):
        raise ValueError("expected PCM16 audio in base64") from None


class AudioFormat(BaseModel):
    type: Literal["audio/pcm"] = "audio/pcm"
    rate: Literal[24000] = 24000


class TurnDetection(BaseModel):
    type: Literal["server_vad", "semantic_vad"] = "server_vad"
    create_response: bool = True
    interrupt_response: bool = True
    silence_duration_ms: int | None = Field(default=None, ge=0)


class Transcription(BaseModel):
    language: str | None = None


class AudioInput(BaseModel):
    format: AudioFormat | None = None
    transcription: Transcription | None = None
    turn_detection: TurnDetection | None = None


class AudioOutput(BaseModel):
    format: AudioFormat | None = None


class Audio(BaseModel):
    input: AudioInput = Field(default_factory=AudioInput)
    output: AudioOutput | None = None


class Extensions(BaseModel):
    can_pause: bool = False
    default_language: str | None = None


class SessionChanges(BaseModel):
    maatu: Extensions | None = None
    model: str | None = None
    output_modalities: Modalities | None = None
    audio: Audio = Field(default_factory=Audio)


class UpdateSession(BaseModel):
    type: Literal["session.update"]
    session: SessionChanges


class AppendAudio(BaseModel):
    type: Literal["input_audio_buffer.append"]
    audio: Annotated[bytes, BeforeValidator(_from_base64)]


class CommitAudio(BaseModel):
    type: Literal["input_audio_buffer.commit"]


class ClearAudio(BaseModel):
    type: Literal["input_audio_buffer.clear"]


class InputText(BaseModel):
    type: Literal["input_text"]
    text: str


class UserMessage(BaseModel):
    type: Literal["message"] = "message"
    id: str | None = Field(default=None, max_length=128)
    role: Literal["user"]
    content: list[InputText]


class CreateItem(BaseModel):
    type: Literal["conversation.item.create"]
    item: UserMessage


class TruncateItem(BaseModel):
    type: Literal["conversation.item.truncate"]
    item_id: str
    audio_end_ms: int = Field(ge=0, le=2**31)


class ResponseMetadata(BaseModel):
    language: str | None = None


class ResponseOptions(BaseModel):
    metadata: ResponseMetadata | None = None
    output_modalities: Modalities | None = None


class CreateResponse(BaseModel):
    type: Literal["response.create"]
    response: ResponseOptions | None = None


class CancelResponse(BaseModel):
    type: Literal["response.cancel"]
    response_id: str | None = None


ClientEvent = (
    UpdateSession
    | AppendAudio
    | CommitAudio
    | ClearAudio
    | CreateItem
    | TruncateItem
    | CreateResponse
    | CancelResponse
)
_CLIENT_EVENT: TypeAdapter[ClientEvent] = TypeAdapter(
    Annotated[ClientEvent, Field(discriminator="type")]
)
_LONGEST_EXPLANATION = 500


def read_object(frame: str) -> dict[str, Any]:
    try:
        fields = json.loads(frame)
    except (ValueError, RecursionError):
        raise BadInput("The frame is not valid JSON.", code="invalid_json") from None
    if not isinstance(fields, dict):
        raise BadInput("An event must be a JSON object.", code="invalid_json")
    return fields


def parse_event(fields: dict[str, Any]) -> ClientEvent:
    try:
        return _CLIENT_EVENT.validate_python(fields)
    except ValidationError as error:
        problem = error.errors()[0]
    if not problem["loc"]:
        kind = ascii(fields.get("type"))[:_LONGEST_EXPLANATION]
        raise BadInput(f"Unknown or unsupported event type {kind}.", code="unknown_event")
    where = ".".join(map(str, problem["loc"][1:]))
    raise BadInput(f"{where}: {problem['msg'].removeprefix('Value error, ')}")
