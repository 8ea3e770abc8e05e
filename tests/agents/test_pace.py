"""Asking any agent to talk faster or slower."""

from dataclasses import replace

import pytest

from app.conversation.events import Paced, Timing
from app.conversation.pace import pace_of
from app.language.languages import find_language


async def aloud(user, text):
    turn = user.conversations.take_turn(user.agent, user.caller, text, timing=Timing(is_aloud=True))
    *events, end = [event async for event in turn]
    return end.reply, [1, *(one.times for one in events if isinstance(one, Paced))][-1]


async def test_the_pace_has_ends_and_follows_the_person_to_other_agents(meet, model):
    user = await meet("llm", "sam")
    replies = [await aloud(user, "could you talk slower?") for _ in range(3)]
    assert [pace for _reply, pace in replies] == [0.8, 0.6, 0.6]
    assert replies[-1][0] == "That is as slowly as I talk."
    assert model.requests == []
    assert (await aloud(await meet("chess_orchestrator", "sam"), "whose turn"))[1] == 0.6
    assert (await aloud(await meet("chess_orchestrator"), "whose turn"))[1] == 1


@pytest.mark.parametrize(
    ("code", "said", "pace"),
    [
        ("en", "you're speaking awfully slowly", 1.35),
        ("en", "whoa, that's much too fast", 0.8),
        ("en", "kindly speak slowly", 0.8),
        ("en", "just talk fast", 1.35),
        ("de", "red mal etwas langsamer", 0.8),
        ("hi", "ज़रा तेज़ बोलिए", 1.35),
        ("en", "make the drone fly faster", 1),
        ("en", "lorries go too fast past my house", 1),
        ("en", "a catalyst makes it faster", 1),
        ("en", "why do Italians speak so fast?", 1),
    ],
)
async def test_only_a_wish_about_the_speech_changes_it(meet, code, said, pace):
    user = await meet("llm")
    user.caller = replace(user.caller, language=find_language(code))
    await user.says(said)
    assert await pace_of(user.caller) == pace


async def test_an_open_question_stays_open_and_a_second_request_is_made(meet):
    user = await meet("chess_orchestrator")
    await user.says("resign", "slower")
    user.expect("There is no sound here")
    await user.says("yes")
    user.expect(state={"result": "0-1"})
    await user.says("talk faster and tell me who won")
    user.expect("I'll talk faster.", tools=["say_turn"])


async def test_a_reason_for_the_wish_never_reaches_the_agent_but_a_request_does(meet, model):
    user = await meet("llm")
    await user.says("you speak too fast and I lose track", "talk slower, I'm making notes")
    assert (model.requests, await pace_of(user.caller)) == ([], 0.6)
    user = await meet("chess_orchestrator")
    await user.says("new game human vs human", "Speak faster. Knight to f3.")
    user.expect("I'll talk faster.", state={"san": ["Nf3"]})


async def test_a_bare_word_answers_a_question_about_speed(meet, model):
    user = await meet("llm")
    model.will("Is sound faster or slower in water?")
    await user.says("quiz me", "faster")
    assert (len(model.requests), await pace_of(user.caller)) == (2, 1)
