"""Where everything is at one moment. x runs east, z south and y up."""

import math
import re
from collections.abc import Iterable
from typing import Literal, Self, TypeAlias

from pydantic import BaseModel

from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, note, quoted

Point: TypeAlias = tuple[float, float, float]
Kind: TypeAlias = Literal["uav", "ugv", "arm"]

SEPARATION = 2.0
SHELF_CLEARANCE = 1.0
FLYING_HEIGHT = 5.0
ITEM_HEIGHT = 0.5
ITEM_WIDTH = 0.7
ROUNDING = 1e-9
NICKNAMES: dict[Kind, str] = {"uav": "drone", "ugv": "rover", "arm": "arm"}


class Size(BaseModel, frozen=True):
    width: float
    depth: float
    height: float

    def holds(self, point: Point) -> bool:
        x, y, z = point
        return 0 <= x <= self.width and 0 <= y <= self.height and 0 <= z <= self.depth


class Area(BaseModel, frozen=True):
    """x and z are its north-west corner."""

    id: str
    x: float
    z: float
    width: float
    depth: float

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, 0, self.z + self.depth / 2)

    def covers(self, point: Point, margin: float = 0) -> bool:
        x, _, z = self.centre
        return (
            abs(point[0] - x) <= self.width / 2 + margin
            and abs(point[2] - z) <= self.depth / 2 + margin
        )


class Shelf(Area, frozen=True):
    height: float

    def is_in_the_way_at(self, y: float) -> bool:
        return y < self.height + SHELF_CLEARANCE

    def blocks(self, point: Point) -> bool:
        return self.is_in_the_way_at(point[1]) and self.covers(point, SHELF_CLEARANCE - 1e-6)


class Robot(BaseModel, frozen=True):
    type: Kind
    position: Point
    heading: float = 0
    """Radians about y. 0 faces south, and a quarter turn east."""


class Place(BaseModel, frozen=True):
    """Where an item is."""

    position: Point
    stack_id: str | None = None
    held_by: str | None = None


class Floor(BaseModel):
    size: Size
    shelves: tuple[Shelf, ...]
    zones: dict[str, Area]
    robots: dict[str, Robot]
    items: dict[str, Place]
    stacks: dict[str, Point]

    def draft(self) -> Self:
        """A copy to plan on."""
        moving = {name: dict(getattr(self, name)) for name in ("robots", "items", "stacks")}
        return self.model_copy(update=moving)

    @property
    def flying_height(self) -> float:
        return min(FLYING_HEIGHT, self.size.height)

    def of_kind(self, kind: str) -> list[str]:
        return [name for name, robot in self.robots.items() if robot.type == kind]

    def load_of(self, robot: str) -> str | None:
        return next((item for item, place in self.items.items() if place.held_by == robot), None)

    def pile(self, stack: str) -> list[str]:
        """Its items, from the bottom up."""
        items = [item for item, place in self.items.items() if place.stack_id == stack]
        return sorted(items, key=lambda item: self.items[item].position[1])

    def position_of(self, name: str) -> Point:
        if place := self.items.get(name):
            return self.robots[place.held_by].position if place.held_by else place.position
        return self.robots[name].position if name in self.robots else self.stacks[name]

    def occupant(self, spot: Point, within: float = ITEM_WIDTH) -> str | None:
        """The stack or the loose item that takes up this bit of floor."""
        loose = {item: place.position for item, place in self.items.items() if not place.held_by}
        for name, (x, _, z) in (self.stacks | loose).items():
            if max(abs(x - spot[0]), abs(z - spot[2])) < within:
                return name
        return None

    def out_of_bounds(self, point: Point) -> Refusal:
        width, depth = figure(self.size.width), figure(self.size.depth)
        return Refusal("bounds", spot=coordinates(point), width=width, depth=depth)

    def called(self, name: str) -> Note | str:
        """How a reply names a robot, an item, a stack or a zone."""
        if name in self.zones:
            return note(
                "name.dock" if name == "dock" else "name.zone", name=name.removesuffix(" zone")
            )
        robot = self.robots.get(name)
        is_only = robot and len(self.of_kind(robot.type)) == 1
        return note(f"name.{robot.type}") if robot and is_only else name


def key_of(name: str) -> str:
    """What is left of a name when "Item 1", "item_01" and "item-1" are the same."""
    return re.sub(r"[\W_]+", "", re.sub(r"(?<!\d)0+(?=\d)", "", name.casefold()))


def lookup(name: str, known: Iterable[str]) -> str | None:
    key = key_of(name)
    return next((one for one in known if key_of(one) == key), None)


def find(what: str, name: str, known: Iterable[str]) -> str:
    if found := lookup(name, known):
        return found
    if not known:
        raise Refusal(f"none.{what}")
    raise Refusal(f"unknown.{what}", name=quoted(name), known=listed(known))


def figure(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def coordinates(point: Point) -> str:
    return f"{figure(point[0])}, {figure(point[2])}"


def gap(point: Point, start: Point, end: Point) -> float:
    """How near the straight way from `start` to `end` comes to the point."""
    way = [b - a for a, b in zip(start, end, strict=True)]
    along = sum((p - a) * w for p, a, w in zip(point, start, way, strict=True))
    share = min(1, max(0, along / (sum(w * w for w in way) or 1)))
    return math.dist(point, between(start, end, share))


def between(start: Point, end: Point, share: float) -> Point:
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return (x, y, z)


def at_height(point: Point, y: float) -> Point:
    return (point[0], y, point[2])
