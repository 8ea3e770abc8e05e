"""The three robots as ADK sub-agents, each with tools of its own."""

from collections.abc import Sequence

from google.adk.agents import LlmAgent

from agents.warehouse_orchestrator.briefing import Tool, briefed_agent
from agents.warehouse_orchestrator.language.phrasing import place_phrase
from agents.warehouse_orchestrator.language.wishes import Orders
from agents.warehouse_orchestrator.obeying import obey
from agents.warehouse_orchestrator.saving import wish_of
from agents.warehouse_orchestrator.simulation.floor import Kind, lookup
from agents.warehouse_orchestrator.simulation.orders import Order
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from app import kit


@kit.tool
async def fly(turn: kit.Turn, place: str) -> kit.Result:
    """Fly in a direction, to "x, z" or to a zone."""
    return await obey(turn, f"drone move {place}")


@kit.tool
async def scan(turn: kit.Turn, place: str = "") -> kit.Result:
    """Sweep a place, or everywhere, for items."""
    return await obey(turn, f"drone scan {place}")


@kit.tool
async def drive(turn: kit.Turn, place: str) -> kit.Result:
    """Drive in a direction, to "x, z" or to a zone."""
    return await obey(turn, f"rover move {place}")


@kit.tool
async def pick_up(turn: kit.Turn, item: str = "it") -> kit.Result:
    """Pick an item up from the floor."""
    return await obey(turn, f"rover pick up {item}")


@kit.tool
async def drop(turn: kit.Turn, place: str = "here") -> kit.Result:
    """Put the load down."""
    return await obey(turn, f"rover drop it at {place}")


@kit.tool
async def move_arm(turn: kit.Turn, place: str) -> kit.Result:
    """Move in a direction, to "x, z" or to a zone."""
    return await obey(turn, f"arm move {place}")


@kit.tool
async def pick_from_stack(turn: kit.Turn, stack: str = "the stack") -> kit.Result:
    """Take the top item off a stack."""
    return await obey(turn, f"arm pick from {stack}")


@kit.tool
async def place_on_stack(turn: kit.Turn, item: str = "it", stack: str = "the stack") -> kit.Result:
    """Put an item on a stack."""
    return await obey(turn, f"arm put {item} on {stack}")


def assignment(wish: Orders, warehouse: Warehouse) -> tuple[Kind, kit.Call] | None:
    """Whose work it is, and with which tool. None for a job that takes more than one of them."""
    if len(wish.orders) > 1 or wish.first:
        return None
    order, floor = wish.orders[0], warehouse.floor
    place, item = (
        place_phrase(order.target),
        floor.items.get(order.item or warehouse.focus.item or ""),
    )
    holder = floor.robots[item.held_by].type if item and item.held_by else None
    if order.verb == "move" and (kind := _kind(order, warehouse)):
        return kind, kit.Call({"uav": fly, "ugv": drive, "arm": move_arm}[kind], place=place)
    if order.verb == "scan":
        return "uav", kit.Call(scan, place=place or None)
    if order.verb == "pick" and (order.source is not None or (item and item.stack_id)):
        return "arm", kit.Call(pick_from_stack, stack=order.source or None)
    if order.verb == "pick":
        return "ugv", kit.Call(pick_up, item=order.item)
    if order.verb == "drop" and holder != "arm":
        return "ugv", kit.Call(drop, place=place or None)
    if order.verb == "stack" and holder == "arm":
        return "arm", kit.Call(place_on_stack, item=order.item, stack=order.stack or None)
    return None


def _kind(order: Order, warehouse: Warehouse) -> Kind | None:
    name, robots = order.robot or warehouse.focus.robot or "", warehouse.floor.robots
    robot = lookup(name, robots) or next(iter(warehouse.floor.of_kind(name)), None)
    return robots[robot].type if robot else None


def _member(kind: Kind, description: str, tools: Sequence[Tool]) -> LlmAgent:
    async def reflex(turn: kit.Turn) -> kit.Call | None:
        warehouse, wish = await wish_of(turn)
        work = assignment(wish, warehouse) if isinstance(wish, Orders) else None
        return work[1] if work and work[0] == kind else None

    instruction = f"{description} Use only the places and items that the user names."
    member = briefed_agent(kind, description, instruction, tools, reflex)
    # A transfer would otherwise stick, and the next "stop" would miss the orchestrator's reflex.
    member.disallow_transfer_to_parent = member.disallow_transfer_to_peers = True
    return member


def members() -> list[LlmAgent]:
    return [
        _member("uav", "The drone: flies and scans.", [fly, scan]),
        _member("ugv", "The rover: drives, picks up and drops.", [drive, pick_up, drop]),
        _member(
            "arm", "The arm: moves, and works stacks.", [move_arm, pick_from_stack, place_on_stack]
        ),
    ]
