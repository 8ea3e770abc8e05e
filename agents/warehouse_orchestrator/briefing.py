"""Builds each of the four agents, so that its model reads little more than the user's words."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import takewhile
from typing import TypeAlias

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmRequest
from google.genai import types

from agents.warehouse_orchestrator.tools import respond
from app import kit

Tool: TypeAlias = Callable[..., Awaitable[kit.Result]]
Reflex: TypeAlias = Callable[[kit.Turn], Awaitable[kit.Call | None]]


def briefed_agent(
    name: str,
    description: str,
    instruction: str,
    tools: Sequence[Tool],
    reflex: Reflex,
    undo: Tool | None = None,
) -> LlmAgent:
    def brief(callback_context: CallbackContext, llm_request: LlmRequest) -> None:
        """ADK explains transfers and quotes other agents at a length that a CPU is slow to read.

        No history is lost by this, since the tools accept only what was said in this turn.
        """
        said = types.UserContent(kit.turn_of(callback_context).text)
        tool_use = list(takewhile(_is_tool_use, reversed(llm_request.contents)))
        llm_request.contents = [said, *reversed(tool_use)]
        llm_request.config.system_instruction = instruction

    agent = kit.voice_agent(
        name,
        description=description,
        instruction=instruction,
        tools=[*tools, respond],
        reflex=reflex,
        fallback=kit.Call(respond),
        undo=undo,
    )
    agent.before_model_callback = [kit.before_model(reflex, undo), brief]
    return agent


def _is_tool_use(content: types.Content) -> bool:
    return any(part.function_call or part.function_response for part in content.parts or [])
