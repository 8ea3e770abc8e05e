"""One robot's part of a job. Each has its own time, and can be run backwards."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, Self, TypeAlias

from pydantic import BaseModel

from agents.warehouse_orchestrator.simulation.floor import (
    Floor,
    Kind,
    Place,
    Point,
    Robot,
    at_height,
    between,
)

Action: TypeAlias = Literal["move", "make_way", "scan", "handle"]

SPEEDS: dict[Kind, float] = {"uav": 8.0, "ugv": 5.0, "arm": 4.0}
TURNING_SPEED = 2 * math.pi
HANDLING_S = 0.9


class Pose(NamedTuple):
    seconds: float
    """Since the step began."""
    position: Point
    heading: float


class Transfer(BaseModel, frozen=True):
    item: str
    source: Place
    target: Place
    is_stack_new: bool = False
    """The stack that it names exists only while the item is on it."""


class Step(BaseModel, frozen=True):
    robot: str
    action: Action
    poses: tuple[Pose, ...]
    transfer: Transfer | None = None
    start: float = 0

    @property
    def duration(self) -> float:
        return self.poses[-1].seconds

    @property
    def end(self) -> float:
        return self.start + self.duration

    @property
    def parties(self) -> set[str]:
        """The robots, the item and the stack that it keeps busy."""
        if not self.transfer:
            return {self.robot}
        ends = (self.transfer.source, self.transfer.target)
        return {self.transfer.item, *filter(None, (one.held_by or one.stack_id for one in ends))}

    def at(self, start: float) -> Self:
        return self.model_copy(update={"start": start})

    def with_waits(self, waits: Mapping[float, float]) -> Self:
        """Each says how long to stand still, that long after the start."""
        known = {pose.seconds: pose for pose in (*map(self.pose_at, waits), *self.poses)}
        poses, delay = [], 0.0
        for seconds, pose in sorted(known.items()):
            poses.append(pose._replace(seconds=seconds + delay))
            if seconds in waits:
                delay += waits[seconds]
                poses.append(pose._replace(seconds=seconds + delay))
        return self.model_copy(update={"poses": tuple(poses)})

    def without_waits(self) -> Self:
        poses, saved = [self.poses[0]], 0.0
        for before, pose in pairwise(self.poses):
            if pose[1:] == before[1:]:
                saved += pose.seconds - before.seconds
            else:
                poses.append(pose._replace(seconds=pose.seconds - saved))
        return self.model_copy(update={"poses": tuple(poses)})

    def apply(self, floor: Floor) -> None:
        _, position, heading = self.poses[-1]
        kind = floor.robots[self.robot].type
        floor.robots[self.robot] = Robot(type=kind, position=position, heading=heading)
        if transfer := self.transfer:
            floor.items[transfer.item] = transfer.target
            if transfer.is_stack_new and transfer.target.stack_id:
                floor.stacks[transfer.target.stack_id] = transfer.target.position
            elif transfer.is_stack_new and transfer.source.stack_id:
                del floor.stacks[transfer.source.stack_id]

    def backwards(self) -> "Step":
        poses = [pose._replace(seconds=self.duration - pose.seconds) for pose in self.poses[::-1]]
        transfer = self.transfer and self.transfer.model_copy(
            update={"source": self.transfer.target, "target": self.transfer.source}
        )
        action: Action = "move" if self.action == "scan" else self.action
        return Step(robot=self.robot, action=action, poses=tuple(poses), transfer=transfer)

    def pose_at(self, seconds: float) -> Pose:
        for before, after in pairwise(self.poses):
            if seconds < after.seconds:
                share = (seconds - before.seconds) / (after.seconds - before.seconds)
                heading = before.heading + (after.heading - before.heading) * share
                return Pose(seconds, between(before.position, after.position, share), heading)
        return self.poses[-1]

    def split(self, seconds: float) -> tuple[Self, Self]:
        here = self.pose_at(seconds)
        done = [pose for pose in self.poses if pose.seconds < seconds] + [here]
        left = [here] + [pose for pose in self.poses if pose.seconds > seconds]
        left = [pose._replace(seconds=pose.seconds - seconds) for pose in left]
        return (
            self.model_copy(update={"poses": tuple(done)}),
            self.model_copy(update={"poses": tuple(left), "start": self.start + seconds}),
        )


def travel(name: str, robot: Robot, path: Sequence[Point], action: Action) -> Step | None:
    """The robot turns on the spot at each corner. None if the path goes nowhere."""
    poses = [Pose(0, robot.position, robot.heading)]
    for point in path:
        seconds, here, heading = poses[-1]
        if point == here:
            continue
        if at_height(point, 0) != at_height(here, 0):
            bearing = math.atan2(point[0] - here[0], point[2] - here[2])
            turn = math.remainder(bearing - heading, math.tau)
            if abs(turn) > 1e-3:
                seconds, heading = seconds + abs(turn) / TURNING_SPEED, heading + turn
                poses.append(Pose(seconds, here, heading))
        poses.append(Pose(seconds + math.dist(here, point) / SPEEDS[robot.type], point, heading))
    return Step(robot=name, action=action, poses=tuple(poses)) if len(poses) > 1 else None


def handling(name: str, robot: Robot, transfer: Transfer) -> Step:
    poses = tuple(Pose(seconds, robot.position, robot.heading) for seconds in (0, HANDLING_S))
    return Step(robot=name, action="handle", poses=poses, transfer=transfer)


def in_time(steps: Iterable[Step]) -> list[Step]:
    return sorted(steps, key=lambda one: one.start)


def backwards(steps: Iterable[Step]) -> list[Step]:
    return [step.backwards() for step in in_time(steps)[::-1]]


def cut(steps: Iterable[Step], now: float) -> tuple[list[Step], list[Step]]:
    """What is done by then, and what is not. A lift once begun is finished."""
    done, left = [], []
    for step in steps:
        if now <= step.start:
            left.append(step)
        elif now >= step.end or now - step.start >= step.duration or step.transfer:
            done.append(step)
        else:
            before, after = step.split(now - step.start)
            done.append(before)
            left.append(after)
    return done, left
