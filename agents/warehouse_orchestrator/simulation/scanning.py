"""The drone's sweep of an area, and what it sees on the way."""

import math
from itertools import pairwise

from agents.warehouse_orchestrator.simulation.floor import (
    Area,
    Point,
    at_height,
    between,
    coordinates,
    gap,
)
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, note
from agents.warehouse_orchestrator.simulation.plan import Plan

SIGHT = 8.0
"""How far to each side the camera sees."""
_LANE = 8.0
_LANE_INSET = 3.0
_ENDS_TRIED = 6


def scan(plan: Plan, drone: str, area: Area, name: Note | str) -> Note:
    floor, began = plan.floor, len(plan.steps)
    # The reply names what it will find, so it looks only once that is in place.
    not_before, plan.not_before = (
        plan.not_before,
        max(plan.not_before, plan.timetable.settled_at(area)),
    )
    flown: list[Point] = []
    is_whole = True
    for choices in _lane_ends(area, floor.flying_height):
        paths = (plan.path(drone, [end]) for end in choices if not plan.objection(drone, end))
        if path := next(filter(None, paths), None):
            plan.follow(drone, path, "scan" if flown else "move")
            flown += path if flown else path[-1:]
        else:
            is_whole = False
    plan.not_before = not_before
    if len(plan.steps) == began:
        raise Refusal("unreachable", robot=floor.called(drone), place=name)
    track = list(pairwise(at_height(point, 0) for point in [flown[0], *flown]))
    found = [
        note("item_at", item=item, spot=coordinates(spot))
        for item in floor.items
        if area.covers(spot := at_height(floor.position_of(item), 0))
        and any(gap(spot, *leg) <= SIGHT for leg in track)
    ]
    finds = note("finds", count=len(found), items=listed(found)) if found else note("no_finds")
    swept = name if is_whole else note("area.part", area=name)
    return note("does.scan", robot=floor.called(drone), area=swept, finds=finds)


def _lane_ends(area: Area, y: float) -> list[list[Point]]:
    """To and fro. Each end comes with stand-ins further in, in case it is blocked."""
    lanes = math.ceil(area.depth / _LANE) or 1
    inset = min(_LANE_INSET, area.width / 4)
    ends = []
    for lane in range(lanes):
        z = round(area.z + (lane + 0.5) * area.depth / lanes, 2)
        west, east = (area.x + inset, y, z), (area.x + area.width - inset, y, z)
        for end, other in ((west, east), (east, west))[:: -1 if lane % 2 else 1]:
            ends.append([between(end, other, n / _ENDS_TRIED) for n in range(_ENDS_TRIED)])
    return ends
