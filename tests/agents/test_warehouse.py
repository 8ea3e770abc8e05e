"""The warehouse as a conversation."""

import pytest

from app.conversation.events import ToolCall
from app.conversation.turn import Timing, turn_id_for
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


async def test_each_robot_is_a_sub_agent_and_the_next_turn_is_the_orchestrators(user):
    for text, tools in [
        ("fly the drone east", ["transfer_to_agent", "fly"]),
        ("grab the first item", ["transfer_to_agent", "pick_up"]),
        ("take the top item off the stack", ["transfer_to_agent", "pick_from_stack"]),
        ("what's the arm holding?", ["respond"]),
    ]:
        await user.says(text)
        user.expect(tools=tools, model_calls=0)
    user.expect("holding item-3")
    tasks = [(one["status"], one["current_task"]) for one in user.state["robots"]]
    assert tasks == [("idle", None), ("working", "carrying_item-1"), ("working", "holding_item-3")]
    await user.says("stop")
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
    timing = Timing(hard_after=turn_id_for("first", AGENT, "rover north"))
    events = user.conversations.take_turn(AGENT, user.caller, "No, south.", timing=timing)
    tools = [event.name async for event in events if isinstance(event, ToolCall)]
    assert tools == ["go_back", "transfer_to_agent", "drive"]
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


async def test_a_model_may_use_only_what_the_user_said(user, model):
    model.will(ToolUse("transfer_to_agent", {"agent_name": "ugv"}))
    model.will(ToolUse("drive", {"place": "12, 20"}))
    await user.says("trundle the rover to 12, 20")
    assert spot(user, "ugv-1") == (12, 0, 20)
    assert model.history() == [("user", "trundle the rover to 12, 20")]
    model.will(ToolUse("run_job", {"orders": ["rover to the dock"]}))
    await user.says("send the rover to the kitchen")
    user.expect('no robot, action, item or place called "kitchen"')
    model.will("I have moved the rover.")
    await user.says("sing to me")
    user.expect("nothing has moved")
    model.will(ToolUse("run_job", {"orders": ["rover north"]}))
    await user.says("the rover had better not go north")
    user.expect("Shall I have the rover move north?")
    assert spot(user, "ugv-1") == (12, 0, 20)
    await user.says("yes")
    assert spot(user, "ugv-1") == (12, 0, 15)


async def test_the_orchestrator_comes_here_and_stays(meet):
    user = await meet("orchestrator")
    for text in ("fly the drone east", "south", "stop", "undo", "where is item two?"):
        assert (await user.says(text)).agent == AGENT
    for text in ("how are you?", "what is 2 plus 2?"):
        assert (await user.says(text)).agent == "orchestrator"
