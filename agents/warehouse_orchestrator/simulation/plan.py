"""A job being planned on a draft of the floor, and how robots get from place to place in it.

A route keeps clear of where the others will stand at the end. The timetable then says when it is
driven, and one that would wait long there is tried again by another way.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Self

from agents.warehouse_orchestrator.simulation.floor import (
    ITEM_HEIGHT,
    ROUNDING,
    SEPARATION,
    Floor,
    Place,
    Point,
    at_height,
    coordinates,
    figure,
    gap,
)
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, note
from agents.warehouse_orchestrator.simulation.obstacles import GOODS_CLEARANCE, Obstacles
from agents.warehouse_orchestrator.simulation.routing import route, route_aside
from agents.warehouse_orchestrator.simulation.steps import (
    SPEEDS,
    Action,
    Step,
    Transfer,
    handling,
    travel,
)
from agents.warehouse_orchestrator.simulation.timetable import Fit, Timetable

ARMS_REACH = 2.5
_SIDES = 12
_MOST_SHUFFLES = 6
_MOST_DETOURS = 3
_MOST_RIVALS = 3
_PATIENCE_S = 3.0


class Plan:
    def __init__(self, floor: Floor, timetable: Timetable | None = None) -> None:
        self.floor = floor.draft()
        self.timetable = timetable or Timetable()
        self.steps: list[Step] = []
        self.not_before = 0.0
        self._paths: dict[tuple[object, ...], list[Point] | None] = {}

    def draft(self) -> Self:
        """One that goes on from here, and can be thrown away."""
        return type(self)(self.floor, self.timetable.draft())

    def soonest(self, robots: Sequence[str], work: Point) -> str:
        """The one that can be there first. Routes are tried for the likeliest few."""
        work = at_height(work, self.cruising_height(robots[0]))

        def at_best(robot: str) -> float:
            one = self.floor.robots[robot]
            free_at = max(self.not_before, self.timetable.free_at(robot))
            return free_at + math.dist(one.position, work) / SPEEDS[one.type]

        ranked = sorted(robots, key=at_best)
        # Where a robot stands, such as the arm that hands over, the others can only come near.
        is_reachable = not self.objection(ranked[0], work, is_alone=True)
        arrivals: dict[str, float] = {}
        for robot in ranked if ranked[1:] and is_reachable else ():
            best = min(arrivals.values(), default=math.inf)
            if len(arrivals) == _MOST_RIVALS or at_best(robot) >= best:
                break
            if path := self.path(robot, [work]) or self.path(robot, [work], is_alone=True):
                fit = self._fit(robot, path, "move")
                arrivals[robot] = fit.step.end if fit else at_best(robot)
        return min(arrivals, key=arrivals.__getitem__, default=ranked[0])

    def go(self, robot: str, goal: Point, makes_way: bool = False) -> None:
        """With `makes_way`, other robots move aside instead of blocking it."""
        if reason := self.objection(robot, goal, is_alone=makes_way):
            raise reason
        self.go_to_any(robot, [goal], coordinates(goal), makes_way)

    def go_to_any(
        self,
        robot: str,
        goals: Sequence[Point],
        name: Note | str,
        makes_way: bool = False,
        action: Action = "move",
    ) -> None:
        """`name` is what a refusal calls the place."""
        who = self.floor.called(robot)
        for _shuffle in range(_MOST_SHUFFLES):
            if path := self.path(robot, goals):
                return self._follow_or_go_round(robot, path, action)
            path = self.path(robot, goals, is_alone=True)
            if not path:
                raise Refusal("unreachable", robot=who, place=name)
            blocker = self._blocker(robot, path)
            if not blocker or not makes_way or not self._make_way(blocker, robot, path):
                break
        other = self.floor.called(blocker) if blocker else note("name.another")
        raise Refusal("in_the_way", robot=who, place=name, other=other)

    def approach(self, robot: str, name: str, makes_way: bool = False) -> None:
        """Stop within an arm's reach of a robot, an item or a stack. The drone stays aloft."""
        here = self.floor.robots[robot].position
        x, y, z = centre = at_height(self.floor.position_of(name), self.cruising_height(robot))
        bearing = math.atan2(here[0] - x, here[2] - z)
        turns = sorted(range(-_SIDES // 2, _SIDES // 2), key=abs)
        angles = [bearing + turn * math.tau / _SIDES for turn in turns]
        ring = [
            (round(x + ARMS_REACH * math.sin(a), 1), y, round(z + ARMS_REACH * math.cos(a), 1))
            for a in angles
        ]
        if math.dist(here, centre) <= ARMS_REACH + 0.1:
            ring.insert(0, here)
        in_sight = Obstacles(self.floor, robot, y, [centre, here], is_alone=True)
        goals = [
            spot for spot in ring if self.floor.size.holds(spot) and in_sight.allow(spot, centre)
        ]
        self.go_to_any(robot, goals, self.floor.called(name), makes_way)

    def cruising_height(self, robot: str) -> float:
        return self.floor.flying_height if self.floor.robots[robot].type == "uav" else 0

    def objection(self, robot: str, goal: Point, is_alone: bool = False) -> Refusal | None:
        """Why the robot may not stop there."""
        floor, size, spot = self.floor, self.floor.size, coordinates(goal)
        kind, who = floor.robots[robot].type, floor.called(robot)
        if not all(map(math.isfinite, goal)):
            return Refusal("not_finite")
        if kind != "uav" and goal[1] != 0:
            return Refusal("grounded", robot=who)
        if not 0 <= goal[1] <= size.height:
            return Refusal("height", height=figure(goal[1]), most=figure(size.height))
        if not size.holds(goal):
            return floor.out_of_bounds(goal)
        if shelf := next((one for one in floor.shelves if one.blocks(goal)), None):
            return Refusal("blocked", spot=spot, other=shelf.id)
        for name, other in floor.robots.items():
            is_close = math.dist(other.position, goal) < SEPARATION - ROUNDING
            if is_close and name != robot and not is_alone:
                return Refusal(
                    "collision",
                    robot=who,
                    other=floor.called(name),
                    spot=spot,
                    gap=figure(SEPARATION),
                )
        # The arm straddles a whole stack, the rover one loose item, and the drone nothing.
        for item, place in floor.items.items():
            is_solid = kind == "uav" or (kind == "ugv" and place.stack_id)
            is_level = not place.held_by and goal[1] < place.position[1] + ITEM_HEIGHT
            away = math.dist(at_height(goal, 0), at_height(place.position, 0))
            if is_solid and is_level and away < GOODS_CLEARANCE / 2:
                return Refusal("blocked", spot=spot, other=place.stack_id or item)
        return None

    def path(
        self, robot: str, goals: Sequence[Point], is_alone: bool = False
    ) -> list[Point] | None:
        if (key := (robot, is_alone, *goals)) not in self._paths:
            self._paths[key] = self._path(robot, goals, is_alone)
        return self._paths[key]

    def _path(
        self, robot: str, goals: Sequence[Point], is_alone: bool, shunned: Sequence[Point] = ()
    ) -> list[Point] | None:
        """The goals share one height. The drone climbs, flies level and descends."""
        start = self.floor.robots[robot].position
        if not goals:
            return None
        heights = sorted({start[1], goals[0][1]}, reverse=True)
        if self.floor.robots[robot].type == "uav":
            heights.append(self.floor.size.height)
        for y in dict.fromkeys(heights):
            stops = [start, *goals] if len(goals) == 1 else [start]
            obstacles = Obstacles(self.floor, robot, y, stops, is_alone, shunned)
            aloft = [at_height(goal, y) for goal in goals]
            level = route(
                obstacles, at_height(start, y), [one for one in aloft if obstacles.allow(one, one)]
            )
            whole = [start, *level, at_height(level[-1], goals[0][1])] if level else None
            if whole and (is_alone or not self._blocker(robot, whole)):
                return whole
        return None

    def follow(self, robot: str, path: Sequence[Point], action: Action = "move") -> None:
        if fit := self._fit(robot, path, action):
            self._add(fit.step)

    def retrace(self, step: Step) -> bool:
        """Makes that very move, if the robot stands at its start and the way is still clear."""
        robot, path = self.floor.robots[step.robot], [pose.position for pose in step.poses]
        if path[0] != robot.position or self._blocker(step.robot, path):
            return False
        ends = [path[0], path[-1]]
        level = {y: Obstacles(self.floor, step.robot, y, ends, True) for _, y, _ in set(path)}
        if not all(level[max(a[1], b[1])].allow(a, b) for a, b in pairwise(path)):
            return False
        if step.poses[0].heading != robot.heading:
            self.follow(step.robot, path, step.action)
        elif (brisk := step.without_waits()).duration:
            self._add(self.timetable.fit(brisk, self.not_before).step)
        return True

    def transfer(self, robot: str, item: str, target: Place, ends_stack: bool = False) -> None:
        source = self.floor.items[item].model_copy(
            update={"position": self.floor.position_of(item)}
        )
        is_new = ends_stack or bool(target.stack_id and target.stack_id not in self.floor.stacks)
        transfer = Transfer(item=item, source=source, target=target, is_stack_new=is_new)
        step = handling(robot, self.floor.robots[robot], transfer)
        self._add(self.timetable.fit(step, self.not_before).step)

    def _fit(self, robot: str, path: Sequence[Point], action: Action) -> Fit | None:
        step = travel(robot, self.floor.robots[robot], path, action)
        return self.timetable.fit(step, self.not_before) if step else None

    def _follow_or_go_round(self, robot: str, path: Sequence[Point], action: Action) -> None:
        if not (best := self._fit(robot, path, action)):
            return
        fit = best
        shunned: list[Point] = []
        while fit.hindrance and best.delay > _PATIENCE_S and len(shunned) < _MOST_DETOURS:
            shunned.append(fit.hindrance)
            detour = self._path(robot, path[-1:], False, shunned)
            if not detour or not (other := self._fit(robot, detour, action)):
                break
            fit, best = other, min(best, other, key=lambda one: one.step.end)
        self._add(best.step)

    def _add(self, step: Step) -> None:
        step.apply(self.floor)
        self.steps.append(step)
        self.timetable.book([step])
        self._paths.clear()

    def _blocker(self, robot: str, path: Sequence[Point]) -> str | None:
        for start, end in pairwise(path):
            for name, other in self.floor.robots.items():
                if name != robot and gap(other.position, start, end) < SEPARATION - 2 * ROUNDING:
                    return name
        return None

    def _make_way(self, blocker: str, robot: str, path: Sequence[Point]) -> bool:
        if aside := self._aside(blocker, path):
            self.follow(blocker, aside, "make_way")
            return True
        # It is shut in, so the robot that wants to pass lets it out first.
        way_out = self._aside(blocker, path, is_alone=True)
        if way_out and (retreat := self._aside(robot, way_out)):
            self.follow(robot, retreat, "make_way")
            return True
        return False

    def _aside(
        self, robot: str, path: Sequence[Point], is_alone: bool = False
    ) -> list[Point] | None:
        here = self.floor.robots[robot].position
        return route_aside(Obstacles(self.floor, robot, here[1], [here], is_alone), here, path)
