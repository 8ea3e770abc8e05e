"""Reads an order that corrects an earlier one, or that answers a question about it."""

from itertools import pairwise

from agents.warehouse_orchestrator.grammar.amending import amended
from agents.warehouse_orchestrator.grammar.clauses import Clause, clauses_in
from agents.warehouse_orchestrator.grammar.reading import orders_in
from agents.warehouse_orchestrator.grammar.tokens import Tag, Token, Unreadable
from agents.warehouse_orchestrator.simulation.orders import Order
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse

FIRM = Token(Tag.CORRECTION, "firm")
_DENIABLE = (Tag.ROBOT, Tag.ITEM, Tag.STACK, Tag.ZONE, Tag.DIRECTION)


def orders_meant(
    tokens: list[Token], warehouse: Warehouse, is_about_the_last: bool
) -> tuple[list[Order], bool]:
    """The orders, and whether they stand in place of the last ones."""
    before, marks, after = _split([one for one in tokens if one.tag is not Tag.SAME])
    clauses, earlier = clauses_in(after), warehouse.last_orders
    if before:
        said = orders_in(clauses_in(before), warehouse)
        return [*said[:-1], *_in_place_of(said[-1], clauses, warehouse)], False
    if (pending := warehouse.pending) and pending.gap and _is_answer(clauses, pending.gap):
        orders = list(pending.orders)
        orders[pending.index] = amended(orders[pending.index], clauses[0], warehouse, pending.gap)
        return orders, False
    if earlier and any(one.tag is Tag.SAME for one in tokens) and not clauses[0].numbers:
        return _in_place_of(earlier[-1], clauses, warehouse), False
    # "Sorry" or "actually" corrects only with a fragment, which can be nothing else.
    is_fragment = not (clauses[0].verbs or (clauses[0].robots and clauses[0].is_whole))
    is_marked = any(one.value != "mild" or is_fragment for one in marks)
    if earlier and is_about_the_last and is_marked:
        kept = earlier[:-1] if not (clauses[1:] or clauses[0].verbs) else []
        return [*kept, *_in_place_of(earlier[-1], clauses, warehouse)], True
    return orders_in(clauses, warehouse), False


def _split(tokens: list[Token]) -> tuple[list[Token], list[Token], list[Token]]:
    """What was said, the words that take it back, and what is meant."""
    parts: list[list[Token]] = [[]]
    marks = []
    for token in _without_denials(tokens):
        if token.tag is Tag.CORRECTION:
            marks.append(token)
            parts.append([])
        else:
            parts[-1].append(token)
    *earlier, last = [one for one in parts if any(t.tag is not Tag.BREAK for t in one)] or [[]]
    if earlier[1:] or (parts[0] is last and FIRM in marks):
        raise Unreadable  # "north, no" takes itself back
    return next(iter(earlier), []), marks, last


def _without_denials(tokens: list[Token]) -> list[Token]:
    """ "South, not north" is "no, south"."""
    for at, (token, denied) in enumerate(pairwise(tokens)):
        rest = [*tokens[:at], *tokens[at + 2 :]]
        is_denial = token == Token(Tag.HEDGE, "not") and denied.tag in _DENIABLE
        if is_denial and any(one.tag is denied.tag for one in rest):
            return [FIRM, *rest]
    return tokens


def _in_place_of(earlier: Order, clauses: list[Clause], warehouse: Warehouse) -> list[Order]:
    if len(clauses) == 1 and not clauses[0].verbs:
        return [amended(earlier, clauses[0], warehouse)]
    first, *rest = orders_in(clauses, warehouse)
    if first.verb == earlier.verb:
        kept = {"robot": first.robot or earlier.robot, "item": first.item or earlier.item}
        first = first.model_copy(update=kept)
    return [first, *rest]


def _is_answer(clauses: list[Clause], gap: str) -> bool:
    clause = clauses[0]
    if clauses[1:] or any(verb not in ("go", "fly", "drive") for verb in clause.verbs):
        return False
    if gap == "robot":
        return bool(clause.robots) and not clause.is_whole
    if gap == "target":
        return not (clause.robots or clause.items)
    return not (clause.verbs or clause.robots or clause.directions or clause.numbers[1:])
