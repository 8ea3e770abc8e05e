"""Finds the staff's answer to a resident's question. No model words or chooses it."""

from dataclasses import dataclass

from rapidfuzz import fuzz

from agents.fix_my_city.office.lists import ANSWERS
from app import kit

# Above the first, a listed question is worth offering; above the second, it is what was asked.
NEAR, THE_SAME = 0.62, 0.85
_LONGEST_QUESTION = 400


@dataclass(frozen=True)
class Match:
    question: str
    answer: str
    likeness: float


async def nearest(asked: str) -> Match | None:
    if len(asked) > _LONGEST_QUESTION:
        return None
    listed = [(one, entry.answer) for entry in await ANSWERS.all() for one in entry.questions]
    if not listed:
        return None
    asked, questions = _bare(asked), [_bare(one) for one, _answer in listed]
    matches = [
        Match(*pair, min(by_meaning, _by_wording(asked, question)))
        for pair, question, by_meaning in zip(
            listed, questions, await kit.likeness(asked, questions), strict=True
        )
    ]
    best = max(matches, key=lambda one: one.likeness)
    return best if best.likeness >= NEAR else None


async def learn() -> None:
    """Now, so that no resident waits for it."""
    await nearest("hello")


def _bare(text: str) -> str:
    """Speech has no question mark, and the encoder would make much of that."""
    return text.lower().strip().rstrip("?.!।") + "?"


def _by_wording(asked: str, question: str) -> float:
    """To the encoder, all sentences in the Dravidian languages are alike."""
    is_unknown = kit.is_dravidian(asked) or kit.is_dravidian(question)
    return fuzz.token_sort_ratio(asked, question) / 100 if is_unknown else 1
