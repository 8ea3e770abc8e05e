"""Finds the jobs that an utterance names, and those that it names only to spare them."""

from collections.abc import Sequence
from itertools import pairwise

from agents.warehouse_orchestrator.grammar.tokens import Tag, Token
from agents.warehouse_orchestrator.simulation.singling_out import (
    ALL,
    EITHER,
    LAST,
    NTH,
    THROUGH,
    TIMES,
    all_but,
)
from app import kit

_THINGS = (Tag.ITEM, Tag.STACK, Tag.ROBOT, Tag.ZONE)
_REST = "rest"
_WHOLES = {ALL, _REST}


def jobs_in(said: kit.Utterance, tokens: Sequence[Token], is_asked: bool) -> list[kit.Found]:
    jobs, spared = _named(said, tokens, is_asked), spared_in(said, tokens)
    meant, things = [one for one in jobs if one.start not in spared], _things(tokens)
    is_whole = meant and all(one.value in _WHOLES for one in meant)
    if is_whole and spared and all(one.start in spared for one in things):
        # One value, so that none of the exceptions can be dropped or acted on by itself.
        kept = [("jobs", one.value) for one in jobs if one.start in spared]
        kept += [(one.tag.value, one.value) for one in things]
        parts = [*jobs, *(kit.Found(one.start, one.end, one.value) for one in things)]
        start, end = min(one.start for one in parts), max(one.end for one in parts)
        return [kit.Found(start, end, all_but(kept))]
    meant = [one for one in meant if one.value != _REST]
    # In "job three, they can all go on", it is the others that are all.
    meant = [one for one in meant if one.value != ALL or not meant[1:]]
    meant.sort(key=lambda one: one.start)
    joints = said.covered("joiner", "determiner", "filler", "calling_off", "hurrying")
    for one, other in pairwise(meant):
        # "Job six is fine, job seven can go" is no list.
        if strays := sorted(set(range(one.end, other.start)) - joints):
            return [*meant, kit.Found(strays[0], strays[0] + 1, EITHER)]
    return meant


def spared_in(said: kit.Utterance, tokens: Sequence[Token]) -> set[int]:
    """Where the names start that follow a word such as "except", "keep" or "ahead of"."""
    ends = {one.start: one.end for one in _named(said, tokens, False)}
    ends |= {one.start: one.end for one in _things(tokens)}
    passed, spared = said.covered("determiner", "joiner", "job_noun", "sparing"), set()
    for at, _ in said.marks["sparing"].values():
        while at in ends or at in passed:
            spared |= {at} & ends.keys()
            at = ends.get(at, at + 1)
    return spared


def _things(tokens: Sequence[Token]) -> list[Token]:
    return [one for one in tokens if one.tag in _THINGS and one.is_named]


def _named(said: kit.Utterance, tokens: Sequence[Token], is_asked: bool) -> list[kit.Found]:
    taken = {at for one in _things(tokens) for at in range(one.start, one.end)}
    numbers = {
        at: (end, f"{number:.0f}")
        for at, (end, number) in sorted(said.marks["number"].items())
        if at not in taken and float(number).is_integer()
    }
    nouns, heads = said.covered("job_noun"), said.covered("job_noun", "job_pronoun")
    places = {at: (end, f"{NTH}{nth}") for at, (end, nth) in said.marks["ordinal"].items()}
    places |= {at: (end, LAST) for at, (end, _) in said.marks["last"].items()}
    places |= {at: (end, value) for at, (end, value) in said.marks["job_place"].items()}
    found = []
    for at, (end, value) in places.items():
        if at in taken:
            continue
        if (
            value not in _WHOLES
            and end in numbers
            and end not in heads
            and not said.pauses_before(end)
        ):
            end, count = numbers[end]
            found.append(kit.Found(at, end + (end in heads), f"{value}{TIMES}{count}"))
        elif end in heads or value in _WHOLES or is_asked:
            found.append(kit.Found(at, end + (end in heads), value))
    has_things, taken = bool(taken), taken | {at for one in found for at in one.span}
    words = [one for one in tokens if one.tag is not Tag.BREAK]
    spots = {
        one.start for a, b in pairwise(words) if a.tag is b.tag is Tag.NUMBER for one in (a, b)
    }
    for at, (end, number) in numbers.items():
        if at in taken or end in nouns:
            continue  # "two jobs" is a count
        last = found[-1] if found else None
        ends_a_range = last and last.end == at - 1 and last.end in said.covered("job_range")
        if last and ends_a_range and last.value.isdecimal():
            if int(last.value) < int(number):
                found[-1] = kit.Found(last.start, end, f"{last.value}{THROUGH}{number}")
            continue
        is_labelled = at - 1 in nouns or (is_asked and len(said) == 1)
        is_listed = last and (said.pauses_before(at) or at - 1 in said.covered("joiner", "sparing"))
        is_alone = not (last or has_things or at in spots or at in heads)
        if is_labelled or is_listed or is_alone:
            found.append(kit.Found(at - (at - 1 in nouns), end, number))
    for at, (end, number) in said.marks["number_sound"].items():  # "job to", "job for"
        if at - 1 in nouns and at - 1 not in taken and _ends_a_name(said, end):
            found.append(kit.Found(at - 1, end, number))
    return found


def _ends_a_name(said: kit.Utterance, at: int) -> bool:
    return at == len(said) or said.pauses_before(at) or at in said.covered("foremost", "joiner")
