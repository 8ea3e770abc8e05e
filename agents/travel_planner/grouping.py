"""Shares one city's sights among its days, so that each day's are near each other."""

import math
from itertools import accumulate, pairwise
from statistics import fmean

from agents.travel_planner.distances import kilometres
from agents.travel_planner.trip import Attraction

# A day takes one sight more or fewer than its share, if that saves this much.
_WORTH_AN_UNEVEN_DAY_KM = 1


def shared_out(sights: list[Attraction], rooms: list[float]) -> list[list[Attraction]]:
    """One walk past them all, cut where it is longest. `rooms` is how much of each day is free."""
    walk = _walk([one for one in sights if one.spot])
    gaps = {at: kilometres(a.spot, b.spot) for at, (a, b) in enumerate(pairwise(walk), 1)}
    walk += [one for one in sights if not one.spot]
    shares = [0] * len(rooms)
    for _ in walk:  # the fuller days come first
        shares[min(range(len(rooms)), key=lambda at: (shares[at] + 1) / rooms[at])] += 1
    cuts, evens = [0], list(accumulate(shares))
    for even, following in pairwise(evens):
        near = [at for at in (even - 1, even + 1) if cuts[-1] < at < following and at in gaps]
        best = max(near, key=gaps.__getitem__, default=even)
        is_better = gaps.get(best, 0) > gaps.get(even, math.inf) + _WORTH_AN_UNEVEN_DAY_KM
        cuts.append(best if is_better and even > cuts[-1] else max(even, cuts[-1]))
    return [walk[start:end] for start, end in pairwise([*cuts, len(walk)])]


def _walk(sights: list[Attraction]) -> list[Attraction]:
    """From the outermost, always on to the nearest."""
    ahead = {at: one.spot for at, one in enumerate(sights) if one.spot}
    if len(ahead) < 3:
        return sights
    north, east = (fmean(spot[axis] for spot in ahead.values()) for axis in (0, 1))
    narrowing = math.cos(math.radians(north))  # a city is small enough to be flat
    flat = {at: complex(y - north, (x - east) * narrowing) for at, (y, x) in ahead.items()}
    order = [max(flat, key=lambda at: abs(flat[at]))]
    while len(flat) > 1:
        here = flat.pop(order[-1])
        order.append(min(flat, key=lambda at: abs(flat[at] - here)))
    return [sights[at] for at in order]
