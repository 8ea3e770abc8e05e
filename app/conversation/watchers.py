"""Tells a conversation's open sockets of each change, whichever door or server made it."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from app.conversation.events import State
from app.errors import MaatuError
from app.kit.turn import Caller
from app.storage.peers import Peers

_TURN, _ACCESS = "turn", "access"


@dataclass(frozen=True, eq=False)
class Watcher:
    caller: Caller
    show_state: Callable[[State], None]
    show_turn: Callable[[str], None]
    """Given the id of a turn that has been stored."""
    recheck: Callable[[], None]
    """The conversation may no longer be the caller's."""


class Watchers:
    def __init__(
        self, peers: Peers | None, state: Callable[[str, Caller], Awaitable[State | None]]
    ) -> None:
        self._watching: dict[str, list[Watcher]] = defaultdict(list)
        self._peers = peers
        self._state = state
        self._fetching: set[asyncio.Task[None]] = set()
        if peers:
            peers.on_news, peers.on_return = self._hear, self._catch_up

    @contextmanager
    def watch(self, watcher: Watcher) -> Iterator[None]:
        conversation = watcher.caller.conversation
        self._watching[conversation].append(watcher)
        try:
            yield
        finally:
            self._watching[conversation].remove(watcher)
            if not self._watching[conversation]:
                del self._watching[conversation]

    def tell(self, caller: Caller, state: State) -> None:
        for watcher in self._watching.get(caller.conversation, ()):
            watcher.show_state(state)

    async def tell_other_servers(self, caller: Caller, agent: str) -> None:
        if self._peers:
            await self._peers.announce(f"{caller.conversation} {agent}")

    async def tell_of_turn(self, caller: Caller, turn_id: str) -> None:
        await self._tell_everywhere(f"{_TURN} {caller.conversation} {turn_id}")

    async def recheck(self, conversation_or_person: str) -> None:
        await self._tell_everywhere(f"{_ACCESS} {conversation_or_person}")

    async def _tell_everywhere(self, news: str) -> None:
        self._hear(news)
        if self._peers:
            await self._peers.announce(news)

    def _hear(self, news: str) -> None:
        about, _, rest = news.partition(" ")
        if about == _ACCESS:
            for watcher in self._everyone():
                if rest in (watcher.caller.conversation, watcher.caller.person):
                    watcher.recheck()
        elif about == _TURN:
            conversation, _, turn_id = rest.partition(" ")
            for watcher in self._watching.get(conversation, ()):
                watcher.show_turn(turn_id)
        elif watchers := self._watching.get(about):
            task = asyncio.create_task(self._fetch(rest, watchers[0].caller))
            self._fetching.add(task)
            task.add_done_callback(self._fetching.discard)

    def _catch_up(self) -> None:
        for watcher in self._everyone():
            watcher.recheck()
            watcher.show_turn("")

    def _everyone(self) -> list[Watcher]:
        return [watcher for watchers in self._watching.values() for watcher in watchers]

    async def _fetch(self, agent: str, caller: Caller) -> None:
        with suppress(MaatuError):
            if state := await self._state(agent, caller):
                self.tell(caller, state)
