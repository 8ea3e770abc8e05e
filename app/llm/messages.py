"""What is sent to a model, and the pieces in which its answer comes."""

from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeAlias

from google.adk.models import LlmRequest
from google.genai import types


class Mark(Enum):
    CUT_SHORT = "the answer ended at a limit on its length"
    WAS_REASONING = "all the text so far was reasoning"


# Text as it is written; then the tool calls, with the reasoning that must be sent back with them.
Piece: TypeAlias = str | types.Part | Mark


@dataclass(frozen=True)
class Asking:
    request: LlmRequest
    schema: dict[str, Any] | None = None
    """The JSON Schema of the answer. ADK's own setting would make every optional field required."""
    tools_only: bool = False
    """The model is there to choose a tool, and its own words are of no use."""


class UnusableAnswer(Exception):
    """The model called a tool that does not exist, or with arguments that are not JSON."""


def text_of(content: types.Content | None) -> str:
    """The words of a message, without a model's reasoning."""
    parts = (content and content.parts) or []
    return "".join(part.text for part in parts if part.text and not part.thought)


def message(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


def declared_tools(request: LlmRequest) -> list[types.FunctionDeclaration]:
    return [
        declaration
        for group in request.config.tools or []
        if isinstance(group, types.Tool)
        for declaration in group.function_declarations or []
    ]


def offer_only(names: list[str], request: LlmRequest) -> None:
    kept = [one for one in declared_tools(request) if one.name in names]
    request.config.tools = [types.Tool(function_declarations=kept)] if kept else None
