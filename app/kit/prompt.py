"""Puts ADK's request into a shape that every chat template accepts."""

import re

from google.adk.models import LlmRequest
from google.genai import types

from app.kit.turn import active_turn, message, text_of
from app.speech.languages import ENGLISH

# Small models answer "who are you?" with this line of ADK's.
_ADK_IDENTITY = re.compile(r'\s*You are an agent\. Your internal name is "\w+"\.( The desc.*"\.)?')


def tidied(request: LlmRequest) -> LlmRequest:
    """A copy whose history begins with the user and never has one side speak twice running."""
    config = request.config.model_copy()
    instruction = _ADK_IDENTITY.sub("", str(config.system_instruction or "")).strip()
    turn = active_turn.get()
    if turn and turn.caller.language != ENGLISH:
        instruction += f"\nReply in {turn.caller.language.name}."
    config.system_instruction = instruction or None
    return request.model_copy(update={"config": config, "contents": alternating(request.contents)})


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


def _only_text(*contents: types.Content) -> bool:
    return all(part.text for content in contents for part in content.parts or [])
