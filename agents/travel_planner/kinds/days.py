"""A trip's dates, its length, and one of its days."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from app import kit

DAY_S = 86_400
LAST_DAY = -1


@dataclass(frozen=True)
class Boundary(kit.Day):
    """The first or the last day, also of a range that names its month once."""

    is_end: bool = False

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        days = [one for one in super().find(said, scene) if _is_a_date(said, one)]
        # "We did Spain last year" is about another trip.
        days = [one for one in days if not (one.doubt and one.start in said.covered("which"))]
        dated = [one for one in days if not said.covered("month").isdisjoint(one.span)]
        if len(dated) == 1 and not dated[0].doubt:
            days = max(_as_range(said, dated[0]), days, key=len)
        if len(days) > 1 and said.covered("moving"):  # from the old date to the new
            days = [replace(days[-1], start=days[0].start)]
        ends = [said.covered("returning") & {one.start - 1, one.start - 2} for one in days]
        first = 0 if ends and ends[0] else 1
        return days[first:] if self.is_end else days[:first]


@dataclass(frozen=True)
class Length(kit.Kind):
    """In days. With `is_change`, how many more or fewer."""

    is_change: bool = False

    samples = ("four days", "a week", "10 days", "two weeks", "3 nights")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        spans = kit.Duration(DAY_S).find(said, scene)
        found = [one for one in spans if one.is_sure and not one.value % 1]
        found += [kit.Found(at, end, int(days)) for at, (end, days) in said.marks["break"].items()]
        if not found and scene.is_asked:
            idle = said.idle | said.covered("about", "number")
            return spans[:1] if len(idle) == len(said) else []
        if found and not self.is_change:  # "three days in Rome and two in Pisa", "and Pisa for two"
            found += _with_the_unit_left_out(said, found)
        lengths = []
        for one in found:
            sign = _direction(said, one)
            is_nights = one.end - 1 in said.covered("night")
            if bool(sign) == self.is_change:
                lengths.append(replace(one, value=one.value * sign or one.value + is_nights))
        return lengths


class DayOfTrip(kit.Kind):
    """Its number, `LAST_DAY`, or an ISO date."""

    samples = ("day two", "day 3", "the last day", "the first day", "12 March")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        patterns = ["day_word n=number", "n=ordinal day_word", "last day_word", "the_end"]
        found = [one for pattern in patterns for one in said.matches(pattern)]
        for one in said.matches("day_word number joiner n=number"):
            found.append(replace(one, start=one.end - 1))
        if scene.is_asked and not found:
            found = list(said.matches("n=number|ordinal"))[:1]
        taken = {at for one in found for at in one.span}  # "the last day" is not yesterday
        dates = [one for one in kit.Day().find(said, scene) if taken.isdisjoint(one.span)]
        dates = [one for one in dates if _is_a_date(said, one)]
        return [replace(one, value=int(one.value.get("n", LAST_DAY))) for one in found] + dates


def _with_the_unit_left_out(said: kit.Utterance, lengths: list[kit.Found]) -> list[kit.Found]:
    first = min(lengths, key=lambda one: one.start)
    taken = {at for one in lengths for at in one.span}
    breaks = [
        at for at in range(len(said)) if at in said.covered("joiner") or said.pauses_before(at)
    ]
    found = []
    for at, (end, count) in said.marks["number"].items():
        leads = (at in breaks or at - 1 in breaks) and end in said.covered("in_")
        follows = at - 1 in said.covered("for") and first.start - 1 in said.covered("for")
        follows = follows and (end == len(said) or end in breaks)
        is_named = end + 1 < len(said) and end + 1 not in said.covered(
            "month", "season", "number", "total"
        )
        if at > first.start and at not in taken and ((leads and is_named) or follows):
            found.append(kit.Found(at, end, count))
    return [
        one
        for one in found
        if isinstance(one.value, int) and first.end - 1 in said.covered("day_word", "night")
    ]


def _is_a_date(said: kit.Utterance, one: kit.Found) -> bool:
    """ "A day later" is a shift, "Easter" a season, and "the second one" a choice."""
    is_choice = said.covered("the", "ordinal").issuperset(one.span)
    is_led_to = one.start - 1 in said.covered("from_", "until")
    return one.end - 1 not in said.covered("shift", "season") and (is_led_to or not is_choice)


def _as_range(said: kit.Utterance, one: kit.Found) -> list[kit.Found]:
    day = date.fromisoformat(one.value)
    with suppress(ValueError, TypeError, OverflowError):  # the month has no such day
        # Not one pattern, which would stop at the full stop of "3. bis 7. Juni".
        links = {to.start for to in said.matches("until the?") if 0 <= to.end - one.start <= 1}
        for other in said.matches("n=number|ordinal"):
            if other.end in links and other.value["n"] < day.day:
                start = day.replace(day=other.value["n"]).isoformat()
                return [kit.Found(other.start, one.start, start), one]
        for other in said.matches("until the? n=number|ordinal"):
            if other.start == one.end and other.value["n"] > day.day:
                return [one, replace(other, value=day.replace(day=other.value["n"]).isoformat())]
    return [one]


def _direction(said: kit.Utterance, one: kit.Found) -> int:
    """1 for "two more days", -1 for "a day shorter", and 0 for "extend it to six days"."""
    if one.start - 1 in said.covered("until"):
        return 0
    near = range(one.start - 4, one.end + 1)
    if not said.covered("shorter").isdisjoint(near):
        return -1
    return int(not said.covered("longer").isdisjoint(near))
