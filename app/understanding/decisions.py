"""What the policy is given for a turn, and what it decides."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import Any

from app.understanding.exchange import Request

Reply = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Heard:
    text: str
    now: datetime
    is_murmur: bool = False
    is_stale: bool = False
    """Something else has come between the open question and these words."""
    interrupted: bool = False


class Basis(Enum):
    ANSWER = "a value or a yes for the open question, or a correction of what was just done"
    REQUEST = "a tool's examples, or the grammar"
    ACT = "what any conversation has, such as thanks"
    FREE_ANSWER = "nothing else fitted, and the open question takes any words"
    NONE = "not understood"


@dataclass
class Decision:
    why: str
    """For the trace."""
    waiting: list[Request]
    replies: list[Reply] = field(default_factory=list)
    """Keys of the catalogue, with their placeholders. They are said first."""
    asks_again: bool = False
    """Whether the open question follows the replies, as it stands."""
    keeps_quiet: bool = False
    """Whether nothing follows them, though a question is open."""
    holds: bool = False
    was_cut_short: bool = False
    basis: Basis = Basis.REQUEST
    guess: list[Request] = field(default_factory=list)
    """What to offer, if it is not understood and no model can do better."""

    @property
    def is_understood(self) -> bool:
        return self.basis is not Basis.NONE
