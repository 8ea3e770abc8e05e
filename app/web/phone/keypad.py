"""Gathers key presses into one entry."""

import time
from collections.abc import Callable

PAUSE_S = 2.5
LONGEST_ENTRY = 32


class Keypad:
    """`#` or a pause ends an entry, and `*` starts it again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.digits = ""
        self._clock = clock
        self._due_at = 0.0

    def press(self, key: str) -> None:
        if key == "*":
            self.digits = ""
        elif key.isdigit() and len(self.digits) < LONGEST_ENTRY:
            self.digits += key
        self._due_at = self._clock() + (0 if key == "#" else PAUSE_S)

    def take_entry(self) -> str:
        """Empty until one has ended."""
        if self._clock() < self._due_at:
            return ""
        entry, self.digits = self.digits, ""
        return entry
