"""Orders as people say them and as Whisper writes them. The wording is model-made."""

import json
import random
from collections import defaultdict
from contextlib import suppress

import pytest

from agents.warehouse_orchestrator.language.answers import answer
from agents.warehouse_orchestrator.language.finishing import is_finished
from agents.warehouse_orchestrator.language.lexicon import LEXICON
from agents.warehouse_orchestrator.language.phrasing import phrase
from agents.warehouse_orchestrator.language.wishes import Orders, Question, Signal, wish_in
from agents.warehouse_orchestrator.simulation.floor import Refusal
from agents.warehouse_orchestrator.simulation.layout import floor_from
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse


def read(text, warehouse=None):
    wish = wish_in(text, warehouse or Warehouse(), 0)
    return "; ".join(map(phrase, wish.orders)) if isinstance(wish, Orders) else wish


ROVER_TO_10_20 = "have the rover move to x 10, z 20"


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("U.A.V. north twice.", "have the drone move north 10"),
        ("you a v, 3 metres east", "have the drone move east 3"),
        ("ugv-1 north", "have the rover move north"),
        ("ugv 1 5", "have the rover move to x 1, z 5"),
        ("ugv 10 0 5", "have the rover move to x 10, z 5, height 0"),
        ("Send the rover to ten, twenty.", ROVER_TO_10_20),
        ("Send the rover to 10-20.", ROVER_TO_10_20),
        ("Send the rover to 1020.", ROVER_TO_10_20),
        ("Send the rover to 10.20.", ROVER_TO_10_20),
        ("rover to z=20 x=10", ROVER_TO_10_20),
        ("rover to twenty-five, two point five", "have the rover move to x 25, z 2.5"),
        ("rover to -3, 4", "have the rover move to x -3, z 4"),
        ("fly up to the dock", "have the drone move to dock"),
        ("drone up to eight", "have the drone move to height 8"),
        ("drone take off", "have the drone move to height 5"),
        ("Grab the first item.", "pick up item-1"),
        ("Pick up item to.", "pick up item-2"),
        ("Bring item to to the doc.", "bring item-2 to dock"),
        ("bring the item to the dock", "bring it to dock"),
        ("pick up the box at 12, 12", "pick up item-2"),
        ("Take the top item off the stack.", "pick up the top item from the stack"),
        ("place item-3 stack-1", "put item-3 on stack-1"),
        ("stack item two on top of stock one", "put item-2 on stack-1"),
        ("move the top item on stack one to packing", "bring the top item from stack-1 to packing"),
        ("pick item one drop it at 10 5", "pick up item-1; drop it at x 10, z 5"),
        ("take items one and two to the dock", "bring item-1 to dock; bring item-2 to dock"),
        ("arm east, rover south", "have the arm move east; have the rover move south"),
        ("rover east, then south", "have the rover move east; move south"),
        ("Rover north... no, south.", "have the rover move south"),
        ("pick up item one, sorry, item two", "pick up item-2"),
        ("Carry item 1, 2, 11, 17.", "bring item-1 to x 11, z 17"),
        ("Drone had north.", "have the drone move north"),
        ("Ring item 3 to the dock.", "bring item-3 to dock"),
        ("Over, go to stets north.", "have the rover move north 10"),
        ("fly over item two", "have the drone move towards item-2"),
        ("put item one on top of item three", "put item-1 on stack-1"),
        ("put everything on the stack", "put item-1 on the stack; put item-2 on the stack"),
        ("Stop, it's going to crash!", Signal.STOP),
        ("make the drone stop", Signal.STOP),
        ("mind the shelf, stop!", Signal.STOP),
        ("drive to the dock and stop", "have the rover move to dock"),
        ("take that back", Signal.UNDO),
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
        "ugv-2 north",
    ],
)
def test_what_is_not_certainly_an_order_is_not_one(text):
    assert not isinstance(wish_in(text, Warehouse(), 0), Orders | Signal)


@pytest.mark.parametrize(
    ("whole", "prefixes"),
    [
        ("Pick up item one.", ["Pick up", "Pick up item.", "Pick up item one and"]),
        ("Rover ten five.", ["Rover.", "Rover ten.", "Rover 105", "Rover ten,"]),
        ("Take item one to the dock.", ["Take item one.", "Take item one to the"]),
        ("Put it on stack two.", ["Put it.", "Put it on stack."]),
        ("Drop it here.", ["Drop it.", "Drop it at"]),
        ("Stop.", ["Reset.", "Reset the warehouse.", "Scan."]),
    ],
)
def test_only_a_whole_order_ends_the_turn_at_once(whole, prefixes):
    ended = [one for one in (whole, *prefixes) if is_finished(one, wish_in(one, Warehouse(), 0))]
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
    assert (
        read("take the blue crate to the cold room", warehouse) == "bring Blue crate to Cold Room"
    )
    assert read("bring pallet seven to zone a", warehouse) == "bring pallet-7 to A"
    assert read("rover two, get item 7", warehouse) == "have ugv-2 pick up pallet-7"


def test_no_jumble_of_known_words_crashes_or_spoils_the_saved_warehouse():
    chance, warehouse = random.Random(0), Warehouse()
    meanings = defaultdict(list)
    for words, token in LEXICON.items():
        meanings[token].append(" ".join(words))
    pools = [*meanings.values(), *[["1", "2", "12", "-4", "nan", "9" * 400], ["dock"]] * 6]
    for now in range(0, 15_000, 10):
        text = " ".join(chance.choice(chance.choice(pools)) for _ in range(chance.randint(1, 5)))
        wish = wish_in(text, warehouse, now)
        with suppress(Refusal):
            if isinstance(wish, Question):
                assert answer(wish.about, warehouse, now).endswith(".")
            elif isinstance(wish, Orders):
                warehouse.give(wish.orders, now)
        if isinstance(wish, Orders):
            saved = warehouse.model_dump_json(include={"last_orders", "floor"})
            assert Warehouse.model_validate_json(saved).last_orders == wish.orders
