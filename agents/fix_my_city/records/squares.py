"""Numbers the world's map so that any square of it, at any zoom, is one range of numbers.

The bits of a point's column and row in the Mercator projection are interleaved (a Z-order curve).
An ordinary index on that number then counts a cluster without sorting or reading a row.
"""

import math

from pydantic import BaseModel

FINEST = 24  # a square of about two metres
_LAST_LATITUDE = 85.0511


class Bounds(BaseModel):
    south: float
    west: float
    north: float
    east: float


def square_at(latitude: float, longitude: float) -> int:
    return _interleaved(*_column_and_row(latitude, longitude))


def covering(bounds: Bounds, most: int) -> list[tuple[int, int]]:
    """The first and last number of each of the smallest squares of which `most` cover it."""
    left, top = _column_and_row(bounds.north, bounds.west)
    right, bottom = _column_and_row(bounds.south, bounds.east)
    for shift in range(FINEST + 1):
        columns = range(left >> shift, (right >> shift) + 1)
        rows = range(top >> shift, (bottom >> shift) + 1)
        if len(columns) * len(rows) <= most:
            break
    firsts = (_interleaved(column << shift, row << shift) for row in rows for column in columns)
    return [(first, first + 4**shift - 1) for first in firsts]


def middle_of(first: int, last: int) -> tuple[float, float]:
    """The latitude and longitude halfway between two numbered points."""
    column, row = (
        (sum(int(f"{one:0{2 * FINEST}b}"[start::2], 2) for one in (first, last)) + 1) / 2
        for start in (1, 0)
    )
    latitude = math.atan(math.sinh(math.pi * (1 - 2 * row / 2**FINEST)))
    return math.degrees(latitude), 360 * column / 2**FINEST - 180


def _column_and_row(latitude: float, longitude: float) -> tuple[int, int]:
    north = math.radians(max(-_LAST_LATITUDE, min(latitude, _LAST_LATITUDE)))
    shares = longitude / 360 + 0.5, (1 - math.asinh(math.tan(north)) / math.pi) / 2
    column, row = (max(0, min(int(share * 2**FINEST), 2**FINEST - 1)) for share in shares)
    return column, row


def _interleaved(column: int, row: int) -> int:
    # Binary digits that are read in base 4 leave a gap after each.
    return int(f"{column:b}", 4) + 2 * int(f"{row:b}", 4)
