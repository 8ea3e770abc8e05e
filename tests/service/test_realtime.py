import asyncio
import base64
import json

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from app.speech.audio import SOCKET_BYTES_PER_MS
from app.testing.model import DEFAULT_REPLY
from tests.support.realtime import call
from tests.support.speech import hiss, silence, spoken

TRANSCRIBED = "conversation.item.input_audio_transcription.completed"
AUDIO = "response.output_audio.delta"
MANUAL = {"input": {"turn_detection": None}}


async def test_a_spoken_turn_follows_the_protocol(server, model):
    async with call(server, "orchestrator") as line:
        await line.play(spoken("There's a big pothole on MG Road in Bangalore.") + silence(1))
        assert "Bangalore" in await line.reply()
    order = list(dict.fromkeys(event["type"] for event in line.events))
    expected = [
        "input_audio_buffer.speech_started",
        "input_audio_buffer.speech_stopped",
        "input_audio_buffer.committed",
        TRANSCRIBED,
        "response.created",
        "maatu.tool_call",
        "response.output_item.added",
        "response.output_audio_transcript.delta",
        AUDIO,
        "response.output_audio.done",
        "response.done",
    ]
    assert [kind for kind in order if kind in expected] == expected
    [state] = line.seen("maatu.state")
    assert (state["agent"], state["state"]["draft"]["issue_type"]) == ("fix_my_city", "pothole")
    assert model.requests == []


async def test_a_caption_comes_before_the_turn_ends(server, model):
    async def keep_the_line_open():
        while True:
            await line.play(silence(0.001))  # the server's audio clock barely moves
            await asyncio.sleep(0.1)

    async with call(server, "llm") as line:
        await line.play(spoken("Why is the sky so blue in the summer?") + silence(0.25))
        waiting = asyncio.create_task(keep_the_line_open())
        try:
            caption = await line.until("maatu.caption")
        finally:
            waiting.cancel()
    assert "sky" in caption["text"]
    assert not line.seen("input_audio_buffer.speech_stopped")


async def test_silence_and_hiss_make_no_turn_and_a_word_does(server, model):
    async with call(server, "llm") as line:
        await line.play(silence(3) + hiss(3) + spoken("Thank you.") + silence(1))
        await line.reply()
    assert len(line.seen("input_audio_buffer.speech_started")) == 1
    assert "thank you" in model.history()[0][1].lower()


async def test_a_short_pause_does_not_split_an_utterance(server, model):
    async with call(server, "llm") as line:
        await line.play(spoken("I went to the market") + silence(0.3) + spoken("with my brother."))
        await line.reply()  # no silence follows: the client has simply stopped sending
    [heard] = line.seen(TRANSCRIBED)
    assert "market" in heard["transcript"]
    assert "brother" in heard["transcript"]


async def test_audio_starts_before_the_answer_is_written(server, model):
    rest = model.gate()
    model.will("Here is one. ", "And ", rest, "here is two.")
    async with call(server, "llm") as line:
        await line.type("count")
        await line.until(AUDIO)
        rest.set()
        assert await line.reply() == "Here is one. And here is two."


async def test_push_to_talk_waits_for_commit_and_for_a_request(server, model):
    async with call(server, "llm") as line:
        await line.configure(audio=MANUAL, output_modalities=["text"])
        await line.play(spoken("Good morning.") + silence(3) + spoken("How are you?"))
        await line.connection.input_audio_buffer.commit()
        heard = (await line.until(TRANSCRIBED))["transcript"].lower()
        await line.configure()
        assert not line.seen("response.created")
        await line.connection.response.create()
        assert await line.reply() == DEFAULT_REPLY
    assert "morning" in heard
    assert "how are you" in heard
    assert not line.seen(AUDIO)


async def test_committed_silence_asks_no_model(server, model):
    async with call(server, "llm") as line:
        await line.configure(audio=MANUAL)
        await line.play(silence(1))
        await line.connection.input_audio_buffer.commit()
        await line.connection.response.create()
        assert (await line.until("error"))["error"]["code"] in ("no_speech", "nothing_to_answer")
    assert model.requests == []


