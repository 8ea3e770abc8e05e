import pytest
from google.adk.runners import InMemoryRunner

from agents.orchestrator.words import WORDS
from app.kit import Profile, Specialist
from app.testing.model import DEFAULT_REPLY

REPORT = "A pipe has burst on Park Lane in Leeds"


@pytest.mark.parametrize(
    ("words", "agent"),
    [
        ("Nobody has emptied the bins on our road for a fortnight", "fix_my_city"),
        ("how is my complaint getting on", "fix_my_city"),
        ("When is high tide in Dover?", "tides"),
        ("Who painted the Mona Lisa?", "orchestrator"),
        ("Are you there?", "orchestrator"),
    ],
)
async def test_routes_by_meaning_among_whichever_specialists_exist(meet, words, agent):
    assert (await (await meet("orchestrator")).says(words)).agent == agent


async def test_stays_with_an_open_exchange_and_shares_the_specialists_state(meet, model):
    user = await meet("orchestrator")
    end = await user.says("There is a pothole", "Leeds", "Park Lane")
    assert (end.agent, model.requests) == ("fix_my_city", [])
    user.agent = "fix_my_city"
    await user.says("today")
    assert user.state["draft"]["area"] == "Park Lane"


async def test_an_okay_to_an_aside_does_not_file_the_report(meet, model):
    user = await meet("orchestrator")
    end = await user.says(REPORT, "today at noon", "Who painted the Mona Lisa?")
    assert (end.reply, user.state) == (DEFAULT_REPLY, None)
    assert model.history() == [("user", "Who painted the Mona Lisa?")]
    assert (await user.says("okay")).reply.endswith("Shall I file it?")
    await user.says("yes")
    assert user.state["complaint_id"]


async def test_adks_own_runner_keeps_a_specialists_turns_from_the_model(runtime, model):
    runner = InMemoryRunner(app=runtime.team.find("orchestrator").app)
    await runner.run_debug(["Tell me a joke", REPORT, "Who painted the Mona Lisa?"], quiet=True)
    assert model.history() == [
        ("user", "Tell me a joke"),
        ("assistant", DEFAULT_REPLY),
        ("user", "Who painted the Mona Lisa?"),
    ]


@pytest.mark.parametrize(
    ("agent", "reply"),
    [
        ("orchestrator", "Sorry, I couldn't get an answer"),
        ("fix_my_city", "I can't help with that"),
    ],
)
async def test_under_adks_own_runner_a_dead_model_gets_an_apology(runtime, model, agent, reply):
    model.will(500, times=2)
    runner = InMemoryRunner(app=runtime.team.find(agent).app)
    events = await runner.run_debug("Who painted the Mona Lisa?", quiet=True)
    assert events[-1].content.parts[0].text.startswith(reply)
    events = await runner.run_debug("There is a pothole", quiet=True)
    assert "Which city" in events[-1].content.parts[0].text


async def test_says_what_it_can_do_from_the_catalogue(meet):
    end = await (await meet("orchestrator")).says("What can you do?")
    assert "pothole" in end.reply
    assert "Tides" in end.reply
    assert end.model_calls == 0


@pytest.mark.parametrize(
    "claim",
    [
        "I've booked it for you.",
        "Your table has been reserved.",
        "I will send an email.",
        "Sure thing, I can sort that out.",
    ],
)
async def test_small_talk_cannot_claim_a_deed(meet, model, claim):
    model.will("Good idea. ", *claim, " Enjoy!")
    user = await meet("orchestrator")
    end = await user.says("get me a table for two")
    assert end.reply == f"Good idea. {WORDS.reply(user.caller, 'admission')}"


async def test_the_model_check_repeats_what_the_model_said(meet):
    end = await (await meet("test_api")).says("ping")
    assert (end.reply, end.model_calls) == (DEFAULT_REPLY, 1)


async def test_switches_on_a_clear_request_and_goes_back_with_nothing_lost(meet):
    user = await meet("orchestrator")
    assert (await user.says(REPORT, "Let's play chess", "e4")).agent == "chess_orchestrator"
    end = await user.says("Go back to my complaint")
    assert (end.agent, end.model_calls) == ("fix_my_city", 0)
    assert end.reply.startswith("We're back with Fix my city. What day")
    assert user.state["draft"]["area"] == "Park Lane"
    await user.says("back to the game", "Knight to f3")
    assert len(user.state["move_history"]) == 4


async def test_asks_when_two_fit_and_gives_the_request_to_the_one_chosen(
    meet, runtime, monkeypatch
):
    tides, counter = (runtime.team.find(name) for name in ("tides", "counter"))
    twins = tuple(
        Specialist(one.name, "", Profile(one.profile.title, topics=("When is high tide?",)))
        for one in (counter, tides)
    )
    monkeypatch.setattr(runtime.team, "specialists", lambda: twins)
    user = await meet("orchestrator")
    assert (await user.says("When is high tide?")).reply == "Is that for Counter or for Tides?"
    assert (await user.says("the second one")).agent == "tides"


async def test_a_chatty_question_about_what_it_does_gets_the_list(meet):
    end = await (await meet("orchestrator")).says("hi! what kind of things can you help with?")
    assert "Fix my city" in end.reply


@pytest.mark.parametrize("words", ["will someone text me?", "could they come before Friday?"])
async def test_a_follow_up_stays_with_the_agent_and_promises_nothing(meet, model, words):
    model.will("Sure, I can do that.")
    end = await (await meet("orchestrator")).says(REPORT, words)
    assert (end.agent, "Sure" in end.reply) == ("fix_my_city", False)


async def test_an_answer_goes_back_to_whoever_asked(meet):
    user = await meet("orchestrator")
    await user.says("There is a pothole on Mill Road", "Let's play chess")
    end = await user.says("sorry, you wanted the town earlier, it's Bristol")
    assert (end.agent, user.state["draft"]["city"]) == ("fix_my_city", "Bristol")
