"""Finds the items that are described instead of named."""

import math

from agents.warehouse_orchestrator.grammar.clauses import Clause
from agents.warehouse_orchestrator.grammar.tokens import Tag, Token, Unreadable
from agents.warehouse_orchestrator.simulation.floor import Floor, find
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.orders import Target
from app import kit

_POINTING_ERROR = 1.5


def all_to_be_moved(clause: Clause, floor: Floor) -> list[str]:
    """From the top down, without those that are there already."""

    def is_in(item: str, place: Token) -> bool:
        if place.tag is Tag.ZONE:
            return floor.zones[find("zone", place.value, floor.zones)].covers(
                floor.position_of(item)
            )
        stack = floor.items[item].stack_id
        return place.tag is Tag.STACK and bool(stack) and place.value in (stack, "")

    if not clause.has_destination:
        raise Refusal("one_at_a_time")
    # "The crates" are those that are called so, if any is.
    called = [
        one
        for one in floor.items
        if any(kit.is_form_of(clause.plural, word) for word in kit.plain_words(one).split())
    ]
    items = [
        item
        for item in sorted(called or floor.items, key=lambda item: -floor.items[item].position[1])
        if all(is_in(item, place) == (link == "from") for link, place in clause.things)
    ]
    if not items:
        raise Refusal("none_to_move")
    return items


def stack_under(item: str, floor: Floor) -> Token:
    if item not in floor.items:
        raise Unreadable
    if stack := floor.items[item].stack_id:
        return Token(Tag.STACK, stack)
    raise Refusal("not_stacked", item=item)


def nearest(floor: Floor, robot: str | None) -> str:
    rovers = [robot] if robot in floor.robots else floor.of_kind("ugv")
    loose = [name for name, place in floor.items.items() if not (place.held_by or place.stack_id)]
    if not rovers or not loose:
        raise Refusal("none_loose")
    here = floor.position_of(rovers[0] or "")
    return min(loose, key=lambda name: math.dist(floor.position_of(name), here))


def item_at(floor: Floor, target: Target) -> str | None:
    def is_there(name: str) -> bool:
        spot = floor.position_of(name)
        if target.zone:
            return floor.zones[find("zone", target.zone, floor.zones)].covers(spot)
        if target.x is None or target.z is None:
            raise Unreadable
        return math.dist((target.x, target.z), spot[::2]) <= _POINTING_ERROR

    if target.landmark == "here":
        return nearest(floor, None)
    there = [name for name in floor.items if is_there(name)]
    if len(there) != 1:
        raise Refusal("several_there" if there else "none_there")
    return there[0]
