"""A pick list: a sheet whose rows each take one item somewhere."""

import re
from collections.abc import Collection
from typing import NamedTuple

from agents.warehouse_orchestrator.simulation.floor import Floor, find, lookup
from agents.warehouse_orchestrator.simulation.jobs import Deed, Foreman
from agents.warehouse_orchestrator.simulation.notes import Note, Refusal, listed, note, quoted
from agents.warehouse_orchestrator.simulation.orders import Focus, Order, Target
from agents.warehouse_orchestrator.simulation.reporting import time_of
from agents.warehouse_orchestrator.simulation.warehouse import MOST_WAITING_JOBS, Warehouse
from app import kit

_COLUMNS = {
    "item": ("item id", "sku", "article", "product", "box", "artikel", "kiste", "डिब्बा", "सामान"),
    "to": (
        "destination",
        "deliver to",
        "target",
        "zone",
        "dest",
        "drop off",
        "ziel",
        "nach",
        "जगह",
    ),
    "stack": ("stack id", "stapel", "ढेर"),
    "x": (),
    "z": ("y",),
    "robot": ("rover", "robot id", "roboter", "रोबोट"),
    "priority": ("prio", "priorität", "प्राथमिकता"),
    "quantity": ("qty", "menge", "anzahl", "मात्रा"),
}
_NUMBER = r"[+-]?\d{1,9}(?:[.,]\d{1,20})?(?:[eE][+-]?\d\d?)?"
# "10,5" is the spot 10, 5. Decimal commas need another mark between the two numbers.
_SPOTS = (
    re.compile(rf"\(?({_NUMBER})(?:\s*[;/]\s*|,?\s+)({_NUMBER})\)?"),
    re.compile(r"\(?([0-9.]{1,20}),([0-9.]{1,20})\)?"),
)
_PRIORITIES = {"urgent": 0, "high": 1, "hoch": 1, "normal": 2, "medium": 2, "low": 3, "niedrig": 3}


class Row(NamedTuple):
    line: int
    item: str
    to: str
    outcome: Deed | Note
    """Its job, or why it has none."""


class Picking(NamedTuple):
    rows: list[Row]
    floor: Floor
    """As the good rows leave it."""
    deeds: list[Deed]


def read(content: bytes) -> kit.Sheet:
    sheet = kit.read_sheet(content, _COLUMNS, ["item"], MOST_WAITING_JOBS)
    if not ({"to", "stack"} & sheet.headings.keys() or {"x", "z"} <= sheet.headings.keys()):
        raise Refusal("picks.no_destinations")
    if not sheet.rows:
        raise Refusal("picks.no_rows")
    return sheet


def planned(sheet: kit.Sheet, warehouse: Warehouse, now: float) -> Picking:
    """Plans every row that can be, by priority and then from the top. It changes nothing."""
    if len(warehouse.queue(now)) + len(sheet.rows) > MOST_WAITING_JOBS:
        raise Refusal("queue", most=MOST_WAITING_JOBS)
    outcomes: dict[int, Deed | Note] = {}
    orders: dict[int, tuple[float, Order]] = {}
    lines_by_item: dict[str | None, int] = {}
    for row in sheet.rows:
        try:
            order = _order_in(row, warehouse.floor)
            if (first := lines_by_item.setdefault(order.item, row.line)) != row.line:
                raise Refusal("picks.twice", item=order.item, line=first)
            orders[row.line] = _priority(row.cells["priority"]), order
        except Refusal as reason:
            outcomes[row.line] = reason.note
    plan, deeds = warehouse.plan(warehouse.once_planned(len(orders), now)), []
    waiting = sorted(orders, key=lambda line: orders[line][0])
    for _attempt in range(2):  # a later row may take away what lay on top, or in the way
        for line in waiting:
            foreman = Foreman(plan.draft(), warehouse.opening, Focus())
            try:
                foreman.carry_out([orders[line][1]])
            except Refusal as reason:
                outcomes[line] = reason.note
            else:
                plan, outcomes[line] = foreman.plan, foreman.deeds[0]
                deeds += foreman.deeds
        waiting = [line for line in waiting[::-1] if deeds and isinstance(outcomes[line], Note)]
    rows = [Row(one.line, one.cells["item"], _to(one), outcomes[one.line]) for one in sheet.rows]
    return Picking(rows, plan.floor, deeds)


def start(sheet: kit.Sheet, skips_bad_rows: bool, warehouse: Warehouse, now: float) -> Note:
    picking = planned(sheet, warehouse, now)
    bad = [row for row in picking.rows if isinstance(row.outcome, Note)]
    lines = listed(str(row.line) for row in bad)
    if bad and not (skips_bad_rows and picking.deeds):
        raise Refusal("picks.bad", lines=lines, count=len(bad), why=bad[0].outcome)
    warehouse.accept(picking.deeds, picking.floor, now)
    warehouse.last_orders = []
    time = time_of(max(step.end for deed in picking.deeds for step in deed.steps) - now)
    words = [note("picks.started", count=len(picking.deeds), time=time)]
    words += [note("picks.skipped", count=len(bad), lines=lines)] * bool(bad)
    return warehouse.logged(note("sentences", parts=words), now)


def _to(row: kit.SheetRow) -> str:
    cells = row.cells
    return cells["to"] or cells["stack"] or "; ".join(filter(None, (cells["x"], cells["z"])))


def _order_in(row: kit.SheetRow, floor: Floor) -> Order:
    cells, to = row.cells, _to(row)
    if row.problem:
        raise Refusal("picks.cells")
    if not cells["item"] or not to:
        raise Refusal("picks.no_destination" if cells["item"] else "picks.no_item")
    if sum(map(bool, (cells["to"], cells["stack"], cells["x"] or cells["z"]))) > 1:
        raise Refusal("picks.two_destinations")
    if cells["quantity"] and _number(cells["quantity"]) != 1:
        raise Refusal("picks.quantity", quantity=quoted(cells["quantity"]))
    item = _known(cells["item"], "item", floor.items) or find("item", cells["item"], floor.items)
    robot = _known(cells["robot"], "ugv", floor.robots) or cells["robot"].lower() or None
    if robot and robot not in floor.robots:
        robot = robot.replace("rover", "ugv")
    spot = next(filter(None, (form.fullmatch(to) for form in _SPOTS)), None)
    x, z = map(_number, spot.groups()) if spot else (None, None)
    if zone := not cells["stack"] and _known(to, "zone", floor.zones):
        return Order(verb="bring", robot=robot, item=item, target=Target(zone=zone))
    if stack := lookup(to, floor.stacks) or (cells["stack"] and _known(to, "stack", floor.stacks)):
        return Order(verb="stack", robot=robot, item=item, stack=stack)
    if x is None or z is None:
        places = listed([*floor.zones, *floor.stacks] or [note("name.nothing")])
        raise Refusal("picks.place", name=quoted(to), known=places)
    return Order(verb="bring", robot=robot, item=item, target=Target(x=x, z=z))


def _known(name: str, noun: str, known: Collection[str]) -> str | None:
    """A sheet may have 7 for item-7, or "dock zone" for the dock."""
    forms = (name, f"{noun} {name}", name.lower().removesuffix(noun))
    return next(filter(None, (lookup(form, known) for form in forms if name)), None)


def _number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if re.fullmatch(_NUMBER, cell) else None


def _priority(cell: str) -> float:
    """The lowest goes first, and a row without one counts as 2."""
    if (priority := _PRIORITIES.get(cell.lower() or "normal", _number(cell))) is None:
        raise Refusal("picks.priority", name=quoted(cell))
    return priority
