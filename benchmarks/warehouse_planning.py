"""Times the planner on the default layout, and on one with ten times the floor and the shelves."""

import json
import math
import random
import statistics
import time
from contextlib import suppress
from pathlib import Path

from agents.warehouse_orchestrator.simulation.floor import Floor
from agents.warehouse_orchestrator.simulation.jobs import Foreman
from agents.warehouse_orchestrator.simulation.layout import default_floor, file_from, floor_from
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.orders import Focus, Order, Target
from agents.warehouse_orchestrator.simulation.plan import Plan
from benchmarks.figures import Figure

LONGEST_PLAN_MS = 50
_ACROSS, _DOWN = 5, 2
_ORDERS = 200
_REPEATS = 3


def measure(data: Path) -> list[Figure]:
    floors = (default_floor(), _tiled())
    pairs = [[_planning_ms(floor, seed) for floor in floors] for seed in range(_ORDERS)]
    small, large = zip(*pairs, strict=True)
    most = _ACROSS * _DOWN
    return [
        Figure("Planning a warehouse job, median", statistics.median(small), "ms"),
        Figure(f"  the slowest of {_ORDERS}", max(small), "ms", at_most=LONGEST_PLAN_MS),
        Figure("  on ten times the floor, in all", sum(large) / sum(small), "times", at_most=most),
        Figure("  and at the slowest", max(large) / max(small), "times", at_most=most),
    ]


def _tiled() -> Floor:
    layout = file_from(default_floor())
    width, depth = layout["size"]["width"], layout["size"]["depth"]
    layout["size"] |= {"width": _ACROSS * width, "depth": _DOWN * depth}
    layout["shelves"] = [
        shelf | {"id": None, "x": shelf["x"] + column * width, "z": shelf["z"] + row * depth}
        for column in range(_ACROSS)
        for row in range(_DOWN)
        for shelf in layout["shelves"]
    ]
    return floor_from(json.dumps(layout).encode())


def _planning_ms(floor: Floor, seed: int) -> float:
    """Both ground robots are first sent anywhere, so that the job's routes cross the floor."""
    chance = random.Random(seed)

    def anywhere() -> Target:
        return Target(x=chance.random() * floor.size.width, z=chance.random() * floor.size.depth)

    scattered = Foreman(Plan(floor), floor, Focus())
    for robot in ("ugv", "arm"):
        with suppress(Refusal):
            scattered.carry_out([Order(verb="move", robot=robot, target=anywhere())])
    order = (
        Order(verb="move", robot="ugv", target=anywhere()),
        Order(verb="bring", item="item-3", target=anywhere()),
        Order(verb="stack", item="item-1", stack="stack-1"),
        Order(verb="bring", item="item-3", target=Target(zone="dock")),
        Order(verb="scan"),
    )[seed % 5]
    quickest = math.inf
    for _repeat in range(_REPEATS):
        began = time.perf_counter()
        with suppress(Refusal):
            Foreman(Plan(scattered.plan.floor), floor, Focus()).carry_out([order])
        quickest = min(quickest, time.perf_counter() - began)
    return 1000 * quickest
