"""Requests to the embedded model, whose chat template knows nothing of tools.

Tools are described in the instruction, and a JSON schema holds the answer to one of
`{"tool": NAME, "arguments": {...}}` or `{"say": WORDS}`.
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
    room = _HISTORY_CHARACTERS_TO_CHOOSE_A_TOOL if tools_only else _HISTORY_CHARACTERS
    request.contents = _as_text(request.contents, room, in_json=bool(tools) and not tools_only)
    config.tools = None
    config.max_output_tokens = config.max_output_tokens or _DEFAULT_MOST_TOKENS
    if config.temperature is None:
        config.temperature = 0 if tools else _CHAT_TEMPERATURE
    if tools:
        menu = _menu(tools, tools_only)
        config.system_instruction = f"{config.system_instruction or ''}\n{menu}".strip()
        # Sent past ADK, whose strict mode would make every optional argument required.
        choice = {"name": "choice", "schema": _schema(tools, tools_only)}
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
                so_far = from_json(raw, allow_partial="trailing-strings").get("say", "")
            except ValueError:
                continue  # in the middle of an escape
            if len(so_far) > len(said):
                yield so_far[len(said) :]
                said = so_far
    if not said:
        try:
            choice = json.loads(raw)
            yield types.FunctionCall(name=choice["tool"], args=choice.get("arguments", {}))
        except (ValueError, KeyError):
            raise UnusableAnswer from None


def _as_text(contents: list[types.Content], room: int, in_json: bool) -> list[types.Content]:
    """This turn whole, after as many earlier messages as fit, without their tool calls."""

    def written(content: types.Content, with_tools: bool) -> types.Content:
        words = text_of(content)
        if words and in_json and content.role == "model":
            words = json.dumps({"say": words}, ensure_ascii=False)
        lines = [words, *(map(_tool_line, content.parts or []) if with_tools else [])]
        return message(content.role or "user", "\n".join(filter(None, lines)))

    spoken = [
        i for i, content in enumerate(contents) if content.role == "user" and text_of(content)
    ]
    start = max(spoken, default=0)
    kept = [written(content, with_tools=True) for content in contents[start:]]
    for content in reversed(contents[:start]):
        if sum(len(text_of(one)) for one in [content, *kept]) > room:
            break
        kept.insert(0, written(content, with_tools=False))
    return alternating([content for content in kept if text_of(content)])


def _tool_line(part: types.Part) -> str:
    if call := part.function_call:
        return json.dumps({"tool": call.name, "arguments": call.args or {}}, ensure_ascii=False)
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


def _menu(tools: list[types.FunctionDeclaration], tools_only: bool) -> str:
    lines = ["Tools:"]
    for tool in tools:
        purpose = " ".join((tool.description or "").partition("\n\n")[0].split())
        lines.append(f"{tool.name}({', '.join(_parameters(tool)['properties'])}): {purpose}")
    lines.append('Use one with {"tool": name, "arguments": {...}}.')
    if not tools_only:
        lines.append('When no tool is needed, or you have its result, answer with {"say": text}.')
    return "\n".join(lines)


def _schema(tools: list[types.FunctionDeclaration], tools_only: bool) -> dict[str, Any]:
    def exactly(**properties: Any) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": False,
        }

    choices = []
    definitions: dict[str, Any] = {}
    for tool in tools:
        parameters = _parameters(tool)
        definitions |= parameters.pop("$defs", {})  # references are resolved from the root
        choices.append(exactly(tool={"const": tool.name}, arguments=parameters))
    if not tools_only:
        choices.append(exactly(say={"type": "string"}))
    return {"anyOf": choices, "$defs": definitions}
