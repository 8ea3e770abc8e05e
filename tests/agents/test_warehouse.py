"""The warehouse as a conversation."""

from dataclasses import replace

import pytest

from agents.warehouse_orchestrator.saving import WAREHOUSE
from agents.warehouse_orchestrator.simulation.layout import default_floor
from agents.warehouse_orchestrator.simulation.warehouse import Warehouse
from app.conversation.events import ToolCall
from app.conversation.turn import Timing, turn_id_for
from app.language.languages import find_language
from app.testing import ToolUse

AGENT = "warehouse_orchestrator"


@pytest.fixture
async def user(meet):
    return await meet(AGENT)


def thing(user, name):
    return next(one for one in user.state["robots"] + user.state["items"] if one["id"] == name)


def spot(user, name):
    return tuple(thing(user, name)["position"])


async def test_the_typed_orders_of_the_api_need_no_model(user, model):
    for text, name, position in [
        ("ugv north", "ugv-1", (5, 0, 0)),
        ("move uav north", "uav-1", (10, 5, 0)),
        ("ugv 10 5", "ugv-1", (10, 0, 5)),
        ("ugv 11 0 5", "ugv-1", (11, 0, 5)),
        ("pick item-1", "ugv-1", (8, 0, 6)),
        ("drop item-1 at 10 5", "item-1", (10, 0, 5)),
        ("arm pick from stack-1", "item-3", (25, 0, 10)),
        ("put item-3 on stack-1", "item-3", (25, 0, 10)),
        ("pick stack-1", "arm-1", (25, 0, 10)),
        ("place item-3 stack-1", "item-3", (25, 0, 10)),
        ("put item-1 on stack-1", "item-1", (25, 0.5, 10)),
    ]:
        await user.says(text)
        assert (spot(user, name), user.state["log"][-1]["text"]) == (position, user.end.reply)
    await user.says("put item-2 on stack-2", "ugv 5 20", "move towards arm")
    assert thing(user, "item-2")["stack_id"] == "stack-2"
    user.expect("The rover drives towards the arm")
    assert model.requests == []


async def test_each_robot_does_its_own_work(user):
    for text, tools in [
        ("fly the drone east", ["give_orders"]),
        ("grab the first item", ["give_orders"]),
        ("take the top item off the stack", ["give_orders"]),
        ("what's the arm holding?", ["describe"]),
    ]:
        await user.says(text)
        user.expect(tools=tools, model_calls=0)
    user.expect("holding item-3")
    tasks = [(one["status"], one["current_task"]) for one in user.state["robots"]]
    assert tasks == [("idle", None), ("working", "carrying_item-1"), ("working", "holding_item-3")]
    await user.says("scan the warehouse", "stop")
    user.expect("Stopped.", tools=["stop_robots"], model_calls=0)


async def test_what_is_unclear_is_asked_and_then_remembered(user):
    await user.says("go south")
    user.expect("Which robot: the drone, the rover or the arm?")
    await user.says("the rover", "again", "now east")
    assert spot(user, "ugv-1") == (10, 0, 15)
    await user.says("pick it up")
    user.expect("Which item")
    await user.says("two", "move it to the dock")
    user.expect("drops item-2 at 6, 25, in the dock")
    await user.says("where is item one?", "put it on the stack")
    assert thing(user, "item-1")["stack_id"] == "stack-1"


async def test_a_sentence_with_one_impossible_order_does_nothing(user):
    await user.says("status")
    before = user.state
    await user.says("drone east, pick up item one, then drop it at 40, 7")
    user.expect("blocked by shelf-1")
    assert user.state == before


