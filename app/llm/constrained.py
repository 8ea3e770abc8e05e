"""Tools for a model that takes none, such as the embedded one.

They are described in the instruction, and a JSON schema holds the answer to a call of one of
them. Speaking is one more tool: given a way to answer without choosing, a small model takes it
and invents the result.
"""

import json
from collections.abc import AsyncGenerator, Collection
from contextlib import aclosing
from typing import Any

from google.adk.models import LlmRequest
from google.genai import types
from pydantic_core import from_json

from app.llm.messages import Mark, Piece, UnusableAnswer, declared_tools, message, text_of
from app.llm.prompt import add_instruction, alternating, call_line, tool_line

_REPLY = "reply_to_user"
_REPLY_TOOL = types.FunctionDeclaration(
    name=_REPLY,
    description="Answer in words, after a function has returned or when no other one fits.",
    parameters_json_schema={"properties": {"text": {"type": "string"}}, "required": ["text"]},
)


def offer_under_schema(request: LlmRequest, may_reply: bool, room: float) -> dict[str, Any]:
    """Moves the request's tools into its instruction. Returns the schema of the answer."""
    tools = declared_tools(request)
    request.contents = as_text(request.contents, room, as_calls=may_reply)
    if may_reply:
        tools.append(_REPLY_TOOL)
        # One example teaches it to answer small talk, and to write its JSON without line breaks.
        example = call_line(_REPLY, {"text": "Hello!"})
        request.contents[:0] = [message("user", "Hi there"), message("model", example)]
    request.config.tools = None
    add_instruction(request, _menu(tools))
    return _schema(tools)


async def decoded(
    pieces: AsyncGenerator[Piece, None], tools: Collection[str]
) -> AsyncGenerator[Piece, None]:
    """Streams the words inside the JSON, never the JSON itself."""
    raw = said = ""
    async with aclosing(pieces):
        async for piece in pieces:
            if piece is Mark.WAS_REASONING:
                raw = said = ""
            if not isinstance(piece, str):
                yield piece
                continue
            raw += piece
            call = _call_in(raw)
            so_far = call["arguments"].get("text") if call.get("name") == _REPLY else ""
            if isinstance(so_far, str) and len(so_far) > len(said):
                yield so_far[len(said) :]
                said = so_far
    if said:
        return
    if "{" not in raw:  # a server that ignores the schema lets its model just talk
        yield raw
        return
    try:
        call = json.JSONDecoder().raw_decode(raw, raw.index("{"))[0]
    except ValueError:
        raise UnusableAnswer from None
    name, arguments = str(call.get("name")), call.get("arguments") or {}
    if name not in tools or not isinstance(arguments, dict):
        raise UnusableAnswer
    yield types.Part.from_function_call(name=name, args=arguments)


def as_text(contents: list[types.Content], room: float, as_calls: bool) -> list[types.Content]:
    """This turn, after as many whole earlier turns as fit in `room` characters.

    With `as_calls`, earlier turns look as the answer should. Replies shown without the calls
    behind them would teach the model to answer without calling.
    """
    turns: list[list[types.Content]] = [[]]
    for content in contents:
        if content.role == "user" and text_of(content):
            turns.append([])
        turns[-1].append(content)

    def written(content: types.Content, with_tools: bool) -> types.Content:
        words = text_of(content)
        if words and as_calls and content.role == "model":
            words = call_line(_REPLY, {"text": words})
        lines = [words, *(map(tool_line, content.parts or []) if with_tools else [])]
        return message(content.role or "user", "\n".join(filter(None, lines)))

    kept = [written(content, with_tools=True) for content in turns.pop()]
    for turn in reversed(turns):
        longer = [written(content, with_tools=as_calls) for content in turn] + kept
        if sum(len(text_of(content)) for content in longer) > room:
            break
        kept = longer
    return alternating([content for content in kept if text_of(content)])


def parameters_of(tool: types.FunctionDeclaration) -> dict[str, Any]:
    schema = tool.parameters_json_schema
    if schema is None and tool.parameters:
        schema = tool.parameters.json_schema.model_dump(
            mode="json", by_alias=True, exclude_none=True
        )
    return {"type": "object", "properties": {}, **(schema or {}), "additionalProperties": False}


def _call_in(raw: str) -> dict[str, Any]:
    """As much of it as has been written, inside a code fence or not."""
    try:
        call = from_json(raw[raw.index("{") :].rstrip("`\n"), allow_partial="trailing-strings")
    except ValueError:  # not begun yet, or in the middle of an escape
        return {}
    return call if isinstance(call.get("arguments"), dict) else {}


def _menu(tools: list[types.FunctionDeclaration]) -> str:
    lines = ["Functions:"]
    for tool in tools:
        purpose = " ".join((tool.description or "").partition("\n\n")[0].split())
        lines.append(f"{tool.name}({', '.join(parameters_of(tool)['properties'])}): {purpose}")
    lines.append('Call the one that fits the last message, as {"name": ..., "arguments": {...}}.')
    return "\n".join(lines)


def _schema(tools: list[types.FunctionDeclaration]) -> dict[str, Any]:
    choices = []
    definitions: dict[str, Any] = {}
    for tool in tools:
        parameters = parameters_of(tool)
        definitions |= parameters.pop("$defs", {})  # references are resolved from the root
        call = {"name": {"const": tool.name}, "arguments": parameters}
        closed = {"type": "object", "required": list(call), "additionalProperties": False}
        choices.append({**closed, "properties": call})
    return {"anyOf": choices, "$defs": definitions}
