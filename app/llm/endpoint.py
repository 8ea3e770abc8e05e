"""One streamed answer through LiteLLM, from the configured endpoint or the embedded model."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Collection, Iterator
from contextlib import aclosing, contextmanager, nullcontext
from typing import Any

import httpx
from google.adk.models import LlmRequest, LlmResponse
from google.adk.models.lite_llm import LiteLlm
from google.genai import types

from app.errors import Busy, MaatuError, ModelFailed, ModelTimedOut
from app.llm.background import Background
from app.llm.constrained import decoded
from app.llm.failures import Refused
from app.llm.filters import Pacer, without_reasoning
from app.llm.fitting import Fitted, fitted
from app.llm.manners import Lack, shown_by, told_by_litellm, told_by_server
from app.llm.messages import Asking, Mark, Piece, UnusableAnswer, message, text_of
from app.llm.prompt import call_line
from app.models.embedded import EmbeddedModel
from app.settings import Settings

# MAATU_MODEL_TIMEOUT bounds each silence; this many of them bound the whole answer.
_TIMEOUTS_PER_ANSWER = 4
_MOST_EMBEDDED_REQUESTS = 16
# The embedded model is silent while it reads its prompt, so it gets time for that too.
_SLOWEST_CHARACTERS_PER_S = 40
_PROBE_TIMEOUT_S = 2
# A thinking model would spend its few tokens before its answer began.
_NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}

logger = logging.getLogger(__name__)


class Endpoint:
    def __init__(self, settings: Settings, embedded: EmbeddedModel | None = None) -> None:
        self._settings = settings
        self._key = settings.litellm_api_key.get_secret_value() if settings.litellm_api_key else ""
        self._requests = 0
        self._pacer = Pacer()
        self._name: str | None = None
        self._unasked_server: str | None = None
        self.background = Background()
        self.embedded = (
            (embedded or EmbeddedModel(settings)) if settings.uses_embedded_model else None
        )
        self.lacks: set[Lack] = {Lack.TOOLS} if self.embedded else set()

    async def answer(self, asking: Asking) -> AsyncGenerator[Piece, None]:
        if self.embedded and self._requests >= _MOST_EMBEDDED_REQUESTS:
            raise Busy("The language model is busy with other requests. Try again in a moment.")
        self._requests += 1
        try:
            with self.background.using_the_model() if self.embedded else nullcontext():
                async with aclosing(self._working_round_refusals(asking)) as pieces:
                    async for piece in pieces:
                        yield piece
        finally:
            self._requests -= 1

    async def warm(self) -> None:
        """Load LiteLLM, which takes seconds, without spending a request on the endpoint."""
        await asyncio.to_thread(self._look_up)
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

    async def _working_round_refusals(self, asking: Asking) -> AsyncGenerator[Piece, None]:
        """A lack is remembered only once doing without it has brought an answer."""
        if self._name is None:
            await asyncio.to_thread(self._look_up)
        settings = self._settings
        if self._unasked_server and asking.request.config.tools:
            told = await asyncio.to_thread(told_by_server, self._unasked_server, self._key)
            self._remember(told or set())
            self._unasked_server = self._unasked_server if told is None else None
        lacks, has_begun = set(self.lacks), False
        has_prefix = bool(settings.litellm_api_base) and self._name == settings.litellm_model_name
        while True:  # each try adds a lack
            fit = fitted(asking, lacks, self.embedded is not None)
            pieces = without_reasoning(self._stream(fit, lacks))
            if fit.tools_under_schema:
                pieces = decoded(pieces, fit.tools_under_schema)
            if not self.embedded and (fit.tools_under_schema or not fit.wants_json):
                pieces = self._pacer.paced(pieces)
            try:
                async with aclosing(pieces):
                    async for piece in pieces:
                        has_begun = True
                        self._remember(lacks)
                        yield piece
                return
            except Refused as refusal:
                lack = shown_by(str(refusal), fit.request, fit.wants_json, lacks, has_prefix)
                if has_begun or lack is None:
                    raise refusal.named(asking.request, self._key) from None
                lacks.add(lack)

    def _remember(self, lacks: set[Lack]) -> None:
        for lack in lacks - self.lacks:
            logger.info("The language model: %s", lack)
        self.lacks |= lacks

    async def _stream(self, fit: Fitted, lacks: Collection[Lack]) -> AsyncGenerator[Piece, None]:
        request = fit.request
        client = await asyncio.to_thread(self._client, fit.options, lacks)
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
                if not response.partial:
                    for piece in _ending_of(response, fit, streamed):
                        yield piece

    def _look_up(self) -> None:
        """Blocks while LiteLLM loads."""
        import litellm
        import openai.resources.chat  # noqa: F401  (otherwise loaded during the first request)

        litellm.suppress_debug_info = True
        name, base = self._settings.litellm_model_name or "", self._settings.litellm_api_base
        if base and ("/" not in name or name.partition("/")[0] not in litellm.provider_list):
            name = f"openai/{name}"
        elif name:
            self.lacks |= told_by_litellm(name)
        self._unasked_server = base if name.startswith("openai/") else None
        self._name = name

    def _client(self, options: dict[str, Any], lacks: Collection[Lack]) -> LiteLlm:
        """Blocks while the embedded model starts."""
        if self.embedded:
            try:
                own = {"api_base": self.embedded.address(), "api_key": self.embedded.key}
            except MaatuError as error:
                raise ModelFailed(f"The language model could not start. {error}") from error
            return LiteLlm(
                "openai/embedded", max_retries=0, extra_body=dict(_NO_THINKING), **own, **options
            )
        name = f"openai/{self._name}" if Lack.SHORT_NAME in lacks else self._name or ""
        base = self._settings.litellm_api_base
        # A stand-in key keeps an OPENAI_API_KEY in the environment from going to another host.
        key = self._key or (base and "none")
        return LiteLlm(name, api_base=base, api_key=key, max_retries=1, drop_params=True, **options)


def _reading_s(request: LlmRequest) -> int:
    prompt = [str(request.config.system_instruction or ""), *map(text_of, request.contents)]
    return sum(map(len, prompt)) // _SLOWEST_CHARACTERS_PER_S


def _ending_of(response: LlmResponse, fit: Fitted, has_words: bool) -> Iterator[Piece]:
    calls, request = response.get_function_calls(), fit.request
    # ADK also finds calls in text that looks like one, even with no tools on offer.
    if calls and fit.tools_under_schema and not has_words:
        yield from (call_line(call.name or "", call.args or {}) for call in calls[:1])
    elif request.config.tools:
        malformed = response.error_code == types.FinishReason.MALFORMED_FUNCTION_CALL
        if malformed or any(call.name not in request.tools_dict for call in calls):
            raise UnusableAnswer
        parts = (calls and response.content and response.content.parts) or []
        yield from (part for part in parts if part.function_call or part.thought)
    if response.finish_reason == types.FinishReason.MAX_TOKENS and not calls:
        yield Mark.CUT_SHORT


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
        raise Refused(error) from None
