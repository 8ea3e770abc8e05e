"""What a resident's words mean: without the where and when that blur it, and beside other words."""

from datetime import datetime
from functools import lru_cache

from rapidfuzz import fuzz

from agents.fix_my_city.words import WORDS
from app import kit

_LONGEST = 400  # a longer text is mostly about the problem anyway
_WHERE_AND_WHEN = (kit.Street(), kit.Town(), kit.Day(is_past=True), kit.RoughTime(), kit.Contact())


async def gist_of(text: str, code: str) -> str:
    return text if len(text) > _LONGEST else await kit.reading(text, lambda: _gist(text, code))


async def likeness_of(text: str, others: list[str]) -> list[float]:
    """To the encoder all sentences in Dravidian languages are alike, so their wording counts."""
    text, others = _bare(text), [*map(_bare, others)]
    return [
        min(cosine, fuzz.token_sort_ratio(text, other) / 100)
        if kit.is_dravidian(text) or kit.is_dravidian(other)
        else cosine
        for other, cosine in zip(others, await kit.likeness(text, others), strict=True)
    ]


def _bare(text: str) -> str:
    """The encoder minds capitals and punctuation, which speech does not have."""
    return text.lower().strip().rstrip("?.!।")


@lru_cache(maxsize=256)
def _gist(text: str, code: str) -> str:
    said, scene = WORDS.utterance(text, code), kit.Scene(datetime.now().astimezone())
    found = [one for kind in _WHERE_AND_WHEN for one in kind.find(said, scene) if one.is_sure]
    dropped = {at for one in found for at in one.span}
    links = said.covered("in_place", "on_place", "link")
    dropped |= {one.start - 1 for one in found if one.start - 1 in links}
    kept = [at for at in range(len(said)) if at not in dropped]
    if not dropped or not kept:
        return text
    starts = [at for at in kept if at - 1 in dropped or at == 0]
    ends = [at + 1 for at in kept if at + 1 in dropped or at + 1 == len(said)]
    return " ".join(map(said.words, starts, ends))
