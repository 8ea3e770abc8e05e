"""Who is where when, and the earliest that one more step fits in among them.

A step is routed round where the others will stand when all their work is done, so it can always
go last. Here it is moved as early as the others' ways allow. It waits only for steps that were
booked before it, which is why there is no deadlock.
"""

import copy
import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from agents.warehouse_orchestrator.simulation.floor import SEPARATION, Area, Point
from agents.warehouse_orchestrator.simulation.obstacles import GOODS_CLEARANCE
from agents.warehouse_orchestrator.simulation.steps import Step, in_time

# A way is checked in stretches of this length, each by a ball round its middle.
_STRETCH = 0.8
_MOST_PAIRS_AT_ONCE = 100_000

Span = tuple[float, float]


class Fit(NamedTuple):
    step: Step
    delay: float
    hindrance: Point | None
    """Where it was last held up."""


class _Opening(NamedTuple):
    """The delays with which one stretch can be reached and passed."""

    least: float
    most: float
    before: "_Opening | None"
    held_at: int | None


class Timetable:
    def __init__(self, booked: Iterable[Step] = (), now: float = 0) -> None:
        self.now = now
        self._busy: dict[str, float] = {}
        self._parked: dict[str, float] = {}
        self._lifts: tuple[Step, ...] = ()
        # Each row: from when, until when, from where, to where, and the room to leave it.
        self._legs = np.empty((0, 9))
        self.book(in_time(one for one in booked if one.end > now))

    def draft(self) -> Self:
        twin = copy.copy(self)
        twin._busy, twin._parked = dict(self._busy), dict(self._parked)
        return twin

    def free_at(self, *names: str) -> float:
        """When these robots, items and stacks are done with."""
        return max(self._busy.get(name, self.now) for name in names)

    def settled_at(self, area: Area) -> float:
        """When the last item has been put down or picked up there."""
        inside = (one.end for one in self._lifts if area.covers(one.poses[0].position))
        return max(inside, default=self.now)

    def book(self, steps: Iterable[Step]) -> None:
        legs = []
        for step in steps:
            self._busy |= dict.fromkeys(step.parties, step.end)
            if step.transfer:
                self._lifts += (step,)
                if not step.transfer.source.held_by:
                    spot = step.transfer.source.position
                    legs.append((self.now, step.end, *spot, *spot, GOODS_CLEARANCE))
                continue
            marks = [(step.start + pose.seconds, pose.position) for pose in step.poses]
            marks.insert(0, (self._parked.get(step.robot, self.now), marks[0][1]))
            legs += [(a, b, *p, *q, SEPARATION) for (a, p), (b, q) in pairwise(marks) if b > a]
            self._parked[step.robot] = step.end
        self._legs = np.vstack([self._legs, np.reshape(legs, (-1, 9))])

    def fit(self, step: Step, not_before: float = 0) -> Fit:
        """It ends only when nobody will pass that spot any more, so the robot may stay there."""
        earliest = max(not_before, self.free_at(*step.parties))
        if step.transfer:
            spot = step.transfer.target.position
            # A pile that grows must not meet a drone.
            passes = self._passes(np.array([spot]), earliest)[0] if spot[1] else []
            return Fit(step.at(earliest + max((end for _, end in passes), default=0)), 0, None)
        times, middles = _stretches(step)
        if not (passes_by_stretch := self._passes(middles, earliest)):
            return Fit(step.at(earliest), 0, None)
        openings = [_Opening(0, math.inf, None, None)]
        for index, (enters, leaves) in enumerate(pairwise(times)):
            barred = sorted((a - leaves, b - enters) for a, b in passes_by_stretch[index])
            openings = _onward(openings, barred, index)
        last = opening = openings[-1]
        delay, waits = last.least, {}
        for leaves in times[:0:-1]:  # backwards, so that each wait comes as early as it can
            assert opening.before
            opening = opening.before
            if delay > opening.most:
                waits[leaves], delay = delay - opening.most, opening.most
        held_at = None if last.held_at is None else tuple(middles[last.held_at].tolist())
        return Fit(step.with_waits(waits).at(earliest + delay), last.least, held_at)

    def _passes(self, spots: np.ndarray, since: float) -> dict[int, list[Span]]:
        """When something else is near each spot, in seconds after `since`."""
        legs = self._legs[self._legs[:, 1] > since]
        low, high = spots.min(axis=0) - 2 * SEPARATION, spots.max(axis=0) + 2 * SEPARATION
        ends = legs[:, 2:5], legs[:, 5:8]
        legs = legs[((np.maximum(*ends) > low) & (np.minimum(*ends) < high)).all(axis=1)]
        passes: dict[int, list[Span]] = defaultdict(list)
        at_once = max(1, _MOST_PAIRS_AT_ONCE // len(spots))
        for first in range(0, len(legs), at_once):
            for spot, enters, leaves in _crossings(spots, legs[first : first + at_once]):
                if leaves > since:
                    passes[spot].append((enters - since, leaves - since))
        return passes


def _stretches(step: Step) -> tuple[list[float], np.ndarray]:
    """The times at which they meet, and their middles."""
    times, middles = [0.0], []
    for before, after in pairwise(step.poses):
        count = max(1, math.ceil(math.dist(before.position, after.position) / _STRETCH))
        times += np.linspace(before.seconds, after.seconds, count + 1)[1:].tolist()
        middles.append(np.linspace(before.position, after.position, 2 * count + 1)[1::2])
    return times, np.vstack(middles)


def _crossings(spots: np.ndarray, legs: np.ndarray) -> Iterable[tuple[int, float, float]]:
    began, lasts, origins = legs[:, 0], legs[:, 1] - legs[:, 0], legs[:, 2:5]
    ways = legs[:, 5:8] - origins
    ways[~ways.any(axis=1), 0] = 1e-9  # one that stands still creeps, so one formula serves both
    lengths = np.linalg.norm(ways, axis=1)
    offsets = [spots[:, None, axis] - origins[:, axis] for axis in range(3)]
    along = np.asarray(sum(one * (ways[:, axis] / lengths) for axis, one in enumerate(offsets)))
    room = (legs[:, 8] + _STRETCH / 2) ** 2 - sum(one * one for one in offsets) + along * along
    spot, leg = np.nonzero(room > 0)
    half, middle = np.sqrt(room[spot, leg]), along[spot, leg]
    enters, leaves = (
        began[leg] + lasts[leg] * np.clip((middle + side) / lengths[leg], 0, 1)
        for side in (-half, half)
    )
    meets = enters < leaves
    return zip(spot[meets].tolist(), enters[meets].tolist(), leaves[meets].tolist(), strict=True)


def _onward(openings: list[_Opening], barred: list[Span], index: int) -> list[_Opening]:
    """The openings of the next stretch that can be reached from these."""
    onward, low = [], 0.0
    for high, lifted in [*barred, (math.inf, math.inf)]:
        before = next((one for one in openings if one.most >= low), None)
        if before and (least := max(low, before.least)) < high:
            held_at = index if least > before.least else before.held_at
            onward.append(_Opening(least, high, before, held_at))
        low = max(low, lifted)
    return onward
