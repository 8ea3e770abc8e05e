"""The turn function and the model adapter, against a model that misbehaves."""

from contextlib import aclosing

import pytest

from app.conversation.dialogue import WINDOW_TURNS
from app.conversation.events import Text
from app.conversation.reply import MOST_TOOL_CALLS
from app.testing.model import DEFAULT_REPLY, ToolUse


async def test_a_reflex_calls_no_model(meet, model):
    user = await meet("counter")
    end = await user.says("4")
    assert (end.reply, end.model_calls, user.tools) == ("The total is 4.", 0, ["add"])
    assert model.requests == []


async def test_an_endpoint_gets_native_tools_and_words_a_plain_result(meet, model):
    model.will(ToolUse("look", {}))
    model.will("Nothing ", "yet.")
    end = await (await meet("counter")).says("how many?")
    assert (end.reply, end.model_calls) == ("Nothing yet.", 2)
    add = model.requests[0]["tools"][0]["function"]
    assert (add["name"], list(add["parameters"]["properties"])) == ("add", ["amount"])
    assert model.history()[-1] == ("tool", '{"total": 0}')


async def test_reasoning_is_neither_shown_nor_remembered(meet, model):
    model.will("<thi", "nk>it is 42</think>", "Try again.")
    user = await meet("llm")
    texts = [event.delta async for event in user.turn("guess") if isinstance(event, Text)]
    assert "".join(texts) == "Try again."
    await user.says("and now?")
    assert model.history() == [("user", "guess"), ("assistant", "Try again."), ("user", "and now?")]


@pytest.mark.parametrize(
    "bad", [[ToolUse("add", '{"amount": "Par')], [ToolUse("teleport", {})], []]
)
async def test_an_unusable_answer_is_retried_once_then_admitted(meet, model, bad):
    user = await meet("counter")
    model.will(*bad)
    assert (await user.says("do it")).reply == DEFAULT_REPLY
    model.will(*bad, times=2)
    end = await user.says("again")
    assert (end.error.status, end.model_calls, user.state) == (502, 2, {"total": 0})


async def test_an_argument_of_the_wrong_type_never_reaches_the_tool(meet, model):
    model.will(ToolUse("add", {"amount": "many"}))
    user = await meet("counter")
    await user.says("add lots")
    assert user.state == {"total": 0}
    assert "amount" in model.history()[-1][1]


async def test_a_model_that_calls_tools_for_ever_is_stopped(meet, model):
    model.will(ToolUse("look", {}), times=50)
    user = await meet("counter")
    assert "I stopped" in (await user.says("go")).reply
    assert len(user.tools) == MOST_TOOL_CALLS
    assert (await user.says("1")).reply == "The total is 1."


async def test_a_silent_model_gets_an_apology_and_reflexes_go_on(meet, model, runtime):
    runtime.settings.model_timeout = 0.5
    model.will(model.gate())
    user = await meet("counter")
    end = await user.says("hello?")
    assert end.error.status == 504
    assert end.reply.startswith("Sorry")
    assert (await user.says("1")).reply == "The total is 1."


async def test_a_failed_turn_can_be_retried_and_roles_still_alternate(meet, model):
    model.will(500, times=2)
    user = await meet("llm")
    assert (await user.says("hello", request_id="one")).error.status == 502
    assert (await user.says("hello", request_id="one")).reply == DEFAULT_REPLY
    assert [role for role, _words in model.history()] == ["user"]


@pytest.mark.parametrize("agent", ["llm", "orchestrator", "tides"])
async def test_an_interrupted_reply_is_remembered_as_far_as_it_got(meet, model, agent):
    model.will("First this. ", "And", model.gate(), " never this.")
    user = await meet(agent)
    async with aclosing(user.turn("tell me a joke")) as events:
        await anext(events)
    await user.says("tell me another")
    assert model.history()[1][1].startswith("First this.")
    assert "never" not in str(model.history())


async def test_history_is_a_window_of_whole_turns(meet, model):
    user = await meet("llm")
    await user.says(*(f"message {number}" for number in range(WINDOW_TURNS + 3)))
    assert len(model.history()) == 2 * WINDOW_TURNS + 1
    assert model.history()[0] == ("user", "message 2")


async def test_a_plain_adk_agent_gets_our_model_and_keeps_its_state_in_scope(meet, model):
    async def state_seen_by(user):
        model.will(ToolUse("tide_table", {"harbour": "Dover"}))
        await user.says("high tide?")
        return model.history()[-1][1].partition("earlier")[2]

    first = await meet("tides", "sailor")
    await state_seen_by(first)
    assert "Dover" in await state_seen_by(first)
    elsewhere = await state_seen_by(await meet("tides", "sailor"))
    assert "user:asked" in elsewhere
    assert "Dover" not in elsewhere
    assert "user:asked" not in await state_seen_by(await meet("tides", "stranger"))


async def test_an_agent_that_fails_to_load_is_reported_and_the_rest_serve(runtime, caplog):
    assert "broken" not in runtime.team
    assert "tides" in runtime.team
    assert any("a library is missing" in one.message for one in caplog.get_records("setup"))
