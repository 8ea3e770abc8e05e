"""Applies new values to calls that wait, or that were just made."""

from typing import Any

from app.language.utterance import Utterance
from app.understanding.arguments import Filling
from app.understanding.exchange import Request


def corrects(said: Utterance) -> bool:
    """By its words. The "no" of "no sugar" denies, and corrects nothing."""
    denials = {
        at
        for at in said.covered("negator")
        if not (at + 1 in said.idle or said.pauses_before(at + 1))
    }
    return bool(said.covered("correction") - denials)


def amended(
    requests: list[Request], tool: str, filling: Filling, said: Utterance, asked: str | None = None
) -> list[Request]:
    """ "Make the latte a medium" finds its item by the value that it already has."""
    own = [one for one in requests if one.tool == tool]
    if not own:
        return [*(Request(tool=tool, arguments=item) for item in filling.items), *requests]
    opens_with_more = not said.covered("addition").isdisjoint((0, 1, 2, len(said) - 1))
    adds = opens_with_more and not corrects(said)
    named = [(one.slot.name, one.found.value) for one in filling.mentions if not one.found.doubt]
    for number, item in enumerate(filling.items):
        mine = named if len(filling.items) == 1 else list(item.items())
        target = _meant(
            own, mine, next((one for one in own if asked and asked not in one.arguments), own[-1])
        )
        clashes = any(target.arguments.get(name, value) != value for name, value in item.items())
        is_known = _agreement(target, mine) > 0
        if (adds and (clashes or not asked)) or (number and not (is_known and corrects(said))):
            if adds and not clashes and item.keys().isdisjoint(target.arguments):
                target.arguments |= item  # "and with oat milk"
            else:
                requests.append(Request(tool=tool, arguments=item))
            continue
        for one in own if said.covered("all") else [target]:
            one.arguments |= item
            one.wants = None if one.wants in item else one.wants
    target = _meant(own, named, own[-1])
    for denied in (one for one in filling.mentions if one.is_denied):  # "no sugar after all"
        if target.arguments.get(denied.slot.name) == denied.found.value:
            del target.arguments[denied.slot.name]
    return requests


def _meant(requests: list[Request], named: list[tuple[str, Any]], usual: Request) -> Request:
    """The first value that was said tells most: it is the one in "make the latte large"."""
    if len(named) < 2:
        return usual
    return max([usual, *requests], key=lambda one: _agreement(one, named))


def _agreement(request: Request, named: list[tuple[str, Any]]) -> float:
    return sum(
        1 / (1 + at)
        for at, (name, value) in enumerate(named)
        if request.arguments.get(name) == value
    )
