"""What an agent may tell the app about itself, by exporting `profile` beside `root_agent`."""

from collections.abc import Awaitable, Callable, Coroutine, Hashable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from fastapi import APIRouter

from app.kit.turn import Caller, Turn

if TYPE_CHECKING:
    from app.kit.understanding import Understanding


@dataclass(frozen=True)
class Listening:
    """How to listen for the user's next utterance."""

    vocabulary: str = ""
    """A hint for the recogniser. It can put words in the user's mouth, so keep it short."""
    pause_ms: int = 700
    """The silence that ends an ordinary utterance."""
    is_complete: Callable[[str], bool] | None = None
    """True ends the turn at once; otherwise tools wait for 800 ms of silence. So leave out
    whatever cannot be undone."""
    phrases: tuple[str, ...] = ()
    """Values that may be said now. They win close calls, and cannot be heard in other words."""
    meaning: Callable[[str], Hashable] | None = None
    """What some words would do now, or None. Of readings that sound alike, one that would do
    something is taken; where two would differ, `Turn.rivals` has the other. It runs in a thread."""
    foresee: Callable[[str], Coroutine[Any, Any, object]] | None = None
    """Given the words so far at a pause, to begin slow work whose result it keeps in a cache."""


@dataclass(frozen=True)
class Page:
    """A page of an agent's own, which a module in its `static/` draws into `<main id="page">`."""

    path: str
    title: str
    module: str
    for_staff: bool = False


@dataclass(frozen=True)
class Profile:
    title: str
    examples: tuple[str, ...] = ()
    """Phrases that the page suggests."""
    topics: tuple[str, ...] = ()
    """Requests that should be routed here. Without any, the examples and description serve."""
    least_likeness: float = 0.42
    """The cosine with a topic below which a request is not sent here."""
    routed: bool = True
    """Whether the orchestrator may hand turns to it."""
    front_door: bool = False
    """Whether the page and the socket start with it."""
    claims: Callable[[Turn], Awaitable[bool]] | None = None
    """Asked of the agent that answered last: does this utterance continue its exchange?"""
    insists: Callable[[Turn], Awaitable[bool]] | None = None
    """Asked before that, and before any routing: is this its own, however much it sounds like
    a request for another?"""
    resume: Callable[[Turn], Awaitable[str | None]] | None = None
    """The words that pick up its unfinished exchange, or None if it has none."""
    listening: Callable[[Caller], Awaitable[Listening]] | None = None
    state: Callable[[Caller], Awaitable[dict[str, Any]]] | None = None
    """Its public state, for API replies and for the folder's `static/panel.js`."""
    state_field: Literal["state", "warehouse_state", "chess_state"] = "state"
    routes: APIRouter | None = None
    """Served behind the API key. A `WebCaller` parameter says who is asking."""
    open_routes: APIRouter | None = None
    """Served without the API key, so they must check their callers themselves."""
    pages: tuple[Page, ...] = ()
    on_sign_in: Callable[[str, str], Awaitable[None]] | None = None
    """Moves what a person had as a guest (the first key) to their account (the second)."""
    lifespan: Callable[[], AbstractAsyncContextManager[object]] | None = None
    """Entered before the server is ready, and left when it stops."""
    check: Callable[[], Awaitable[str]] | None = None
    """Says what the agent runs on, or raises an error that says how to mend it."""
    unheard: tuple[str, ...] = ()
    """Inner agents whose words go to the trace, and not to the user."""
    panel: str | None = None
    """The address of a panel's module, in place of the folder's `static/panel.js`."""
    tab: str | None = None
    """The title of a tab of its own, drawn by the folder's `static/tab.js`."""
    tab_comes_forward: bool = False
    """Whether the page opens that tab when the orchestrator hands it a turn."""
    on_delete: Callable[[Caller], Awaitable[None]] | None = None
    """Removes what a conversation that is being deleted has in the agent's own tables."""
    on_forget: Callable[[str], Awaitable[None]] | None = None
    """Removes what is private to a person who is deleting their account."""
    follow_ups: tuple[str, ...] = ()
    """Tools that only go on from others, so that their examples bring nobody here."""
    understanding: "Understanding | None" = None
    """A workflow's. That of an `LlmAgent` is found without being named."""
    warm: Callable[[], Awaitable[object]] | None = None
    """Does, before a server is ready, what would otherwise slow its first turn."""
    titles: Mapping[str, str] = field(default_factory=dict, compare=False)
    """By language. They are read from `page.yaml`, so an agent need not give them."""
    languages: tuple[str, ...] = ("en",)
    """Those that its `locales/` has replies or examples in, which is found in the same way."""

    knows: Callable[[Turn], Awaitable[bool]] | None = None
    """Asked when no agent's examples fit: is this about something that it has learned since?"""

    def title_for(self, caller: Caller) -> str:
        return self.titles.get(caller.language.code, self.title)

    async def listening_to(self, caller: Caller) -> Listening:
        """A hint in another language would draw the recogniser into that language."""
        how = await self.listening(caller) if self.listening else Listening()
        return how if caller.language.code in self.languages else Listening(pause_ms=how.pause_ms)
