"""The events that a client may send."""

import base64
import json
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    TypeAdapter,
    ValidationError,
)

from app.errors import BadInput
from app.web.realtime.fields import LONGEST_TEXT, Options, SessionChanges
from app.web.realtime.ledger import MOST_ITEMS, Item, new_item
from app.web.realtime.outbox import new_id


def _from_base64(text: object) -> bytes:
    try:
        return base64.b64decode(text, validate=True)  # type: ignore[arg-type]
    except (ValueError, TypeError):
        raise ValueError("expected audio in base64") from None


Base64 = Annotated[bytes, BeforeValidator(_from_base64)]
Id = Annotated[str, Field(max_length=128)]


class UpdateSession(BaseModel):
    type: Literal["session.update"]
    session: SessionChanges


class AppendAudio(BaseModel):
    type: Literal["input_audio_buffer.append"]
    audio: Base64


class CommitAudio(BaseModel):
    type: Literal["input_audio_buffer.commit"]


class ClearAudio(BaseModel):
    type: Literal["input_audio_buffer.clear"]


class Part(BaseModel):
    type: Literal["input_text", "input_audio", "output_text", "output_audio", "text"]
    text: str | None = None
    transcript: str | None = None
    audio: Base64 | None = None


class Message(BaseModel):
    id: Id | None = None
    role: Literal["user", "assistant", "system"]
    content: list[Part]

    @property
    def text(self) -> str:
        return " ".join(filter(None, (part.text or part.transcript for part in self.content)))

    @property
    def audio(self) -> bytes:
        """Where the client has not said what is in it."""
        is_unheard = self.role == "user" and not self.text
        return b"".join(part.audio or b"" for part in self.content) if is_unheard else b""

    def as_item(self) -> Item:
        if len(self.text) > LONGEST_TEXT:
            raise BadInput(
                f"The message has {len(self.text)} characters; the limit is {LONGEST_TEXT}."
            )
        part = {"type": "output_text" if self.role == "assistant" else "input_text"}
        content = [part | {"text": self.text}]
        return new_item(self.id or new_id("item"), "message", role=self.role, content=content)


class FunctionCall(BaseModel):
    id: Id | None = None
    call_id: Id = Field(default_factory=lambda: new_id("call"))
    name: Id
    arguments: str = Field(max_length=LONGEST_TEXT)

    def as_item(self) -> Item:
        fields = self.model_dump(exclude={"id"})
        return new_item(self.id or new_id("item"), "function_call", **fields)


class FunctionOutput(BaseModel):
    id: Id | None = None
    call_id: Id
    output: str = Field(default="", max_length=4 * LONGEST_TEXT)

    def as_item(self) -> Item:
        fields = self.model_dump(exclude={"id"})
        return new_item(self.id or new_id("item"), "function_call_output", **fields)


class Reference(BaseModel):
    id: Id


def _type_of(item: Any) -> str | None:
    return str(item.get("type") or "message") if isinstance(item, dict) else None


AnyItem = (
    Annotated[Message, Tag("message")]
    | Annotated[FunctionCall, Tag("function_call")]
    | Annotated[FunctionOutput, Tag("function_call_output")]
)
_BY_TYPE = Discriminator(
    _type_of,
    custom_error_type="item_type",
    custom_error_message="expected a message, a function_call or a function_call_output",
)


class CreateItem(BaseModel):
    type: Literal["conversation.item.create"]
    item: Annotated[AnyItem, _BY_TYPE]
    previous_item_id: str | None = None


class RetrieveItem(BaseModel):
    type: Literal["conversation.item.retrieve"]
    item_id: str


class DeleteItem(BaseModel):
    type: Literal["conversation.item.delete"]
    item_id: str


class TruncateItem(BaseModel):
    type: Literal["conversation.item.truncate"]
    item_id: str
    audio_end_ms: int = Field(ge=0, le=2**31)


class ResponseOptions(Options):
    metadata: dict[str, Any] = Field(default_factory=dict)
    conversation: Literal["auto", "none"] = "auto"
    input: (
        list[Annotated[AnyItem | Annotated[Reference, Tag("item_reference")], _BY_TYPE]] | None
    ) = Field(default=None, max_length=MOST_ITEMS)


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
    | RetrieveItem
    | DeleteItem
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
