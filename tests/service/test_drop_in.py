"""What an app that was written for OpenAI's Realtime API relies on."""

import base64
import json
import uuid

import pytest

from app.speech.g711 import G711Stream
from app.testing.model import DEFAULT_REPLY, ToolUse
from tests.support.realtime import call
from tests.support.speech import silence, spoken

KEY = "open sesame"
TEXT = {"output_modalities": ["text"]}
WEATHER = {
    "type": "function",
    "name": "get_weather",
    "description": "The weather in a city.",
    "parameters": {"type": "object", "properties": {"city": {"type": "string"}}},
}


def said(role, text, **fields):
    kind = "output_text" if role == "assistant" else "input_text"
    return {"type": "message", "role": role, "content": [{"type": kind, "text": text}], **fields}


async def test_the_client_gives_the_instructions_and_runs_the_tools(server, model):
    model.will("Let me look.", ToolUse("get_weather", {"city": "Oslo"}))
    async with call(server, "gpt-realtime") as line:
        updated = await line.configure(instructions="Be a {pirate}.", tools=[WEATHER], **TEXT)
        await line.type("Is it cold in Oslo?")
        _words, asked = (await line.until("response.done"))["response"]["output"]
        result = {"type": "function_call_output", "call_id": asked["call_id"], "output": "-3"}
        await line.connection.conversation.item.create(item=result)
        await line.connection.response.create(response={"metadata": {"language": "any"}})
        assert await line.reply() == DEFAULT_REPLY
    assert (asked["name"], json.loads(asked["arguments"])) == ("get_weather", {"city": "Oslo"})
    assert (updated["session"]["model"], updated["session"]["tools"]) == ("gpt-realtime", [WEATHER])
    assert line.events[-1]["response"]["metadata"] == {"language": "any"}
    assert not [one for one in line.events if one["type"].startswith(("maatu.", "error"))]
    first, *_, calling, returned = model.requests[-1]["messages"]
    assert first["content"] == "Be a {pirate}."
    assert calling["tool_calls"][0]["id"] == returned["tool_call_id"]
    assert "-3" in returned["content"]
    assert model.requests[-1]["tools"][0]["function"]["parameters"] == WEATHER["parameters"]


async def test_a_call_that_is_never_answered_is_given_up_and_a_late_result_counts(
    locked_server, model
):
    model.will(ToolUse("get_weather", {"city": "Oslo"}))
    async with call(locked_server, "llm", key=KEY) as line:
        await line.configure(tools=[WEATHER], tool_choice="required", **TEXT)
        await line.type("Is it cold?")
        [asked] = (await line.until("response.done"))["response"]["output"]
        assert model.requests[-1]["tool_choice"] == "required"
        given_up = (await line.until("conversation.item.done"))["item"]
        assert (given_up["call_id"], "No result" in given_up["output"]) == (asked["call_id"], True)
        await line.configure(tool_choice="none")
        await line.type("Well?")
        await line.reply()
        assert "tools" not in model.requests[-1]
        late = {"type": "function_call_output", "call_id": asked["call_id"], "output": "snow"}
        await line.connection.conversation.item.create(item=late)
        await line.connection.response.create()
        await line.reply()
    assert [words for role, words in model.history() if role == "tool"] == ['{"result": "snow"}']


async def test_items_can_be_added_anywhere_fetched_and_deleted(server, model):
    async with call(server, "llm") as line:
        items = line.connection.conversation.item
        await line.configure(**TEXT)
        await items.create(item=said("user", "I am Ada.", id="a"))
        await items.create(item=said("assistant", "Hello, Ada.", id="b"))
        await items.create(item=said("user", "My PIN is 1234.", id="c"))
        await items.create(item=said("system", "Be brief.", id="s"), previous_item_id="root")
        await items.delete(item_id="c")
        await items.retrieve(item_id="b")
        fetched = (await line.until("conversation.item.retrieved"))["item"]
        await items.retrieve(item_id="c")
        assert (await line.until("error"))["error"]["code"] == "item_retrieve_invalid_item_id"
        await items.create(item=said("user", "Again.", id="a"))
        assert (await line.until("error"))["error"]["code"] == "item_create_duplicate_item_id"
        await line.type("Who am I?")
        await line.reply()
    assert fetched["content"] == [{"type": "output_text", "text": "Hello, Ada."}]
    assert model.requests[-1]["messages"][0]["content"] == "Be brief."
    assert [words for _role, words in model.history()] == ["I am Ada.", "Hello, Ada.", "Who am I?"]


