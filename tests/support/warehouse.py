"""The simulation's refusals as a user hears them, a check on its routes, and floors to try."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations, pairwise

import numpy as np
import pytest

from agents.warehouse_orchestrator.simulation.layout import floor_from
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.orders import Order, Target
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded


@contextmanager
def refused(reason: str) -> Iterator[None]:
    """`reason` is a pattern that the English words must hold."""
    with pytest.raises(Refusal) as raised:
        yield
    assert re.search(reason, words := worded(raised.value.note)), words


def warehouse_of(layout: dict) -> Warehouse:
    floor = floor_from(json.dumps(layout).encode())
    return Warehouse(floor=floor.draft(), layout=floor)


def move(robot, x, z, follows=False):
    return Order(verb="move", robot=robot, target=Target(x=x, z=z), follows=follows)


class Onlooker:
    """Follows the published routes with its own ledger, and shares no code with the planner."""

    def __init__(self, state: dict) -> None:
        self.spots = {one["id"]: np.array(one["position"]) for one in state["robots"]}
        self.ledger = {one["id"]: _whereabouts(one) for one in state["items"]}
        self.most_at_once = 0
        self._lifted = set()

    def watch(self, state: dict, since: float, until: float) -> None:
        routes = [one for one in state["routes"] if one["end"] > since]
        tracks = {name: self._track(name, routes, since) for name in self.spots}
        marks = {at for times, _ in tracks.values() for at in times if since < at < until}
        times = np.array(sorted({since, until, *marks}))
        ways = {name: _along(*track, times) for name, track in tracks.items()}
        for (one, here), (other, there) in combinations(ways.items(), 2):
            assert _nearest(here - there) > 2 - 1e-4, f"{one} and {other} come too close"
        for name, way in ways.items():
            _check_way(name, way, times, state["shelves"])
        moving = sum(np.diff(way, axis=0).any(axis=1) for way in ways.values())
        self.most_at_once = max(self.most_at_once, *moving)
        for route in (one for one in routes if one["transfer"] and one["start"] < until):
            self._lift(route, tracks)
        self.spots = {name: way[-1] for name, way in ways.items()}
        if all(one["end"] <= until for one in routes):
            assert self.ledger == {one["id"]: _whereabouts(one) for one in state["items"]}
            for robot in state["robots"]:
                assert np.allclose(robot["position"], self.spots[robot["id"]], atol=1e-4)

    def _track(self, name, routes, since):
        own = [one for one in routes if one["robot"] == name]
        assert all(a["end"] <= b["start"] + 1e-6 for a, b in pairwise(own)), (
            f"{name} does two things"
        )
        marks = [mark for one in own for mark in one["waypoints"]]
        track = (
            [mark["at"] for mark in marks] or [since],
            np.array([mark["position"] for mark in marks] or [self.spots[name]]),
        )
        assert np.allclose(_along(*track, [since])[0], self.spots[name], atol=1e-4), f"{name} jumps"
        for a, b in pairwise(own):
            assert np.allclose(a["waypoints"][-1]["position"], b["waypoints"][0]["position"])
        return track

    def _lift(self, route, tracks):
        item, source, target = route["transfer"].values()
        if (item, route["start"]) in self._lifted:
            return
        self._lifted.add((item, route["start"]))
        assert self.ledger.pop(item) == _whereabouts(source), f"{item} is not there to take"
        assert _whereabouts(target) not in self.ledger.values(), f"{item}'s new place is taken"
        self.ledger[item] = _whereabouts(target)
        during = [route["start"], route["end"]]
        one, other = (
            _along(*tracks[end["held_by"]], during)
            if end["held_by"]
            else np.array([end["position"]])
            for end in (source, target)
        )
        reach = 2.7 if source["held_by"] and target["held_by"] else 1e-4
        assert np.linalg.norm((one - other)[:, ::2], axis=1).max() <= reach, f"{item} flies"


def _whereabouts(place):
    return place["held_by"] or (place["stack_id"], *np.round(place["position"], 4).tolist())


def _along(times, spots, moments):
    return np.column_stack([np.interp(moments, times, axis) for axis in spots.T])


def _nearest(offsets):
    """Exactly, since between two marks the offset changes in a straight line."""
    starts, changes = offsets[:-1], np.diff(offsets, axis=0)
    shares = np.clip(-(starts * changes).sum(axis=1) / ((changes**2).sum(axis=1) + 1e-30), 0, 1)
    return np.linalg.norm(starts + shares[:, None] * changes, axis=1).min()


def _check_way(name, way, times, shelves):
    lengths = np.linalg.norm(np.diff(way, axis=0), axis=1)
    assert (lengths <= 8.001 * np.diff(times) + 1e-6).all(), f"{name} is too fast"
    x, y, z = _along(times, way, np.linspace(times[0], times[-1], 200)).T
    for shelf in shelves:
        across = abs(x - shelf["x"] - shelf["width"] / 2) < shelf["width"] / 2 + 0.999
        down = abs(z - shelf["z"] - shelf["depth"] / 2) < shelf["depth"] / 2 + 0.999
        assert not (across & down & (y < shelf["height"] + 0.999)).any(), f"{name} hits a shelf"


def aisles(across: int, down: int) -> str:
    """A MovingAI map of so many racks, with aisles of one cell and an open floor at each end."""
    lane = "T" + "." * (17 + 5 * across) + "T"
    racks = "T" + "." * 9 + "TTTT." * across + "." * 8 + "T"
    rows = ["T" * len(lane), lane, *[racks, lane] * down, "T" * len(lane)]
    return "\n".join(["type octile", f"height {len(rows)}", f"width {len(lane)}", "map", *rows, ""])
