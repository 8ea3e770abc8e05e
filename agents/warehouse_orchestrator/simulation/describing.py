"""Where things are now, and where they will be when the work is done."""

from collections.abc import Sequence

from agents.warehouse_orchestrator.simulation.floor import Floor, coordinates, figure
from agents.warehouse_orchestrator.simulation.notes import Note, listed, note, sentences
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse

ALL_ITEMS = ""
_MOST_SUBJECTS = 4


def report(names: Sequence[str], warehouse: Warehouse, now: float) -> Note:
    present, said = warehouse.floor_at(now), []
    for name in names[:_MOST_SUBJECTS]:
        then = _described(name, warehouse.floor)
        is_to_come = name in warehouse.floor.stacks and name not in present.stacks
        at_present = None if is_to_come else _described(name, present)
        if at_present and at_present != then:
            said.append(note("for_now", words=at_present))
        said.append(note("sentence" if at_present == then else "when_done", words=then))
    return sentences(*said)


def _described(name: str, floor: Floor) -> Note:
    if name == ALL_ITEMS:
        spots = {item: coordinates(floor.position_of(item)) for item in floor.items}
        each = listed(note("item_at", item=item, spot=spot) for item, spot in spots.items())
        return note("is.stock" if spots else "is.no_stock", count=len(spots), items=each)
    if zone := floor.zones.get(name):
        things = [
            one for one in (*floor.items, *floor.robots) if zone.covers(floor.position_of(one))
        ]
        inside = listed(map(floor.called, things)) if things else note("name.nothing")
        return note(
            "is.zone", zone=floor.called(name), spot=coordinates(zone.centre), things=inside
        )
    position = floor.position_of(name)
    spot = coordinates(position)
    if robot := floor.robots.get(name):
        load, height = floor.load_of(name) or note("name.nothing"), figure(position[1])
        return note(
            f"is.{robot.type}", robot=floor.called(name), spot=spot, load=load, height=height
        )
    if name in floor.stacks:
        pile = floor.pile(name)[::-1]
        key = "is.stack" if pile else "is.empty"
        return note(key, stack=name, spot=spot, count=len(pile), items=listed(pile))
    place = floor.items[name]
    if holder := place.held_by or place.stack_id:
        key = "is.held" if place.held_by else "is.stacked"
        return note(key, item=name, holder=floor.called(holder), spot=spot)
    zones = [floor.called(one) for one, zone in floor.zones.items() if zone.covers(position)]
    return note("is.in_zone" if zones else "is.loose", item=name, spot=spot, zone=listed(zones[:1]))
