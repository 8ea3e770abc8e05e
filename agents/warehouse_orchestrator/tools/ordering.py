"""Sets the robots to work. The grammar gives whole orders; examples and models give one each."""

from collections.abc import Sequence

from agents.warehouse_orchestrator.arguments import (
    UNNAMED,
    Direction,
    Item,
    Metres,
    Robot,
    Stack,
    X,
    Z,
    Zone,
)
from agents.warehouse_orchestrator.saving import WAREHOUSE, changed
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal
from agents.warehouse_orchestrator.simulation.orders import Order, Target, Unclear
from agents.warehouse_orchestrator.simulation.queueing import give_first
from agents.warehouse_orchestrator.simulation.warehouse import Pending, Warehouse
from app import kit


@kit.writes
@kit.tool
async def give_orders(turn: kit.Turn, orders: list[Order], first: bool = False) -> kit.Result:
    """Carry out all of these, or none."""
    return await changed(turn, lambda warehouse, now: _given(orders, warehouse, now, first), first)


@kit.writes
@kit.tool
async def replace_orders(turn: kit.Turn, orders: list[Order]) -> kit.Result:
    """Carry these out in place of the last ones."""
    return await changed(turn, lambda warehouse, now: warehouse.replace(orders, now))


@kit.writes
@kit.tool
async def repeat_orders(turn: kit.Turn) -> kit.Result:
    """Carry out the last orders once more."""
    return await changed(turn, lambda warehouse, now: _given(warehouse.last_orders, warehouse, now))


@kit.writes
@kit.tool
async def accept_offer(turn: kit.Turn) -> kit.Result:
    """Carry out the orders that wait for a yes."""
    pending = (await WAREHOUSE.load(turn.caller)).pending
    return await _carry_out(turn, *(pending.orders if pending else ()))


@kit.writes
@kit.tool
async def move_robot(
    turn: kit.Turn,
    robot: Robot | None = None,
    direction: Direction | None = None,
    metres: Metres | None = None,
    zone: Zone | None = None,
    x: X | None = None,
    z: Z | None = None,
) -> kit.Result:
    """Move the uav (drone), ugv (rover) or arm in a direction, to a zone, or to x and z."""
    target = _target(zone, x, z)
    if direction and not target:
        far = {} if metres is None else {"distance": metres, "is_measured": True}
        target = Target.model_validate({"direction": direction, **far})
    name = _name(robot) or ("uav" if direction in ("up", "down") else None)
    return await _carry_out(turn, Order(verb="move", robot=name, target=target))


@kit.writes
@kit.tool
async def pick_up(
    turn: kit.Turn, item: Item | None = None, stack: Stack | None = None
) -> kit.Result:
    """Pick up an item, or the top one of a stack."""
    source = stack and stack.removeprefix(UNNAMED)
    return await _carry_out(turn, Order(verb="pick", item=_name(item), source=source))


@kit.writes
@kit.tool
async def bring_item(
    turn: kit.Turn,
    item: Item | None = None,
    stack: Stack | None = None,
    zone: Zone | None = None,
    x: X | None = None,
    z: Z | None = None,
) -> kit.Result:
    """Take an item to a stack, to a zone, or to x and z."""
    if stack and not (zone or x):
        order = Order(verb="stack", item=_name(item), stack=stack.removeprefix(UNNAMED) or None)
    else:
        order = Order(verb="bring", item=_name(item), target=_target(zone, x, z))
    return await _carry_out(turn, order)


@kit.writes
@kit.tool
async def put_down(turn: kit.Turn, zone: Zone | None = None) -> kit.Result:
    """Put down what is being carried."""
    return await _carry_out(turn, Order(verb="drop", target=_target(zone)))


@kit.writes
@kit.tool
async def scan(turn: kit.Turn, zone: Zone | None = None) -> kit.Result:
    """Have the drone sweep a zone, or everywhere, for items."""
    return await _carry_out(turn, Order(verb="scan", target=_target(zone)))


async def _carry_out(turn: kit.Turn, *orders: Order) -> kit.Result:
    return await changed(turn, lambda warehouse, now: _given(orders, warehouse, now))


def _given(orders: Sequence[Order], warehouse: Warehouse, now: float, first: bool = False) -> Note:
    if not orders:
        raise Refusal("no_order")
    try:
        return give_first(warehouse, orders, now) if first else warehouse.give(orders, now)
    except Unclear as open_:
        warehouse.pending = Pending(
            orders=list(orders), index=open_.index, gap=open_.gap, question=open_.note
        )
        raise


def _target(zone: str | None, x: float | None = None, z: float | None = None) -> Target | None:
    if zone:
        return Target(zone=zone)
    return None if x is None or z is None else Target(x=x, z=z)


def _name(said: str | None) -> str | None:
    """None for "it" or "the robot", which the conversation settles."""
    return None if not said or said.startswith(UNNAMED) else said
