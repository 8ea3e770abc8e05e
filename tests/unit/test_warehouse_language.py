"""Orders as people say them and as Whisper writes them. The wording is model-made."""

import json
import random
from collections import defaultdict

import pytest

from agents.warehouse_orchestrator.grammar.finishing import is_finished
from agents.warehouse_orchestrator.grammar.parsing import parsed
from agents.warehouse_orchestrator.grammar.vocabulary import common_phrases
from agents.warehouse_orchestrator.simulation.layout import floor_from
from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from agents.warehouse_orchestrator.wording import worded
from agents.warehouse_orchestrator.words import WORDS


def read(text, warehouse=None, code="en"):
    """Each order's values, in the order of its fields."""
    parse = parsed(WORDS.utterance(text, code), warehouse or Warehouse())
    return parse.signal or "; ".join(map(summary, parse.orders))


def summary(order):
    fields = order.model_dump(
        exclude_defaults=True, exclude={"target": {"is_measured"}, "follows": True}
    )
    fields |= fields.pop("target", {})
    values = (f"{one:g}" if isinstance(one, float) else one for one in fields.values())
    named = zip(fields, values, strict=True)
    labelled = ("x", "y", "z", "source", "near")
    return " ".join(f"{name}={one}" if name in labelled else one for name, one in named).strip()


