"""Answers questions. What was asked about becomes the focus."""

from agents.warehouse_orchestrator.arguments import Item, Robot, Stack, Zone
from agents.warehouse_orchestrator.grammar.tokens import EVERY, IT, TOP
from agents.warehouse_orchestrator.saving import changed
from agents.warehouse_orchestrator.simulation import referents
from agents.warehouse_orchestrator.simulation.describing import ALL_ITEMS, report
from agents.warehouse_orchestrator.simulation.floor import find
from agents.warehouse_orchestrator.simulation.notes import Note
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.words import WORDS
from app import kit


@kit.tool
async def describe(
    turn: kit.Turn,
    robot: Robot | None = None,
    item: Item | None = None,
    stack: Stack | None = None,
    zone: Zone | None = None,
) -> kit.Result:
    """Say where a robot or an item is, what a stack or a zone holds, or how everything stands."""

    def answer(warehouse: Warehouse, now: float) -> Note:
        warehouse.ordered_at = None
        return report(_subjects(warehouse, robot, item, stack, zone), warehouse, now)

    return await changed(turn, answer)


@kit.tool
async def explain(turn: kit.Turn) -> kit.Result:
    """For anything that is neither an order nor a question about the warehouse."""
    return WORDS.say(turn, "no_order")


def _subjects(
    warehouse: Warehouse, robot: str | None, item: str | None, stack: str | None, zone: str | None
) -> list[str]:
    floor, focus = warehouse.floor, warehouse.focus
    named_robot, named_item = (one if one and one[0].isalnum() else None for one in (robot, item))
    if named_robot and not named_item:
        robots = referents.robots_called(floor, named_robot)
    elif (stack or item == TOP) and not named_item:
        focus.stack = referents.stack_meant(floor, focus, stack and stack.removeprefix("?"))
        return [focus.stack]
    elif zone and not named_item:
        return [find("zone", zone, floor.zones)]
    elif item == EVERY:
        return [ALL_ITEMS]
    elif item and (item != IT or focus.is_on_item):
        focus.item, focus.is_on_item = referents.item_meant(floor, focus, named_item), True
        return [focus.item]
    elif (item or robot) and robot != EVERY and focus.robot:
        robots = [focus.robot]
    else:
        return list(floor.robots)
    focus.robot, focus.is_on_item = robots[0], False
    focus.item = floor.load_of(robots[0]) or focus.item
    return robots
