"""What an agent may tell the app about itself, by exporting `profile` beside `root_agent`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Query, Request

from app.kit.turn import Caller, Turn


@dataclass(frozen=True)
class Listening:
    """How to listen for the user's next utterance."""

    vocabulary: str = ""
    """A hint for the recogniser. It can put words in the user's mouth, so keep it short."""
    pause_ms: int = 700
    """The silence that ends an ordinary utterance."""
    is_complete: Callable[[str], bool] | None = None
    """True ends the turn at once. Leave out whatever cannot be undone."""


@dataclass(frozen=True)
class Profile:
    title: str
    examples: tuple[str, ...] = ()
    """Phrases that the page suggests."""
    topics: tuple[str, ...] = ()
    """Requests that should be routed here. Without any, the examples and description serve."""
    routed: bool = True
    """Whether the orchestrator may hand turns to it."""
    front_door: bool = False
    """Whether the page and the socket start with it."""
    claims: Callable[[Turn], Awaitable[bool]] | None = None
    """Asked of the agent that answered last: does this utterance continue its exchange?"""
    listening: Callable[[Caller], Awaitable[Listening]] | None = None
    state: Callable[[Caller], Awaitable[dict[str, Any]]] | None = None
    """Its public state, for API replies and for the folder's `static/panel.js`."""
    state_field: Literal["state", "warehouse_state", "chess_state"] = "state"
    routes: APIRouter | None = None
    """Served behind the API key. A `WebCaller` parameter says who is asking."""
    tab: str | None = None
    """The title of a tab of its own, drawn by the folder's `static/tab.js`."""


async def _web_caller(
    request: Request, session_id: Annotated[str | None, Query(max_length=128)] = None
) -> Caller:
    caller: Caller = await request.app.state.identify(request, session_id)
    return caller


WebCaller = Annotated[Caller, Depends(_web_caller)]