async def test_a_correction_replaces_the_last_order_but_never_an_earlier_one(user):
    await user.says("rover north", request_id="first")
    timing = Timing(corrects=turn_id_for("first", AGENT, "rover north"))
    events = user.conversations.take_turn(AGENT, user.caller, "No, south.", timing=timing)
    tools = [event.name async for event in events if isinstance(event, ToolCall)]
    assert tools == ["replace_orders"]
    await user.says("drone east", "no, the rover")
    assert (spot(user, "uav-1"), spot(user, "ugv-1")) == ((10, 5, 5), (10, 0, 10))
    await user.says("drone north twice", "no, south")  # the first is out of bounds
    assert (spot(user, "uav-1"), spot(user, "ugv-1")) == ((10, 5, 15), (10, 0, 10))
    await user.says("undo", "undo")
    assert (spot(user, "uav-1"), spot(user, "ugv-1")) == ((10, 5, 5), (5, 0, 10))


async def test_a_scan_reports_what_is_there_and_a_reset_can_be_undone(user):
    await user.says("scan the dock")
    user.expect("finds no items")
    assert thing(user, "uav-1")["current_task"] == "scanning_area"
    await user.says("bring item three to the dock and scan the dock")
    user.expect("The arm takes item-3 from stack-1 and hands it to the rover")
    user.expect("finds item-3 at 6, 25")
    await user.says("reset")
    assert (spot(user, "uav-1"), user.state["routes"]) == ((10, 5, 5), [])
    await user.says("undo")
    user.expect("back as it was")


async def test_an_order_in_other_words_is_read_by_the_examples(user):
    await user.says("trundle the rover over to 12, 20", "ease the rover two feet east")
    assert spot(user, "ugv-1") == pytest.approx((12.6096, 0, 20))
    user.expect(tools=["move_robot"], model_calls=0)


async def test_an_order_and_a_question_in_one_breath_are_both_answered(user):
    await user.says("where is item two, and fly the drone north")
    user.expect("The drone flies north to 10, 0. item-2 is on the floor at 12, 12.")


async def test_a_number_that_is_picked_up_is_an_item(user):
    await user.says("rover, pick up number two")
    assert thing(user, "item-2")["held_by"] == "ugv-1"


@pytest.mark.parametrize("text", ["why would it stop there?", "what happens if I reset"])
async def test_a_question_about_an_order_is_not_that_order(user, text):
    await user.says("rover east", text)
    assert spot(user, "ugv-1") == (10, 0, 5)


@pytest.mark.parametrize(
    ("code", "turns", "reply"),
    [
        ("de", ("Rover zwei Meter nach Osten", "nein, nach Süden", "Wo ist der Rover?"), "Rover"),
        ("hi", ("रोवर को दो मीटर पूर्व भेजो", "नहीं, दक्षिण", "रोवर कहाँ है?"), "रोवर"),
    ],
)
async def test_orders_in_another_language(user, model, code, turns, reply):
    user.caller = replace(user.caller, language=find_language(code))
    await user.says(*turns)
    user.expect(reply, tools=["describe"])
    assert (spot(user, "ugv-1"), model.requests) == ((5, 0, 7), [])


async def test_an_order_builds_on_the_one_before(user):
    await user.says("arm south two metres", "one more metre", "likewise the rover")
    assert (spot(user, "arm-1"), spot(user, "ugv-1")) == ((25, 0, 13), (5, 0, 6))


async def test_a_model_may_use_only_what_the_user_said(user, model):
    model.will(ToolUse("move_robot", {"robot": "ugv", "zone": "dock"}))
    await user.says("sing me a song about the rover")
    user.expect("Where should the rover go?", model_calls=1)
    await user.says("never mind")
    model.will("I have moved the rover.")
    await user.says("sing to me")
    user.expect("nothing has moved")
    model.will(ToolUse("move_robot", {"robot": "ugv", "direction": "north"}))
    await user.says("the rover had better not go north")
    assert spot(user, "ugv-1") == (5, 0, 5)


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("put box 1 on the shelf", "cannot reach onto the shelves"),
        ("leave item two on the racks", "cannot reach onto the shelves"),
        ("take item one to bay 3", "no zone called bay 3"),
        ("send the rover to area seven", "no zone called area 7"),
        ("send the rover to the kitchen", "called “kitchen”"),
        ("ugv-2 north", "no robot called ugv-2"),
        ("rover, a few feet north", ""),
        ("don't move the rover north", "I won't"),
        ("rotate the rover by thirty degrees", "turn by themselves"),
    ],
)
async def test_what_cannot_be_done_as_said_is_not_done_otherwise(user, text, reply):
    await user.says("pick up item one")
    before = user.state
    await user.says(text)
    assert reply in user.end.reply
    assert (user.state or before)["robots"] == before["robots"]


