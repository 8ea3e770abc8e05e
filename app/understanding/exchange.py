"""Where a conversation with one agent stands: what waits, and the one open question."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel


class Request(BaseModel):
    """A call in the making."""

    tool: str
    arguments: dict[str, Any] = {}
    wants: str | None = None
    """An argument to ask for, although the tool does not require it."""
    needs_yes: bool = False
    """It is only a guess or an offer, whatever the tool risks."""
    is_agreed: bool = False
    words: str = ""
    """The question, where the agent has worded it."""


class Question(BaseModel):
    words: str
    tool: str
    """The tool that the answer is for."""
    wants: str | None = None
    """The argument that is asked for. With none, it asks for a yes."""
    arguments: dict[str, Any] = {}
    """Those that the tool gets besides."""
    amends: str | None = None
    """The tool that takes corrections, if not that one."""
    is_held: bool = False
    """The user has said no, so a bare yes brings the read-back again."""


class Exchange(BaseModel):
    waiting: list[Request] = []
    """In the order in which they will run."""
    question: Question | None = None
    done: list[Request] = []
    """The calls of the last turn that made any, which a correction is about."""
    was_cut_short: bool = False
    """The user has already spoken over this read-back once."""
    has_told_languages: bool = False
    last_reply: str = ""


@dataclass(frozen=True)
class Situation:
    """What an agent's own state adds to the reading of the next turn."""

    question: Question | None = None
    """One that follows from that state, such as a form's next field."""
    leaning: Mapping[str, float] = field(default_factory=dict)
    """Multiplies the odds of tools or replies, by name. At 0, one is not possible now."""
    lists: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """For `Listed` arguments: each list's values in order, each with its names."""
    acts: Mapping[str, str] = field(default_factory=dict)
    """The tool that answers a common act, such as `cancel`, `undo`, `no` or `unknown`."""
    preface: str = ""
    """Said before anything else in this turn, such as a warning."""
    hint: Collection[str] = ()
    """Words that the recogniser should expect."""
