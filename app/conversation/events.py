"""What a turn reports while it runs, the same through every door."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeAlias

from google.adk.events import Event

from app.conversation.trace import Line
from app.errors import MaatuError
from app.language.languages import Language


@dataclass(frozen=True)
class Timing:
    """How and when an utterance came, which only its door knows."""

    is_spoken: bool = False
    interrupts: bool = False
    """Before the last reply had been heard to its end."""
    corrects: str | None = None
    """The id of the turn that this one takes back, if that can be undone."""
    before_tools: Callable[[], Awaitable[None]] | None = None
    """Waits until it is certain that the user has finished."""
    rivals: tuple[str, ...] = ()
    is_aloud: bool = False
    """The reply will be spoken."""


class Outcome(StrEnum):
    COMPLETED = "completed"
    INTERRUPTED = "interrupted"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Text:
    agent: str
    delta: str
    is_english: bool = False
    """Worded by code, whatever the caller's language."""
    is_finished: bool = False
    """Its last sentence will not go on."""
    withdraws: int = 0
    """How many characters of what came before are taken back first."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    agent: str
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Traced:
    """Each of ADK's complete events, for whoever is debugging."""

    agent: str
    event: Event | None
    """None for how the turn was read, and once it has crossed from another server."""
    lines: list[Line]


@dataclass(frozen=True, slots=True)
class State:
    agent: str
    field: str
    value: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Switched:
    """First, when the turn is answered in another language than the caller's."""

    agent: str
    language: Language


@dataclass(frozen=True, slots=True)
class Paced:
    """Before the words of a spoken reply, for someone who has asked for another speed."""

    agent: str
    times: float


@dataclass(frozen=True, slots=True)
class End:
    """Always last, and sent only once the turn is stored."""

    agent: str
    reply: str
    model_calls: int
    error: MaatuError | None = None
    """When set, the reply ends with an apology that is fit to be spoken."""


TurnEvent: TypeAlias = Switched | Paced | Text | ToolCall | Traced | State | End
