"""Finds the items that are described instead of named."""

import math

from agents.warehouse_orchestrator.language.clauses import Clause
from agents.warehouse_orchestrator.language.lexicon import Tag, Token
from agents.warehouse_orchestrator.language.targets import Unreadable
from agents.warehouse_orchestrator.simulation.floor import Floor, Refusal
from agents.warehouse_orchestrator.simulation.orders import Target

_POINTING_ERROR = 1.5


def all_to_be_moved(clause: Clause, floor: Floor) -> list[str]:
    """From the top down, without those that are there already."""

    def is_in(item: str, place: Token) -> bool:
        if place.tag is Tag.ZONE:
            return floor.zones[place.value].covers(floor.position_of(item))
        stack = floor.items[item].stack_id
        return place.tag is Tag.STACK and bool(stack) and place.value in (stack, "")

    if not clause.has_destination:
        raise Refusal("A robot takes one item at a time. Name one, or say where they all go.")
    items = [
        item
        for item in sorted(floor.items, key=lambda item: -floor.items[item].position[1])
        if all(is_in(item, place) == (link == "from") for link, place in clause.things)
    ]
    if not items:
        raise Refusal("There are no items to move there.")
    return items


def stack_under(item: str, floor: Floor) -> Token:
    if item not in floor.items:
        raise Unreadable
    if stack := floor.items[item].stack_id:
        return Token(Tag.STACK, stack)
    raise Refusal(f"{item} is not on a stack. Put it on a new stack first.")


def nearest(floor: Floor, robot: str | None) -> str:
    rovers = [robot] if robot in floor.robots else floor.of_kind("ugv")
    loose = [name for name, place in floor.items.items() if not (place.held_by or place.stack_id)]
    if not rovers or not loose:
        raise Refusal("There is no item on the floor for a rover to take.")
    here = floor.position_of(rovers[0] or "")
    return min(loose, key=lambda name: math.dist(floor.position_of(name), here))


def item_at(floor: Floor, target: Target) -> str | None:
    def is_there(name: str) -> bool:
        spot = floor.position_of(name)
        if target.zone:
            return floor.zones[target.zone].covers(spot)
        if target.x is None or target.z is None:
            raise Unreadable
        return math.dist((target.x, target.z), spot[::2]) <= _POINTING_ERROR

    if target.landmark == "here":
        return nearest(floor, None)
    there = [name for name in floor.items if is_there(name)]
    if len(there) != 1:
        raise Refusal("Several items are there; name one." if there else "There is no item there.")
    return there[0]
