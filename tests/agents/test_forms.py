"""Plain ADK agents with examples: what the kit does from their signatures alone."""

import shutil
from pathlib import Path

import pytest

from app.conversation.catalogue import Catalogue
from app.conversation.events import Timing
from app.conversation.opening import opened
from app.kit import Caller
from app.testing import ToolUse, User
from app.testing.model import DEFAULT_REPLY
from tests.support.server import SAMPLE_AGENTS

COFFEE_BAR = Path(__file__).parents[2] / "examples" / "coffee_bar"


@pytest.fixture
async def customer(runtime):
    async with opened(runtime, COFFEE_BAR) as conversations:
        conversation = await conversations.records.conversation("customer", None)
        yield User(conversations, "coffee_bar", Caller(conversation.id, "customer"))


async def test_a_whole_order_is_taken_through_the_orchestrator_with_no_model(customer, model):
    customer.agent = "orchestrator"
    await customer.says("a large latte and a small cappuccino", "make the latte a medium")
    customer.expect("medium latte and small cappuccino. Shall I go ahead?", tools=[])
    await customer.says("and a mocha with oat milk", "when do you close?")
    customer.expect("Which size: small, medium or large?", tools=["opening_hours"])
    assert (await customer.says("big", "that's it thanks")).agent == "coffee_bar"
    await customer.says("yes, lovely")
    customer.expect("One medium latte, coming up. One small cappuccino", tools=["order_drink"] * 3)
    assert model.requests == []


@pytest.mark.parametrize("answer", ["no", "yes but wait", "never mind", "mm-hmm", "is that right?"])
async def test_a_final_tool_runs_only_on_a_yes(customer, model, answer):
    model.will(ToolUse("order_drink", {"drink": "latte", "size": "large"}))
    await customer.says("a large latte", answer)
    customer.expect(tools=[])


async def test_a_word_that_mattered_is_not_passed_over(customer):
    await customer.says("a small latte with almond milk")
    customer.expect("I didn't find “almond milk”. Which milk")


async def test_a_value_that_was_never_said_is_refused(customer, model):
    model.will(ToolUse("order_drink", {"drink": "latte", "size": "large"}))
    await customer.says("my sister swears by whatever it is you do with your latte")
    customer.expect("Which size", tools=[])


async def test_two_calls_of_a_model_get_one_read_back_and_both_are_done(customer, model):
    model.will(
        *(ToolUse("order_drink", {"drink": one, "size": "small"}) for one in ("latte", "mocha"))
    )
    await customer.says("my kids are nuts about mocha, latte; anyhow they are small people", "yes")
    customer.expect(tools=["order_drink"] * 2)


async def test_the_model_may_talk_but_not_claim(customer, model):
    assert (await customer.says("who won the cricket?")).reply == DEFAULT_REPLY
    model.will("Sure, I have called a taxi for you.")
    assert (await customer.says("get me a taxi")).reply == "I haven't done that."


async def test_a_yes_after_an_aside_or_over_the_read_back_is_asked_for_again(customer):
    customer.agent = "orchestrator"
    await customer.says("I'd like a large latte", "Who painted the Mona Lisa?", "okay")
    customer.expect("Shall I go ahead?", tools=[])
    over_it = customer.conversations.take_turn(
        "coffee_bar", customer.caller, "yeah", None, Timing(interrupts=True)
    )
    assert [event async for event in over_it][-1].reply.endswith("Shall I go ahead?")


async def test_types_give_the_hint_and_tell_when_an_order_is_whole(customer):
    listening = await customer.conversations.listening("coffee_bar", customer.caller)
    assert "cappuccino" in listening.vocabulary
    assert listening.is_complete("A large latte with oat milk.")
    assert not listening.is_complete("A large latte with")


async def test_dates_times_and_names_reach_a_plain_tool_in_their_own_types(meet):
    user = await meet("clinic")
    await user.says("I'd like to see Dr Rao next Tuesday, say half past two", "my name is Jane Doe")
    await user.says("no, at four", "that's right")
    user.expect("Booked Jane Doe with Rao on Tuesday at 16:00", model_calls=0)


async def test_examples_tell_two_arguments_of_one_type_apart(meet):
    user = await meet("clinic")
    await user.says("please send the notes from the east wing to the heart unit")
    user.expect("From the east wing to the heart unit")


async def test_an_effect_is_reported_though_the_model_that_would_word_it_is_down(meet, model):
    model.will(400)
    user = await meet("clinic")
    await user.says("remind me to take my pills in half an hour")
    user.expect("Done: task take my pills, minutes 30.")
    await user.says("don't remind me to walk in ten minutes")
    user.expect(tools=[])


async def test_a_correction_to_what_cannot_be_undone_is_no_second_deed(meet):
    user = await meet("clinic")
    await user.says("remind me to stretch in ten minutes", "sorry, make that twenty minutes")
    user.expect("already done", tools=[])


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ("bok:\n  - an appointment", "line 1: bok is no tool; did you mean book?"),
        ("book:\n  - hello\n  - on {dya}", "line 3: dya is no argument of book"),
        (
            "book:\n  - {day} at {at}",
            "line 2: this is not valid YAML: a sentence that begins with {",
        ),
        ('book:\n  - "never closed\n  - more', "line 2: this is not valid YAML"),
        ("book:\n  - one\nbook:\n  - two", "line 3: book is here twice"),
    ],
)
def test_a_broken_file_is_named_with_its_line_and_the_others_serve(
    runtime, tmp_path, mistake, told
):
    folder = shutil.copytree(SAMPLE_AGENTS / "clinic", tmp_path / f"clinic_{abs(hash(mistake))}")
    file = folder / "locales" / "en" / "examples.yaml"
    file.write_text(mistake)
    catalogue = Catalogue.discover(runtime.database, folder)
    assert f"examples.yaml, {told}" in catalogue.broken[folder.name]
    assert "fix_my_city" in catalogue
