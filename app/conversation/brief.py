"""A turn of the plain model in which the client decides all that the model sees."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from google.adk.events import Event
from google.adk.models import LlmRequest
from google.adk.tools import BaseTool
from google.genai import types
from pydantic import BaseModel

from app.conversation.dialogue import Dialogues
from app.kit.model import Model
from app.kit.runtime import runtime
from app.kit.turn import Turn
from app.llm.messages import message, text_of


class Brief(BaseModel):
    instruction: str
    contents: list[types.Content]
    tools: list[types.FunctionDeclaration] = []
    """The client runs them, so a call ends the turn."""
    must_call: bool = False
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
    config = types.GenerateContentConfig(
        system_instruction=brief.instruction, max_output_tokens=brief.most_tokens
    )
    request = LlmRequest(contents=brief.contents, config=config)
    if tools := _on_offer(brief):
        config.tools = [types.Tool(function_declarations=tools)]
        names = [tool.name or "" for tool in tools]
        request.tools_dict = {name: BaseTool(name=name, description="") for name in names}
    if tools and brief.must_call:
        calling = types.FunctionCallingConfig(mode=types.FunctionCallingConfigMode.ANY)
        config.tool_config = types.ToolConfig(function_calling_config=calling)
    return request


def _on_offer(brief: Brief) -> list[types.FunctionDeclaration]:
    """Shown a tool that has just answered, the embedded model would call it again, for ever."""
    if brief.must_call or not runtime().endpoint.embedded:
        return brief.tools
    answered = set()
    for content in reversed(brief.contents):
        if content.role == "user" and text_of(content):
            break
        answered |= {
            one.function_response.name for one in content.parts or [] if one.function_response
        }
    return [tool for tool in brief.tools if tool.name not in answered]
