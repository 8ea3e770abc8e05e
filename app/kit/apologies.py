"""What is said in place of an answer that failed."""

from typing import NamedTuple

from app.errors import BadInput, Busy, MaatuError, ModelFailed, ModelTimedOut, Unavailable
from app.language.replies import Replies
from app.understanding.common import SHARED


class Apology(NamedTuple):
    words: str
    is_english: bool


def apology(error: MaatuError, code: str = "en") -> Apology:
    if isinstance(error, BadInput | Busy | Unavailable):  # these name their cause, in English
        return Apology(f"Sorry. {error}", is_english=True)
    kinds = ((ModelTimedOut, "too_slow"), (ModelFailed, "no_model"), (MaatuError, "fault"))
    key = next(key for kind, key in kinds if isinstance(error, kind))
    return Apology(Replies(SHARED).reply(code, f"apology.{key}"), code == "en")
