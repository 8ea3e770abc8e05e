"""Picking up, putting down and handing over. Each returns what a reply says of it."""

import math
from itertools import count, islice, product

import numpy as np

from agents.warehouse_orchestrator.simulation.floor import (
    ITEM_HEIGHT,
    SEPARATION,
    Area,
    Floor,
    Place,
    Point,
    at_height,
    coordinates,
    figure,
    lookup,
)
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, note, quoted
from agents.warehouse_orchestrator.simulation.plan import Plan

MOST_STACKS = 500
LONGEST_NAME = 40
_MOST_SPOTS_TRIED = 400
_ELBOW_ROOM = 1.4
_STACK_SPACING = 3.0
_LANED_SPACING, _LANED_SIDE = 5.0, 20.0
_MOST_ROUTES_TRIED = 12


def pick(plan: Plan, rover: str, item: str) -> Note:
    floor, place = plan.floor, plan.floor.items[item]
    require_empty(floor, rover)
    if place.held_by:
        raise Refusal("held", item=item, robot=floor.called(place.held_by))
    if place.stack_id:
        raise Refusal("stacked", item=item, stack=place.stack_id)
    plan.go(rover, place.position, makes_way=True)
    plan.transfer(rover, item, Place(position=place.position, held_by=rover))
    return note("does.pick", robot=floor.called(rover), item=item)


def drop(plan: Plan, rover: str, item: str, spot: Point, makes_way: bool = False) -> Note:
    floor = plan.floor
    if floor.items[item].held_by != rover:
        raise Refusal("without.ugv", robot=floor.called(rover), item=item)
    plan.go(rover, spot, makes_way)
    if other := floor.occupant(spot):
        raise Refusal("taken", item=item, other=other, spot=coordinates(spot))
    plan.transfer(rover, item, Place(position=spot))
    return note("does.drop", robot=floor.called(rover), item=item, spot=coordinates(spot))


def unstack(plan: Plan, arm: str, stack: str, ends_stack: bool = False) -> Note:
    """With `ends_stack`, the stack goes with its last item."""
    floor, pile = plan.floor, plan.floor.pile(stack)
    require_empty(floor, arm)
    if not pile:
        raise Refusal("empty", stack=stack)
    plan.go(arm, floor.stacks[stack], makes_way=True)
    plan.transfer(
        arm, pile[-1], Place(position=floor.stacks[stack], held_by=arm), ends_stack and not pile[1:]
    )
    return note("does.unstack", robot=floor.called(arm), item=pile[-1], stack=stack)


def place_on_stack(plan: Plan, arm: str, item: str, stack: str) -> Note:
    """A name that no stack has starts one."""
    floor = plan.floor
    if floor.items[item].held_by != arm:
        raise Refusal("without.arm", robot=floor.called(arm), item=item)
    stack = lookup(stack, floor.stacks) or _new_name(floor, stack)
    height = len(floor.pile(stack)) * ITEM_HEIGHT
    if height + ITEM_HEIGHT > floor.size.height:
        raise Refusal("too_high", stack=stack, height=figure(floor.size.height))
    is_new, base = stack not in floor.stacks, floor.stacks.get(stack) or _room_for_stack(plan, arm)
    plan.go(arm, base, makes_way=True)
    plan.transfer(arm, item, Place(position=at_height(base, height), stack_id=stack))
    deed = "does.start_stack" if is_new else "does.stack"
    return note(deed, robot=floor.called(arm), item=item, stack=stack, spot=coordinates(base))


def hand_over(plan: Plan, giver: str, taker: str, item: str) -> Note:
    """The rover comes to the arm, which reaches across."""
    floor = plan.floor
    require_empty(floor, taker)
    arm, rover = (giver, taker) if floor.robots[giver].type == "arm" else (taker, giver)
    meeting = floor.robots[arm].position
    plan.approach(rover, arm, makes_way=True)
    if floor.robots[arm].position != meeting:  # it had to make way itself
        plan.approach(rover, arm)
    plan.transfer(arm, item, Place(position=floor.robots[taker].position, held_by=taker))
    return note("does.hand", robot=floor.called(giver), taker=floor.called(taker))


def require_empty(floor: Floor, robot: str) -> None:
    if load := floor.load_of(robot):
        raise Refusal(f"loaded.{floor.robots[robot].type}", robot=floor.called(robot), item=load)


def room_in(plan: Plan, robot: str, zone: Area, y: float = 0, makes_way: bool = False) -> Point:
    """The free spot nearest to the middle. With `makes_way`, a robot's own will do if none is.

    A large zone has lanes between its spots, and each robot uses the side that it comes from.
    """
    centre, here = at_height(zone.centre, y), plan.floor.robots[robot].position
    spots = [spot for spot in _around(centre, SEPARATION) if zone.covers(spot)]
    if makes_way and min(zone.width, zone.depth) >= _LANED_SIDE:
        spots = sorted(_in_lanes(zone), key=lambda spot: math.dist(spot, here)) + spots
    goods = [one.position for one in plan.floor.items.values() if not one.held_by and y == 0]
    taken = np.reshape([*goods, *(plan.floor.stacks.values() if y == 0 else ())], (-1, 3))[:, ::2]
    shut_off = None
    for is_alone in (False, True) if makes_way else (False,):
        bare = (one for one in spots if not (abs(taken - one[::2]) < _ELBOW_ROOM).all(axis=1).any())
        free = (spot for spot in bare if not plan.objection(robot, spot, is_alone))
        for spot in islice(free, _MOST_ROUTES_TRIED):
            if plan.path(robot, [spot]) or plan.path(robot, [spot], is_alone=True):
                return spot
            shut_off = shut_off or spot
    if shut_off:
        return shut_off  # so that the refusal says that there is no way through
    raise Refusal("no_room", zone=plan.floor.called(zone.id) or note("area.that"))


def next_stack_name(floor: Floor) -> str:
    return next(name for n in count(1) if not lookup(name := f"stack-{n}", floor.stacks))


def _new_name(floor: Floor, stack: str) -> str:
    if len(floor.stacks) >= MOST_STACKS:
        raise Refusal("too_many_stacks", most=MOST_STACKS)
    if len(stack) > LONGEST_NAME or not stack.isprintable() or not any(map(str.isalnum, stack)):
        raise Refusal("stack_name", most=LONGEST_NAME)
    if lookup(stack, [*floor.items, *floor.robots, *floor.zones]):
        raise Refusal("name_taken", name=quoted(stack))
    return stack


def _room_for_stack(plan: Plan, arm: str) -> Point:
    for spot in _around(plan.floor.robots[arm].position, _STACK_SPACING):
        is_free = not plan.floor.occupant(spot, SEPARATION) and not plan.objection(arm, spot)
        if is_free and plan.path(arm, [spot]):
            return spot
    raise Refusal("no_room_for_stack", robot=plan.floor.called(arm))


def _in_lanes(zone: Area) -> list[Point]:
    across, down = (int(side // _LANED_SPACING) for side in (zone.width, zone.depth))
    return [
        (zone.x + (column + 0.5) * _LANED_SPACING, 0, zone.z + (row + 0.5) * _LANED_SPACING)
        for column, row in product(range(across), range(down))
    ]


def _around(centre: Point, spacing: float) -> list[Point]:
    x, y, z = centre
    reach = math.isqrt(_MOST_SPOTS_TRIED) // 2
    offsets = product(range(reach, -reach, -1), repeat=2)
    nearest = sorted(offsets, key=lambda offset: math.hypot(*offset))
    return [(x + a * spacing, y, z + b * spacing) for a, b in nearest]
