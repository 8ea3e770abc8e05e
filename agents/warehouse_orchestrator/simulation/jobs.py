"""Turns orders into one plan, sharing the work among the robots that can do it."""

from collections.abc import Sequence

from agents.warehouse_orchestrator.simulation import handling, moving, referents
from agents.warehouse_orchestrator.simulation.floor import (
    Floor,
    Kind,
    Refusal,
    find,
    listed,
    lookup,
    sentence,
)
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


class Foreman:
    """Plans on drafts of the floor and the focus, so a refusal leaves both as they were."""

    def __init__(self, floor: Floor, opening: Floor, focus: Focus) -> None:
        self.plan = Plan(floor)
        self.focus = focus.model_copy()
        self._floor = self.plan.floor
        self._opening = opening

    def carry_out(self, orders: Sequence[Order]) -> str:
        if len(orders) > MOST_ORDERS:
            raise Refusal(f"That is {len(orders)} orders at once; the limit is {MOST_ORDERS}.")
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
                raise Refusal(f"{reason} None of those orders was carried out.") from None
        return " ".join(said)

    def told(self, parts: Sequence[str]) -> str:
        """The sentence for what has just been planned, which now becomes the focus."""
        for step in self.plan.steps:
            self.focus.is_on_item = bool(step.transfer)
            if transfer := step.transfer:
                self.focus.item = transfer.item
                stack = transfer.target.stack_id or transfer.source.stack_id
                self.focus.stack = stack or self.focus.stack
                if not transfer.source.held_by:
                    self.focus.origin = transfer.source
        return sentence(", then ".join(parts))

    def _parts(self, order: Order) -> list[str]:
        began = len(self.plan.steps)
        parts = {
            "move": self._move,
            "pick": self._pick,
            "drop": self._drop,
            "stack": self._stack,
            "bring": self._bring,
            "put_back": self._put_back,
            "scan": self._scan,
        }[order.verb](order)
        if steps := self.plan.steps[began:]:
            taker = steps[-1].transfer and steps[-1].transfer.target.held_by
            self.focus.robot = taker or steps[-1].robot
        aside = dict.fromkeys(step.robot for step in steps if step.action == "make_way")
        if aside:
            parts[-1] += f". To make room, {listed(map(self._floor.called, aside))} will move aside"
        return parts

    def _move(self, order: Order) -> list[str]:
        name, target = order.robot, order.target
        if not name and target and target.near is not None:
            in_focus = self._floor.robots.get(self.focus.robot or "")
            if not in_focus or target.near in (in_focus.type, self.focus.robot):
                name = "arm" if target.near == "ugv" else "ugv"
        robot = self.focus.robot = referents.mover(self._floor, self.focus, name)
        if not target:
            raise Unclear(f"Where should {self._floor.called(robot)} go?", "target")
        return [moving.move(self.plan, self.focus, robot, target, self._opening)]

    def _scan(self, order: Order) -> list[str]:
        drone = self._worker("uav", order.robot, next(iter(self._floor.robots)))
        here = self._floor.robots[drone].position
        return [
            scan(self.plan, drone, *moving.area_for(self._floor, self.focus, order.target, here))
        ]

    def _pick(self, order: Order) -> list[str]:
        is_for_the_arm = order.robot == "arm" and not order.item and not self.focus.item
        if not order.item and (order.source is not None or is_for_the_arm):
            stack = referents.stack_meant(self._floor, self.focus, order.source, to_take_from=True)
            return [handling.unstack(self.plan, self._worker("arm", order.robot, stack), stack)]
        item = self._item(order)
        place = self._floor.items[item]
        if place.stack_id:
            return [self._unstack(item, order.robot)]
        if place.held_by and order.robot == "arm":
            return self._into_hand(item, "arm")
        return [handling.pick(self.plan, self._worker("ugv", order.robot, item), item)]

    def _drop(self, order: Order) -> list[str]:
        item = referents.load_meant(self._floor, self.focus, order.item, order.robot)
        if not item:
            raise Refusal("There is nothing to drop: pick an item up first.")
        holder = self._floor.items[item].held_by
        if holder and self._floor.robots[holder].type == "arm" and order.robot != "ugv":
            if not order.target or order.target.landmark == "here":
                under = self._floor.occupant(self._floor.robots[holder].position)
                stack = under if under in self._floor.stacks else NEW_STACK
                return self._stack(Order(verb="stack", item=item, stack=stack))
            return self._bring(Order(verb="bring", item=item, target=order.target))
        if order.target and order.target.near is not None and holder:
            return self._bring(order.model_copy(update={"item": item}))
        rover = self._worker("ugv", order.robot or holder, item)
        spot = moving.spot_for(self.plan, rover, order.target or Target())
        return [handling.drop(self.plan, rover, item, spot)]

    def _stack(self, order: Order) -> list[str]:
        item, floor = self._cargo(order), self._floor
        if order.stack == NEW_STACK or not (order.stack or floor.stacks):
            stack = handling.next_stack_name(floor)
        else:
            stack = order.stack or referents.stack_meant(floor, self.focus, None)
            stack = lookup(stack, floor.stacks) or stack
        if floor.items[item].stack_id == stack:
            raise Refusal(sentence(f"{item} is already on {stack}"))
        parts = self._into_hand(item, "arm", stack)
        arm = floor.items[item].held_by or ""
        return [*parts, handling.place_on_stack(self.plan, arm, item, stack)]

    def _bring(self, order: Order) -> list[str]:
        item, floor, target = self._cargo(order), self._floor, order.target
        if not target or target.landmark in ("here", "start"):
            raise Unclear(f"Where should {item} go?", "target")
        if target.near is not None:
            return self._bring_to(item, moving.thing_meant(floor, self.focus, target.near))
        place = floor.items[item]
        zone = target.zone and floor.zones[find("zone", target.zone, floor.zones)]
        if zone and not place.held_by and not place.stack_id and zone.covers(place.position):
            raise Refusal(sentence(f"{item} is already in {floor.called(zone.id)}"))
        parts = self._into_hand(item, "ugv", by=order.robot)
        rover = floor.items[item].held_by or ""
        spot = moving.spot_for(self.plan, rover, target, makes_way=True)
        dropped = handling.drop(self.plan, rover, item, spot, makes_way=True)
        return [*parts, f"{dropped}, in {floor.called(zone.id)}" if zone else dropped]

    def _bring_to(self, item: str, name: str) -> list[str]:
        floor = self._floor
        if name in floor.robots and floor.robots[name].type != "uav":
            if floor.items[item].held_by == name:
                raise Refusal(sentence(f"{floor.called(name)} already has {item}"))
            return self._into_hand(item, floor.robots[name].type, by=name)
        if name in floor.robots:
            raise Refusal(sentence(f"{floor.called(name)} cannot carry anything"))
        if name == item:
            raise Unclear(f"Where should {item} go?", "target")
        parts = self._into_hand(item, "ugv")
        rover = floor.items[item].held_by or ""
        self.plan.approach(rover, name, makes_way=True)
        return [*parts, handling.drop(self.plan, rover, item, floor.robots[rover].position)]

    def _put_back(self, order: Order) -> list[str]:
        item, origin = self._cargo(order), self.focus.origin
        if item != self.focus.item or not origin:
            raise Unclear(f"Where should {item} go?", "target")
        if origin.stack_id:
            return self._stack(Order(verb="stack", item=item, stack=origin.stack_id))
        target = Target(x=origin.position[0], z=origin.position[2])
        return self._bring(Order(verb="bring", item=item, target=target))

    def _into_hand(
        self, item: str, kind: Kind, stack: str = "", by: str | None = None
    ) -> list[str]:
        """Whatever it takes for a robot of this kind to have the item. `stack` is where it goes."""
        floor, parts = self._floor, []
        if by and floor.robots[referents.robots_called(floor, by)[0]].type == "arm" != kind:
            by = None  # the arm does its part, and the rover the rest
        if floor.items[item].stack_id:
            parts.append(self._unstack(item, None))
        elif not floor.items[item].held_by:
            rover = self._worker("ugv", by if kind == "ugv" else None, item)
            parts.append(handling.pick(self.plan, rover, item))
        holder = floor.items[item].held_by or ""
        if floor.robots[holder].type != kind:
            taker = self._worker(kind, by, stack if stack in floor.stacks else item)
            handling.require_empty(floor, taker)
            if stack in floor.stacks:
                self.plan.go(taker, floor.stacks[stack], makes_way=True)
            parts.append(handling.hand_over(self.plan, holder, taker, item))
        return parts

    def _unstack(self, item: str, robot: str | None) -> str:
        stack = self._floor.items[item].stack_id or ""
        pile = self._floor.pile(stack)
        if above := pile[pile.index(item) + 1 :]:
            raise Refusal(sentence(f"{item} is under {listed(above)} on {stack}"))
        if (
            robot
            and self._floor.robots[referents.robots_called(self._floor, robot)[0]].type != "arm"
        ):
            raise Refusal(sentence(f"{item} is on {stack}, where only the arm can take it"))
        return handling.unstack(self.plan, self._worker("arm", robot, stack), stack)

    def _item(self, order: Order) -> str:
        item = referents.item_meant(self._floor, self.focus, order.item)
        stack = order.source and find("stack", order.source, self._floor.stacks)
        if stack and self._floor.items[item].stack_id != stack:
            raise Refusal(sentence(f"{item} is not on {stack}"))
        return item

    def _cargo(self, order: Order) -> str:
        floor = self._floor
        if (
            order.robot
            and floor.robots[referents.robots_called(floor, order.robot)[0]].type == "uav"
        ):
            raise Refusal("The drone cannot carry anything.")
        if not order.item and order.source is not None:
            stack = referents.stack_meant(floor, self.focus, order.source, to_take_from=True)
            if not (pile := floor.pile(stack)):
                raise Refusal(sentence(f"{stack} is empty"))
            return pile[-1]
        is_it_the_load = not order.item and (order.robot or not self.focus.item)
        load = is_it_the_load and referents.load_meant(floor, self.focus, None, order.robot)
        return load or self._item(order)

    def _worker(self, kind: Kind, name: str | None, work: str) -> str:
        return referents.worker(self._floor, kind, name, self._floor.position_of(work))
