"""Real people's orders to a robot that name one compass point and a distance, typed.

What each asks for is worked out here by patterns that share nothing with the warehouse's grammar.
"""

import asyncio
import math
import re
import sys
from collections import Counter
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.talking import talking

_COUNTS = {
    word: count
    for count, word in enumerate(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty".split()
    )
} | {"thirty": 30, "forty": 40, "fifty": 50, "a": 1, "couple": 2, "half a": 0.5, "half": 0.5}
_METRES = {"f": 0.3048, "i": 0.0254, "m": 1.0, "y": 0.9144}
_COUNT = "|".join(sorted(_COUNTS, key=len, reverse=True))
_DISTANCE = re.compile(
    rf"\b((?:twenty |thirty )?(?:{_COUNT})( and a half)?) (?:of |more )?"
    r"(f(?:oo|ee)t|inch(?:es)?|met(?:er|re)s?|yards?)\b"
)
_A_RANGE = re.compile(rf"\b(?:{_COUNT}) (?:or|to) (?:{_COUNT})\b")
_POINT = re.compile(r"\b(?:(?:north|south) ?(?:east|west)|north|south|east|west)\b")
_WAYS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}
# The drone is spoken of last, and "drive" means the rover. Both have room to go any way.
_START = "rover to 20 20, then drone to 25 8 15"
_TOLERANCE_M = 0.01


def measure(data: Path, public: Path) -> list[Figure]:
    """`public` holds `people/robot_orders.txt`."""
    lines = (public / "people" / "robot_orders.txt").read_text().splitlines()
    counts = asyncio.run(_outcomes(data, {one: way for one in lines if (way := _meant(one))}))
    name = f"Orders with a compass point and a distance that move that far, of {counts.total()}"
    return [
        Figure(name, 100 * counts["right"] / counts.total(), "%", at_least=90),
        Figure("  that move another distance or way", counts["wrong"], "orders", at_most=0),
    ]


def _meant(order: str) -> tuple[float, float] | None:
    """Metres east and south. "Three or four feet" is no one distance."""
    points, distances = set(_POINT.findall(order)), set(_DISTANCE.findall(order))
    if len(points) != 1 or len(distances) != 1 or _A_RANGE.search(order):
        return None
    (point,), ((count, half, unit),) = points, distances
    count = count.removesuffix(half)
    number = _COUNTS.get(count) or sum(_COUNTS[word] for word in count.split())
    east, south = map(sum, zip(*(way for name, way in _WAYS.items() if name in point), strict=True))
    share = (number + 0.5 * bool(half)) * _METRES[unit[0]] / math.hypot(east, south)
    return east * share, south * share


async def _outcomes(data: Path, orders: dict[str, tuple[float, float]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    async with talking(data) as (meet, _model):
        for order, (east, south) in orders.items():
            user = await meet("warehouse_orchestrator")
            await user.says(_START)
            before = (user.state or {})["robots"]
            end = await user.says(order)
            after = (user.state or {"robots": before})["robots"]
            shifts = [
                [b - a for a, b in zip(was["position"], now["position"], strict=True)]
                for was, now in zip(before, after, strict=True)
                if was != now
            ]
            is_right = len(shifts) == 1 and math.dist(shifts[0], (east, 0, south)) < _TOLERANCE_M
            outcome = "right" if is_right else "missed" if after == before else "wrong"
            counts[outcome] += 1
            if not is_right:
                print(f"{outcome}: {order} | {end.reply}", file=sys.stderr)
    return counts
