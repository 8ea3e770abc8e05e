"""The callbacks of an agent that has no examples: only its reflex runs before its model."""

from collections.abc import Awaitable, Callable, Iterator
from typing import TypeAlias

from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmRequest, LlmResponse
from google.genai import types

from app.kit.answers import split_correction
from app.kit.tools import NEEDS_YES, SAY, THEN, Call, Result, Tool
from app.kit.turn import IN_ENGLISH, Turn, turn_of
from app.language.languages import ENGLISH

_NOT_DONE = "I have not done this, so ask me for it again afterwards: “{}”"


Reflex: TypeAlias = Callable[[Turn], Awaitable[Call | str | None]]


def falling_back_on(fallback: Call | None) -> Callable[..., LlmResponse | None]:
    def after_model(
        callback_context: CallbackContext, llm_response: LlmResponse
    ) -> LlmResponse | None:
        has_answered = llm_response.get_function_calls() or llm_response.error_code
        return _response("", fallback.part) if fallback and not has_answered else None

    return after_model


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
