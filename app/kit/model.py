"""The model that agents use: whichever one the settings name, behind one ADK interface."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress

from google.adk.models import BaseLlm, LlmRequest, LlmResponse
from google.genai import types

from app.errors import MaatuError, ModelFailed, apology
from app.kit.constrained import constrained_stream
from app.kit.endpoint import Piece, UnusableAnswer
from app.kit.filters import vetted, without_reasoning
from app.kit.prompt import tidied
from app.kit.runtime import runtime
from app.kit.turn import active_turn, message

_ATTEMPTS = 2


class Model(BaseLlm):
    """Calls tools natively on an endpoint, and under a JSON schema on the embedded model."""

    model: str = "maatu"
    other: str | None = None
    """A LiteLLM model name to use in place of the configured one."""
    tools_only: bool = False
    """Its own words are dropped; it is there to choose a tool."""
    vet: Callable[[str], str | None] | None = None
    """Sees each sentence before the user does. What it returns ends the reply in its place."""

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        try:
            async with aclosing(self._responses(llm_request, stream)) as responses:
                async for response in responses:
                    yield response
        except MaatuError as error:
            if active_turn.get():
                raise  # the turn function apologises, and records the failure
            # An exception would end `adk run`, and the conversation with it.
            yield LlmResponse(
                content=message("model", apology(error)),
                error_code=error.code,
                error_message=str(error),
            )

    async def _responses(
        self, llm_request: LlmRequest, stream: bool
    ) -> AsyncGenerator[LlmResponse, None]:
        for _attempt in range(_ATTEMPTS):
            if turn := active_turn.get():
                turn.model_calls += 1
            words, calls = "", []
            with suppress(UnusableAnswer):
                async with aclosing(self._pieces(llm_request)) as pieces:
                    async for piece in pieces:
                        if isinstance(piece, types.FunctionCall):
                            calls.append(types.Part(function_call=piece))
                        elif piece := (piece if words else piece.lstrip()):
                            words += piece
                            if stream and not self.tools_only:
                                yield LlmResponse(content=message("model", piece), partial=True)
                if words or calls:
                    said = [types.Part(text=words)] if words and not self.tools_only else []
                    yield LlmResponse(content=types.Content(role="model", parts=said + calls))
                    return
            if words and stream and not self.tools_only:
                break  # a second try would say them again
        raise ModelFailed("The language model gave an answer that could not be used.")

    async def prime(self, llm_request: LlmRequest) -> None:
        """Have the embedded model read this prompt now, so that a user does not wait for it."""
        llm_request.config.max_output_tokens = 1
        with suppress(UnusableAnswer):
            async for _piece in self._pieces(llm_request):
                pass

    def _pieces(self, llm_request: LlmRequest) -> AsyncGenerator[Piece, None]:
        endpoint = runtime().endpoint_for(self.other)
        request = tidied(llm_request)
        if endpoint.embedded:
            pieces = constrained_stream(endpoint, request, self.tools_only)
        else:
            pieces = endpoint.stream(request)
        pieces = without_reasoning(pieces)
        return vetted(pieces, self.vet) if self.vet else pieces
