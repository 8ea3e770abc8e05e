"""Failures that have a message fit to show to a person."""

import logging
import re

logger = logging.getLogger(__name__)


class MaatuError(Exception):
    """The message names the cause; `status` is the HTTP status that stands for it."""

    status = 500
    code = "server_error"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code or self.code


class StartupError(MaatuError):
    """A setting, file or port keeps Maatu from starting."""


class BadInput(MaatuError):
    status = 400
    code = "invalid_value"


class Unauthorised(MaatuError):
    status = 401
    code = "invalid_api_key"


class Forbidden(MaatuError):
    status = 403
    code = "origin_not_allowed"


class NotFound(MaatuError):
    status = 404
    code = "not_found"


class Conflict(MaatuError):
    status = 409
    code = "conflict"


class TooLarge(MaatuError):
    status = 413
    code = "too_large"


class Busy(MaatuError):
    status = 429
    code = "busy"
    retry_after_s = 2


class Unavailable(MaatuError):
    status = 503
    code = "unavailable"


class StorageFailed(Unavailable):
    code = "storage_failed"

    @classmethod
    def because(cls, error: Exception) -> "StorageFailed":
        """The driver's message can hold addresses, so it goes only to the log."""
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        logger.error("The database failed: %s: %s", type(error).__name__, cause[:300])
        if re.search(r"disk is full|No space left", cause):
            return cls("The database's disk is full, so that was not saved.")
        return cls("The database is not available. Try again in a moment.")


class ModelFailed(MaatuError):
    status = 502
    code = "model_failed"


class SpeechFailed(MaatuError):
    status = 502
    code = "speech_failed"


class ModelTimedOut(ModelFailed):
    status = 504
    code = "model_timed_out"


def explained(cause: Exception) -> MaatuError:
    """An unexpected exception goes to the log; only its kind goes to the user."""
    if isinstance(cause, MaatuError):
        return cause
    logger.error("Unexpected failure", exc_info=cause)
    return MaatuError(f"Something failed ({type(cause).__name__}); the server's log says why.")
