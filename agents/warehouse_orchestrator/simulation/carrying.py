"""Orders about items, shared between the rover and the arm. Each returns its reply's clauses."""

from agents.warehouse_orchestrator.simulation import handling, moving, referents
from agents.warehouse_orchestrator.simulation.floor import Kind, find, lookup
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, note
from agents.warehouse_orchestrator.simulation.orders import NEW_STACK, Focus, Order, Target, Unclear
from agents.warehouse_orchestrator.simulation.plan import Plan


class Porter:
    def __init__(self, plan: Plan, focus: Focus) -> None:
        self._plan = plan
        self._floor = plan.floor
        self._focus = focus

    def pick(self, order: Order) -> list[Note]:
        is_for_the_arm = order.robot == "arm" and not order.item and not self._focus.item
        if not order.item and (order.source is not None or is_for_the_arm):
            stack = referents.stack_meant(self._floor, self._focus, order.source, to_take_from=True)
            return [handling.unstack(self._plan, self._worker("arm", order.robot, stack), stack)]
        item = self._item(order)
        place = self._floor.items[item]
        if place.stack_id:
            return [self._unstack(item, order.robot)]
        if order.robot == "arm":
            handling.require_empty(self._floor, self._worker("arm", order.robot, item))
            return self._into_hand(item, "arm")
        return [handling.pick(self._plan, self._worker("ugv", order.robot, item), item)]

    def drop(self, order: Order) -> list[Note]:
        item = referents.load_meant(self._floor, self._focus, order.item, order.robot)
        if not item:
            raise Refusal("nothing_to_drop")
        holder = self._floor.items[item].held_by
        if holder and self._floor.robots[holder].type == "arm" and order.robot != "ugv":
            if not order.target or order.target.landmark == "here":
                under = self._floor.occupant(self._floor.robots[holder].position)
                stack = under if under in self._floor.stacks else NEW_STACK
                return self.stack(Order(verb="stack", item=item, stack=stack))
            return self.bring(Order(verb="bring", item=item, target=order.target))
        if order.target and order.target.near is not None and holder:
            return self.bring(order.model_copy(update={"item": item}))
        rover = self._worker("ugv", order.robot or holder, item)
        spot = moving.spot_for(self._plan, rover, order.target or Target())
        return [handling.drop(self._plan, rover, item, spot)]

    def stack(self, order: Order) -> list[Note]:
        item, floor = self._cargo(order), self._floor
        if order.stack == NEW_STACK or not (order.stack or floor.stacks):
            stack = handling.next_stack_name(floor)
        else:
            stack = order.stack or referents.stack_meant(floor, self._focus, None)
            known = lookup(stack, floor.stacks)
            # A number starts a stack only where stacks go by numbers.
            if (
                not known
                and floor.stacks
                and not any(one.startswith("stack") for one in floor.stacks)
            ):
                raise Unclear("stack", "stack", choices=listed(floor.stacks, "or"))
            stack = known or stack
        if floor.items[item].stack_id == stack:
            raise Refusal("already_on", item=item, stack=stack)
        parts = self._into_hand(item, "arm", stack)
        arm = floor.items[item].held_by or ""
        return [*parts, handling.place_on_stack(self._plan, arm, item, stack)]

    def bring(self, order: Order) -> list[Note]:
        item, floor, target = self._cargo(order), self._floor, order.target
        if not target or target.landmark in ("here", "start"):
            raise Unclear("place", "target", thing=item)
        if target.near is not None:
            return self._bring_to(item, moving.thing_meant(floor, self._focus, target.near))
        place = floor.items[item]
        zone = target.zone and floor.zones[find("zone", target.zone, floor.zones)]
        if zone and not place.held_by and not place.stack_id and zone.covers(place.position):
            raise Refusal("already_in", item=item, zone=floor.called(zone.id))
        parts = self._into_hand(item, "ugv", by=order.robot)
        rover = floor.items[item].held_by or ""
        spot = moving.spot_for(self._plan, rover, target, makes_way=True)
        dropped = handling.drop(self._plan, rover, item, spot, makes_way=True)
        if zone:
            dropped = note("does.drop_in", **dropped.values, zone=floor.called(zone.id))
        return [*parts, dropped]

    def _bring_to(self, item: str, name: str) -> list[Note]:
        floor = self._floor
        if name in floor.robots and floor.robots[name].type != "uav":
            if (holder := floor.items[item].held_by) == name:
                raise Refusal("already_has", robot=floor.called(name), item=item)
            if holder and floor.robots[holder].type == floor.robots[name].type:
                raise Refusal("held", item=item, robot=floor.called(holder))
            return self._into_hand(item, floor.robots[name].type, by=name)
        if name in floor.robots:
            raise Refusal("cannot_carry")
        if name == item:
            raise Unclear("place", "target", thing=item)
        parts = self._into_hand(item, "ugv")
        rover = floor.items[item].held_by or ""
        self._plan.approach(rover, name, makes_way=True)
        return [*parts, handling.drop(self._plan, rover, item, floor.robots[rover].position)]

    def put_back(self, order: Order) -> list[Note]:
        item, origin = self._cargo(order), self._focus.origin
        if item != self._focus.item or not origin:
            raise Unclear("place", "target", thing=item)
        if origin.stack_id:
            return self.stack(Order(verb="stack", item=item, stack=origin.stack_id))
        target = Target(x=origin.position[0], z=origin.position[2])
        return self.bring(Order(verb="bring", item=item, target=target))

    def _into_hand(
        self, item: str, kind: Kind, stack: str = "", by: str | None = None
    ) -> list[Note]:
        """Whatever it takes for a robot of this kind to have the item. `stack` is where it goes."""
        floor, parts = self._floor, []
        if by and self._kind(by) == "arm" != kind:
            by = None  # the arm does its part, and the rover the rest
        if floor.items[item].stack_id:
            parts.append(self._unstack(item, None))
        elif not floor.items[item].held_by:
            rover = self._worker("ugv", by if kind == "ugv" else None, item)
            parts.append(handling.pick(self._plan, rover, item))
        holder = floor.items[item].held_by or ""
        if floor.robots[holder].type != kind:
            taker = self._worker(kind, by, stack if stack in floor.stacks else item)
            handling.require_empty(floor, taker)
            if stack in floor.stacks:
                self._plan.go(taker, floor.stacks[stack], makes_way=True)
            parts.append(handling.hand_over(self._plan, holder, taker, item))
        return parts

    def _unstack(self, item: str, robot: str | None) -> Note:
        stack = self._floor.items[item].stack_id or ""
        pile = self._floor.pile(stack)
        if above := pile[pile.index(item) + 1 :]:
            raise Refusal("under", item=item, others=listed(above), stack=stack)
        if robot and self._kind(robot) != "arm":
            raise Refusal("stacked", item=item, stack=stack)
        return handling.unstack(self._plan, self._worker("arm", robot, stack), stack)

    def _item(self, order: Order) -> str:
        item = referents.item_meant(self._floor, self._focus, order.item)
        stack = order.source and find("stack", order.source, self._floor.stacks)
        if stack and self._floor.items[item].stack_id != stack:
            raise Refusal("not_on", item=item, stack=stack)
        return item

    def _cargo(self, order: Order) -> str:
        floor = self._floor
        if order.robot and self._kind(order.robot) == "uav":
            raise Refusal("cannot_carry")
        if not order.item and order.source is not None:
            stack = referents.stack_meant(floor, self._focus, order.source, to_take_from=True)
            if not (pile := floor.pile(stack)):
                raise Refusal("empty", stack=stack)
            return pile[-1]
        is_it_the_load = not order.item and (order.robot or not self._focus.item)
        load = is_it_the_load and referents.load_meant(floor, self._focus, None, order.robot)
        return load or self._item(order)

    def _worker(self, kind: Kind, name: str | None, work: str) -> str:
        return referents.worker(self._plan, kind, name, self._floor.position_of(work))

    def _kind(self, name: str) -> Kind:
        return self._floor.robots[referents.robots_called(self._floor, name)[0]].type
