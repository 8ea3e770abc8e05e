"""A spec's forms, with the model down. The sentences are model-made."""

import json
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path

import pytest

from app import kit
from app.testing import trial
from app.testing.model import Refusal

EXAMPLES = Path(__file__).parents[2] / "examples"


def schema(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def one_step(parameters, **more):
    tool = {"name": "book_visit", "description": "Book a visit.", "parameters": parameters}
    step = {"id": "book", "allow": ["book_visit"], "done": {"called_ok": "book_visit"}}
    flow = {"steps": [step], "constraints": [{"once": "book_visit"}], "ambient": ["call_vet"]}
    tools = [tool | {"response": {"reference": "V-7"}}, {"name": "call_vet"}]
    return {"tools": tools, "flow": flow, **more}


@asynccontextmanager
async def caller(folder, spec=None):
    if spec:
        (folder / "agent.json").write_text(json.dumps(spec))
    async with trial(folder) as (user, model):
        model.manners = lambda _request: Refusal(400, "down")
        yield user


async def sent(user):
    """The arguments of the last turn's last call."""
    events = await user.conversations.catalogue.history(user.agent, user.caller)
    return [call.args for event in events for call in event.get_function_calls()][-1]


async def test_a_form_asks_takes_a_correction_and_books_on_a_yes():
    async with caller(EXAMPLES / "ferry_booking") as user:
        for words, reply in (
            ("I'd like to get over to the island", "How many passengers?"),
            ("there are three of us", "Which day?"),
            ("on Sunday", "Tickets cannot be refunded. Book seats: passengers 3, Sunday"),
            ("no", "Tell me what to change"),
            ("make it four", "passengers 4, Sunday"),
        ):
            await user.says(words)
            user.expect(reply, tools=[])
        await user.says("Yes, that all sounds good")
        user.expect("reference F-512", tools=["book_seats"], state={"complete": True})
        assert (await sent(user))["passengers"] == user.state["state"]["passengers"] == 4
        await user.says("actually make it Monday")
        user.expect("already done", tools=[])


async def test_a_yes_after_cancelling_books_nothing():
    async with caller(EXAMPLES / "ferry_booking") as user:
        await user.says("Two on Friday", "cancel that", "yes")
        user.expect(tools=[], state={"complete": False})


async def test_several_values_come_in_one_breath_by_their_schemas(tmp_path):
    parameters = schema(
        owner_name={"type": "string"},
        animal={"enum": ["cat", "dog"]},
        on={"type": "string", "format": "date"},
        at={"type": "string", "format": "time"},
    )
    parameters["required"].remove("owner_name")
    async with caller(tmp_path, one_step(parameters)) as user:
        await user.says("it's for my dog, next Tuesday, say half past two")
        user.expect("Shall I go ahead?", tools=[], model_calls=0)
        await user.says("yes")
        arguments = await sent(user)
        assert (arguments["animal"], arguments["at"]) == ("dog", "14:30")
        assert date.fromisoformat(arguments["on"]).weekday() == 1


async def test_a_day_and_a_time_for_one_argument_may_come_apart(tmp_path):
    parameters = schema(name={"type": "string"}, slot={"type": "string", "format": "date-time"})
    async with caller(tmp_path, one_step(parameters)) as user:
        await user.says("My name is Ada Okafor, and Friday would suit me")
        user.expect("What time?", model_calls=0)
        await user.says("3 pm", "no, 4 pm", "yes")
        arguments = await sent(user)
        day, clock = arguments["slot"].split("T")
        assert (date.fromisoformat(day).weekday(), clock) == (4, "16:00:00")
        assert arguments["name"] == "Ada Okafor"


@pytest.mark.parametrize(
    ("words", "is_raised"), [("she has swallowed poison", True), ("her claws are long", False)]
)
async def test_a_flag_is_raised_by_what_its_instruction_lists(tmp_path, words, is_raised):
    extractor = {
        "instruction": "Say whether it needs a vet (swallowed poison, heavy bleeding).",
        "schema": schema(vet={"type": "boolean"}),
        "promote": [{"field": "vet", "policy": "true_only"}],
    }
    spec = one_step(schema(day={"type": "string"}), extract=[extractor])
    async with caller(tmp_path, spec) as user:
        await user.says(words)
        assert user.state["state"].get("vet", False) is is_raised
        user.expect("Call vet. Shall I go ahead?" if is_raised else "Which day?", tools=[])


async def test_a_question_on_the_side_is_answered_and_the_form_goes_on():
    async with caller(EXAMPLES / "bike_repair") as user:
        await user.says("I need my bike seen to", "the chain keeps slipping")
        user.expect("18 euros", tools=["quote_repair"])
        await user.says("when are you open?")
        user.expect("Monday to Saturday. Which day?", tools=["opening_hours"])


async def test_examples_and_replies_beside_the_spec_are_used():
    async with caller(EXAMPLES / "library_desk") as user:
        await user.says("have you got a copy of Middlemarch?")
        user.expect("shelf C4", tools=["start_catalogue", "catalogue__look_up"])
        assert await sent(user) == {"title": "Middlemarch"}
        await user.says("renew Emma")
        user.expect("From which day?")
        await user.says("Monday", "three weeks", "yes")
        assert [one["status"] for one in user.state["operations"]] == ["awaiting_approval"]


async def test_the_embedded_model_is_never_asked(monkeypatch):
    monkeypatch.setattr(kit, "uses_embedded_model", lambda: True)
    async with trial(EXAMPLES / "ferry_booking") as (user, model):
        await user.says("Is the ferry full?", "two, on Friday", "yes")
        user.expect("reference F-512")
        assert not model.requests


async def test_the_orchestrator_leaves_it_in_charge_until_it_is_done(meet, model):
    model.manners = lambda _request: Refusal(400, "down")
    user = await meet("orchestrator")
    for words in ("I want to book seats on the ferry", "three", "Friday", "no, Sunday", "yes"):
        assert (await user.says(words)).agent == "ferry_booking"
    user.expect("F-512", tools=["book_seats"])


@pytest.mark.parametrize("words", ["the chip number is A12", "chip A12", "it's A12"])
async def test_an_answer_loses_the_words_of_its_question(tmp_path, words):
    async with caller(tmp_path, one_step(schema(chip_number={"type": "string"}))) as user:
        await user.says("I want to book a visit", words, "yes")
        assert await sent(user) == {"chip_number": "A12"}
