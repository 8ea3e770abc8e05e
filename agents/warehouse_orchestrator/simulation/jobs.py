"""Turns orders into one plan, sharing the work among the robots that can do it."""

from collections.abc import Sequence
from typing import NamedTuple

from agents.warehouse_orchestrator.simulation import moving, referents
from agents.warehouse_orchestrator.simulation.carrying import Porter
from agents.warehouse_orchestrator.simulation.floor import Floor
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, note, sentences
from agents.warehouse_orchestrator.simulation.orders import (
    MOST_ORDERS,
    NEW_STACK,
    Focus,
    Order,
    Target,
    Unclear,
)
from agents.warehouse_orchestrator.simulation.plan import Plan
from agents.warehouse_orchestrator.simulation.scanning import scan
from agents.warehouse_orchestrator.simulation.steps import Step


class Deed(NamedTuple):
    """One order, planned."""

    summary: Note
    steps: list[Step]
    focus: Focus
    """As it was before."""
    follows: bool
    delivery: Order | None


class Foreman:
    """Plans on drafts of the floor and the focus, so a refusal leaves both as they were."""

    def __init__(self, plan: Plan, opening: Floor, focus: Focus) -> None:
        self.plan = plan
        self.deeds: list[Deed] = []
        self._focus_before = focus
        self.focus = focus.model_copy()
        self._floor = self.plan.floor
        self._opening = opening

    def carry_out(self, orders: Sequence[Order]) -> Note:
        if len(orders) > MOST_ORDERS:
            raise Refusal("too_many_orders", most=MOST_ORDERS)
        said = []
        for index, order in enumerate(orders):
            if order.follows:
                ends = [step.end for step in self.plan.steps]
                self.plan.not_before = max([self.plan.not_before, *ends])
            try:
                said.append(self.told(self._parts(order), order))
            except Unclear as question:
                question.index = index
                raise
            except Refusal as reason:
                if len(orders) == 1:
                    raise
                raise Refusal("all", reason=reason.note) from None
        return sentences(*said)

    def told(self, parts: Sequence[Note], order: Order | None = None) -> Note:
        """The sentence for what has just been planned, which now becomes the focus."""
        steps = self.plan.steps[sum(len(deed.steps) for deed in self.deeds) :]
        self.focus.follow(steps)
        summary = note("deeds", parts=list(parts))
        follows, delivery = bool(order and order.follows), order and _delivery(order, steps)
        self.deeds.append(Deed(summary, steps, self._focus_before, follows, delivery))
        self._focus_before = self.focus.model_copy()
        aside = dict.fromkeys(step.robot for step in steps if step.action == "make_way")
        if not aside:
            return summary
        others = listed(map(self._floor.called, aside))
        return note("deeds", parts=[*parts, note("making_way", robots=others, count=len(aside))])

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
        drone = referents.worker(self.plan, "uav", order.robot, (0, 0, 0))
        here = self._floor.robots[drone].position
        return [
            scan(self.plan, drone, *moving.area_for(self._floor, self.focus, order.target, here))
        ]


def _delivery(order: Order, steps: Sequence[Step]) -> Order | None:
    """The order with nothing left to the conversation, if it takes an item somewhere."""
    last = steps[-1].transfer if steps else None
    if order.verb not in ("bring", "stack", "put_back") or not last or last.target.held_by:
        return None
    if stack := last.target.stack_id:
        stack = NEW_STACK if last.is_stack_new and not stack.startswith("stack") else stack
        return Order(verb="stack", item=last.item, stack=stack)
    x, _, z = last.target.position
    target = order.target if order.target and order.target.zone else Target(x=x, z=z)
    return Order(verb="bring", robot=order.robot, item=last.item, target=target)