async def test_a_response_outside_the_conversation_leaves_no_trace_in_it(server, model):
    model.will("First.")
    model.will("complaint")
    async with call(server, "gpt-realtime") as line:
        await line.configure(**TEXT)
        await line.type("It broke.")
        await line.reply()
        reference = {
            "type": "item_reference",
            "id": line.seen("conversation.item.added")[0]["item"]["id"],
        }
        aside = {"conversation": "none", "instructions": "Classify.", "input": [reference]}
        await line.connection.response.create(response=aside)
        assert (await line.reply(), model.history()) == ("complaint", [("user", "It broke.")])
        await line.type("And?")
        await line.reply()
    assert [words for _role, words in model.history()] == ["It broke.", "First.", "And?"]


async def test_a_response_can_open_the_conversation(server, model):
    async with call(server, "gpt-realtime") as line:
        await line.connection.response.create(response={"instructions": "Greet them.", **TEXT})
        assert await line.reply() == DEFAULT_REPLY
    assert model.requests[-1]["messages"][0]["content"] == "Greet them."
    async with call(server, "fix_my_city") as line:
        # A client names its own default model without being asked to.
        updated = await line.configure(
            model="gpt-realtime-2.1", instructions="Be a pirate.", **TEXT
        )
        await line.connection.response.create()
        assert "file a report" in await line.reply()
    assert (updated["session"]["model"], len(model.requests)) == ("fix_my_city", 1)
    assert "instructions" not in updated["session"]


async def test_a_dropped_socket_loses_nothing_that_was_acknowledged(server, model, client):
    session_id = uuid.uuid4().hex
    async with call(server, "gpt-realtime", session_id) as line:
        await line.configure(**TEXT)
        await line.type("I am Ada.")
        await line.reply()
        await line.connection.conversation.item.create(item=said("user", "Are you there?"))
        await line.until("conversation.item.done")
    async with call(server, "gpt-realtime", session_id) as line:
        await line.configure(**TEXT)
        await line.type("Who am I?")
        await line.reply()
    assert model.history()[:2] == [("user", "I am Ada."), ("assistant", DEFAULT_REPLY)]
    turns = client.get("/v1/conversation", params={"session_id": session_id}).json()["turns"]
    assert [turn["message"] for turn in turns] == ["I am Ada.", "Are you there?", "Who am I?"]


@pytest.mark.parametrize(
    ("law", "session"),
    [
        ("pcm_mulaw", {"input_audio_format": "g711_ulaw", "output_audio_format": "g711_ulaw"}),
        (
            "pcm_alaw",
            {"audio": {way: {"format": {"type": "audio/pcma"}} for way in ("input", "output")}},
        ),
    ],
)
async def test_g711_goes_both_ways(server, model, law, session):
    model.will("The train leaves in the morning.")
    async with call(server, "gpt-realtime") as line:
        await line.configure(**session)
        await line.play(G711Stream(law).encode(spoken("When is the next train?") + silence(1)))
        await line.reply()
        assert "train" in model.history()[0][1]
        content = [{"type": "input_audio", "audio": base64.b64encode(line.audio()).decode()}]
        item = {"type": "message", "role": "user", "content": content}
        await line.connection.conversation.item.create(item=item)
        heard = await line.until("conversation.item.input_audio_transcription.completed")
    assert "morning" in heard["transcript"]


async def test_voice_and_speed_are_honoured(server, model):
    async def audio_with(**output):
        async with call(server, "gpt-realtime") as line:
            await line.configure(audio={"output": output})
            await line.connection.response.create()
            await line.reply()
        return line.audio()

    usual = await audio_with(voice="marin")
    assert await audio_with(voice="alloy") == usual
    assert await audio_with(voice="cedar") != usual
    assert len(await audio_with(speed=0.5)) > 1.4 * len(usual)


async def test_what_is_not_supported_is_named_and_the_rest_applies(server):
    async with call(server, "gpt-realtime") as line:
        updated = await line.configure(
            instructions="Be brief.",
            tracing="auto",
            prompt={"id": "pmpt_1"},
            tools=[{"type": "mcp", "server_label": "files"}],
            audio={"output": {"voice": "nobody"}},
        )
        error = (await line.until("error"))["error"]
    assert updated["session"]["instructions"] == "Be brief."
    assert "prompt, tools of type mcp, the voice 'nobody'." in error["message"]
