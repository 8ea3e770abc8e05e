"""A turn of the plain model in which the client decides all that the model sees."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from google.adk.events import Event
from google.adk.models import LlmRequest
from google.adk.tools import BaseTool
from google.genai import types
from pydantic import BaseModel, Field

from app.conversation.dialogue import Dialogues
from app.kit.model import Model
from app.kit.runtime import runtime
from app.kit.turn import Turn
from app.llm.messages import message, text_of
from app.llm.prompt import tool_line

_FROM_THE_RESULT = "({}. Tell me that in a plain sentence.)"


class Brief(BaseModel):
    instruction: str
    contents: list[types.Content] = Field(min_length=1)
    tools: list[types.FunctionDeclaration] = []
    """The client runs them, so a call ends the turn."""
    must_call: bool = False
    speaks_first: bool = False
    most_tokens: int | None = None
    is_aside: bool = False
    """It is no part of the conversation, and is not stored."""


async def follow(brief: Brief, turn: Turn, dialogues: Dialogues) -> AsyncGenerator[Event, None]:
    """The words on both sides are remembered, for whichever door the conversation goes on by."""
    answers = Model(tools_only=brief.must_call).generate_content_async(_request(brief), stream=True)
    async with dialogues.open(turn.agent, turn) as session, aclosing(answers):
        said = ""
        try:
            async for answer in answers:
                said = (said if answer.partial else "") + text_of(answer.content)
                yield Event(author=turn.agent, content=answer.content, partial=answer.partial)
        finally:
            sides = (("user", "user", turn.text), (turn.agent, "model", said))
            session.events += [
                Event(invocation_id=turn.id, author=author, content=message(role, words))
                for author, role, words in sides
                if words and not brief.is_aside
            ]


def _request(brief: Brief) -> LlmRequest:
    brief = _for_a_small_model(brief) if runtime().endpoint.embedded else brief
    config = types.GenerateContentConfig(
        system_instruction=brief.instruction, max_output_tokens=brief.most_tokens
    )
    request = LlmRequest(contents=brief.contents, config=config)
    if tools := brief.tools:
        config.tools = [types.Tool(function_declarations=tools)]
        names = [tool.name or "" for tool in tools]
        request.tools_dict = {name: BaseTool(name=name, description="") for name in names}
    if tools and brief.must_call:
        calling = types.FunctionCallingConfig(mode=types.FunctionCallingConfigMode.ANY)
        config.tool_config = types.ToolConfig(function_calling_config=calling)
    return request


def _for_a_small_model(brief: Brief) -> Brief:
    """With tools on offer it calls one, even to greet or after a result; and it copies any call
    that it is shown. So it has them only to answer the user, and results are put into words."""
    has_result = any(part.function_response for part in brief.contents[-1].parts or [])
    if brief.must_call or (brief.tools and not has_result and not brief.speaks_first):
        return brief
    contents = []
    for content in brief.contents:
        results = [tool_line(part) for part in content.parts or [] if part.function_response]
        words = _FROM_THE_RESULT.format(" ".join(results)) if results else text_of(content)
        contents += [message(content.role or "user", words)] if words else []
    return brief.model_copy(update={"contents": contents, "tools": []})
