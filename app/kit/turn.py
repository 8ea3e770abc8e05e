"""Who is asking, and the turn that is being answered."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Any

from cachetools import LRUCache
from google.adk.agents.invocation_context import InvocationContext
from google.adk.agents.readonly_context import ReadonlyContext

from app.kit.answers import is_murmur
from app.language.languages import ENGLISH, Language
from app.llm.messages import text_of

# Marks a reply, and so its event, as worded by code and not by a model, in that language.
WORDED_IN = "maatu_language"
IN_ENGLISH = {WORDED_IN: "en"}
# Marks the words of a workflow that has also changed its state.
PROGRESS = "maatu_progress"
# Marks an inner agent's event, which is not for the user.
UNHEARD = {"maatu_unheard": True}


@dataclass(frozen=True)
class Caller:
    conversation: str
    """The key for whatever belongs to one conversation: a draft, a board."""
    person: str
    """The key for whatever is private to the caller, across their conversations."""
    timezone: tzinfo | None = None
    """None stands for the server's."""
    language: Language = ENGLISH
    client: str = ""
    """Their network address, which rate limits count by."""
    is_staff: bool = False
    has_panel: bool = True
    """False on a call, in the widget and in another app, where only the words reach them."""

    def now(self) -> datetime:
        return datetime.now().astimezone(self.timezone)


@dataclass
class Turn:
    caller: Caller
    id: str
    text: str
    """What the user said."""
    agent: str
    """Who is answering; a hand-over changes it."""
    is_resumed: bool = False
    """Someone else answered the turn before, so a bare "yes" may not be meant for this agent."""
    is_spoken: bool = False
    """Its words come from the recogniser, and may be misheard."""
    interrupted: bool = False
    """The user spoke before they had heard the last reply to its end."""
    replaces: str = ""
    """The words of the command that this turn corrects."""
    model_calls: int = 0
    steps: int = 0
    """How many writing tools have started."""
    writing: asyncio.Lock = field(default_factory=asyncio.Lock, repr=False)
    calling: asyncio.Lock = field(default_factory=asyncio.Lock, repr=False)
    notes: list[tuple[str, str]] = field(default_factory=list, repr=False)
    """How it was read, as kinds and texts that are yet to be traced."""
    memo: dict[object, Any] = field(default_factory=dict, repr=False)
    """What has been worked out about it, so that nothing is worked out twice."""
    has_more_calls: bool = False
    """Another call follows this one, so this one need not ask what comes next."""
    vet: Callable[[str], str | None] | None = field(default=None, repr=False)
    """As a model's own `vet`, while nothing has been done in this turn."""
    rivals: tuple[str, ...] = ()
    """Other words that fit the sound as well, and differ in the agent's `Listening.meaning`."""

    @property
    def is_murmur(self) -> bool:
        return is_murmur(self.text)


active_turn: ContextVar[Turn | None] = ContextVar("active_turn", default=None)
_of_adks_runners: LRUCache[str, Turn] = LRUCache(256)
_last_of_adks_runners: ContextVar[Turn | None] = ContextVar("adk_turn", default=None)


def worded_in(code: str) -> dict[str, Any]:
    return {WORDED_IN: code}


def vet_in_force() -> Callable[[str], str | None] | None:
    turn = active_turn.get() or _last_of_adks_runners.get()
    return turn.vet if turn else None


def turn_of(context: ReadonlyContext | InvocationContext) -> Turn:
    """The turn that Maatu is running or, under ADK's own runners, one that stands for theirs."""
    if turn := active_turn.get():
        return turn
    if isinstance(context, InvocationContext):
        context = ReadonlyContext(context)
    calls = sum(
        len(event.get_function_responses())
        for event in context.session.events
        if event.invocation_id == context.invocation_id
    )
    caller = Caller(conversation=context.session.id, person=f"adk:{context.user_id}")
    text = text_of(context.user_content)
    turn = Turn(caller, context.invocation_id, text, context.agent_name, steps=calls)
    _last_of_adks_runners.set(turn := _of_adks_runners.setdefault(turn.id, turn))
    return turn
