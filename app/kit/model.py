"""The model that agents use: whichever one the settings name, behind one ADK interface."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from copy import deepcopy

from google.adk.models import BaseLlm, LlmRequest, LlmResponse
from google.genai import types

from app.errors import MaatuError, ModelFailed
from app.kit.apologies import apology
from app.kit.runtime import runtime
from app.kit.turn import active_turn, vet_in_force
from app.language.languages import ENGLISH, Language
from app.language.sentences import finished_part
from app.llm.filters import vetted
from app.llm.messages import Asking, Mark, Piece, UnusableAnswer, message
from app.llm.prompt import tidied

CUT_SHORT = "That answer was cut short, so it is not complete."
# The key in `Turn.memo` of the model that the turn last asked, and the request.
LAST_ASKED = "last asked"

_ATTEMPTS = 2


class Model(BaseLlm):
    """Calls tools natively where the endpoint can, and otherwise under a JSON schema."""

    model: str = "maatu"
    other: str | None = None
    """A LiteLLM model name to use in place of the configured one."""
    tools_only: bool = False
    """Its own words are dropped; it is there to choose a tool."""
    vet: Callable[[str], str | None] | None = None
    """Sees each sentence before the user does. What it returns ends the reply in its place."""
    is_heard: bool = True
    """False for words that are work, such as code: nothing is said in them of being cut short."""

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        # The schemas are shared between turns, and a provider's adapter may change them.
        llm_request.config.tools = deepcopy(llm_request.config.tools)
        try:
            async with aclosing(self._responses(llm_request, stream)) as responses:
                async for response in responses:
                    yield response
        except MaatuError as error:
            if active_turn.get():
                raise  # the turn function apologises, and records the failure
            # An exception would end `adk run`, and the conversation with it.
            yield LlmResponse(
                content=message("model", apology(error).words),
                error_code=error.code,
                error_message=str(error),
            )

    async def _responses(
        self, llm_request: LlmRequest, stream: bool
    ) -> AsyncGenerator[LlmResponse, None]:
        """The last one is whole, and may take back the end of what the partial ones said."""
        stream = stream and not self.tools_only
        is_heard = self.is_heard and not llm_request.config.response_schema
        for _attempt in range(_ATTEMPTS):
            if turn := active_turn.get():
                turn.model_calls += 1
            words, parts = "", []
            with suppress(UnusableAnswer):
                async with aclosing(self._pieces(llm_request)) as pieces:
                    async for piece in pieces:
                        if isinstance(piece, types.Part):
                            parts.append(piece)
                        elif piece is Mark.WAS_REASONING:
                            words = ""
                        elif isinstance(piece, Mark):
                            words = f"{finished_part(words)} {CUT_SHORT}" if is_heard else words
                        elif piece := (piece if words else piece.lstrip()):
                            words += piece
                            if stream:
                                yield LlmResponse(content=message("model", piece), partial=True)
                if words or parts:
                    said = [types.Part(text=words.lstrip())] if words else []
                    parts = [*parts, *([] if self.tools_only else said)]
                    parts.sort(key=lambda part: (not part.thought, not part.text))
                    yield LlmResponse(content=types.Content(role="model", parts=parts))
                    return
            if words and stream:
                break  # a second try would say them again
        raise ModelFailed("The language model gave an answer that could not be used.")

    async def prime(self, llm_request: LlmRequest, language: Language = ENGLISH) -> None:
        """Have the embedded model read this prompt now, so that a user does not wait for it."""
        request = tidied(llm_request, language)
        request.config.max_output_tokens = 1
        pieces = runtime().endpoint.answer(Asking(request, tools_only=self.tools_only))
        with suppress(UnusableAnswer):
            async with aclosing(pieces):
                async for _piece in pieces:
                    pass

    def _pieces(self, llm_request: LlmRequest) -> AsyncGenerator[Piece, None]:
        turn = active_turn.get()
        if turn and self.is_heard and not self.other:
            turn.memo[LAST_ASKED] = (self, llm_request)
        request = tidied(llm_request, turn.caller.language if turn else ENGLISH)
        asking = Asking(request, tools_only=self.tools_only)
        pieces = runtime().endpoint_for(self.other).answer(asking)
        vet = self.vet or (vet_in_force() if self.is_heard and not self.tools_only else None)
        return vetted(pieces, vet, may_call=bool(request.config.tools)) if vet else pieces
