"""One streamed request through LiteLLM, to the configured endpoint or the embedded model."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager, nullcontext
from typing import TypeAlias

import httpx
from google.adk.models import LlmRequest, LlmResponse
from google.adk.models.lite_llm import LiteLlm
from google.genai import types

from app.errors import BadInput, Busy, MaatuError, ModelFailed, ModelTimedOut
from app.kit.background import Background
from app.kit.turn import message, text_of
from app.models.embedded import EmbeddedModel
from app.settings import Settings

Piece: TypeAlias = str | types.FunctionCall

# MAATU_MODEL_TIMEOUT bounds each silence; this many of them bound the whole answer.
_TIMEOUTS_PER_ANSWER = 4
_MOST_EMBEDDED_REQUESTS = 16
# The embedded model is silent while it reads its prompt, so it gets time for that too.
_SLOWEST_CHARACTERS_PER_S = 40
_PROBE_TIMEOUT_S = 2

logger = logging.getLogger(__name__)


class UnusableAnswer(Exception):
    """The model called a tool that does not exist, or with arguments that are not JSON."""


class Endpoint:
    def __init__(self, settings: Settings, embedded: EmbeddedModel | None = None) -> None:
        self._settings = settings
        self._requests = 0
        self.background = Background()
        self.embedded = (
            (embedded or EmbeddedModel(settings)) if settings.uses_embedded_model else None
        )

    async def stream(self, request: LlmRequest) -> AsyncGenerator[Piece, None]:
        """Text as it is written, then the tool calls."""
        with self.background.using_the_model() if self.embedded else nullcontext():
            async with aclosing(self._stream(request)) as pieces:
                async for piece in pieces:
                    yield piece

    async def _stream(self, request: LlmRequest) -> AsyncGenerator[Piece, None]:
        if self.embedded and self._requests >= _MOST_EMBEDDED_REQUESTS:
            raise Busy("The language model is busy with other requests. Try again in a moment.")
        self._requests += 1
        try:
            client = await asyncio.to_thread(self._client)
            request.model = client.model
            patience = self._settings.model_timeout + (_reading_s(request) if self.embedded else 0)
            now = asyncio.get_running_loop().time
            deadline = now() + patience * _TIMEOUTS_PER_ANSWER
            streamed = False
            async with aclosing(client.generate_content_async(request, stream=True)) as responses:
                while True:
                    with _naming_failures(patience):
                        async with asyncio.timeout_at(min(now() + patience, deadline)):
                            response = await anext(responses, None)
                    if response is None:
                        return
                    text = text_of(response.content)
                    if text and (response.partial or not streamed):  # the last one repeats it all
                        streamed = True
                        yield text
                    # ADK also finds calls in text that looks like one, even with no tools on offer.
                    if request.config.tools and not response.partial:
                        for call in _calls_in(response, request):
                            yield call
        finally:
            self._requests -= 1

    async def warm(self) -> None:
        """Load LiteLLM, which takes seconds, without spending a request on the endpoint."""
        await asyncio.to_thread(_import_litellm)
        rehearsal = LiteLlm("openai/rehearsal", api_key="none", mock_response="ready")
        async for _ in rehearsal.generate_content_async(
            LlmRequest(contents=[message("user", "ready?")]), stream=True
        ):
            pass

    async def is_reachable(self) -> bool:
        if self.embedded:
            return self.embedded.running
        if not (base := self._settings.litellm_api_base):
            return True  # a hosted provider, whose address only LiteLLM knows
        client = await asyncio.to_thread(httpx.AsyncClient, timeout=_PROBE_TIMEOUT_S)
        try:
            async with client:
                await client.get(f"{base}/models")
        except httpx.HTTPError:
            return False
        return True

    def _client(self) -> LiteLlm:
        """Blocks while LiteLLM loads or the embedded model starts."""
        providers = _import_litellm()
        if self.embedded:
            try:
                address = self.embedded.address()
            except MaatuError as error:
                raise ModelFailed(f"The language model could not start. {error}") from error
            return LiteLlm(
                "openai/embedded", api_base=address, api_key=self.embedded.key, max_retries=0
            )
        settings = self._settings
        name, base = settings.litellm_model_name or "", settings.litellm_api_base
        key = settings.litellm_api_key.get_secret_value() if settings.litellm_api_key else None
        if base and ("/" not in name or name.partition("/")[0] not in providers):
            name = f"openai/{name}"
        # A stand-in key keeps an OPENAI_API_KEY in the environment from going to another host.
        return LiteLlm(name, api_base=base, api_key=key or (base and "none"), max_retries=1)


def _reading_s(request: LlmRequest) -> int:
    prompt = [str(request.config.system_instruction or ""), *map(text_of, request.contents)]
    return sum(map(len, prompt)) // _SLOWEST_CHARACTERS_PER_S


def _import_litellm() -> list[str]:
    """Returns the provider prefixes that it knows."""
    import litellm
    import openai.resources.chat  # noqa: F401  (otherwise loaded during the first request)

    litellm.suppress_debug_info = True
    return list(litellm.provider_list)


def _calls_in(response: LlmResponse, request: LlmRequest) -> list[types.FunctionCall]:
    calls = response.get_function_calls()
    malformed = response.error_code == types.FinishReason.MALFORMED_FUNCTION_CALL
    if malformed or any(call.name not in request.tools_dict for call in calls):
        raise UnusableAnswer
    return calls


@contextmanager
def _naming_failures(patience: float) -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise ModelTimedOut(
            f"The language model took too long: it may be silent for {patience:g} seconds, "
            f"and has {patience * _TIMEOUTS_PER_ANSWER:g} for a whole answer."
        ) from None
    except Exception as error:
        # The provider's own message can hold addresses and parts of keys, and of the prompt.
        kind = type(error).__name__
        logger.warning("The language model failed: %s", kind)
        logger.debug("Its message was: %r", str(error)[:300])
        if kind == "ContextWindowExceededError":
            raise BadInput("That is too long for the language model. Try a shorter one.") from None
        raise ModelFailed(f"The language model failed ({kind}).") from None
