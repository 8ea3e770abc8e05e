"""Works out which robot, item or stack an order means."""

from agents.warehouse_orchestrator.simulation.floor import (
    Floor,
    Kind,
    Point,
    find,
    lookup,
)
from agents.warehouse_orchestrator.simulation.notes import Refusal, listed, quoted
from agents.warehouse_orchestrator.simulation.orders import Focus, Gap, Unclear
from agents.warehouse_orchestrator.simulation.plan import Plan


def robots_called(floor: Floor, name: str) -> list[str]:
    """One robot by its id, or all of a kind."""
    if robot := lookup(name, floor.robots):
        return [robot]
    if robots := floor.of_kind(name.strip().lower()):
        return robots
    kinds = dict.fromkeys(robot.type for robot in floor.robots.values())
    raise Refusal("unknown.robot", name=quoted(name), known=listed(kinds, "or"))


def mover(floor: Floor, focus: Focus, name: str | None) -> str:
    robots = robots_called(floor, name) if name else list(floor.robots)
    return _one("robot", robots, focus.robot, floor)


def worker(plan: Plan, kind: Kind, name: str | None, work: Point) -> str:
    """The robot named, if it can do this work; otherwise the one that will finish it soonest."""
    floor = plan.floor
    robots = robots_called(floor, name) if name else floor.of_kind(kind)
    if not robots:
        raise Refusal(f"none.{kind}")
    if floor.robots[robots[0]].type != kind:
        raise Refusal(f"only.{kind}", robot=floor.called(robots[0]))
    loaded = {place.held_by for place in floor.items.values()}
    return plan.soonest([one for one in robots if one not in loaded] or robots, work)


def item_meant(floor: Floor, focus: Focus, name: str | None) -> str:
    if name:
        return find("item", name, floor.items)
    return _one("item", list(floor.items), focus.item, floor)


def load_meant(floor: Floor, focus: Focus, name: str | None, robot: str | None) -> str | None:
    """For putting down, "it" is what is being carried, if anything is."""
    if name:
        return find("item", name, floor.items)
    carriers = robots_called(floor, robot) if robot else floor.robots
    loads = [load for one in carriers if (load := floor.load_of(one))]
    in_hand = focus.item if focus.item in loads else focus.robot and floor.load_of(focus.robot)
    return _one("item", loads, in_hand, floor) if loads else None


def stack_meant(floor: Floor, focus: Focus, name: str | None, to_take_from: bool = False) -> str:
    if name:
        return find("stack", name, floor.stacks)
    stocked = [stack for stack in floor.stacks if floor.pile(stack)] if to_take_from else []
    return _one("stack", stocked or list(floor.stacks), focus.stack, floor)


def _one(what: Gap, choices: list[str], in_focus: str | None, floor: Floor) -> str:
    if not choices:
        raise Refusal(f"none.{what}")
    if in_focus and in_focus in choices:
        return in_focus
    if len(choices) == 1:
        return choices[0]
    raise Unclear(what, what, choices=listed(map(floor.called, choices), "or"))
