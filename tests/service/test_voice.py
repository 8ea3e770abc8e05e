"""Turn-taking through the real socket and speech models. The audio is the server's clock."""

import asyncio

import numpy as np
import pytest

from app.speech.audio import from_pcm16, to_pcm16
from app.testing.model import DEFAULT_REPLY, ToolUse
from tests.support.realtime import call
from tests.support.speech import silence, spoken

TRANSCRIBED = "conversation.item.input_audio_transcription.completed"
STARTED = "input_audio_buffer.speech_started"
AUDIO = "response.output_audio.delta"
STORY = "The old lighthouse stood on a cliff above the sea. Its keeper climbed the stairs at dusk. "


def in_language(code):
    return {"input": {"transcription": {"language": code}}}


async def until_asked(model):
    async with asyncio.timeout(60):
        while not model.requests:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_speech_that_resumes_before_any_audio_makes_one_turn(server, client, model):
    model.will(model.gate(), "Too soon.")
    async with call(server, "llm", "rejoined") as line:
        await line.play(spoken("I went to the market.") + silence(1.7))
        await until_asked(model)
        await line.play(spoken("My brother came too.") + silence(1.7))
        assert await line.reply() == DEFAULT_REPLY
    [heard] = line.seen(TRANSCRIBED)
    assert "market" in heard["transcript"]
    assert "brother" in heard["transcript"]
    assert len(line.seen("response.created")) == len(line.seen(STARTED)) == 1
    assert model.history() == [("user", heard["transcript"])]
    assert len(client.get("/v1/conversation?session_id=rejoined").json()["turns"]) == 1


async def test_a_tool_waits_until_the_user_has_certainly_finished(server, model):
    model.will(ToolUse("add", {"amount": 40}))
    async with call(server, "counter") as line:
        detection = {"type": "server_vad", "silence_duration_ms": 200}
        await line.configure(audio={"input": {"turn_detection": detection}})
        await line.play(spoken("Please put in forty.") + silence(0.4))
        await until_asked(model)
        await line.play(silence(0.03))
        await asyncio.sleep(0.3)  # long enough for the tool to run, if nothing held it
        await line.play(spoken("But not today.") + silence(1.7))
        assert await line.reply() == DEFAULT_REPLY
    assert [event["state"] for event in line.seen("maatu.state")] == [{"total": 0}]


@pytest.mark.parametrize(("gap_s", "total"), [(0.3, 5), (2.5, 7)])
async def test_a_quick_correction_replaces_a_command(server, model, gap_s, total):
    model.will(ToolUse("add", {"amount": 5}))  # a late one is a new request, for the model
    async with call(server, "counter") as line:
        await line.play(spoken("Add two.") + silence(0.3))
        assert await line.reply() == "The total is 2."
        await line.play(silence(gap_s) + spoken("No, add five.") + silence(1.7))
        assert (await line.reply()).endswith(f"The total is {total}.")
    first = line.seen("maatu.timings")[0]["milliseconds"]
    assert list(first) == ["recognition", "pause", "agent", "speech", "total"]


async def test_stage_timings_reach_the_metrics(server, client):
    async with call(server, "counter") as line:
        await line.play(spoken("Add seven.") + silence(1))
        await line.reply()
    assert 'maatu_reply_stage_seconds_count{stage="recognition"}' in client.get("/metrics").text


async def test_a_pausing_client_carries_on_after_a_murmur_and_stops_for_words(server, model):
    model.will(STORY * 6)
    async with call(server, "llm") as line:
        await line.configure(maatu={"can_pause": True})
        await line.type("tell me a story")
        await line.reply()
        await line.play(spoken("Okay.") + silence(0.3))
        await line.play_until("maatu.playback.resume")
        assert line.seen("maatu.playback.pause")
        assert not line.seen(STARTED)
        await line.play(spoken("Yeah, but wait a moment.") + silence(1.7))
        assert await line.reply() == DEFAULT_REPLY
    assert len(line.seen(STARTED)) == len(line.seen(TRANSCRIBED)) == 1