async def test_a_stack_number_is_asked_about_where_stacks_have_names(user):
    floor = default_floor()
    floor.stacks = {"pallet A": (25, 0, 10), "pallet B": (25, 0, 15)}
    del floor.items["item-3"]
    await WAREHOUSE.save(user.caller, Warehouse(floor=floor))
    await user.says("put item one on stack 1")
    user.expect("Which stack: pallet A or pallet B?")
    await user.says("pallet b")
    assert thing(user, "item-1")["stack_id"] == "pallet B"


async def test_an_apology_adds_an_order_and_a_refused_correction_changes_nothing(user):
    await user.says("bring item one to the dock", "sorry, could you also fly the drone east")
    await user.says("actually, send the arm south")
    assert [spot(user, one)[::2] for one in ("item-1", "uav-1", "arm-1")] == [
        (6, 25),
        (15, 5),
        (25, 15),
    ]
    before = user.state
    await user.says("no, forty metres south")
    user.expect("out of bounds")
    assert user.state == before


@pytest.mark.parametrize("words", ["stpo", "hatl", "rover, frezee"])
async def test_a_mistyped_halt_stops_and_takes_nothing_back(user, words):
    await user.says("rover to 5, 25", words)
    user.expect(tools=["stop_robots"])


async def test_after_a_stop_words_refer_to_what_happened_and_the_work_can_go_on(user):
    await user.says("rover to 5, 25, then put item one on the stack", "stop", "continue")
    assert thing(user, "item-1")["stack_id"] == "stack-1"
    await user.says("halt", "put it back")
    user.expect("Which item")
    await user.says("go east")
    user.expect("The rover drives east")
    await user.says("carry on")
    assert thing(user, "item-1")["stack_id"] == "stack-1"
    await user.says("carry on")
    user.expect("Nothing is waiting")


@pytest.mark.parametrize("text", ["never mind", "oh, forget it"])
async def test_never_mind_takes_back_what_was_just_ordered(user, text):
    await user.says("drone east", text)
    assert spot(user, "uav-1") == (10, 5, 5)


async def test_an_offer_left_open_in_an_earlier_version_takes_a_yes(user):
    order = {"verb": "move", "robot": "ugv", "target": {"direction": "south"}}
    earlier = {"pending": {"orders": [order]}, "log": [[0, "Stopped."]]}
    await WAREHOUSE.save(user.caller, Warehouse.model_validate(earlier))
    await user.says("yes")
    assert (spot(user, "ugv-1"), user.state["log"][0]["text"]) == ((5, 0, 10), "Stopped.")


@pytest.mark.parametrize("word", ["north ", "1 ", "no, ", "9", "stop ", "rover and "])
async def test_a_long_jumble_moves_nothing(user, word):
    await user.says("status", (word * 4000)[:4000])
    assert not user.state or spot(user, "ugv-1") == (5, 0, 5)


async def test_the_orchestrator_comes_here_and_stays(meet):
    user = await meet("orchestrator")
    for text in (
        "fly the drone east",
        "south",
        "stop",
        "where did it end up?",
        "undo",
        "where is item two?",
    ):
        assert (await user.says(text)).agent == AGENT
    for text in ("how are you?", "what is 2 plus 2?"):
        assert (await user.says(text)).agent == "orchestrator"
