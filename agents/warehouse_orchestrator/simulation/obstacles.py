"""What one robot must keep out of at one height, seen from above."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from agents.warehouse_orchestrator.simulation.floor import (
    ITEM_HEIGHT,
    ROUNDING,
    SEPARATION,
    SHELF_CLEARANCE,
    Floor,
    Point,
)

CELL = 0.5
GOODS_CLEARANCE = 1.3
_HEADROOM = 0.5
# A robot straddles the item that it stops at, and must be able to get there between its neighbours.
_SQUEEZE = 0.8

Mask = NDArray[np.bool_]


class Obstacles:
    """Shelves are boxes, and robots and goods are discs, each grown by the room to leave it."""

    def __init__(
        self,
        floor: Floor,
        robot: str,
        y: float,
        stops: Sequence[Point],
        is_alone: bool = False,
        shunned: Sequence[Point] = (),
    ) -> None:
        self.size, self.y = floor.size, y
        boxes = [
            (one.x, one.z, one.x + one.width, one.z + one.depth)
            for one in floor.shelves
            if one.is_in_the_way_at(y)
        ]
        self._boxes = np.reshape(boxes, (-1, 4)) + SHELF_CLEARANCE * np.array([-1, -1, 1, 1])
        goods = {
            (place.position[0], place.position[2], GOODS_CLEARANCE)
            for place in floor.items.values()
            if not place.held_by and y < place.position[1] + ITEM_HEIGHT + _HEADROOM
        }
        discs = np.reshape(list(goods), (-1, 3))
        for x, _, z in stops:
            away = np.hypot(discs[:, 0] - x, discs[:, 1] - z)
            is_near = away < GOODS_CLEARANCE
            discs[is_near, 2] = np.minimum(discs[is_near, 2], _SQUEEZE * away[is_near])
        others = [
            (other.position[0], other.position[2], math.sqrt(SEPARATION**2 - rise**2))
            for name, other in floor.robots.items()
            if name != robot and not is_alone and (rise := abs(other.position[1] - y)) < SEPARATION
        ]
        others += [(x, z, SEPARATION) for x, _, z in shunned]
        self._discs = np.vstack([discs[discs[:, 2] > CELL / 2], np.reshape(others, (-1, 3))])

    def allow(self, start: Point, end: Point) -> bool:
        """Whether the straight way between two points is clear."""
        origin = np.array([start[0], start[2]])
        way = np.array([end[0], end[2]]) - origin
        to_centres = self._discs[:, :2] - origin
        shares = np.clip(to_centres @ way / (way @ way or 1), 0, 1)
        gaps = np.hypot(*(to_centres - shares[:, None] * way).T)
        if (gaps < self._discs[:, 2] - ROUNDING).any():
            return False
        way[way == 0] = 1e-30  # parallel to an edge: it meets that edge at infinity
        near = (self._boxes[:, :2] + ROUNDING - origin) / way
        far = (self._boxes[:, 2:] - ROUNDING - origin) / way
        enters = np.minimum(near, far).max(axis=1, initial=0)
        leaves = np.maximum(near, far).min(axis=1, initial=1)
        return not (enters < leaves).any()

    def free_cells(self) -> Mask:
        """Grid points, indexed by x then z. The way between free neighbours is clear too."""
        free = np.ones((int(self.size.width / CELL) + 1, int(self.size.depth / CELL) + 1), bool)
        for west, north, east, south in self._boxes.tolist():
            free[_inside(west, east), _inside(north, south)] = False
        xs, zs = (np.arange(count) * CELL for count in free.shape)
        for x, z, radius in self._discs.tolist():
            reach = math.hypot(radius, CELL / 2)
            across, down = _inside(x - reach, x + reach), _inside(z - reach, z + reach)
            free[across, down] &= np.hypot(xs[across, None] - x, zs[down] - z) >= reach
        return free


def _inside(low: float, high: float) -> slice:
    first, last = math.floor((low + ROUNDING) / CELL) + 1, math.ceil((high - ROUNDING) / CELL)
    return slice(max(first, 0), max(last, 0))
