"""Names why a model failed. A provider's own message can quote the user, or hold part of a key."""

import logging
import re

from google.adk.models import LlmRequest

from app.errors import BadInput, MaatuError, ModelFailed

_CAUSES = {
    401: "it refused the key; check LITELLM_API_KEY",
    402: "the account is out of credit",
    403: "the key may not use that model",
    404: "it has no such model or address; check LITELLM_MODEL_NAME and LITELLM_API_BASE",
    429: "its rate limit or quota is used up",
}
_LONGEST_MESSAGE = 400

logger = logging.getLogger(__name__)


class Refused(Exception):
    """What LiteLLM raised, before anyone has tried to work round it."""

    def __init__(self, error: Exception) -> None:
        super().__init__(str(error))
        self.kind = type(error).__name__
        self.status = getattr(error, "status_code", None)

    def named(self, request: LlmRequest, key: str) -> MaatuError:
        if self.kind == "ContextWindowExceededError":
            return BadInput("That is too long for the language model. Try a shorter one.")
        cause, private = self._cause(), f"{key} {request.model_dump(include={'contents'})}"
        told = _without(f"{private} {request.config.system_instruction}", str(self))
        logger.warning("The language model failed: %s. It said: %s", cause, told)
        failure = ModelFailed(f"The language model failed: {cause}.")
        failure.add_note(f"It said: {told}")
        return failure

    def _cause(self) -> str:
        if re.search(r"Connection ?error|Cannot connect|APIConnectionError", str(self), re.I):
            return "it cannot be reached; check that it is running at LITELLM_API_BASE"
        if "LLM Provider NOT provided" in str(self):
            return "LITELLM_MODEL_NAME needs a provider's prefix, or LITELLM_API_BASE an address"
        if not isinstance(self.status, int):
            return f"its answer could not be read ({self.kind})"
        usual = "it refused the request" if self.status < 500 else "it has a fault of its own"
        return f"{_CAUSES.get(self.status, usual)} (HTTP {self.status})"


def _without(private: str, told: str) -> str:
    """Only plain words that are nowhere in `private`."""
    private = private.casefold()
    words = re.sub(r"\\+\w", " ", told[:_LONGEST_MESSAGE]).split()
    bare = (word.strip("\"'`.,:;(){}[]") for word in words)
    kept = (
        word if re.fullmatch(r"[A-Za-z_]{1,30}", word) and word.casefold() not in private else "…"
        for word in bare
    )
    return re.sub(r"…(?: …)+", "…", " ".join(kept))
