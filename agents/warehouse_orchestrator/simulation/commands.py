"""The API's commands. Each is one robot's own action, and is never widened into a job."""

from typing import TypeVar

from pydantic import BaseModel, Field

from agents.warehouse_orchestrator.simulation import handling, referents
from agents.warehouse_orchestrator.simulation.floor import Kind, find
from agents.warehouse_orchestrator.simulation.jobs import Foreman
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, quoted
from agents.warehouse_orchestrator.simulation.orders import Order, Target

T = TypeVar("T")

_ROBOTS_FOR: dict[str, Kind] = {
    "pick": "ugv",
    "drop": "ugv",
    "pick_from_stack": "arm",
    "place_on_stack": "arm",
}
_ACTIONS = ("move", *_ROBOTS_FOR, "scan")


class Command(BaseModel):
    session_id: str | None = None
    robot: str = Field(description="uav, ugv or arm, or a robot's id.")
    action: str | None = Field("move", description=f"One of {', '.join(_ACTIONS)}.")
    direction: str | None = None
    x: float | None = None
    y: float | None = None
    z: float | None = None
    zone: str | None = None
    item_id: str | None = None
    stack_id: str | None = None

    @property
    def verb(self) -> str:
        return (self.action or "").strip().lower() or "move"

    def carry_out(self, foreman: Foreman) -> Note:
        floor = foreman.plan.floor
        named = referents.robots_called(floor, self.robot)
        if self.verb not in _ACTIONS:
            raise Refusal("unknown.action", name=quoted(self.verb), known=listed(_ACTIONS, "or"))
        if self.verb == "scan":
            return foreman.carry_out([Order(verb="scan", robot=named[0], target=self._target())])
        if self.verb == "move":
            target = self._needed(self._target(), "target")
            return foreman.carry_out([Order(verb="move", robot=named[0], target=target)])
        robot = referents.worker(foreman.plan, _ROBOTS_FOR[self.verb], named[0], (0, 0, 0))
        foreman.focus.robot = robot
        return foreman.told([self._handle(foreman, robot)])

    def _handle(self, foreman: Foreman, robot: str) -> Note:
        plan = foreman.plan
        if self.verb == "pick_from_stack":
            stack = find("stack", self._needed(self.stack_id, "stack"), plan.floor.stacks)
            return handling.unstack(plan, robot, stack)
        item = find("item", self._needed(self.item_id, "item"), plan.floor.items)
        if self.verb == "pick":
            return handling.pick(plan, robot, item)
        if self.verb == "drop":
            spot = (self._needed(self.x, "spot"), 0, self._needed(self.z, "spot"))
            return handling.drop(plan, robot, item, spot)
        stack = self._needed(self.stack_id, "stack").strip()
        return handling.place_on_stack(plan, robot, item, stack)

    def _target(self) -> Target | None:
        if self.direction:
            return Target(direction=self.direction.strip().lower(), y=self.y)
        if self.x is not None and self.z is not None:
            return Target(x=self.x, y=self.y, z=self.z)
        return Target(zone=self.zone, y=self.y) if self.zone else None

    def _needed(self, value: T | None, what: str) -> T:
        if value is None or value == "":
            raise Refusal(f"needs.{what}", action=self.verb)
        return value
