"""Turns clauses into orders."""

from agents.warehouse_orchestrator.grammar import pointing
from agents.warehouse_orchestrator.grammar.clauses import Clause
from agents.warehouse_orchestrator.grammar.targets import target_in
from agents.warehouse_orchestrator.grammar.tokens import (
    EVERY,
    IT,
    NEAREST,
    TOP,
    Tag,
    Token,
    Unreadable,
)
from agents.warehouse_orchestrator.simulation.floor import Floor, lookup
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.orders import Order, Target, Verb
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse

_TAKING = ("pick", "take", "unstack")
_GOING = ("", "go", "fly", "drive", "climb", "descend", "land", "launch", "return")
_IMPLIED_ROBOTS = dict.fromkeys(("fly", "climb", "descend", "land", "launch"), "uav") | {
    "drive": "ugv"
}


def orders_in(clauses: list[Clause], warehouse: Warehouse) -> list[Order]:
    orders: list[Order] = []
    for index, clause in enumerate(clauses):
        if orders and not clause.verbs and (clause.items or orders[-1].verb == "scan"):
            clause.verbs = [] if clause.robots and not clause.items else clauses[index - 1].verbs
        if "leave" in clause.verbs:
            if clause.robots and not clause.items and not clause.has_destination:
                continue  # "leave the rover there"
            clause.verbs = ["drop"]
        _take_a_number_for_an_item(clause, warehouse.floor)
        _keep_the_direction(clause, (orders or warehouse.last_orders)[-1:])
        robots = list(warehouse.floor.robots) if EVERY in clause.robots else clause.robots
        if EVERY in clause.items and "scan" not in clause.verbs:
            clause.items = pointing.all_to_be_moved(clause, warehouse.floor)
        items: list[str | None] = [*clause.items] or [None]
        follows = clause.follows
        for robot in dict.fromkeys(one or None for one in robots) or [None]:
            for item in items:
                before = orders[-1] if orders else None
                order = _order(clause, robot, item, warehouse, before)
                orders.append(order.model_copy(update={"follows": follows}))
                follows = False  # the rest of this clause goes along with it
    if not orders:
        raise Unreadable
    return orders


def _take_a_number_for_an_item(clause: Clause, floor: Floor) -> None:
    """One number is no place, so in "grab number two" it can only be an item's."""
    if clause.verbs[-1:] == ["pick"] and not clause.items and len(clause.numbers) == 1:
        role, number = clause.numbers[0]
        if not role and (name := lookup(f"item-{number}", floor.items)):
            clause.items, clause.numbers = [name], []


def _keep_the_direction(clause: Clause, last: list[Order]) -> None:
    """ "Another two metres" goes the way that the last move went."""
    is_a_length = [role for role, _ in clause.numbers] in (["metre"], ["stride"])
    is_bare = not (clause.directions or clause.things or clause.items)
    if is_a_length and is_bare and {"go", "fly", "drive"}.issuperset(clause.verbs):
        moves = (one.target for one in last if one.verb == "move" and one.target)
        clause.directions = [one.direction for one in moves if one.direction]


