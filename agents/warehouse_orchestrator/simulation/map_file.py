"""A MovingAI `.map` as a layout. It has only walls, so zones, robots and items are put in."""

import random
import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any

import numpy as np
from scipy import ndimage

from agents.warehouse_orchestrator.simulation.floor import FLYING_HEIGHT, Floor
from agents.warehouse_orchestrator.simulation.layout import LARGEST_AREA, built
from agents.warehouse_orchestrator.simulation.layout_file import (
    LONGEST_SIDE,
    MOST_SHELVES,
    LayoutFile,
)
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.obstacles import Mask

ROVERS, ITEMS = 20, 100
# Metres for a cell. With the second, a robot has no room to spare in an aisle of one cell.
_SCALES = (2.5, 2.0)
_GROUND, _WALLS = ".GS", "@OTW"
_HEADING = re.compile(r"(type|height|width)\s+(\S+)", re.IGNORECASE)
_ZONES = ("dock", "packing")
_CELLS_FOR_A_ROVER, _CELLS_FOR_AN_ITEM = 60, 25
_TRIES_FOR_EACH = 10


def is_a_map(text: str) -> bool:
    return bool(_HEADING.match(text.lstrip()))


def floor_from_map(text: str, rovers: int | None = None, items: int | None = None) -> Floor:
    """Without a number of rovers or items, a small map gets fewer than a large one."""
    ground = _ground_in(text)
    rows, columns = ground.shape
    fitting = (
        one
        for one in _SCALES
        if ground.size * one**2 <= LARGEST_AREA and max(rows, columns) * one <= LONGEST_SIDE
    )
    if not (scale := next(fitting, None)):
        cells, side = int(LARGEST_AREA / _SCALES[-1] ** 2), int(LONGEST_SIDE / _SCALES[-1])
        raise Refusal("map.too_large", width=columns, height=rows, most=f"{cells:,}", side=side)
    if len(walls := list(_rectangles(~ground))) > MOST_SHELVES:
        raise Refusal("map.too_intricate", count=len(walls), most=MOST_SHELVES)
    parts, count = ndimage.label(ground)
    if not count:
        raise Refusal("map.no_room", rovers=rovers or 1, items=items or 0)
    hall: Mask = parts == np.bincount(parts[ground]).argmax()
    zones = dict(zip(_ZONES, _open_spaces(hall), strict=False))
    parked, stock = _furnished(hall, list(zones.values()), rovers, items)

    def area(rows: slice, columns: slice) -> dict[str, Any]:
        sides = (columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
        return dict(zip(("x", "z", "width", "depth"), (one * scale for one in sides), strict=True))

    def spot(cell: tuple[int, int], y: float = 0) -> list[float]:
        return [(cell[1] + 0.5) * scale, y, (cell[0] + 0.5) * scale]

    layout = {
        "size": {"width": columns * scale, "depth": rows * scale},
        "shelves": [area(*wall) for wall in walls],
        "zones": [{"id": name, **area(*zone)} for name, zone in zones.items()],
        "robots": [
            *({"type": "ugv", "position": spot(cell)} for cell in parked),
            {"type": "uav", "position": spot(parked[0], FLYING_HEIGHT)},
        ],
        "items": [{"id": f"item-{n}", "position": spot(cell)} for n, cell in enumerate(stock, 1)],
    }
    return built(LayoutFile.model_validate(layout))


def _ground_in(text: str) -> Mask:
    lines = [
        (n, line.strip()) for n, line in enumerate(text.splitlines(), 1) if line.strip(" \t\x1a")
    ]
    start = next((at for at, (_, line) in enumerate(lines) if line.lower() == "map"), 0)
    found = (_HEADING.fullmatch(line) for _, line in lines[:start])
    headings = {one[1].lower(): one[2] for one in found if one}
    sides = [headings.get(name, "") for name in ("height", "width")]
    if not all(re.fullmatch(r"[1-9][0-9]{0,5}", side) for side in sides):
        raise Refusal("map.heading")
    (height, width), rows = map(int, sides), lines[start + 1 :]
    for number, row in rows:
        if strange := next((one for one in row if one.upper() not in {*_GROUND, *_WALLS}), None):
            raise Refusal("map.letter", line=number, letter=ascii(strange))
        if len(row) != width:
            raise Refusal("map.width", line=number, cells=len(row), width=width)
    if len(rows) != height:
        raise Refusal("map.height", rows=len(rows), height=height)
    return np.array([[one in _GROUND for one in row.upper()] for _, row in rows])


def _rectangles(cells: Mask) -> Iterator[tuple[slice, slice]]:
    """Each row's runs, joined with the same run in the rows below."""
    tops: dict[tuple[int, int], int] = {}
    rows: list[list[bool]] = [*cells.tolist(), []]
    for index, row in enumerate(rows):
        runs = [list(run) for is_set, run in groupby(range(len(row)), row.__getitem__) if is_set]
        going_on = {(span := (run[0], run[-1] + 1)): tops.pop(span, index) for run in runs}
        yield from ((slice(top, index), slice(*span)) for span, top in tops.items())
        tops = going_on


def _open_spaces(hall: Mask) -> Iterator[tuple[slice, slice]]:
    """The widest clear squares, each grown north and south, and with a margin to drive in."""
    free = hall.copy()
    while (room := ndimage.distance_transform_cdt(np.pad(free, 1))[1:-1, 1:-1]).max() > 1:
        column, row = divmod(int(room.T.argmax()), len(room))
        reach = min(int(room.max()) - 1, max(1, len(room.T) // 8))
        columns, top, bottom = slice(column - reach, column + reach + 1), row, row
        while top and free[top - 1, columns].all():
            top -= 1
        while bottom < len(free) and free[bottom, columns].all():
            bottom += 1
        free[top:bottom, columns] = False
        margin = reach // 4
        yield (
            slice(top + margin, bottom - margin),
            slice(columns.start + margin, columns.stop - margin),
        )


def _furnished(
    hall: Mask, zones: list[tuple[slice, slice]], rovers: int | None, items: int | None
) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Rovers in the open and items beside the shelves, with none of them cutting off another."""
    passable, unclaimed, outside = hall.copy(), hall.copy(), hall.copy()
    for zone in zones:
        outside[zone] = False
    walls, _count = ndimage.label(np.pad(~hall, 1, constant_values=True))
    by_a_shelf = ndimage.binary_dilation(walls > 1)[1:-1, 1:-1]  # the first wall is the outer one
    in_the_open = ndimage.binary_erosion(hall, np.ones((3, 3)))

    def chosen(count: int, allowed: Mask, preferred: Mask) -> Iterator[tuple[int, int]]:
        cells = np.argwhere(allowed).tolist()
        random.Random(0).shuffle(cells)
        cells.sort(key=lambda cell: not preferred[cell[0], cell[1]])
        free = ((row, column) for row, column in cells if unclaimed[row, column])
        for row, column in islice(free, count * _TRIES_FOR_EACH):
            passable[row, column] = False
            if ndimage.label(passable)[1] > 1:
                passable[row, column] = True
                continue
            unclaimed[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2] = False
            yield row, column

    size = int(hall.sum())
    crew = rovers or min(ROVERS, size // _CELLS_FOR_A_ROVER + 1)
    goods = min(ITEMS, size // _CELLS_FOR_AN_ITEM + 1) if items is None else items
    parked = list(islice(chosen(crew, hall, in_the_open), crew))
    stock = list(islice(chosen(goods, outside, by_a_shelf), goods))
    if len(parked) < (rovers or 1) or len(stock) < (items or 0):
        raise Refusal("map.no_room", rovers=crew, items=goods)
    return parked, stock
