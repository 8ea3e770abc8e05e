"""Builds a floor from a layout file, if everything in it can stand where it says."""

import math
import unicodedata
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from agents.warehouse_orchestrator.simulation import layout_file
from agents.warehouse_orchestrator.simulation.floor import (
    ITEM_HEIGHT,
    ITEM_WIDTH,
    SEPARATION,
    SHELF_CLEARANCE,
    Area,
    Floor,
    Place,
    Point,
    Robot,
    Shelf,
    Size,
    at_height,
    coordinates,
    key_of,
    lookup,
)
from agents.warehouse_orchestrator.simulation.notes import Refusal

LARGEST_AREA = 300_000


def default_floor() -> Floor:
    return _default().draft()


@cache
def _default() -> Floor:
    return floor_from(Path(__file__).with_name("default_layout.json").read_bytes())


def floor_from(content: bytes) -> Floor:
    return built(layout_file.read(content))


def built(file: layout_file.LayoutFile) -> Floor:
    size = Size(**file.size.model_dump())
    if (area := size.width * size.depth) > LARGEST_AREA:
        raise Refusal("layout.area", area=f"{area:,.0f}", most=f"{LARGEST_AREA:,}")
    counts: Counter[str] = Counter()
    for robot in file.robots:
        counts[robot.type] += 1
        robot.id = robot.id or f"{robot.type}-{counts[robot.type]}"
    for entries in (file.zones, file.robots, file.items, file.stacks):
        _check_names([one.id or "" for one in entries])
    floor = Floor(
        size=size,
        shelves=tuple(
            Shelf(id=one.id or f"shelf-{number}", **one.model_dump(exclude={"id"}))
            for number, one in enumerate(file.shelves, 1)
        ),
        zones={one.id: Area(**one.model_dump()) for one in file.zones},
        robots={one.id or "": Robot(type=one.type, position=one.position) for one in file.robots},
        items={},
        stacks={one.id: one.position for one in file.stacks},
    )
    _add_items(floor, file.items)
    _check_areas(floor)
    _check_standing(floor)
    return floor


def file_from(floor: Floor) -> dict[str, Any]:
    """A layout that `floor_from` reads back."""
    return {
        "size": floor.size.model_dump(),
        "shelves": [shelf.model_dump() for shelf in floor.shelves],
        "zones": [zone.model_dump() for zone in floor.zones.values()],
        "robots": [
            {"id": name, "type": robot.type, "position": robot.position}
            for name, robot in floor.robots.items()
        ],
        "items": [
            {"id": name, **place.model_dump(exclude_none=True)}
            for name, place in floor.items.items()
        ],
        "stacks": [{"id": name, "position": base} for name, base in floor.stacks.items()],
    }


def _check_names(names: list[str]) -> None:
    seen = set()
    for name in names:
        if any(unicodedata.category(letter) == "Cc" for letter in name):
            raise Refusal("layout.unprintable", name=ascii(name))
        if key_of(name) in seen:
            raise Refusal("layout.twins", name=name)
        seen.add(key_of(name))


def _add_items(floor: Floor, entries: list[layout_file.ItemEntry]) -> None:
    """Stacked items lie in the order of their heights, or else of the file."""
    places: dict[str, Place] = {}
    counts: Counter[str] = Counter()
    for entry in sorted(entries, key=lambda one: one.position[1] if one.position else math.inf):
        stack = entry.stack_id and (lookup(entry.stack_id, floor.stacks) or entry.stack_id)
        base = floor.stacks.get(stack or "") or entry.position
        if base is None:
            raise Refusal("layout.nowhere", name=entry.id)
        if not stack:
            places[entry.id] = Place(position=base)
            continue
        base = floor.stacks.setdefault(stack, at_height(base, 0))
        if entry.position and at_height(entry.position, 0) != at_height(base, 0):
            raise Refusal("layout.astray", name=entry.id, stack=stack, spot=coordinates(base))
        places[entry.id] = Place(
            position=at_height(base, counts[stack] * ITEM_HEIGHT), stack_id=stack
        )
        counts[stack] += 1
        if counts[stack] * ITEM_HEIGHT > floor.size.height:
            raise Refusal("too_high", stack=stack, height=f"{floor.size.height:g}")
    floor.items = {entry.id: places[entry.id] for entry in entries}
    _check_names([*floor.zones, *floor.robots, *floor.items, *floor.stacks])


def _check_areas(floor: Floor) -> None:
    for area in (*floor.shelves, *floor.zones.values()):
        top = area.height if isinstance(area, Shelf) else 0
        far = (round(area.x + area.width, 9), top, round(area.z + area.depth, 9))
        if not (floor.size.holds((area.x, 0, area.z)) and floor.size.holds(far)):
            raise Refusal("layout.overhang", name=area.id)


def _check_standing(floor: Floor) -> None:
    loose = {name: one.position for name, one in floor.items.items() if not one.stack_id}
    robots = {name: robot.position for name, robot in floor.robots.items()}
    for name, spot in (robots | loose | floor.stacks).items():
        if not floor.size.holds(spot):
            raise Refusal("layout.outside", name=name)
        if spot[1] and name not in floor.of_kind("uav"):
            raise Refusal("layout.aloft", name=name)
        if shelf := _shelf_at(floor, spot):
            raise Refusal("layout.shelved", name=name, shelf=shelf.id, gap=f"{SHELF_CLEARANCE:g}")
    for (one, here), (other, there) in combinations(robots.items(), 2):
        if math.dist(here, there) < SEPARATION:
            raise Refusal("layout.close", one=one, other=other, gap=f"{SEPARATION:g}")
    goods = sorted((loose | floor.stacks).items(), key=lambda pair: pair[1])
    for index, (one, here) in enumerate(goods):
        for other, there in goods[index + 1 :]:
            if there[0] - here[0] >= ITEM_WIDTH:
                break
            if abs(there[2] - here[2]) < ITEM_WIDTH:
                raise Refusal("layout.overlap", one=one, other=other, spot=coordinates(here))


def _shelf_at(floor: Floor, spot: Point) -> Shelf | None:
    x, reach = spot[0], SHELF_CLEARANCE
    level = (one for one in floor.shelves if one.x - reach < x < one.x + one.width + reach)
    return next((shelf for shelf in level if shelf.blocks(spot)), None)
