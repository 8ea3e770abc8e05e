"""Tells a conversation's open sockets of each new state, whichever door changed it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.conversation.events import State
from app.kit.turn import Caller


class Watchers:
    def __init__(self) -> None:
        self._watching: dict[str, list[Callable[[State], None]]] = defaultdict(list)

    @contextmanager
    def watch(self, caller: Caller, show: Callable[[State], None]) -> Iterator[None]:
        self._watching[caller.conversation].append(show)
        try:
            yield
        finally:
            self._watching[caller.conversation].remove(show)
            if not self._watching[caller.conversation]:
                del self._watching[caller.conversation]

    def tell(self, caller: Caller, state: State) -> None:
        for show in self._watching.get(caller.conversation, ()):
            show(state)
