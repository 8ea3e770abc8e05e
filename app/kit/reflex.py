"""Understand first, generate last: an ADK agent whose reflex runs before its model."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any, TypeAlias

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmRequest, LlmResponse
from google.genai import types

from app.kit.answers import split_correction
from app.kit.model import Model
from app.kit.tools import NEEDS_YES, SAY, THEN, Result, Tool
from app.kit.turn import IN_ENGLISH, Turn, turn_of
from app.language.languages import ENGLISH

_NOT_DONE = "I have not done this, so ask me for it again afterwards: “{}”"


class Call:
    """A tool call that needs no model."""

    def __init__(self, tool: Tool, /, **arguments: Any) -> None:
        self.name = tool.__name__
        self.arguments = {name: value for name, value in arguments.items() if value is not None}

    @property
    def part(self) -> types.Part:
        return types.Part.from_function_call(name=self.name, args=self.arguments)


Reflex: TypeAlias = Callable[[Turn], Awaitable[Call | str | None]]


def voice_agent(
    name: str,
    *,
    description: str,
    instruction: str,
    tools: Sequence[Tool] = (),
    reflex: Reflex | None = None,
    fallback: Call | None = None,
    undo: Tool | None = None,
) -> LlmAgent:
    """An ordinary `LlmAgent` on Maatu's model.

    `reflex` returns a call, a reply, or None to ask the model. With `fallback`, the model may
    only choose tools: if it answers in words of its own, that call is made in their place.
    `undo` is the effect that takes back an `undoable` one when the user corrects themselves.
    """

    def after_model(
        callback_context: CallbackContext, llm_response: LlmResponse
    ) -> LlmResponse | None:
        has_answered = llm_response.get_function_calls() or llm_response.error_code
        return _response("", fallback.part) if fallback and not has_answered else None

    return LlmAgent(
        name=name,
        description=description,
        instruction=lambda _context: instruction,  # as a function, so that braces stay text
        model=Model(tools_only=fallback is not None),
        tools=[*tools, *([undo] if undo and undo not in tools else [])],
        before_model_callback=before_model(reflex, undo),
        after_model_callback=after_model,
    )


def before_model(
    reflex: Reflex | None, undo: Tool | None = None
) -> Callable[..., Awaitable[LlmResponse | None]]:
    """The `before_model_callback` of `voice_agent`, for an `LlmAgent` that you build yourself."""

    async def callback(
        callback_context: CallbackContext, llm_request: LlmRequest
    ) -> LlmResponse | None:
        turn = turn_of(callback_context)
        last_parts = (llm_request.contents and llm_request.contents[-1].parts) or []
        results = [part.function_response for part in last_parts if part.function_response]
        if undo and turn.replaces and not results:
            return _response("", Call(undo).part)
        if not results:
            understood = await reflex(turn) if reflex and turn.caller.language == ENGLISH else None
            return _answer("", understood) if understood else None
        outcomes = [result.response or {} for result in results]
        if not all(outcome.get(SAY) for outcome in outcomes):
            return None  # a tool left its result for the model to word
        words = " ".join(dict.fromkeys(_replies(outcomes)))
        if reflex and undo and turn.replaces and results[0].name == undo.__name__:
            return await _corrected(turn, reflex, undo, words)
        if following := outcomes[-1].get(THEN):
            return _response(words, types.Part.from_function_call(name=following, args={}))
        return _response(words)

    return callback


def _replies(outcomes: list[Result]) -> Iterator[str]:
    """Only the last call's question still stands, so a yes cannot be meant for an earlier one."""
    for outcome in outcomes:
        is_displaced = outcome.get(NEEDS_YES) and outcome[SAY] != outcomes[-1][SAY]
        yield _NOT_DONE.format(outcome[SAY]) if is_displaced else str(outcome[SAY])


async def _corrected(turn: Turn, reflex: Reflex, undo: Tool, undone: str) -> LlmResponse:
    """The earlier command is taken back; now for what was meant, if the user said."""
    correction = split_correction(turn.text)
    if not correction or correction[0] or not correction[1]:
        return _response(undone)
    turn.text = correction[1]
    understood = await reflex(turn)
    if isinstance(understood, Call) and understood.name == undo.__name__:
        return _response(undone)  # "no, undo that" is one undo, not two
    return _answer(undone, understood or "What did you mean instead?")


def _answer(opening: str, understood: Call | str) -> LlmResponse:
    if isinstance(understood, Call):
        return _response(opening, understood.part)
    return _response(f"{opening} {understood}".strip())


def _response(words: str, *calls: types.Part) -> LlmResponse:
    said = [types.Part(text=words)] if words else []
    return LlmResponse(
        content=types.Content(role="model", parts=[*said, *calls]), custom_metadata=IN_ENGLISH
    )
