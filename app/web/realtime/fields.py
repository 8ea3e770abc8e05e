"""The settings that a client may give a session or a response."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

LONGEST_TEXT = 32_000
MOST_TOOLS = 128

Modalities = Annotated[list[Literal["audio", "text"]], Field(min_length=1)]

_OPENAI_MODEL = re.compile(r"gpt-[\w.-]{1,80}")
_OLDER_FORMATS = {"pcm16": "audio/pcm", "g711_ulaw": "audio/pcmu", "g711_alaw": "audio/pcma"}
_OLDER_PLACES = {
    "input_audio_format": ("audio", "input", "format"),
    "input_audio_noise_reduction": ("audio", "input", "noise_reduction"),
    "input_audio_transcription": ("audio", "input", "transcription"),
    "turn_detection": ("audio", "input", "turn_detection"),
    "output_audio_format": ("audio", "output", "format"),
    "voice": ("audio", "output", "voice"),
    "speed": ("audio", "output", "speed"),
    "modalities": ("output_modalities",),
    "max_response_output_tokens": ("max_output_tokens",),
}


def is_openai_model(name: str) -> bool:
    return bool(_OPENAI_MODEL.fullmatch(name))


class Fields(BaseModel):
    """Null stands for a field that is left out, unless it has a meaning of its own."""

    model_config = ConfigDict(extra="allow")
    without_effect: ClassVar[tuple[str, ...]] = ()
    """These tune OpenAI's own models. The manual lists them."""

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {
            name: value
            for name, value in cls._in_todays_places(given).items()
            if (value is not None or name == "turn_detection") and name not in cls.without_effect
        }

    @classmethod
    def _in_todays_places(cls, given: dict[str, Any]) -> dict[str, Any]:
        return given

    def unsupported(self) -> Iterator[str]:
        yield from self.model_extra or ()
        for name in type(self).model_fields:
            if isinstance(inner := getattr(self, name), Fields):
                yield from (f"{name}.{one}" for one in inner.unsupported())


class AudioFormat(BaseModel):
    type: Literal["audio/pcm", "audio/pcmu", "audio/pcma"] = "audio/pcm"
    rate: Literal[24000] | None = 24000

    @model_validator(mode="before")
    @classmethod
    def _tidied(cls, given: Any) -> Any:
        if isinstance(given, str):
            given = {"type": _OLDER_FORMATS.get(given, given)}
        is_g711 = isinstance(given, dict) and given.get("type") in ("audio/pcmu", "audio/pcma")
        if is_g711 and given.get("rate") not in (None, 8000):
            raise ValueError("G.711 has a rate of 8000")
        return {**given, "rate": None} if is_g711 else given


class TurnDetection(Fields):
    without_effect = ("threshold", "prefix_padding_ms", "eagerness")
    type: Literal["server_vad", "semantic_vad"] = "server_vad"
    create_response: bool = True
    interrupt_response: bool = True
    silence_duration_ms: int | None = Field(default=None, ge=0)


class Transcription(Fields):
    without_effect = ("model", "prompt", "keywords", "languages", "delay")
    language: str | None = None


class AudioInput(Fields):
    without_effect = ("noise_reduction",)
    format: AudioFormat | None = None
    transcription: Transcription | None = None
    turn_detection: TurnDetection | None = None


def _voice_name(voice: Any) -> Any:
    return voice.get("id") if isinstance(voice, dict) else voice


class AudioOutput(Fields):
    format: AudioFormat | None = None
    voice: Annotated[str | None, BeforeValidator(_voice_name), Field(max_length=128)] = None
    speed: float | None = Field(default=None, ge=0.25, le=1.5)


class Audio(Fields):
    input: AudioInput = Field(default_factory=AudioInput)
    output: AudioOutput = Field(default_factory=AudioOutput)


class Tool(BaseModel):
    type: str = "function"
    name: str = Field(default="", pattern=r"^[\w.-]{0,128}$")
    description: str | None = None
    parameters: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> "Tool":
        if self.type == "function" and not self.name:
            raise ValueError("a function needs a name")
        if len(self.model_dump_json()) > LONGEST_TEXT:
            raise ValueError(f"a tool may be described in {LONGEST_TEXT} characters at most")
        return self


class NamedTool(BaseModel):
    type: Literal["function"] = "function"
    name: str


class Directions(BaseModel):
    """What the plain model is told, beside the conversation."""

    instructions: str | None = Field(default=None, max_length=LONGEST_TEXT)
    tools: list[Tool] | None = Field(default=None, max_length=MOST_TOOLS)
    tool_choice: Literal["auto", "none", "required"] | NamedTool | None = None
    max_output_tokens: Annotated[int, Field(ge=1)] | Literal["inf"] | None = None

    def changed_by(self, changes: "Directions") -> "Directions":
        given = {name: getattr(changes, name) for name in Directions.model_fields}
        if changes.tools:
            given["tools"] = [tool for tool in changes.tools if tool.type == "function"]
        return self.model_copy(update={name: one for name, one in given.items() if one is not None})


class Options(Fields, Directions):
    """What a session and a response have in common."""

    without_effect = (
        *("type", "object", "id", "expires_at", "include", "parallel_tool_calls"),
        *("reasoning", "temperature", "tracing", "truncation"),
    )
    output_modalities: Modalities | None = None
    audio: Audio = Field(default_factory=Audio)

    @classmethod
    def _in_todays_places(cls, given: dict[str, Any]) -> dict[str, Any]:
        """The protocol's beta had them at the top."""
        if given.get("type") == "transcription":
            raise ValueError("there are no transcription sessions; set create_response to false")
        moved = {name: value for name, value in given.items() if name not in _OLDER_PLACES}
        for name in given.keys() & _OLDER_PLACES.keys():
            moved = _with(moved, _OLDER_PLACES[name], given[name])
        return moved

    def unsupported(self) -> Iterator[str]:
        yield from super().unsupported()
        yield from (
            f"tools of type {one.type}" for one in self.tools or () if one.type != "function"
        )


class Extensions(BaseModel):
    can_pause: bool = False
    default_language: str | None = None


class SessionChanges(Options):
    maatu: Extensions | None = None
    model: str | None = None


def _with(fields: Any, path: tuple[str, ...], value: Any) -> dict[str, Any]:
    fields = fields if isinstance(fields, dict) else {}
    return {**fields, path[0]: _with(fields.get(path[0]), path[1:], value) if path[1:] else value}
