"""Sends a robot where an order's target says."""

import math

from agents.warehouse_orchestrator.simulation import handling, referents
from agents.warehouse_orchestrator.simulation.floor import (
    Area,
    Floor,
    Point,
    at_height,
    coordinates,
    figure,
    find,
    lookup,
)
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, note, quoted
from agents.warehouse_orchestrator.simulation.orders import DIRECTIONS, Focus, Target
from agents.warehouse_orchestrator.simulation.plan import Plan

_SCAN_RADIUS = 5.0


def move(plan: Plan, focus: Focus, robot: str, target: Target, opening: Floor) -> Note:
    floor, before = plan.floor, plan.floor.robots[robot]
    way: Note | str = note(f"way.{target.direction}") if target.direction else ""
    if target.near is not None:
        name = thing_meant(floor, focus, target.near)
        if name == robot or floor.load_of(robot) == name:
            raise Refusal("towards_itself", robot=floor.called(robot))
        if before.type == "arm" and name in floor.stacks:
            plan.go(robot, floor.stacks[name])
        else:
            plan.approach(robot, name)
        focus.item = name if name in floor.items else focus.item
        focus.stack = name if name in floor.stacks else focus.stack
        way = note("way.towards", thing=floor.called(name))
    elif target.landmark == "start":
        plan.go(robot, opening.robots[robot].position)
    else:
        plan.go(robot, spot_for(plan, robot, target))
    if target.zone:
        way = note("way.into", zone=floor.called(find("zone", target.zone, floor.zones)))
    end = floor.robots[robot].position
    is_usual = end[1] == before.position[1] == plan.cruising_height(robot)
    aloft = note("aloft", spot=coordinates(end), height=figure(end[1]))
    spot = coordinates(end) if is_usual else aloft
    deed = "stays" if end == before.position else before.type
    return note(f"does.{deed}", robot=floor.called(robot), way=way, spot=spot)


def spot_for(plan: Plan, robot: str, target: Target, makes_way: bool = False) -> Point:
    floor, (x, y, z) = plan.floor, plan.floor.robots[robot].position
    height = plan.cruising_height(robot) if target.y is None else target.y
    if target.direction:
        if target.direction not in DIRECTIONS:
            raise Refusal("direction", name=quoted(target.direction))
        way = DIRECTIONS[target.direction]
        reach = target.distance / (math.hypot(*way) if target.is_measured else 1)
        east, up, south = (share * reach for share in way)
        if target.landmark == "edge":
            east = 0 if not east else floor.size.width - x if east > 0 else -x
            south = 0 if not south else floor.size.depth - z if south > 0 else -z
        keeps_height = target.y is None and (up or y > 0)  # a drone that has landed takes off
        return (round(x + east, 9), y + up if keeps_height else height, round(z + south, 9))
    if target.zone or target.landmark in ("middle", "shelves"):
        area, _name = area_for(floor, Focus(), target, (x, y, z))
        return handling.room_in(plan, robot, area, height, makes_way)
    return (x if target.x is None else target.x, height, z if target.z is None else target.z)


def thing_meant(floor: Floor, focus: Focus, name: str) -> str:
    if not name or name.startswith("stack"):
        return referents.stack_meant(floor, focus, name)
    if thing := lookup(name, [*floor.items, *floor.stacks]):
        return thing
    if name.startswith("item"):
        return referents.item_meant(floor, focus, name)
    return referents.mover(floor, Focus(), name)


def area_for(
    floor: Floor, focus: Focus, target: Target | None, here: Point
) -> tuple[Area, Note | str]:
    """The area that a target stands for, and its name."""
    width, depth = floor.size.width, floor.size.depth
    if target is None or target.landmark == "start":
        return _area(floor, 0, 0, width, depth), note("area.all")
    if target.zone:
        zone = floor.zones[find("zone", target.zone, floor.zones)]
        return zone, floor.called(zone.id)
    if target.landmark == "shelves":
        if not floor.shelves:
            raise Refusal("none.shelf")
        xs = [x for one in floor.shelves for x in (one.x - 2, one.x + one.width + 2)]
        zs = [z for one in floor.shelves for z in (one.z - 2, one.z + one.depth + 2)]
        return _area(floor, min(xs), min(zs), max(xs), max(zs)), note("area.shelves")
    if target.direction:
        east, _, south = DIRECTIONS.get(target.direction, (0, 0, 0))
        if not (east or south):
            raise Refusal("direction", name=quoted(target.direction))
        x, z = east * width / 2, south * depth / 2
        return _area(floor, x, z, x + width, z + depth), note(
            "area.side", side=note(f"compass.{target.direction}")
        )
    if target.landmark == "middle":
        here = (width / 2, 0, depth / 2)
    elif target.near is not None:
        here = floor.position_of(thing_meant(floor, focus, target.near))
    elif target.x is not None and target.z is not None:
        here = (target.x, 0, target.z)
    if not floor.size.holds(at_height(here, 0)):
        raise floor.out_of_bounds(here)
    if target.corner:
        if not floor.size.holds(target.corner):
            raise floor.out_of_bounds(target.corner)
        (west, east), _, (north, south) = map(sorted, zip(here, target.corner, strict=True))
        name = note("area.between", one=coordinates(here), other=coordinates(target.corner))
        return _area(floor, west, north, east, south), name
    x, z, reach = here[0], here[2], _SCAN_RADIUS
    around = _area(floor, x - reach, z - reach, x + reach, z + reach)
    return around, note("area.around", spot=coordinates(here))


def _area(floor: Floor, west: float, north: float, east: float, south: float) -> Area:
    west, north = max(west, 0), max(north, 0)
    east, south = min(east, floor.size.width), min(south, floor.size.depth)
    return Area(id="", x=west, z=north, width=east - west, depth=south - north)
