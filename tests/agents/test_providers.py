"""The model adapter against providers' manners. Each refusal is worded as that provider's is."""

import base64
import json
from itertools import pairwise

import pytest
from pydantic import BaseModel

from app import kit
from app.conversation.events import Text
from app.kit.model import CUT_SHORT
from app.llm.manners import Lack, told_by_litellm
from app.testing.model import DEFAULT_REPLY, Delta, Refusal, ToolUse


def roles(request):
    return [one["role"] for one in request["messages"]]


def does_not_alternate(request):
    spoken = [role for role in roles(request) if role != "system"]
    return "tool" in spoken or any(one == other for one, other in pairwise(spoken))


def has_bad_ids(request):
    ids = [call["id"] for one in request["messages"] for call in one.get("tool_calls") or []]
    answered = [one["tool_call_id"] for one in request["messages"] if one["role"] == "tool"]
    return len(set(ids)) < len(ids) or answered != ids or any(len(one) != 9 for one in ids)


def has_tools(request):
    return "tools" in request


def wants(kind):
    return lambda request: request.get("response_format", {}).get("type") == kind


ALTERNATE = "Conversation roles must alternate user/assistant/user/assistant/..."
NO_PARSER = '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'
ONLY_ONE = "Unsupported value: 'temperature' does not support 0 with this model."
NINE = "Tool call id was  but must be a-z, A-Z, 0-9, with a length of 9."
UNAVAILABLE = "This response_format type is unavailable now"
# What each objects to, its status and words, and what must be learned.
PROVIDERS = {
    "Ollama, Gemma 3": [(has_tools, 400, "gemma3:latest does not support tools", Lack.TOOLS)],
    "vLLM, Gemma 3": [
        (has_tools, 400, NO_PARSER, Lack.TOOLS),
        (does_not_alternate, 400, ALTERNATE),
    ],
    "TGI, Gemma 3": [(does_not_alternate, 422, f"Template error: {ALTERNATE}", Lack.TOOL_ROLES)],
    "llama.cpp, no --jinja": [(has_tools, 500, "tools param requires --jinja flag", Lack.TOOLS)],
    "Mistral": [(has_bad_ids, 400, NINE)],
    "OpenAI, reasoning": [(lambda one: "temperature" in one, 400, ONLY_ONE, Lack.TEMPERATURE)],
    "DeepSeek": [(wants("json_schema"), 400, UNAVAILABLE, Lack.JSON_SCHEMA)],
    "vLLM, Gemma 2": [
        (has_tools, 400, NO_PARSER, Lack.TOOLS),
        (lambda one: "system" in roles(one), 400, "System role not supported", Lack.SYSTEM_ROLE),
    ],
}


class Pet(BaseModel):
    animal: str


def call_in_json(name, **arguments):
    return json.dumps({"name": name, "arguments": arguments})


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_what_a_provider_refuses_is_worked_round_and_remembered(
    meet, model, runtime, provider
):
    rules, refused = PROVIDERS[provider], []

    def manners(request):
        found = [Refusal(status, words) for objects, status, words, *_ in rules if objects(request)]
        refused.extend(found)
        return next(iter(found), None)

    model.manners = manners
    lacks = {lack for rule in rules for lack in rule[3:]}
    user = await meet("counter")
    await user.says("1", "2")
    for total in (7, 11):
        refused.clear()
        under_schema = Lack.TOOLS in lacks
        model.will(
            call_in_json("add", amount=4) if under_schema else Delta(tool_call(f"id{total:07}"))
        )
        assert (await user.says("a few more")).reply == f"The total is {total}."
        model.will('{"animal": "cat"}')
        assert await kit.ask_for(Pet, "Which animal?", "A cat.") == Pet(animal="cat")
    assert (refused, runtime.endpoint.lacks) == ([], lacks)


def tool_call(call_id, name="add", **more):
    function = {"name": name, "arguments": '{"amount": 4}' if name == "add" else "{}"}
    return {
        "tool_calls": [{"index": 0, "id": call_id, "type": "function", "function": function} | more]
    }


