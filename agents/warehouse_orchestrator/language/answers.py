"""Answers questions from the state."""

from agents.warehouse_orchestrator.language.lexicon import EVERY, IT, TOP, Tag, Token
from agents.warehouse_orchestrator.simulation import referents
from agents.warehouse_orchestrator.simulation.floor import (
    Floor,
    coordinates,
    figure,
    find,
    listed,
    sentence,
)
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse

_MOST_SUBJECTS = 4


def answer(about: list[Token], warehouse: Warehouse, now: float) -> str:
    """What was asked about becomes the focus."""
    present, final = warehouse.floor_at(now), warehouse.floor
    said = []
    for subject in _subjects(about, warehouse)[:_MOST_SUBJECTS]:
        then = _described(subject, final)
        is_there_yet = subject.tag is not Tag.STACK or subject.value in present.stacks
        at_present = _described(subject, present) if is_there_yet else ""
        if at_present and at_present != then:
            said.append(sentence(f"for now, {at_present}"))
        said.append(sentence(then if at_present == then else f"when the work is done, {then}"))
    return " ".join(said)


def _subjects(about: list[Token], warehouse: Warehouse) -> list[Token]:
    floor, focus = warehouse.floor, warehouse.focus
    nouns = [one for one in about if one.tag in (Tag.ROBOT, Tag.ITEM, Tag.STACK, Tag.ZONE)]
    if Token(Tag.ITEM, IT) in nouns[:1] and not nouns[1:]:
        asks_of_a_robot = any(one.tag is Tag.ASKING for one in about) or not focus.is_on_item
        nouns = [Token(Tag.ROBOT if asks_of_a_robot else Tag.ITEM, "")]
    named = [one for one in nouns if one.value[:1].isalnum() or one.tag is Tag.STACK]
    if not named and any(one.tag is Tag.ITEM and one.value == EVERY for one in nouns):
        return [Token(Tag.ITEM, EVERY)]
    if not named and (not nouns or nouns[0] == Token(Tag.ROBOT, EVERY)):
        return [Token(Tag.ROBOT, name) for name in floor.robots]
    tag, name = (named or nouns)[0]
    if tag is Tag.ROBOT:
        robots = (
            referents.robots_called(floor, name) if name else [referents.mover(floor, focus, None)]
        )
        focus.robot, focus.is_on_item = robots[0], False
        focus.item = floor.load_of(robots[0]) or focus.item
        return [Token(tag, robot) for robot in robots]
    if tag is Tag.STACK or name == TOP:
        focus.stack = referents.stack_meant(floor, focus, name if tag is Tag.STACK else None)
        return [Token(Tag.STACK, focus.stack)]
    if tag is Tag.ITEM:
        focus.item = referents.item_meant(floor, focus, name if named else None)
        focus.is_on_item = True
        return [Token(tag, focus.item)]
    return [Token(tag, find("zone", name, floor.zones))]


def _described(subject: Token, floor: Floor) -> str:
    tag, name = subject
    if tag is Tag.ROBOT:
        return _robot(name, floor)
    if tag is Tag.STACK:
        pile = floor.pile(name)[::-1]
        count = f"{len(pile)} items, from the top down" if len(pile) > 1 else "1 item"
        contents = f"has {count}: {listed(pile)}"
        return f"{name}, at {coordinates(floor.stacks[name])}, {contents if pile else 'is empty'}"
    if tag is Tag.ZONE:
        zone = floor.zones[name]
        inside = [
            one for one in (*floor.items, *floor.robots) if zone.covers(floor.position_of(one))
        ]
        contents = listed(map(floor.called, inside)) or "nothing"
        return f"{floor.called(name)}, around {coordinates(zone.centre)}, has {contents} in it"
    if name != EVERY:
        return f"{name} is {_whereabouts(name, floor)}"
    count = "is 1 item" if len(floor.items) == 1 else f"are {len(floor.items) or 'no'} items"
    each = listed(f"{item} at {coordinates(floor.position_of(item))}" for item in floor.items)
    return f"there {count}: {each}".removesuffix(": ")


def _robot(name: str, floor: Floor) -> str:
    robot = floor.robots[name]
    where = f"{floor.called(name)} is at {coordinates(robot.position)}"
    if robot.type == "uav":
        return f"{where}, at height {figure(robot.position[1])}"
    verb = "holding" if robot.type == "arm" else "carrying"
    return f"{where}, {verb} {floor.load_of(name) or 'nothing'}"


def _whereabouts(item: str, floor: Floor) -> str:
    place, spot = floor.items[item], floor.position_of(item)
    if place.held_by or place.stack_id:
        holder = f"with {floor.called(place.held_by)}" if place.held_by else f"on {place.stack_id}"
        return f"{holder}, at {coordinates(spot)}"
    zones = [floor.called(name) for name, zone in floor.zones.items() if zone.covers(spot)]
    return f"on the floor at {coordinates(spot)}{f', in {zones[0]}' if zones else ''}"