ROVER_TO_10_20 = "move ugv x=10 z=20"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("U.A.V. north twice.", "move uav north 10"),
        ("you a v, 3 metres east", "move uav east 3"),
        ("ugv-1 north", "move ugv north"),
        ("ugv 1 5", "move ugv x=1 z=5"),
        ("ugv 10 0 5", "move ugv x=10 y=0 z=5"),
        ("Send the rover to ten, twenty.", ROVER_TO_10_20),
        ("Send the rover to 10-20.", ROVER_TO_10_20),
        ("Send the rover to 1020.", ROVER_TO_10_20),
        ("Send the rover to 10.20.", ROVER_TO_10_20),
        ("rover to z=20 x=10", ROVER_TO_10_20),
        ("rover to twenty-five, two point five", "move ugv x=25 z=2.5"),
        ("rover to -3, 4", "move ugv x=-3 z=4"),
        ("fly up to the dock", "move uav dock"),
        ("drone up to eight", "move uav y=8"),
        ("drone take off", "move uav y=5"),
        ("Grab the first item.", "pick item-1"),
        ("Pick up item to.", "pick item-2"),
        ("Bring item to to the doc.", "bring item-2 dock"),
        ("bring the item to the dock", "bring dock"),
        ("pick up the box at 12, 12", "pick item-2"),
        ("Take the top item off the stack.", "pick source="),
        ("place item-3 stack-1", "stack item-3 stack-1"),
        ("stack item two on top of stock one", "stack item-2 stack-1"),
        ("move the top item on stack one to packing", "bring source=stack-1 packing"),
        ("pick item one drop it at 10 5", "pick item-1; drop x=10 z=5"),
        ("take items one and two to the dock", "bring item-1 dock; bring item-2 dock"),
        ("arm east, rover south", "move arm east; move ugv south"),
        ("rover east, then south", "move ugv east; move south"),
        ("Rover north... no, south.", "move ugv south"),
        ("pick up item one, sorry, item two", "pick item-2"),
        ("Carry item 1, 2, 11, 17.", "bring item-1 x=11 z=17"),
        ("Drone had north.", "move uav north"),
        ("Ring item 3 to the dock.", "bring item-3 dock"),
        ("Over, go to stets north.", "move ugv north 10"),
        ("fly over item two", "move uav near=item-2"),
        ("put item one on top of item three", "stack item-1 stack-1"),
        ("put everything on the stack", "stack item-1; stack item-2"),
        ("Stop, it's going to crash!", "stop"),
        ("make the drone stop", "stop"),
        ("mind the shelf, stop!", "stop"),
        ("drive to the dock and stop", "move ugv dock"),
        ("rover to 10,20", ROVER_TO_10_20),
        ("rover, go east, um, go east two metres", "move ugv east 2"),
        ("arm point five metres east", "move arm east 0.5"),
        ("drone four feet to the west side", "move uav west 1.2192"),
        ("drone east, then two more metres", "move uav east; move east 2"),
        ("leave the arm, and send the rover south", "move ugv south"),
        ("bring it west a metre", "move west 1"),
        ("box one wants picking up", "pick item-1"),
        ("pick item1", "pick item-1"),
        ("half a metre east", "move east 0.5"),
        ("east a metre", "move east 1"),
        ("five feet north", "move north 1.524"),
        ("arm west two feet six inches", "move arm west 0.762"),
        ("three quarters of a meter south", "move south 0.75"),
        ("a metre and a half west", "move west 1.5"),
        ("drone north 1/2 m", "move uav north 0.5"),
        ("drone north .5", "move uav north 0.5"),
        ("climb to ten feet", "move uav y=3.048"),
        ("drone east, not west", "move uav east"),
        ("take that back", "undo"),
    ],
)
def test_an_order_is_read(text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize(
    "text",
    [
        "don't move the rover north",
        "don't stop",
        "do not reset the warehouse",
        "should the drone go north?",
        "is the rover going north",
        "why did the rover go north",
        "if the arm is free, pick up item one",
        "move the rover away from the arm",
        "rover north or south",
        "send the rover to 125",
        "send the rover to the kitchen",
        "rover north to 10 20",
        "rover left",
        "drone, sleep",
        "check that back",
        "let the rover rest",
        "turn the rover north",
        "go a few feet north",
        "rover north, no",
        "stop when you reach the dock",
    ],
)
def test_what_is_not_certainly_an_order_is_not_one(text):
    assert not read(text)


@pytest.mark.parametrize(
    ("code", "text", "meaning"),
    [
        ("de", "Flieg die Drohne nach Osten", "move uav east"),
        ("de", "Kannst du den Rover 2,5 Meter nach Süden fahren?", "move ugv south 2.5"),
        ("de", "Heb Kiste zwei auf und bring sie zur Rampe", "pick item-2; bring dock"),
        ("de", "Fahr den Rover nicht nach Norden", ""),
        ("hi", "ड्रोन को तीन मीटर पूर्व की ओर भेजो", "move uav east 3"),
        ("hi", "डिब्बा दो ढेर एक पर रख दो", "stack item-2 stack-1"),
        ("hi", "रोवर को 10, 20 पर भेजो", ROVER_TO_10_20),
        ("hi", "रोवर को उत्तर मत भेजो", ""),
    ],
)
def test_an_order_is_read_in_german_and_hindi(code, text, meaning):
    assert read(text, code=code) == meaning


@pytest.mark.parametrize(
    ("whole", "prefixes"),
    [
        ("Pick up item one.", ["Pick up", "Pick up item.", "Pick up item one and"]),
        ("Rover ten five.", ["Rover.", "Rover ten.", "Rover 105", "Rover ten,"]),
        ("Take item one to the dock.", ["Take item one.", "Take item one to the"]),
        ("Put it on stack two.", ["Put it.", "Put it on stack."]),
        ("Drop it here.", ["Drop it.", "Drop it at"]),
        ("Where is item two?", ["Where is", "Where is item?"]),
        ("Undo.", ["Undo,", "Start over."]),
        ("Stop.", ["Reset.", "Reset the warehouse.", "Scan."]),
    ],
)
def test_only_a_whole_order_ends_the_turn_at_once(whole, prefixes):
    said = [WORDS.utterance(one) for one in (whole, *prefixes)]
    ended = [one.text for one in said if is_finished(one, parsed(one, Warehouse()))]
    assert ended == [whole]


def test_the_names_in_a_layout_are_understood():
    layout = {
        "size": {"width": 30, "depth": 30},
        "zones": [
            {"id": name, "x": 0, "z": 0, "width": 5, "depth": 5} for name in ("A", "Cold Room")
        ],
        "robots": [{"type": "rover", "position": [x, 9]} for x in (3, 9)],
        "items": [
            {"id": "Blue crate", "position": [9, 20]},
            {"id": "pallet-7", "position": [3, 20]},
        ],
    }
    warehouse = Warehouse(floor=floor_from(json.dumps(layout).encode()))
    assert read("take the blue crate to the cold room", warehouse) == "bring Blue crate Cold Room"
    assert read("bring pallet seven to zone a", warehouse) == "bring pallet-7 A"
    assert read("rover two, get item 7", warehouse) == "pick ugv-2 pallet-7"
    assert read("take the crates to zone a", warehouse) == "bring Blue crate A"
    assert read("take the pallets to zone a", warehouse) == "bring pallet-7 A"


def test_no_jumble_of_known_words_crashes_or_spoils_the_saved_warehouse():
    chance, warehouse = random.Random(0), Warehouse()
    meanings = defaultdict(list)
    for words, token in common_phrases("en").items():
        meanings[token].append(" ".join(words))
    pools = [*meanings.values(), *[["1", "2", "12", "-4", "nan", "9" * 400], ["dock"]] * 6]
    for now in range(0, 15_000, 10):
        text = " ".join(chance.choice(chance.choice(pools)) for _ in range(chance.randint(1, 5)))
        parse = parsed(WORDS.utterance(text), warehouse)
        if parse.orders:
            try:
                said = warehouse.give(parse.orders, now)
            except Refusal as reason:
                said = reason.note
            assert worded(said).endswith((".", "?"))
            saved = warehouse.model_dump_json(include={"last_orders", "floor"})
            assert Warehouse.model_validate_json(saved).last_orders == list(parse.orders)