@pytest.mark.parametrize("reason", ["client_cancelled", "turn_detected"])
async def test_a_response_can_be_interrupted_and_the_next_turn_works(server, model, reason):
    model.will("One moment. ", "Now", model.gate())
    async with call(server, "llm") as line:
        await line.type("talk")
        await line.until(AUDIO)
        if reason == "client_cancelled":
            await line.connection.response.cancel()
            await line.type("never mind")
        else:
            await line.play(spoken("Wait, I have a question.") + silence(1))
        cancelled = (await line.until("response.done"))["response"]
        after = len(line.events)
        assert await line.reply() == DEFAULT_REPLY
    assert (cancelled["status"], cancelled["status_details"]["reason"]) == ("cancelled", reason)
    assert all(event.get("response_id") != cancelled["id"] for event in line.events[after:])


async def test_the_model_is_told_only_what_was_heard(server, model):
    rest = model.gate()
    model.will("Apples. ", "B", rest, "ananas are long and yellow. Cherries are red.")
    async with call(server, "llm") as line:
        await line.type("name some fruit")
        first = await line.until(AUDIO)
        while not line.audio().endswith(silence(0.1)):  # the breath after a sentence
            await line.until(AUDIO)
        played = len(line.audio())
        rest.set()
        await line.reply()
        await line.connection.conversation.item.truncate(
            item_id=first["item_id"],
            content_index=0,
            audio_end_ms=played // SOCKET_BYTES_PER_MS + 20,
        )
        await line.until("conversation.item.truncated")
        await line.type("go on")
        await line.reply()
    assert model.history()[1] == ("assistant", "Apples.")


async def test_a_dead_model_gets_a_spoken_apology(server, model):
    model.will(500, times=2)
    async with call(server, "llm") as line:
        await line.type("hello")
        assert (await line.reply()).startswith("Sorry")
        assert line.seen(AUDIO)
        assert line.events[-1]["response"]["status"] == "failed"
        await line.type("hello again")
        assert await line.reply() == DEFAULT_REPLY


def event(kind, **fields):
    return json.dumps({"type": kind, **fields})


async def test_bad_frames_get_errors_and_the_conversation_lives_on(server):
    blank = {"role": "user", "content": [{"type": "input_text", "text": " "}]}
    bad_frames = {
        "{not json": "JSON",
        "[" * 100_000: "JSON",
        "[]": "object",
        b"\x00\x01": "text frames",
        event("teleport"): "teleport",
        '{"type": ["x"]}': "event type",
        event("input_audio_buffer.append", audio="%%%"): "base64",
        event("input_audio_buffer.append", audio=7): "base64",
        event("input_audio_buffer.append", audio="A" * 20_000_000): "4 MiB",
        event("input_audio_buffer.commit"): "no audio",
        event("conversation.item.create", item=blank): "blank",
        event("conversation.item.truncate", item_id="x", audio_end_ms=1): "item_id",
        event("response.create"): "nothing to answer",
        event("response.cancel"): "No such response",
        event("session.update", session={"model": "nobody"}): "nobody",
        event("session.update", session={"audio": {"input": {"format": {"rate": 8}}}}): "24000",
    }
    async with call(server, "counter") as line:
        await line.type("2")
        await line.reply()
        for frame, cause in bad_frames.items():
            await line.connection.send_raw(frame)
            assert cause in (await line.until("error"))["error"]["message"]
        await line.type("3")
        assert await line.reply() == "The total is 5."


async def test_the_manual_buffer_has_a_limit(server):
    async with call(server, "llm") as line:
        await line.configure(audio=MANUAL)
        for _ in range(3):
            audio = base64.b64encode(silence(50)).decode()
            await line.connection.input_audio_buffer.append(audio=audio)
        assert "120 seconds" in (await line.until("error"))["error"]["message"]


async def test_after_an_unknown_agent_the_client_can_choose_another(server):
    async with call(server, "nobody") as line:
        assert "nobody" in line.seen("error")[0]["error"]["message"]
        await line.configure(model="counter")
        await line.type("1")
        assert await line.reply() == "The total is 1."


async def test_a_foreign_origin_and_a_missing_key_are_refused(server, locked_server):
    with pytest.raises(InvalidStatus, match="403"):
        await connect(f"ws{server.url[4:]}/v1/realtime", origin="https://other.example")
    with pytest.raises(InvalidStatus, match="401"):
        await connect(f"ws{locked_server.url[4:]}/v1/realtime")
    async with call(locked_server, "llm", key="open sesame") as line:
        assert line.events[0]["session"]["model"] == "llm"


async def test_a_change_through_another_door_is_pushed_to_the_socket(server, client):
    async with call(server, "counter", "watched") as line:
        client.post("/v1/agents/counter/chat", json={"session_id": "watched", "message": "4"})
        assert (await line.until("maatu.state"))["state"] == {"total": 4}
