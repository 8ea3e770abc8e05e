"""What Twilio sends over a Media Stream."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic.alias_generators import to_camel

from app.web.realtime.client_events import Base64

LARGEST_MESSAGE = 64 * 1024


class _Fields(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class MediaFormat(_Fields):
    encoding: Literal["audio/x-mulaw"]
    sample_rate: Literal[8000]


class Opening(_Fields):
    stream_sid: str
    call_sid: str
    media_format: MediaFormat
    custom_parameters: dict[str, str] = {}


class Chunk(_Fields):
    track: str = "inbound"
    chunk: int | None = None
    payload: Base64


class Key(_Fields):
    digit: str = Field(pattern=r"^[0-9*#A-D]$")


class Label(_Fields):
    name: str


class Start(_Fields):
    event: Literal["start"]
    start: Opening


class Media(_Fields):
    event: Literal["media"]
    media: Chunk


class Dtmf(_Fields):
    event: Literal["dtmf"]
    dtmf: Key


class Mark(_Fields):
    event: Literal["mark"]
    mark: Label


class Bare(_Fields):
    event: Literal["connected", "stop"]


Message = Start | Media | Dtmf | Mark | Bare
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="event")])
