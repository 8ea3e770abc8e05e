"""What a session is opened with, and its client cannot change."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

from app.conversation.events import Text
from app.kit.limit import Limit

Usher: TypeAlias = Callable[[str, Callable[[], Awaitable[None]]], Awaitable[Text | str]]
"""Given the user's words, and a wait until they have surely finished. Returns an answer of its own,
or the words that the agent is to answer."""


@dataclass(frozen=True)
class Terms:
    agent: str
    is_named: bool = True
    """False if the agent is only the default."""
    visits: Limit | None = None
    """With it the client is a visitor, who has that one agent, at that rate."""
    may_steer: bool = True
    usher: Usher | None = None
