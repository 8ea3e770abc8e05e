"""Finds a way at one height: straight if it can, else by a search of a grid, pulled taut.

The search visits each cell once, so the work grows with the floor's area and no faster.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from agents.warehouse_orchestrator.simulation.floor import SEPARATION, Point
from agents.warehouse_orchestrator.simulation.obstacles import CELL, Mask, Obstacles

_BERTH = SEPARATION + 0.5
_NEARBY = range(-3, 5)
_MOST_DOORS = 2


def route(obstacles: Obstacles, start: Point, goals: Sequence[Point]) -> list[Point] | None:
    """The corners of a way to the first goal if that is in plain sight, or else to the nearest."""
    if not goals:
        return None
    if obstacles.allow(start, goals[0]):
        return [start, goals[0]]
    grid = _Grid(obstacles)
    doors = {cell: goal for goal in reversed(goals) for cell in grid.doors(goal)}
    wanted = np.zeros_like(grid.free)
    wanted[list(doors)] = True
    cells = grid.search(start, wanted)
    return grid.taut(start, cells, doors[cells[-1]]) if cells else None


def route_aside(obstacles: Obstacles, start: Point, path: Sequence[Point]) -> list[Point] | None:
    """The way to the nearest spot that is well clear of another robot's path."""
    grid = _Grid(obstacles)
    xs, zs = grid.spots()
    wanted = grid.free.copy()
    for (x, _, z), end in pairwise(path):
        across, down = end[0] - x, end[2] - z
        shares = np.clip(((xs - x) * across + (zs - z) * down) / (across**2 + down**2 or 1), 0, 1)
        wanted &= np.hypot(xs - x - shares * across, zs - z - shares * down) >= _BERTH
    cells = grid.search(start, wanted)
    return grid.taut(start, cells, grid.point(cells[-1])) if cells else None


class _Grid:
    """Cells are numbered in one row, inside a blocked border, so neighbours are a sum away."""

    def __init__(self, obstacles: Obstacles) -> None:
        self._obstacles = obstacles
        bordered = np.pad(obstacles.free_cells(), 1)
        self._columns, self._rows = bordered.shape
        self.free: Mask = bordered.ravel()

    def point(self, cell: int) -> Point:
        column, row = divmod(cell, self._rows)
        return ((column - 1) * CELL, self._obstacles.y, (row - 1) * CELL)

    def spots(self) -> tuple[np.ndarray, np.ndarray]:
        columns, rows = np.divmod(np.arange(self.free.size), self._rows)
        return (columns - 1) * CELL, (rows - 1) * CELL

    def doors(self, point: Point) -> Iterator[int]:
        """The nearest free cells in plain sight of a point."""
        column, row = int(point[0] / CELL) + 1, int(point[2] / CELL) + 1
        cells = [
            cell
            for right, down in product(_NEARBY, _NEARBY)
            if 0 <= column + right < self._columns and 0 <= row + down < self._rows
            if self.free[cell := (column + right) * self._rows + row + down]
        ]
        found = 0
        for cell in sorted(cells, key=lambda cell: math.dist(self.point(cell), point)):
            if self._obstacles.allow(point, self.point(cell)):
                yield cell
                found += 1
                if found == _MOST_DOORS or self.point(cell) == point:
                    return

    def search(self, start: Point, wanted: Mask) -> list[int]:
        """The cells from the start to the nearest wanted one, or none."""
        doors, count = list(self.doors(start)), self.free.size
        if not doors or not wanted.any():
            return []
        # A blocked cell leads only to itself. Cell 0, of the border, stands for the start.
        cells = np.arange(count, dtype=np.int32)
        leads = np.empty((count, 4), np.int32)
        for side, move in enumerate((1, self._rows, -1, -self._rows)):
            leads[:, side] = cells + self.free * np.int32(move)
        leads[0, : len(doors)] = doors
        firsts = np.arange(0, leads.size + 1, 4, dtype=np.int32)
        graph = csr_array((np.broadcast_to(1.0, leads.size), leads.ravel(), firsts), (count, count))
        reached, came_from = breadth_first_order(graph, 0)
        way: list[int] = reached[wanted[reached]][:1].tolist()
        while way and (cell := came_from.item(way[-1])):
            way.append(cell)
        return way[::-1]

    def taut(self, start: Point, cells: list[int], goal: Point) -> list[Point]:
        points = [start, *map(self.point, cells), goal]
        return self._shortened(self._shortened(points)[::-1])[::-1]

    def _shortened(self, points: list[Point]) -> list[Point]:
        corners, here = [points[0]], 0
        while here < len(points) - 1:
            seen, hidden = here + 1, len(points)
            while hidden - seen > 1:
                middle = (seen + hidden) // 2
                if self._obstacles.allow(points[here], points[middle]):
                    seen = middle
                else:
                    hidden = middle
            corners.append(points[here := seen])
        return corners
