"""Whom the conversation is with, and the words that change it without asking for anything."""

import re
from collections.abc import Sequence

from pydantic import BaseModel

from app import kit

_REMEMBERED = 8
_BACK = re.compile(
    r"(?:(?:ok|okay|now|so|please|lets|can we|could we|i want to|id like to) )*"
    r"(?:(?:(?:go|get|switch|take me|come) )?back|return|resume|continue|carry on|where were we)"
    r"(?: (?:to|with))?(?: (?:my|the|our) (?P<what>\w+(?: \w+)?)| (?P<bare>\w+))?(?: please)?"
)
_HELP = re.compile(
    r"(?:(?:hi|hello|hey|so) )?(?:help(?: me)?|what (?:else )?can (?:you|i) (?:do|help"
    r"(?: me)? with)(?: here| for me)?|what do you do|how can you help(?: me)?)"
)
_PLACES = (r"first|former", r"second|latter|last")


class Thread(BaseModel):
    specialist: str | None = None
    """Whose exchange the next turn may continue."""
    is_aside: bool = False
    """Small talk has come in between."""
    earlier: list[str] = []
    """Those before it, latest first."""
    offered: list[str] = []
    """The two that the user was asked to choose between, for `request`."""
    request: str = ""

    def after(self, chosen: str | None) -> "Thread":
        if chosen is None:
            return Thread(specialist=self.specialist, is_aside=True, earlier=self.earlier)
        earlier = [one for one in (self.specialist, *self.earlier) if one and one != chosen]
        return Thread(specialist=chosen, earlier=earlier[:_REMEMBERED])


THREAD = kit.Stored("orchestrator.thread", Thread)


def asks_for_help(text: str) -> bool:
    return bool(_HELP.fullmatch(kit.plain_words(text)))


def goes_back_to(text: str) -> str | None:
    """What the user wants to return to, such as "trip"; empty if they did not say."""
    back = _BACK.fullmatch(kit.plain_words(text))
    return back and (back["what"] or back["bare"] or "").removesuffix("please").strip()


def picked(text: str, offered: Sequence[kit.Specialist]) -> str | None:
    words = kit.plain_words(text)
    names = [
        one.name
        for one, place in zip(offered, _PLACES, strict=False)
        if re.search(rf"\b(?:{place})\b", words)
        or {word for word in words.split() if len(word) > 2}
        & set(one.profile.title.lower().split())
    ]
    return names[0] if len(names) == 1 and len(words.split()) <= 6 else None
