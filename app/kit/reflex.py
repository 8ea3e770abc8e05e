"""Understand first, generate last: an ADK agent whose reflex runs before its model."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmRequest, LlmResponse
from google.genai import types

from app.kit.model import Model
from app.kit.tools import SAY, Tool
from app.kit.turn import Turn, message, turn_of


class Call:
    """A tool call that needs no model."""

    def __init__(self, tool: Tool, /, **arguments: Any) -> None:
        self.name = tool.__name__
        self.arguments = {name: value for name, value in arguments.items() if value is not None}

    def as_response(self) -> LlmResponse:
        call = types.Part.from_function_call(name=self.name, args=self.arguments)
        return LlmResponse(content=types.Content(role="model", parts=[call]))


Reflex: TypeAlias = Callable[[Turn], Awaitable[Call | str | None]]


def voice_agent(
    name: str,
    *,
    description: str,
    instruction: str,
    tools: Sequence[Tool] = (),
    reflex: Reflex | None = None,
    fallback: Call | None = None,
) -> LlmAgent:
    """An ordinary `LlmAgent` on Maatu's model.

    `reflex` returns a call, a reply, or None to ask the model. With `fallback`, the model may
    only choose tools: if it answers in words of its own, that call is made in their place.
    """

    def after_model(
        callback_context: CallbackContext, llm_response: LlmResponse
    ) -> LlmResponse | None:
        has_answered = llm_response.get_function_calls() or llm_response.error_code
        return fallback.as_response() if fallback and not has_answered else None

    return LlmAgent(
        name=name,
        description=description,
        instruction=lambda _context: instruction,  # as a function, so that braces stay text
        model=Model(tools_only=fallback is not None),
        tools=list(tools),
        before_model_callback=before_model(reflex),
        after_model_callback=after_model,
    )


def before_model(reflex: Reflex | None) -> Callable[..., Awaitable[LlmResponse | None]]:
    """The `before_model_callback` of `voice_agent`, for an `LlmAgent` that you build yourself."""

    async def callback(
        callback_context: CallbackContext, llm_request: LlmRequest
    ) -> LlmResponse | None:
        last_parts = (llm_request.contents and llm_request.contents[-1].parts) or []
        if results := [part.function_response for part in last_parts if part.function_response]:
            return _reply_from(results)
        understood = await reflex(turn_of(callback_context)) if reflex else None
        if isinstance(understood, str):
            return LlmResponse(content=message("model", understood))
        return understood.as_response() if understood else None

    return callback


def _reply_from(results: list[types.FunctionResponse]) -> LlmResponse | None:
    """The tools' own words, unless one of them left its result for the model to word."""
    sayings = [(result.response or {}).get(SAY) for result in results]
    if not all(sayings):
        return None
    return LlmResponse(content=message("model", " ".join(dict.fromkeys(map(str, sayings)))))
