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
    sittings = user.conversations.catalogue.find(user.agent).app.root_agent.sittings
    act = partial(user.conversations.act, user.caller, request_id)
    decision = Decision(operation=operation, verdict=verdict)
    await decide(user.agent, sittings, user.caller, act, decision)
    return (await user.conversations.state(user.agent, user.caller)).value


async def test_the_flow_is_enforced_whatever_the_model_asks_for():
    async with trial(EXAMPLES / "bike_repair") as (user, model):
        model.will(BOOK)
        await user.says("Just book it")
        user.expect(tools=["book_repair"], state={"active": ["quote"]})
        assert "quote_repair" in json.loads(results(model)[0])["available"]

        model.will(ToolUse("quote_repair", {"fault": "a {flat} tyre"}))
        model.will(BOOK, BOOK)
        await user.says("It has a flat tyre")
        user.expect(state={"complete": True})
        assert sorted("B-204" in result for result in results(model)[-2:]) == [False, True]
        assert "Give the ticket number" in model.requests[-1]["messages"][0]["content"]


async def test_a_deed_may_be_claimed_only_once_a_tool_has_succeeded():
    async with trial(EXAMPLES / "bike_repair") as (user, model):
        model.will(BOOK)
        model.will("Good news. I've booked it for Monday.")
        assert (await user.says("Just book it")).reply == "Good news. I haven't done that yet."
        for answer in (ToolUse("quote_repair", {"fault": "a flat tyre"}), BOOK, "I've booked it."):
            model.will(answer)
        assert (await user.says("It has a flat tyre")).reply == "I've booked it."


async def test_consent_counts_only_after_it_is_asked_for_and_is_never_a_murmur():
    eager = json.dumps({"passengers": 2, "day": "Friday", "confirmed": True})
    async with trial(EXAMPLES / "ferry_booking") as (user, model):
        for words in ("Two of us on Friday", "Mm-hmm."):
            model.will(eager)
            model.will(SEATS)
            await user.says(words)
            user.expect(state={"active": ["confirm"]})
        model.will(SEATS)
        await user.says("Yes, please.")
        user.expect(state={"complete": True}, model_calls=2)
        transcript = await user.conversations.records.transcript(user.caller.conversation)
        assert ["cannot be refunded" in turn.reply for turn in transcript] == [True, False, False]


async def test_a_commit_happens_only_by_approval_and_only_once():
    renew = ToolUse("renewal__renew", {"from": "Monday", "weeks": 3, "request_id": "r1"})
    async with trial(EXAMPLES / "library_desk") as (user, model):
        model.will(ToolUse("start_renewal", {"title": "Emma"}))
        model.will(ToolUse("renewal__look_up", {"title": "Emma"}))
        model.will(renew, times=2)
        await user.says("Renew Emma")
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
            model.will(BOOK, times=2)
            await user.says("Mend my brakes")
            user.expect("Nobody knows", state={"active": ["book"]})
            await user.says("Try again")
            assert "The user must say" in results(model)[-1]
            assert (await rule(user, "book_repair", "happened"))["complete"]
