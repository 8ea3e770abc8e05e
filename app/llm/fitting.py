"""Rewrites a request so that it asks nothing that the endpoint lacks."""

import json
import math
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from google.adk.models import LlmRequest
from pydantic import BaseModel

from app.llm.constrained import as_text, offer_under_schema
from app.llm.manners import Lack
from app.llm.messages import Asking, declared_tools
from app.llm.prompt import add_instruction, instruction_as_user

# A CPU reads some 150 characters a second, so the embedded model's prompt must be short.
_HISTORY_CHARACTERS = 2400
_HISTORY_CHARACTERS_TO_CHOOSE_A_TOOL = 400
_EMBEDDED_MOST_TOKENS = 256
_EMBEDDED_CHAT_TEMPERATURE = 0.3


@dataclass
class Fitted:
    request: LlmRequest
    options: dict[str, Any] = field(default_factory=dict)
    """LiteLLM's own parameters, which it translates for each provider."""
    wants_json: bool = False
    tools_under_schema: list[str] = field(default_factory=list)


def fitted(asking: Asking, lacks: Collection[Lack], is_embedded: bool) -> Fitted:
    config = asking.request.config.model_copy()
    contents = list(asking.request.contents)
    request = asking.request.model_copy(update={"config": config, "contents": contents})
    fit, schema = Fitted(request), asking.schema or _take_response_schema(request)
    tools = [tool.name or "" for tool in declared_tools(request)]
    room = math.inf
    if is_embedded:
        room = _HISTORY_CHARACTERS_TO_CHOOSE_A_TOOL if asking.tools_only else _HISTORY_CHARACTERS
        config.max_output_tokens = config.max_output_tokens or _EMBEDDED_MOST_TOKENS
        if config.temperature is None:
            config.temperature = 0 if tools else _EMBEDDED_CHAT_TEMPERATURE
    if tools and Lack.TOOLS in lacks:
        schema = offer_under_schema(request, not asking.tools_only, room)
        fit.tools_under_schema = tools
    elif Lack.TOOLS in lacks or Lack.TOOL_ROLES in lacks:
        request.contents = as_text(request.contents, room, as_calls=False)
    if schema:
        fit.wants_json = True
        if Lack.JSON_SCHEMA not in lacks:
            wanted = {"name": "answer", "schema": schema}
            fit.options["response_format"] = {"type": "json_schema", "json_schema": wanted}
        else:
            add_instruction(request, f"Answer only with JSON of this schema: {json.dumps(schema)}")
            if Lack.JSON_MODE not in lacks:
                fit.options["response_format"] = {"type": "json_object"}
    if Lack.TEMPERATURE in lacks:
        config.temperature = None
    if Lack.SYSTEM_ROLE in lacks:
        instruction_as_user(request)
    return fit


def _take_response_schema(request: LlmRequest) -> dict[str, Any] | None:
    """An agent's `output_schema`, where it is a Pydantic class."""
    shape = request.config.response_schema
    if not (isinstance(shape, type) and issubclass(shape, BaseModel)):
        return None
    request.config.response_schema = request.config.response_mime_type = None
    return shape.model_json_schema()
