"""Which of a resident's own reports they mean: "the streetlight", "the one on Mill Road"."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.fix_my_city.draft import IssueType
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.words import WORDS
from app import kit

_LONGEST_COMPARED = 1000


@dataclass(frozen=True)
class Description:
    reference: str | None = None
    issue_type: IssueType | None = None
    area: str | None = None
    about: str | None = None


def fitting(which: Description, reports: Sequence[Complaint]) -> list[Complaint]:
    """Those that fit best, which may be none."""
    found = [one for one in reports if which.issue_type in (None, one.issue_type)]
    for words in filter(None, map(telling_words, (which.area or "", which.about or ""))):
        scores = [_shared(words, f"{one.area} {one.city} {one.description}") for one in found]
        found = [one for one, score in zip(found, scores, strict=True) if 0 < score == max(scores)]
    return found


def telling_words(text: str) -> set[str]:
    """The words that could tell one report from another, in the singular."""
    said = WORDS.utterance(text[:_LONGEST_COMPARED])
    usual = said.idle | said.covered(
        "in_any_report", "unnamed", "relative_day", "part_of_day", "span"
    )
    return {key.removesuffix("s") for at, key in enumerate(said.keys) if at not in usual}


def _shared(words: set[str], text: str) -> int:
    known = telling_words(text)
    return sum(any(one == word or kit.sounds_like(word, one) for one in known) for word in words)
