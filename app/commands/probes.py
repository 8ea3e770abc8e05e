"""What `maatu doctor` asks of the language model: each kind of request that agents make."""

from google.adk.models import LlmRequest, LlmResponse
from google.adk.tools import FunctionTool
from google.genai import types
from pydantic import BaseModel

from app.errors import MaatuError
from app.kit.consulting import ask_for
from app.kit.model import Model
from app.llm.messages import message


class _Pet(BaseModel):
    animal: str


def ring_bell(times: int) -> str:
    """Ring the bell."""
    return "rung" * times


async def chats() -> None:
    await _answer(Model(), LlmRequest(contents=[message("user", "Say hello in three words.")]))


async def calls_a_tool() -> str:
    if not (await _answer(Model(tools_only=True), _with_a_bell())).get_function_calls():
        raise MaatuError("it answered in words where it should have called a tool")
    return "the model can make them"


async def reads_a_result() -> str:
    """The call is not the model's own, as it is not when an agent understands without it."""
    call = types.Part.from_function_call(name="ring_bell", args={"times": 3})
    result = types.Part.from_function_response(name="ring_bell", response={"rung": 3})
    request = _with_a_bell()
    request.contents += [types.ModelContent([call]), types.UserContent([result])]
    await _answer(Model(), request)
    return "the model takes them"


async def fills_a_shape() -> str:
    await ask_for(_Pet, 'Answer in JSON, with the "animal" that is named.', "I have a cat.")
    return "the model can give them"


def _with_a_bell() -> LlmRequest:
    config = types.GenerateContentConfig(system_instruction="Use your tool.")
    request = LlmRequest(contents=[message("user", "Ring the bell 3 times.")], config=config)
    request.append_tools([FunctionTool(ring_bell)])
    return request


async def _answer(model: Model, request: LlmRequest) -> LlmResponse:
    return [one async for one in model.generate_content_async(request)][-1]