async def test_without_tools_a_result_is_worded_and_no_json_is_shown(meet, model, runtime):
    runtime.endpoint.lacks.add(Lack.TOOLS)
    model.will(f"```json\n{call_in_json('look')}\n```")
    model.will(*call_in_json("reply_to_user", text="Nothing yet."))
    user = await meet("counter")
    assert ((await user.says("how many?")).reply, user.tools) == ("Nothing yet.", ["look"])
    assert '{"total": 0}' in model.history()[-1][1]
    model.will(call_in_json("reply_to_user", text="In one piece."))
    assert (await user.says("and?")).reply == "In one piece."
    assert (await user.says("and if it ignores the schema?")).reply == DEFAULT_REPLY


async def test_a_name_that_begins_like_a_providers_reaches_the_server_whole(meet, model, runtime):
    runtime.settings.litellm_model_name = name = "openai/gpt-oss-20b"
    missing = Refusal(404, "The model `gpt-oss-20b` does not exist.")
    model.manners = lambda request: None if request["model"] == name else missing
    assert (await (await meet("llm")).says("hello")).reply == DEFAULT_REPLY


def test_what_litellm_knows_needs_no_refusal():
    assert Lack.TOOLS in told_by_litellm("perplexity/sonar")
    assert told_by_litellm("openai/gpt-4o") == set()


async def test_a_schema_goes_in_the_providers_own_form(model, runtime):
    runtime.settings.litellm_model_name = "anthropic/claude-sonnet-4-5"
    model.will(400, times=4)
    with pytest.raises(kit.ModelFailed):
        await kit.ask_for(Pet, "Which animal?", "A cat.")
    assert "animal" in json.dumps(model.requests[0].get("output_format") or model.requests[0])
    assert not {"response_format", "extra_body"} & model.requests[0].keys()


async def test_reasoning_and_signatures_go_back_with_the_call(meet, model):
    signed = {"google": {"thought_signature": base64.b64encode(b"signed").decode()}}
    reasoning = Delta({"reasoning_content": "I should look."})
    model.will(reasoning, Delta(tool_call("call_1", "look", extra_content=signed), "tool_calls"))
    assert (await (await meet("counter")).says("how many?")).reply == DEFAULT_REPLY
    replayed = model.requests[-1]["messages"][-2]
    assert replayed["tool_calls"][0]["extra_content"] == signed
    assert replayed["reasoning_content"] == "I should look."


async def shown(user, words):
    return "".join([event.delta async for event in user.turn(words) if isinstance(event, Text)])


async def test_reasoning_with_no_opening_tag_is_never_shown(meet, model):
    user = await meet("llm")
    for _ in range(2):
        model.will("Hmm, a greeting. ", "Be brief.", "</th", "ink>\n", "Hello", " there.")
        assert await shown(user, "hi") == "Hello there."


async def test_reasoning_that_comes_unforeseen_is_taken_back(meet, model):
    user = await meet("llm")
    await user.says("hi")
    model.will("Hmm, a greeting. ", "Be brief.", "</think>", "Hello.")
    assert (await user.says("hi")).reply == "Hello."


@pytest.mark.parametrize("earlier", [[], ["hello"]])
async def test_an_answer_that_breaks_off_says_so_without_its_last_words(meet, model, earlier):
    user = await meet("llm")
    for words in earlier:
        await user.says(words)
    model.will("Take it with food. ", "For adults, ", "the dose is up to 1", Delta({}, "length"))
    assert (await user.says("how much?")).reply == f"Take it with food. {CUT_SHORT}"


async def test_a_failure_names_its_cause_and_quotes_nobody(meet, model, caplog):
    caplog.set_level("DEBUG", "app")
    model.manners = lambda request: Refusal(401, f"Wrong key sk-ab12 for {request['messages']}")
    end = await (await meet("llm")).says("my rash is back")
    assert "LITELLM_API_KEY" in str(end.error)
    assert "Wrong key" in caplog.text
    assert not any(secret in f"{caplog.text}{end.error}" for secret in ("rash", "sk-ab12"))


async def test_two_calls_in_one_answer_are_both_made_and_reported(meet, model):
    user = await meet("travel_planner")
    await user.says("Five days in Japan", "add Nijo Castle in Kyoto", "add Todaiji in Nara")
    names = ("Nijo Castle", "Todaiji")
    model.will(*(ToolUse("remove_attractions", {"sights": [one]}) for one in names))
    await user.says("hmm, overrated, my cousin reckons")
    user.expect("Removed Nijo Castle. Removed Todaiji.", state={"attractions": []})
    await user.says("undo")
    user.expect(state={"attractions": list(names)})
