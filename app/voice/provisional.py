"""An answer that has begun, but that the user can still take back by speaking on."""

import asyncio
from collections.abc import Callable


class Provisional:
    """Holds what the client would be told until the first audio or tool call makes it final."""

    def __init__(self, is_final: bool = False) -> None:
        self.is_final = is_final
        self.is_retracted = False
        self._held: list[Callable[[], object]] = []

    def when_final(self, action: Callable[[], object]) -> None:
        if self.is_final:
            action()
        elif not self.is_retracted:
            self._held.append(action)

    def settle(self) -> None:
        if not self.is_final and not self.is_retracted:
            self.is_final = True
            while self._held:
                self._held.pop(0)()

    def settle_or_stop(self) -> None:
        """For the moment before something that cannot be taken back."""
        if self.is_retracted:
            raise asyncio.CancelledError
        self.settle()

    def retract(self) -> None:
        self.is_retracted = not self.is_final
        self._held.clear()
