"""Tells a conversation's open sockets of each new state, whichever door or server changed it."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from app.conversation.events import State
from app.errors import MaatuError
from app.kit.turn import Caller
from app.storage.peers import Peers

_Watcher = tuple[Caller, Callable[[State], None]]


class Watchers:
    def __init__(
        self, peers: Peers | None, state: Callable[[str, Caller], Awaitable[State | None]]
    ) -> None:
        self._watching: dict[str, list[_Watcher]] = defaultdict(list)
        self._peers = peers
        self._state = state
        self._fetching: set[asyncio.Task[None]] = set()
        if peers:
            peers.on_news = self._hear

    @contextmanager
    def watch(self, caller: Caller, show: Callable[[State], None]) -> Iterator[None]:
        self._watching[caller.conversation].append((caller, show))
        try:
            yield
        finally:
            self._watching[caller.conversation].remove((caller, show))
            if not self._watching[caller.conversation]:
                del self._watching[caller.conversation]

    def tell(self, caller: Caller, state: State) -> None:
        for _caller, show in self._watching.get(caller.conversation, ()):
            show(state)

    async def tell_other_servers(self, caller: Caller, agent: str) -> None:
        if self._peers:
            await self._peers.announce(f"{caller.conversation} {agent}")

    def _hear(self, news: str) -> None:
        conversation, _, agent = news.partition(" ")
        if watchers := self._watching.get(conversation):
            task = asyncio.create_task(self._fetch(agent, watchers[0][0]))
            self._fetching.add(task)
            task.add_done_callback(self._fetching.discard)

    async def _fetch(self, agent: str, caller: Caller) -> None:
        with suppress(MaatuError):
            if state := await self._state(agent, caller):
                self.tell(caller, state)
