"""Requests to the embedded model, whose chat template knows nothing of tools.

Tools are described in the instruction, and a JSON schema holds the answer to a call of one of
them. Speaking is one more tool: given a way to answer without choosing, a small model takes it
and invents the result.
"""

import json
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from google.adk.models import LlmRequest
from google.genai import types
from pydantic_core import from_json

from app.kit.endpoint import Endpoint, Piece, UnusableAnswer
from app.kit.prompt import alternating
from app.kit.turn import message, text_of

# A CPU reads some 150 characters a second, so a prompt that is not cached must still be short.
_HISTORY_CHARACTERS = 2400
_HISTORY_CHARACTERS_TO_CHOOSE_A_TOOL = 400
_LONGEST_TOOL_RESULT = 1500
_DEFAULT_MOST_TOKENS = 256
_CHAT_TEMPERATURE = 0.3
_REPLY = "reply_to_user"
_REPLY_TOOL = types.FunctionDeclaration(
    name=_REPLY,
    description="Answer in words, after a function has returned or when no other one fits.",
    parameters_json_schema={"properties": {"text": {"type": "string"}}, "required": ["text"]},
)


async def constrained_stream(
    endpoint: Endpoint, request: LlmRequest, tools_only: bool
) -> AsyncGenerator[Piece, None]:
    config = request.config
    tools = [
        declaration
        for group in config.tools or []
        if isinstance(group, types.Tool)
        for declaration in group.function_declarations or []
    ]
    may_reply = bool(tools) and not tools_only
    room = _HISTORY_CHARACTERS_TO_CHOOSE_A_TOOL if tools_only else _HISTORY_CHARACTERS
    request.contents = _as_text(request.contents, room, as_calls=may_reply)
    if may_reply:
        tools.append(_REPLY_TOOL)
        # One example teaches it to answer small talk, and to write its JSON without line breaks.
        example = _call_line(_REPLY, {"text": "Hello!"})
        request.contents[:0] = [message("user", "Hi there"), message("model", example)]
    config.tools = None
    config.max_output_tokens = config.max_output_tokens or _DEFAULT_MOST_TOKENS
    if config.temperature is None:
        config.temperature = 0 if tools else _CHAT_TEMPERATURE
    if tools:
        config.system_instruction = f"{config.system_instruction or ''}\n{_menu(tools)}".strip()
        # Sent past ADK, whose strict mode would make every optional argument required.
        choice = {"name": "choice", "schema": _schema(tools)}
        body = {"response_format": {"type": "json_schema", "json_schema": choice}}
        config.http_options = types.HttpOptions(extra_body=body)

    pieces = endpoint.stream(request)
    async with aclosing(_decoded(pieces) if tools else pieces) as answer:
        async for piece in answer:
            yield piece


async def _decoded(pieces: AsyncGenerator[Piece, None]) -> AsyncGenerator[Piece, None]:
    """Streams the words inside the JSON, never the JSON itself."""
    raw = said = ""
    async with aclosing(pieces):
        async for piece in pieces:
            raw += str(piece)
            try:
                call = from_json(raw, allow_partial="trailing-strings")
            except ValueError:
                continue  # in the middle of an escape
            so_far = call.get("arguments", {}).get("text", "") if call.get("name") == _REPLY else ""
            if len(so_far) > len(said):
                yield so_far[len(said) :]
                said = so_far
    if not said:
        try:
            call = json.loads(raw)
        except ValueError:
            raise UnusableAnswer from None
        if call["name"] != _REPLY:
            yield types.FunctionCall(name=call["name"], args=call["arguments"])


def _as_text(contents: list[types.Content], room: int, as_calls: bool) -> list[types.Content]:
    """This turn, after as many whole earlier turns as fit.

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
            words = _call_line(_REPLY, {"text": words})
        lines = [words, *(map(_tool_line, content.parts or []) if with_tools else [])]
        return message(content.role or "user", "\n".join(filter(None, lines)))

    kept = [written(content, with_tools=True) for content in turns.pop()]
    for turn in reversed(turns):
        longer = [written(content, with_tools=as_calls) for content in turn] + kept
        if sum(len(text_of(content)) for content in longer) > room:
            break
        kept = longer
    return alternating([content for content in kept if text_of(content)])


def _call_line(name: str, arguments: dict[str, Any]) -> str:
    return json.dumps({"name": name, "arguments": arguments}, ensure_ascii=False)


def _tool_line(part: types.Part) -> str:
    if call := part.function_call:
        return _call_line(call.name or "", call.args or {})
    if result := part.function_response:
        returned = json.dumps(result.response, ensure_ascii=False, default=str)
        return f"{result.name} returned {returned[:_LONGEST_TOOL_RESULT]}"
    return ""


def _parameters(tool: types.FunctionDeclaration) -> dict[str, Any]:
    schema = tool.parameters_json_schema
    if schema is None and tool.parameters:
        schema = tool.parameters.json_schema.model_dump(
            mode="json", by_alias=True, exclude_none=True
        )
    return {"type": "object", "properties": {}, **(schema or {}), "additionalProperties": False}


def _menu(tools: list[types.FunctionDeclaration]) -> str:
    lines = ["Functions:"]
    for tool in tools:
        purpose = " ".join((tool.description or "").partition("\n\n")[0].split())
        lines.append(f"{tool.name}({', '.join(_parameters(tool)['properties'])}): {purpose}")
    lines.append('Call the one that fits the last message, as {"name": ..., "arguments": {...}}.')
    return "\n".join(lines)


def _schema(tools: list[types.FunctionDeclaration]) -> dict[str, Any]:
    choices = []
    definitions: dict[str, Any] = {}
    for tool in tools:
        parameters = _parameters(tool)
        definitions |= parameters.pop("$defs", {})  # references are resolved from the root
        call = {"name": {"const": tool.name}, "arguments": parameters}
        closed = {"type": "object", "required": list(call), "additionalProperties": False}
        choices.append({**closed, "properties": call})
    return {"anyOf": choices, "$defs": definitions}
