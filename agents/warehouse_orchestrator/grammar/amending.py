"""Fits an answer or a correction into an earlier order."""

from dataclasses import replace
from typing import Any

from agents.warehouse_orchestrator.grammar.clauses import Clause
from agents.warehouse_orchestrator.grammar.targets import target_in
from agents.warehouse_orchestrator.grammar.tokens import Tag, Token, Unreadable
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.orders import Order
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse


def amended(order: Order, clause: Clause, warehouse: Warehouse, gap: str | None = None) -> Order:
    """The order, with what a fragment such as "the rover" or "south" says in place of its own."""
    changes: dict[str, Any] = {}
    places = [token for _, token in clause.things]
    is_bare_number = len(clause.numbers) == 1 and not clause.directions and not places
    noun = gap or ("stack" if order.stack else "item" if order.item else None)
    if is_bare_number and noun in ("item", "stack") and not (order.target and not gap):
        named = Token(Tag(noun), f"{noun}-{clause.numbers[0][1]}")
        clause, places = (
            (Clause(), [named]) if noun == "stack" else (Clause(items=[named.value]), [])
        )
    if any(clause.robots):
        changes["robot"] = clause.robots[0]
    if clause.items and clause.items[0][:1].isalnum():
        is_a_place = order.verb in ("move", "scan")
        places += [Token(Tag.ITEM, clause.items[0])] if is_a_place else []
        changes |= {} if is_a_place else {"item": clause.items[0], "source": None}
    if places and places[0].tag is Tag.STACK and order.verb not in ("move", "scan"):
        is_source = order.verb == "pick" or (gap == "stack" and order.source == "" != order.item)
        stack = places[0].value
        changes |= {"source": stack} if is_source else {"verb": "stack", "stack": stack}
    elif is_bare_number and order.target and order.target.direction:  # "make it ten feet"
        again = replace(clause, directions=[order.target.direction])
        changes["target"] = target_in(again, [], warehouse.floor, None, True)
    elif target := target_in(clause, places, warehouse.floor, None, order.verb == "move"):
        if (
            target.direction
            and order.target
            and order.target.direction
            and not (clause.numbers or places)
        ):
            target = order.target.model_copy(update={"direction": target.direction})
        if target.landmark == "shelves" and order.verb not in ("move", "scan"):
            raise Refusal("shelf")
        is_carried = order.verb in ("stack", "put_back", "pick")
        changes |= {"target": target} | ({"verb": "bring", "stack": None} if is_carried else {})
    if not changes:
        raise Unreadable
    return order.model_copy(update=changes)
