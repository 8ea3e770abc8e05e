"""Carries out what the user said, or as much of a model's version as the user really said."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial

from agents.warehouse_orchestrator.language import grounding
from agents.warehouse_orchestrator.language.phrasing import phrase
from agents.warehouse_orchestrator.language.wishes import EXAMPLES, Orders, Signal, wish_in
from agents.warehouse_orchestrator.saving import changed, wish_of
from agents.warehouse_orchestrator.simulation.floor import Refusal
from agents.warehouse_orchestrator.simulation.orders import MOST_ORDERS, Order, Unclear
from agents.warehouse_orchestrator.simulation.warehouse import Pending, Warehouse
from app import kit

_LONGEST_PROPOSAL = 200


async def obey(turn: kit.Turn, *proposed: str) -> kit.Result:
    """`proposed` is the tool call in words. It counts only if the user's were not read."""
    warehouse, wish = await wish_of(turn)
    if isinstance(wish, Orders):
        return await changed(turn, partial(_give, wish))
    orders = await asyncio.to_thread(_grounded, proposed, turn.text, warehouse)
    if not orders:
        return await changed(turn, partial(puzzled, turn.text))
    floor = warehouse.floor
    named = grounding.facts_in(turn.text, floor)
    is_all_used = named and named == grounding.facts_in(". ".join(proposed), floor)
    # The embedded model often picks the wrong tool for the right words.
    if is_all_used and grounding.is_plain_order(turn.text, floor) and not kit.uses_embedded_model():
        return await changed(turn, partial(_give, Orders(orders)))
    return await changed(turn, partial(_offer, orders))


def puzzled(text: str, warehouse: Warehouse, _now: float) -> kit.Result:
    warehouse.ordered_at = None
    return kit.say(f"{grounding.why_not_understood(text, warehouse.floor)} {EXAMPLES}")


def _grounded(proposed: Sequence[str], said: str, warehouse: Warehouse) -> list[Order]:
    floor, orders = warehouse.floor, []
    warehouse.pending = None
    for words in proposed[: MOST_ORDERS + 1]:
        wish = wish_in(words[:_LONGEST_PROPOSAL], warehouse, time.time())
        if not isinstance(wish, Orders) or wish.first:
            return []
        if not grounding.facts_in(words, floor) <= grounding.facts_in(said, floor):
            return []
        orders += wish.orders
    robots = grounding.robots_in(said, floor)
    if any(one.verb == "move" and not one.target for one in orders):
        return []
    return [
        one if one.robot in robots else one.model_copy(update={"robot": None}) for one in orders
    ]


def _give(wish: Orders, warehouse: Warehouse, now: float) -> kit.Result:
    first = {Signal.STOP: warehouse.stop, Signal.UNDO: warehouse.undo}
    opening = f"{first[wish.first](now)} " if wish.first else ""
    try:
        words = warehouse.give(wish.orders, now)
    except Refusal as reason:
        if isinstance(reason, Unclear):
            warehouse.pending = Pending(orders=wish.orders, index=reason.index, gap=reason.gap)
        return kit.say(f"{opening}{reason}")
    return kit.say(f"{opening}{words}", undoable=warehouse.ordered_at is not None)


def _offer(orders: list[Order], warehouse: Warehouse, _now: float) -> kit.Result:
    warehouse.ordered_at = None
    warehouse.pending = Pending(orders=orders)
    return kit.say(f"Shall I {', then '.join(map(phrase, orders))}?", needs_yes=True)
