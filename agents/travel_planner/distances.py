"""How far apart two places are."""

import math

from agents.travel_planner.trip import Position

_EARTH_KM = 6371


def kilometres(one: Position | None, other: Position | None) -> float:
    """As the crow flies. Infinite where either is not known."""
    if not one or not other:
        return math.inf
    north, east, other_north, other_east = map(math.radians, (*one, *other))
    across = math.cos(north) * math.cos(other_north) * math.sin((east - other_east) / 2) ** 2
    half_chord = math.sqrt(math.sin((north - other_north) / 2) ** 2 + across)
    return 2 * _EARTH_KM * math.asin(min(half_chord, 1))
