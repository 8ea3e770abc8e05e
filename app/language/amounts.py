"""Quantities with their units, lengths of time, and shifts in time."""

from dataclasses import replace

from app.language.utterance import Found, Utterance, without_overlaps

_SECONDS_IN_A_DAY = 86_400
_DAYS_IN = {"month": 30, "year": 365}


def quantities_in(said: Utterance, measure: str) -> list[Found]:
    """`measure` is a class whose values are each unit's size, such as `length`, in metres."""
    sizes = {at: (mark.end, float(mark.value)) for at, mark in said.marks[measure].items()}
    return _summed(said, sizes)


def durations_in(said: Utterance) -> list[Found]:
    """In seconds."""
    sizes = {at: (mark.end, float(mark.value)) for at, mark in said.marks["short_span"].items()}
    for at, (end, unit) in said.marks["span"].items():
        sizes[at] = (end, _SECONDS_IN_A_DAY * (_DAYS_IN.get(unit) or int(unit)))
    return _summed(said, sizes)


def offsets_in(said: Utterance) -> list[Found]:
    """In seconds, negative for earlier: "a week later", "back by two days"."""
    found = []
    ending_at = {mark.end: (at, mark.value) for at, mark in said.marks["shift"].items()}
    for one in durations_in(said):
        if after := said.marks["shift"].get(one.end):
            found.append(replace(one, end=after.end, value=one.value * int(after.value)))
            continue
        idle = next(n for n in range(4) if n == 3 or one.start - n - 1 not in said.idle)
        if before := next(
            filter(None, (ending_at.get(one.start - n) for n in range(idle + 1))), None
        ):
            found.append(replace(one, start=before[0], value=one.value * int(before[1])))
    return found


def _summed(said: Utterance, sizes: dict[int, tuple[int, float]]) -> list[Found]:
    """Reads "half a metre", "an hour and a half" and "five feet two inches"."""
    found, marks = [], said.marks
    for start, count in {**marks["indefinite"], **marks["number"]}.items():
        at = count.end
        at = marks["of"].get(at, (at,))[0]
        at = marks["indefinite"].get(at, (at,))[0]
        at = marks["extra"].get(at, (at,))[0]
        if at in sizes:
            end, size = sizes[at]
            end, more = marks["and_fraction"].get(end, (end, 0))
            found.append(Found(start, end, (size, size * (float(count.value) + float(more)))))
    whole: list[Found] = []
    for one in without_overlaps(found):
        between = range(whole[-1].end, one.start) if whole else range(2)
        is_next = len(between) < 2 and said.covered("number_joiner").issuperset(between)
        if is_next and one.value[0] < whole[-1].value[0] and not said.pauses_before(one.start):
            last = whole.pop()
            one = Found(last.start, one.end, (one.value[0], last.value[1] + one.value[1]))
        whole.append(one)
    return [replace(one, value=round(one.value[1], 9)) for one in whole]
