"""One question to the model, outside the dialogue: for work whose procedure is in code."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from typing import Any, TypeVar

from google.adk.models import LlmRequest
from google.genai import types
from pydantic import BaseModel, ValidationError

from app.errors import ModelFailed
from app.kit.runtime import runtime
from app.kit.turn import active_turn
from app.language.languages import ENGLISH
from app.language.sentences import finished_part
from app.llm.messages import Asking, Mark, message
from app.llm.prompt import tidied

Shape = TypeVar("Shape", bound=BaseModel)

# The second try is warmer, or it would repeat the first.
_EXTRA_WARMTH = (0, 0.3)
_UNUSABLE = "The language model gave an answer that could not be used."
_OBJECT = re.compile(r"\{.*\}", re.DOTALL)


async def ask(instruction: str, text: str, most_tokens: int = 200, warmth: float = 0) -> str:
    """Its words. An empty answer is retried once; then comes `ModelFailed`."""
    for extra in _EXTRA_WARMTH:
        if words := await _answer(instruction, text, None, most_tokens, warmth + extra):
            return words
    raise ModelFailed(_UNUSABLE)


async def ask_for(
    shape: type[Shape], instruction: str, text: str, most_tokens: int = 200, warmth: float = 0
) -> Shape:
    """An answer that passes the shape's validators, with one retry; then `ModelFailed`.

    The embedded model is held to the schema but never reads it, so name the fields in words too.
    """
    schema = shape.model_json_schema()
    for extra in _EXTRA_WARMTH:
        words = await _answer(instruction, text, schema, most_tokens, warmth + extra)
        with suppress(ValidationError):
            return shape.model_validate_json(found[0] if (found := _OBJECT.search(words)) else "")
    raise ModelFailed(_UNUSABLE)


async def ask_json(schema: dict[str, Any], instruction: str, text: str) -> Any:
    """For a schema that is data. The caller checks the answer against it."""
    words = await _answer(instruction, text, schema, most_tokens=200, warmth=0)
    try:
        return json.loads(found[0] if (found := _OBJECT.search(words)) else "")
    except ValueError:
        raise ModelFailed(_UNUSABLE) from None


def uses_embedded_model() -> bool:
    return runtime().endpoint.embedded is not None


async def _answer(
    instruction: str, text: str, schema: dict[str, Any] | None, most_tokens: int, warmth: float
) -> str:
    config = types.GenerateContentConfig(system_instruction=instruction, temperature=warmth)
    # An endpoint's model may reason first, which a cap made for a small model would cut short.
    config.max_output_tokens = most_tokens if uses_embedded_model() else None
    if turn := active_turn.get():
        turn.model_calls += 1
    request = LlmRequest(contents=[message("user", text)], config=config)
    asking = Asking(tidied(request, turn.caller.language if turn else ENGLISH), schema)
    words = ""
    async with aclosing(runtime().endpoint.answer(asking)) as pieces:
        async for piece in pieces:
            if piece is Mark.WAS_REASONING:
                words = ""
            elif piece is Mark.CUT_SHORT and not schema:
                words = finished_part(words) or words
            elif isinstance(piece, str):
                words += piece
    return words.strip()


def prepare(key: str, work: Callable[[], Awaitable[object]]) -> asyncio.Task[None] | None:
    """Start `work` in the background, unless it is running under that key or too much else is.

    It is begun again whenever a live turn takes the embedded model from it, and it may never
    finish, so store its result in one step and be ready to do without. It holds no lock.
    """
    return runtime().endpoint.background.start(key, work)
