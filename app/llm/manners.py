"""What an endpoint cannot do, learned from LiteLLM's tables, from itself, or from a refusal."""

import re
from collections.abc import Collection
from enum import StrEnum
from typing import Any

import httpx
from google.adk.models import LlmRequest

from app.llm.messages import declared_tools


class Lack(StrEnum):
    """Each value is what `maatu doctor` and the log say of it."""

    TOOLS = "it takes no tools, so they are offered under a schema"
    TOOL_ROLES = "it takes no tool messages, so they are sent as text"
    SYSTEM_ROLE = "it takes no system message, so the instruction opens the first one"
    TEMPERATURE = "it takes no temperature"
    JSON_SCHEMA = "it takes no JSON schema, so the schema is in the instruction"
    JSON_MODE = "it has no JSON mode"
    SHORT_NAME = "its model's name includes the part before the slash"


_PROPS_TIMEOUT_S = 2
_FORMAT = r"response_format|json_schema|json_object|json mode|structured output|grammar"
# In the order in which they are tried, where one refusal could mean several.
_REFUSALS = {
    Lack.SHORT_NAME: r"model.{0,200}(?:does not exist|not found)|model_not_found",
    Lack.TOOLS: (
        r"(?:not|n't|no endpoints found that) support (?:the )?(?:tool|function)"
        r"|(?:tools?|functions?)\W? ?(?:use|calls?|calling|choice|param\w*)?\W? ?(?:is |are )?"
        r"(?:not (?:yet |currently )?(?:supported|enabled|allowed|available)|unsupported|requires?)"
        r"|(?:unsupported|unrecognized|unknown)[\w ]{0,30}: \W?tool"
    ),
    Lack.TOOL_ROLES: (
        r"roles must alternate|(?:unexpected|unknown|invalid|unsupported) role|roles are supported"
        r"|role\W+tool|thought_signature|reasoning_content|tool.call.id"
    ),
    Lack.SYSTEM_ROLE: (
        r"roles must alternate|roles are supported|system (?:role|message)|developer instruction"
        r"|not support \W?system"
    ),
    Lack.TEMPERATURE: r"temperature",
    Lack.JSON_SCHEMA: rf"{_FORMAT}|schema",
    Lack.JSON_MODE: _FORMAT,
}


def told_by_litellm(model: str) -> set[Lack]:
    """Parameters that LiteLLM knows a model to refuse, it drops by itself. This blocks."""
    import litellm

    about: dict[str, Any] = litellm.model_cost.get(model, {})
    taken = litellm.get_supported_openai_params(model) or ["tools", "response_format"]
    lacking = {
        Lack.TOOLS: "tools" not in taken or about.get("supports_function_calling") is False,
        Lack.SYSTEM_ROLE: about.get("supports_system_messages") is False,
        Lack.JSON_SCHEMA: "response_format" not in taken,
        Lack.JSON_MODE: "response_format" not in taken,
    }
    return {lack for lack, is_so in lacking.items() if is_so}


def told_by_server(base: str, key: str) -> set[Lack] | None:
    """llama.cpp refuses nothing: it drops what its template cannot show. None while it is down."""
    address, headers = (
        f"{base.removesuffix('/v1')}/props",
        {"Authorization": f"Bearer {key or '-'}"},
    )
    try:
        answer = httpx.get(address, headers=headers, timeout=_PROPS_TIMEOUT_S)
        can = answer.json()["chat_template_caps"] if answer.is_success else {}
        return {Lack.TOOLS} if can.get("supports_tools") is False else set()
    except httpx.ConnectError:
        return None
    except (httpx.HTTPError, ValueError, LookupError, TypeError, AttributeError):  # another server
        return set()


def shown_by(
    refusal: str, request: LlmRequest, wants_json: bool, known: Collection[Lack], has_prefix: bool
) -> Lack | None:
    """What to do without in the next try. It must be something that this request used."""
    parts = [part for content in request.contents for part in content.parts or []]
    is_used = {
        Lack.SHORT_NAME: has_prefix,
        Lack.TOOLS: bool(declared_tools(request)),
        Lack.TOOL_ROLES: any(part.function_call for part in parts),
        Lack.SYSTEM_ROLE: bool(request.config.system_instruction),
        Lack.TEMPERATURE: request.config.temperature is not None,
        Lack.JSON_SCHEMA: wants_json,
        Lack.JSON_MODE: wants_json,
    }
    for lack, wording in _REFUSALS.items():
        if lack not in known and is_used[lack] and re.search(wording, refusal[:4000], re.I):
            return lack
    return None