async def test_the_agents_own_voice_makes_no_turn_and_the_users_over_it_does(server, model):
    model.will(STORY * 2)
    async with call(server, "llm") as line:
        await line.type("tell me a story")
        await line.reply()
        voice = from_pcm16(line.audio())
        echo = 0.1 * voice + 0.04 * np.roll(voice, 900) + 0.02 * np.roll(voice, 2300)
        half = len(echo) // 2
        await line.play(silence(0.1) + to_pcm16(echo[:half]))
        await line.catch_up()
        assert not line.seen(STARTED)
        user = from_pcm16(spoken("Wait, I have a question."))
        await line.play(to_pcm16(echo[half : half + len(user)] + user) + silence(1.7))
        assert await line.reply() == DEFAULT_REPLY
    assert "question" in line.seen(TRANSCRIBED)[0]["transcript"]


async def test_another_language_goes_past_the_reflex_to_the_model_and_its_voice(server, model):
    model.will("Die Summe ist zwei.", times=10)
    for _attempt in range(10):  # until its voice has loaded, a reply is shown with a notice
        async with call(server, "counter") as line:
            await line.configure(audio=in_language("de"))
            await line.type("2")
            assert await line.reply() == "Die Summe ist zwei."
        if not line.seen("maatu.notice"):
            break
    assert "Reply in German" in model.requests[0]["messages"][0]["content"]
    assert line.seen(AUDIO)


async def test_without_its_voice_a_reply_is_shown_with_a_notice(server, model):
    model.will("வணக்கம். ", "நலமா?")
    async with call(server, "llm") as line:
        await line.configure(audio=in_language("ta"))
        await line.type("வணக்கம்")
        assert await line.reply() == "வணக்கம். நலமா?"
    [notice] = line.seen("maatu.notice")
    assert "Tamil voice" in notice["message"]
    assert not line.seen(AUDIO)


async def test_a_specs_agent_is_booked_through_by_voice(server, model):
    async with call(server, "ferry_booking") as line:
        await line.play(spoken("Two seats on Friday, please.") + silence(1.7))
        assert (await line.reply()).startswith(
            "Tickets cannot be refunded. Book seats: passengers 2, Friday"
        )
        await line.play(spoken("Yes, please.") + silence(1.7))
        await line.reply()
    assert line.seen("maatu.state")[-1]["state"]["state"]["booking"]["reference"] == "F-512"


async def test_the_tutorials_coffee_bar_takes_a_whole_order_by_voice(server, model):
    async with call(server, "coffee_bar") as line:
        for words, reply in (
            ("I would like a cappuccino, please.", "Which size"),
            ("A large one, please.", "Shall I go ahead?"),
            ("Yes, please.", "One large cappuccino"),
        ):
            await line.play(spoken(words) + silence(1.7))
            assert reply in await line.reply()
    assert model.requests == []


async def test_stop_in_the_second_sentence_leaves_the_rest_unsaid(server, model):
    model.will("First comes this one. ", "Then the second goes on for a good long while. ", STORY)
    async with call(server, "llm") as line:
        await line.type("tell me")
        await line.reply()
        item_id = line.seen(AUDIO)[0]["item_id"]
        await line.play(spoken("Stop that now."))
        await line.until(STARTED)
        await line.connection.conversation.item.truncate(
            item_id=item_id, content_index=0, audio_end_ms=3000
        )
        await line.play(silence(1.7))
        await line.reply()
    remembered = model.history()[1][1]
    assert remembered.startswith("First comes this one. Then")
    assert "lighthouse" not in remembered


async def test_a_client_that_stops_reading_holds_nobody_up(server, model):
    model.will(STORY * 200)
    async with call(server, "llm") as deaf, call(server, "counter") as line:
        await deaf.type("talk for ever")
        await deaf.until(AUDIO)
        await line.type("3")
        assert await line.reply() == "The total is 3."
        await deaf.connection.response.cancel()
        assert (await deaf.until("response.done"))["response"]["status"] == "cancelled"
