"""The embedded model through the adapter, converted from its published weights."""

import json
from typing import Literal

import pytest
from google.adk.agents import LlmAgent, RunConfig
from google.adk.agents.run_config import StreamingMode
from google.adk.runners import InMemoryRunner
from google.genai import types

from app import kit
from app.kit.runtime import Runtime, install
from app.llm.constrained import decoded
from app.settings import Settings
from tests.support.server import SMALL_MODEL


@pytest.fixture
def embedded(tmp_path):
    runtime = Runtime(Settings(_env_file=None, data_dir=tmp_path, llm_model=SMALL_MODEL, threads=1))
    install(runtime)
    yield
    runtime.endpoint.embedded.stop()


@kit.tool
async def paint(turn: kit.Turn, colour: Literal["red", "blue"], coats: int | None = None):
    """Paint the wall."""
    return kit.say(f"Painted {colour}.")


@pytest.mark.usefixtures("embedded")
async def test_the_converted_weights_still_know_things():
    greedy = types.GenerateContentConfig(temperature=0)
    agent = LlmAgent(name="quiz", model=kit.Model(), generate_content_config=greedy)
    events = await InMemoryRunner(agent).run_debug("What is the capital of France?", quiet=True)
    assert "Paris" in events[-1].content.parts[0].text


@pytest.mark.usefixtures("embedded")
async def test_it_calls_a_tool_with_arguments_that_fit_the_schema():
    agent = kit.voice_agent(
        "painter",
        description="Paints.",
        instruction="You paint walls.",
        tools=[paint],
        fallback=kit.Call(paint, colour="never"),
    )
    config = RunConfig(streaming_mode=StreamingMode.SSE, max_llm_calls=2)
    events = await InMemoryRunner(agent).run_debug("Make it blue", run_config=config, quiet=True)
    said = [part.text for event in events for part in event.content.parts if part.text]
    assert said in (["Painted blue."], ["Painted red."])


async def test_only_the_words_inside_the_json_are_streamed():
    call = {"name": "reply_to_user", "arguments": {"text": 'Café "one" 😀\n.'}}

    async def characters():
        for character in json.dumps(call, indent=1):
            yield character

    pieces = [piece async for piece in decoded(characters(), [])]
    assert "".join(pieces) == 'Café "one" 😀\n.'
    assert len(pieces) > 5
