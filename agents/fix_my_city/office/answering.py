"""Finds the staff's answer to a resident's question. No model words or chooses it."""

from dataclasses import dataclass

from agents.fix_my_city.gist import likeness_of
from agents.fix_my_city.office.lists import ANSWERS

# A listed question may be worth offering, is probably what was asked, or surely is.
NEAR, LIKELY, THE_SAME = 0.55, 0.7, 0.85
_LONGEST_QUESTION = 400


@dataclass(frozen=True)
class Match:
    question: str
    answer: str
    likeness: float


async def nearest(asked: str) -> Match | None:
    if len(asked) > _LONGEST_QUESTION or not (entries := await ANSWERS.all()):
        return None
    listed = [(one, entry.answer, one) for entry in entries for one in entry.questions]
    # "Are you open on Saturday?" is nearer to the opening hours than to the question about them.
    listed += [
        (one.questions[0], one.answer, f"{one.questions[0]} {one.answer}") for one in entries
    ]
    likeness = await likeness_of(asked, [compared for *_, compared in listed])
    best = max(range(len(listed)), key=likeness.__getitem__)
    return Match(*listed[best][:2], likeness[best]) if likeness[best] >= NEAR else None


async def learn() -> None:
    """Now, so that no resident waits for it."""
    await nearest("hello")