def _order(
    clause: Clause, robot: str | None, item: str | None, warehouse: Warehouse, before: Order | None
) -> Order:
    floor, focus = warehouse.floor, warehouse.focus
    verb = _main_verb(clause)
    source, places = _ends(clause, verb, item, floor)
    is_about_a_robot = item == IT and not _is_about_an_item(warehouse, before)
    verb = (
        "go"
        if verb in ("take", "bring")
        and is_about_a_robot
        and clause.directions[:1] not in ([], ["up"], ["down"])
        else verb
    )
    is_going = verb in _GOING and source is None
    if item == IT and is_going and (clause.directions or is_about_a_robot):
        item = None if not places or places[0].tag is not Tag.STACK or robot else item
    it = (before and before.item) or focus.item
    if verb in ("fly", "drive") and item and source is None and not clause.has_destination:
        places, item = [Token(Tag.ITEM, item)], None  # "fly over item two"
    if verb == "scan":
        if clause.is_back or (item == IT and not clause.has_destination):
            raise Unreadable  # "check that" is no order to sweep the whole floor
        target = target_in(clause, places, floor, it, False)
        return Order(verb="scan", robot=robot, target=target)
    has_cargo = item is not None or source is not None
    is_errand = verb in ("take", "bring", "put", "drop") and robot and clause.has_destination
    is_stacking = bool(places) and places[0].tag is Tag.STACK
    if not has_cargo and (is_going or (is_errand and verb != "drop" and not is_stacking)):
        return _movement(clause, verb, robot, target_in(clause, places, floor, it, True), floor)
    if verb in ("take", "bring", "descend") and robot == "uav" and not has_cargo:
        return _movement(clause, verb, robot, target_in(clause, places, floor, it, True), floor)

    named = item if item and item[0].isalnum() else None
    source = "" if item == TOP and source is None else source
    if is_stacking or verb == "stack":
        stack = places[0].value if places else None
        if places[1:] or clause.numbers or (places and not is_stacking):
            raise Unreadable
        return Order(verb="stack", robot=robot, item=named, source=source, stack=stack)
    target = target_in(clause, places, floor, it, False)
    if target and target.landmark == "shelves":
        raise Refusal("shelf")
    if item == NEAREST:
        named = pointing.nearest(floor, robot)
    if verb == "pick" and target and not named and source is None:
        named, target = pointing.item_at(floor, target), None
    kind = _handling_verb(clause, verb, target, source)
    target = None if kind == "pick" else target
    return Order(verb=kind, robot=robot, item=named, source=source, target=target)


def _main_verb(clause: Clause) -> str:
    """In "go and get item one" and "get the rover to drop it", it is the last."""
    *leading, verb = clause.verbs or [""]
    if any(one not in (*_GOING, "take", "scan", verb) for one in leading):
        raise Unreadable
    is_taking_off = verb == "take" and not clause.is_whole and clause.is_off
    return "launch" if is_taking_off else verb


def _ends(
    clause: Clause, verb: str, item: str | None, floor: Floor
) -> tuple[str | None, list[Token]]:
    """The stack that is taken from, and the destinations."""
    source, places = ("" if verb == "unstack" and not item else None), []
    for index, (link, token) in enumerate(clause.things):
        goes_on = bool(clause.things[index + 1 :] or clause.numbers)
        is_lifted = (verb in _TAKING or (item == TOP and goes_on)) and link in ("", "at")
        is_lifted &= (item, link) != (IT, "at")  # a misheard "put it on the stack"
        if token.tag is Tag.ITEM and link == "at" and verb in ("put", "stack", "drop"):
            places.append(pointing.stack_under(token.value, floor))
        elif token.tag is Tag.STACK and (link == "from" or (is_lifted and not source)):
            source = token.value
        elif link != "from" or item in (None, "", IT):
            places.append(token)
    return source, places


def _movement(
    clause: Clause, verb: str, robot: str | None, target: Target | None, floor: Floor
) -> Order:
    if verb in ("land", "launch"):
        height = 0 if verb == "land" else floor.flying_height
        is_here = not target or target.landmark == "here" or target.direction in ("up", "down")
        target = (Target() if is_here or not target else target).model_copy(update={"y": height})
    elif not target and verb == "return":
        target = Target(landmark="start")
    elif target and target.landmark == "here":
        target = None
    if not (target or robot) and verb in ("", "go"):
        raise Unreadable
    is_vertical = target and (target.direction in ("up", "down") or target.y)
    implied = _IMPLIED_ROBOTS.get(verb) or ("uav" if is_vertical else None)
    return Order(verb="move", robot=robot or implied, target=target)


def _handling_verb(clause: Clause, verb: str, target: Target | None, source: str | None) -> Verb:
    is_elsewhere = target and target.landmark != "here"
    if (clause.is_back or verb == "return") and not is_elsewhere:
        return "put_back"
    if verb in _TAKING and (not is_elsewhere or verb == "pick"):
        if is_elsewhere and any(link == "to" for link, _ in clause.things):
            return "bring"
        return "pick"
    is_set_down = verb in ("put", "descend") and (target or "down" in clause.directions)
    if source is None and (verb == "drop" or (is_set_down and not is_elsewhere)):
        return "drop"
    if not verb and not target:
        raise Unreadable
    return "bring"


def _is_about_an_item(warehouse: Warehouse, before: Order | None) -> bool:
    if before:
        return before.verb not in ("move", "scan")
    focus = warehouse.focus
    return bool(focus.item) and (
        focus.is_on_item or bool(warehouse.floor.load_of(focus.robot or "?"))
    )
