"""A chess clock. It keeps when it was started, not a timer, so a restart changes nothing."""

import re
from datetime import datetime, timedelta
from typing import Self

import chess
from pydantic import BaseModel

LEAST_S, MOST_S = 60, 6 * 3600
MOST_INCREMENT_S = 300
_USUAL_S = 600
# Saying a move takes about this long, and nobody can think before they have heard it.
HEARING_S = 3


class Control(BaseModel):
    start_s: int
    increment_s: int = 0

    @classmethod
    def read(cls, text: str, usual: "Control | None") -> Self | None:
        """From "600+5", or "+5" on top of the `usual`. None if it is outside the limits."""
        if not (parts := re.fullmatch(r"(\d{0,6})\+(\d{1,6})", text)):
            return None
        start = int(parts[1] or (usual.start_s if usual else _USUAL_S))
        is_sound = LEAST_S <= start <= MOST_S and int(parts[2]) <= MOST_INCREMENT_S
        return cls(start_s=start, increment_s=int(parts[2])) if is_sound else None


class Clock(BaseModel):
    white_s: float
    black_s: float
    running: chess.Color | None = None
    since: datetime | None = None
    """From when the side that is `running` has yet to be charged."""
    is_paused: bool = True
    """Until the next move, or until it is asked to go on."""

    @classmethod
    def set_to(cls, control: Control) -> Self:
        return cls(white_s=control.start_s, black_s=control.start_s)

    def left(self, colour: chess.Color, now: datetime) -> float:
        used = (now - self.since).total_seconds() if self.since and colour == self.running else 0
        return max((self.white_s if colour else self.black_s) - max(used, 0), 0)

    def add(self, colour: chess.Color, seconds: float) -> None:
        if colour:
            self.white_s += seconds
        else:
            self.black_s += seconds

    def run(self, colour: chess.Color | None, now: datetime, delay_s: float = HEARING_S) -> None:
        """None stops it."""
        if colour != self.running:
            self.white_s, self.black_s = (self.left(one, now) for one in chess.COLORS)
            self.running = colour
            self.since = None if colour is None else now + timedelta(seconds=delay_s)
