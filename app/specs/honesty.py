"""Until a tool has succeeded, a model's claim to have done something is false."""

import re
from collections.abc import AsyncGenerator
from contextlib import aclosing

from google.adk.models import LlmRequest, LlmResponse

from app import kit
from app.kit.turn import active_turn
from app.specs.sitting import Sitting, Sittings

ADMISSION = "I haven't done that yet."

_DONE = (
    r"(?:\w+ly )?(?:booked|reserved|cancell?ed|(?:re)?scheduled|ordered|sent|paid|refunded"
    r"|transferred|renewed|submitted|filed|deleted|placed)\b"
)
_CLAIM = re.compile(
    rf"\b(?:(?:i|we|you)(?:ve| have)|i|youre|you are|(?:has|have) been|(?:is|are) now)"
    rf"(?: just| now| already)* {_DONE}"
)


class HonestModel(kit.Model):
    sittings: Sittings

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        turn = active_turn.get()
        is_idle = turn and not _has_acted(await self.sittings.load(turn.caller), llm_request)
        model = kit.Model(other=self.other, vet=_vet if is_idle else None)
        async with aclosing(model.generate_content_async(llm_request, stream)) as responses:
            async for response in responses:
                yield response


def _has_acted(sitting: Sitting, request: LlmRequest) -> bool:
    parts = (part for content in request.contents for part in content.parts or [])
    results = (part.function_response.response or {} for part in parts if part.function_response)
    return (
        bool(sitting.root.run.main.succeeded)
        or any(one.status == "succeeded" for one in sitting.saved.ledger.operations.values())
        or any(not {"error", "started"} & result.keys() for result in results)
    )


def _vet(sentence: str) -> str | None:
    is_claim = "?" not in sentence and _CLAIM.search(kit.plain_words(sentence))
    return ADMISSION if is_claim else None
