"""Puts ADK's request into a shape that every chat template accepts."""

import json
import re
from typing import Any

from google.adk.models import LlmRequest
from google.genai import types

from app.language.languages import ENGLISH, Language
from app.llm.messages import message, text_of

# Small models answer "who are you?" with this line of ADK's.
_ADK_IDENTITY = re.compile(r'\s*You are an agent\. Your internal name is "\w+"\.( The desc.*"\.)?')
_LONGEST_TOOL_RESULT = 1500


def tidied(request: LlmRequest, language: Language = ENGLISH) -> LlmRequest:
    """A copy whose history begins with the user and never has one side speak twice running."""
    config = request.config.model_copy()
    instruction = _ADK_IDENTITY.sub("", str(config.system_instruction or "")).strip()
    if language != ENGLISH:
        instruction += f"\nReply in {language.name}."
    config.system_instruction = instruction or None
    contents = _with_unique_ids(alternating(request.contents))
    return request.model_copy(update={"config": config, "contents": contents})


def alternating(contents: list[types.Content]) -> list[types.Content]:
    merged: list[types.Content] = []
    for content in contents:
        if not merged and content.role != "user":
            continue
        if merged and merged[-1].role == content.role and _only_text(merged[-1], content):
            both = f"{text_of(merged[-1])}\n{text_of(content)}"
            merged[-1] = message(content.role or "user", both)
        else:
            merged.append(content)
    return merged


def add_instruction(request: LlmRequest, more: str) -> None:
    request.config.system_instruction = f"{request.config.system_instruction or ''}\n{more}".strip()


def instruction_as_user(request: LlmRequest) -> None:
    if instruction := request.config.system_instruction:
        request.contents = alternating([message("user", str(instruction)), *request.contents])
        request.config.system_instruction = None


def call_line(name: str, arguments: dict[str, Any]) -> str:
    return json.dumps({"name": name, "arguments": arguments}, ensure_ascii=False)


def tool_line(part: types.Part) -> str:
    if call := part.function_call:
        return call_line(call.name or "", call.args or {})
    if result := part.function_response:
        returned = json.dumps(result.response, ensure_ascii=False, default=str)
        return f"{result.name} returned {returned[:_LONGEST_TOOL_RESULT]}"
    return ""


def _with_unique_ids(contents: list[types.Content]) -> list[types.Content]:
    """ADK leaves out the ids of calls that no model made, and some servers repeat theirs."""
    taken: set[str] = set()
    unanswered: list[tuple[str | None, types.FunctionCall]] = []

    def renamed(part: types.Part) -> types.Part:
        if call := part.function_call:
            # Mistral takes exactly nine letters and digits.
            own = call.id if call.id and call.id not in taken else f"m{len(taken):08}"
            taken.add(own)
            unanswered.append((call.id, call.model_copy(update={"id": own})))
            return part.model_copy(update={"function_call": unanswered[-1][1]})
        result = part.function_response
        for at, (old_id, call) in enumerate(unanswered):
            if result and call.name == result.name and (old_id or "") == (result.id or ""):
                del unanswered[at]
                answer = result.model_copy(update={"id": call.id})
                return part.model_copy(update={"function_response": answer})
        return part

    return [
        content.model_copy(update={"parts": [renamed(part) for part in content.parts or []]})
        for content in contents
    ]


def _only_text(*contents: types.Content) -> bool:
    return all(part.text for content in contents for part in content.parts or [])
