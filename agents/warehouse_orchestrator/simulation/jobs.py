"""Turns orders into one plan, sharing the work among the robots that can do it."""

from collections.abc import Sequence

from agents.warehouse_orchestrator.simulation import moving, referents
from agents.warehouse_orchestrator.simulation.carrying import Porter
from agents.warehouse_orchestrator.simulation.floor import Floor
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, note, sentences
from agents.warehouse_orchestrator.simulation.orders import (
    MOST_ORDERS,
    Focus,
    Order,
    Unclear,
)
from agents.warehouse_orchestrator.simulation.plan import Plan
from agents.warehouse_orchestrator.simulation.scanning import scan


class Foreman:
    """Plans on drafts of the floor and the focus, so a refusal leaves both as they were."""

    def __init__(self, floor: Floor, opening: Floor, focus: Focus) -> None:
        self.plan = Plan(floor)
        self.focus = focus.model_copy()
        self._floor = self.plan.floor
        self._opening = opening

    def carry_out(self, orders: Sequence[Order]) -> Note:
        if len(orders) > MOST_ORDERS:
            raise Refusal("too_many_orders", most=MOST_ORDERS)
        said = []
        for index, order in enumerate(orders):
            try:
                said.append(self.told(self._parts(order)))
            except Unclear as question:
                question.index = index
                raise
            except Refusal as reason:
                if len(orders) == 1:
                    raise
                raise Refusal("all", reason=reason.note) from None
        return sentences(*said)

    def told(self, parts: Sequence[Note]) -> Note:
        """The sentence for what has just been planned, which now becomes the focus."""
        self.focus.follow(self.plan.steps)
        return note("deeds", parts=list(parts))

    def _parts(self, order: Order) -> list[Note]:
        began, porter = len(self.plan.steps), Porter(self.plan, self.focus)
        parts = {
            "move": self._move,
            "pick": porter.pick,
            "drop": porter.drop,
            "stack": porter.stack,
            "bring": porter.bring,
            "put_back": porter.put_back,
            "scan": self._scan,
        }[order.verb](order)
        if steps := self.plan.steps[began:]:
            taker = steps[-1].transfer and steps[-1].transfer.target.held_by
            self.focus.robot = taker or steps[-1].robot
        aside = dict.fromkeys(step.robot for step in steps if step.action == "make_way")
        if aside:
            others = listed(map(self._floor.called, aside))
            parts.append(note("making_way", robots=others, count=len(aside)))
        return parts

    def _move(self, order: Order) -> list[Note]:
        name, target = order.robot, order.target
        if not name and target and target.near is not None:
            in_focus = self._floor.robots.get(self.focus.robot or "")
            if not in_focus or target.near in (in_focus.type, self.focus.robot):
                name = "arm" if target.near == "ugv" else "ugv"
        robot = self.focus.robot = referents.mover(self._floor, self.focus, name)
        if not target:
            raise Unclear("place", "target", thing=self._floor.called(robot))
        return [moving.move(self.plan, self.focus, robot, target, self._opening)]

    def _scan(self, order: Order) -> list[Note]:
        drone = referents.worker(self._floor, "uav", order.robot, (0, 0, 0))
        here = self._floor.robots[drone].position
        return [
            scan(self.plan, drone, *moving.area_for(self._floor, self.focus, order.target, here))
        ]
