"""Days and times, as arguments."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Any

from app.language.clock import Clock, parts_of_day, times_in
from app.language.dates import days_in
from app.language.replies import spelled
from app.language.utterance import Found, Utterance
from app.understanding.kinds import Kind, Scene


@dataclass(frozen=True)
class Day(Kind):
    """An ISO date. "Monday" is the next one or, if `is_past`, the last."""

    is_past: bool = False

    question = "ask.day"

    @property
    def samples(self) -> tuple[str, ...]:  # type: ignore[override]
        return ("yesterday", "last Monday") if self.is_past else ("tomorrow", "the 3rd of May")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        found = days_in(said, scene.now, self.is_past, scene.is_asked)
        return [one if one.doubt else replace(one, value=one.value.isoformat()) for one in found]

    def spoken(self, value: Any, code: str) -> str:
        try:
            day = date.fromisoformat(value)
        except (ValueError, TypeError):  # a model's, for an argument that is only text
            return str(value)
        return f"{spelled(day, code, 'weekday')}, {spelled(day, code)}"


@dataclass(frozen=True)
class Time(Kind):
    """`HH:MM`. Where no half of the day is said, it is the first such time from `earliest` on."""

    earliest: int = 8
    """An hour."""
    has_seconds: bool = False

    question = "ask.time"
    samples = ("3 pm", "half past ten")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        found = times_in(said, scene.now, scene.is_asked)
        return [replace(one, value=self._settled(one.value)) for one in found]

    def spoken(self, value: Any, code: str) -> str:
        try:
            return spelled(time.fromisoformat(value), code)
        except (ValueError, TypeError):
            return str(value)

    def is_same(self, proposed: Any, found: Any) -> bool:
        return str(proposed)[:5] == str(found)[:5]

    def _settled(self, clock: Clock) -> str:
        is_later = not clock.is_exact and clock.minutes < 60 * self.earliest
        return f"{Clock(clock.minutes + 720 * is_later)}{':00' * self.has_seconds}"


class RoughTime(Time):
    """No more exact than it was said: `18:30`, `evening`, `about 6:30` or `about 6 o'clock`."""

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        parts = [Found(at, mark.end, mark.value) for at, mark in parts_of_day(said)]
        return super().find(said, scene) or parts[:1]

    def _settled(self, clock: Clock) -> str:
        hour, minutes = divmod(clock.minutes, 60)
        rough = f"about {hour or 12}:{minutes:02}" if minutes else f"about {hour or 12} o'clock"
        return str(clock) if clock.is_exact else rough


class Moment(Kind):
    """A day and a time together, in ISO form."""

    question = "ask.moment"
    samples = ("tomorrow at 3 pm",)

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        days, times = Day().find(said, scene), Time().find(said, scene)
        if not times or (days and days[0].doubt):
            return [
                one if one.doubt else replace(one, value={}, doubt="needs_a_time")
                for one in days[:1]
            ]
        both = [*days[:1], times[0]]
        day = days[0].value if days else scene.now.date().isoformat()
        start, end = min(one.start for one in both), max(one.end for one in both)
        return [Found(start, end, f"{day}T{times[0].value}:00")]

    def spoken(self, value: Any, code: str) -> str:
        moment = datetime.fromisoformat(value)
        return f"{Day().spoken(moment.date().isoformat(), code)}, {spelled(moment.time(), code)}"

    def is_same(self, proposed: Any, found: Any) -> bool:
        return str(proposed)[:16] == str(found)[:16]
