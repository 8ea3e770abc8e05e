"""Specs as running agents, alone, with a scripted model."""

import json
import shutil
import socket
from functools import partial
from pathlib import Path

import pytest

from app.errors import BadInput
from app.specs.approval import Decision, decide
from app.testing import ToolUse, trial

EXAMPLES = Path(__file__).parents[2] / "examples"
BOOK = ToolUse("book_repair", {"drop-off": "Monday"})
SEATS = ToolUse("book_seats", {"passengers": 2, "day": "Friday"})


def results(model):
    return [one["content"] for one in model.requests[-1]["messages"] if one["role"] == "tool"]


async def rule(user, operation, verdict, request_id="page"):
    sessions = user.conversations.catalogue.find(user.agent).app.root_agent.sessions
    act = partial(user.conversations.act, user.caller, request_id)
    decision = Decision(operation=operation, verdict=verdict)
    await decide(user.agent, sessions, user.caller, act, decision)
    return (await user.conversations.state(user.agent, user.caller)).value


async def test_the_flow_is_enforced_whatever_the_model_asks_for():
    async with trial(EXAMPLES / "bike_repair") as (user, model):
        model.will(BOOK)
        await user.says("Get on with it, whatever it takes")
        user.expect(tools=["book_repair"], state={"active": ["quote"]})
        assert "quote_repair" in json.loads(results(model)[0])["available"]

        model.will(BOOK)
        await user.says("It has a {flat} tyre")
        user.expect("Which day?", state={"active": ["book"]})  # nobody said Monday

        model.reset()
        model.will(BOOK)
        await user.says("Monday", "Yes")
        user.expect(state={"complete": True})
        assert ["B-204" in result for result in results(model)[-2:]] == [True, False]
        assert "Give the ticket number" in model.requests[-1]["messages"][0]["content"]


@pytest.mark.parametrize("words", ["I've booked it for Monday.", "We will see you on Tuesday."])
async def test_a_deed_may_be_claimed_only_once_its_own_tool_has_succeeded(words):
    async with trial(EXAMPLES / "bike_repair") as (user, model):
        model.will(ToolUse("quote_repair", {"fault": "a flat tyre"}))
        model.will(f"It will cost 18 euros. {words}")
        reply = (await user.says("It has a flat tyre")).reply
        assert reply.startswith("It will cost 18 euros. I haven't done that yet.")
        model.will(words)
        assert (await user.says("Monday", "Yes")).reply == words


async def test_a_finding_needs_a_tool_to_have_found_it():
    async with trial(EXAMPLES / "ferry_booking") as (user, model):
        model.will("{}")
        model.will("I'm afraid that the boat is completely full today.")
        assert (
            await user.says("Is there any room on the boat?")
        ).reply == "I haven't checked that."


async def test_consent_is_a_yes_to_the_read_back_and_never_a_murmur_or_a_models():
    async with trial(EXAMPLES / "ferry_booking") as (user, model):
        await user.says("Two of us on Friday", "Mm-hmm.")
        user.expect("Shall I go ahead?", tools=[], state={"active": ["confirm"]})
        model.will(json.dumps({"passengers": 9, "day": None, "confirmed": True}))
        model.will(SEATS)
        await user.says("Is there a cafe on board?")
        user.expect("passengers 2", tools=[])
        assert "confirmed" not in user.state["state"]
        await user.says("Sounds good to me")
        user.expect(tools=["book_seats"], state={"complete": True}, model_calls=1)
        transcript = await user.conversations.records.transcript(user.caller.conversation)
        assert ["cannot be refunded" in turn.reply for turn in transcript] == [True, *[False] * 3]


async def test_a_commit_happens_only_by_approval_and_only_once():
    renew = ToolUse("renewal__renew", {"from": "Monday", "weeks": 3, "request_id": "r1"})
    async with trial(EXAMPLES / "library_desk") as (user, model):
        model.will(ToolUse("renewal__look_up", {"title": "Emma"}))
        model.will(renew, times=2)
        await user.says("I'd like to renew Emma, please")
        user.expect("how many weeks", tools=["start_renewal", "renewal__look_up"])  # none were said
        await user.says("three")
        user.expect("needs your approval")
        await user.says("Yes, I approve")
        assert [one["status"] for one in user.state["operations"]] == ["awaiting_approval"]

        for _retry in range(2):
            state = await rule(user, "operation-2", "approve")
            assert state["state"]["renewed"] == {"due": "in three weeks"}
        with pytest.raises(BadInput, match="succeeded"):
            await rule(user, "operation-2", "approve", "another click")


async def test_a_call_with_no_answer_writes_nothing_and_is_not_repeated(tmp_path, monkeypatch):
    monkeypatch.setenv("MAATU_TOOL_TIMEOUT", "1")
    folder = shutil.copytree(EXAMPLES / "bike_repair", tmp_path / "bikes")
    spec = json.loads((folder / "agent.json").read_bytes())
    with socket.create_server(("127.0.0.1", 0)) as silent:
        spec["tools"][1]["http"] = {"url": f"http://127.0.0.1:{silent.getsockname()[1]}/"}
        (folder / "agent.json").write_text(json.dumps(spec))
        async with trial(folder) as (user, model):
            model.will(ToolUse("quote_repair", {"fault": "brakes"}))
            await user.says("The brakes squeal", "Monday", "Yes")
            user.expect("Nobody knows", tools=["book_repair"], state={"active": ["book"]})
            model.will(BOOK)
            await user.says("Have another crack at Monday's thing")
            assert "The user must say" in results(model)[-1]
            assert (await rule(user, "book_repair", "happened"))["complete"]


async def test_a_conversation_stored_without_forms_is_booked_on_a_yes():
    async with trial(EXAMPLES / "ferry_booking") as (user, _model):

        def as_it_was_stored(session):
            session.saved.turns = 1
            session.procedure.write({"passengers": 2, "day": "Friday", "verbatim:confirm": True})

        sessions = user.conversations.catalogue.find(user.agent).app.root_agent.sessions
        await sessions.change(user.caller, as_it_was_stored)
        await user.says("Yes")
        user.expect(tools=["book_seats"], state={"complete": True})
