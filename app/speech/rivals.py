"""Scores what the speaker could have meant against the sound, where a word was doubtful."""

from collections.abc import Callable, Hashable, Iterator

import numpy as np

from app.speech.search import scores_of
from app.speech.whisper import Hearing, Ids

# All in log probability.
_CONSIDERED = 4.5
_WORTH_ASKING = 4.0
_TAKEN_FOR_NONSENSE = 2.5
_MOST_CONSIDERED = 12


def possible_readings(
    hearing: Hearing, best: Ids, meaning: Callable[[str], Hashable]
) -> tuple[Ids, list[Ids]]:
    """The reading to go by, and those of another meaning that are too close to rule out."""

    def meaning_of(ids: Ids) -> Hashable:
        return meaning(hearing.tokenizer.decode(list(ids)).strip())

    changes = sorted(_one_token_off(hearing, best))[:_MOST_CONSIDERED]
    if not changes:
        return best, []
    meant = meaning_of(best)
    others = {ids: what for _, ids in changes if (what := meaning_of(ids)) and what != meant}
    if not others:
        return best, []
    own, *scores = scores_of(hearing, [best, *others])
    likeliest = {meant: (own, best)} if meant else {}
    for score, ids in sorted(zip(scores, others, strict=True), reverse=True):
        likeliest.setdefault(others[ids], (score, ids))
    (top, first), *rest = sorted(likeliest.values(), reverse=True)
    if own - top > _TAKEN_FOR_NONSENSE:
        return best, []
    return first, [ids for score, ids in rest if top - score < _WORTH_ASKING]


def _one_token_off(hearing: Hearing, ids: Ids) -> Iterator[tuple[float, Ids]]:
    """Each with how much less likely its one other token is."""
    for at, following in enumerate(hearing.following([ids[:at] for at in range(len(ids))])):
        behind = following[ids[at]] - following[:-1]
        near = np.flatnonzero(behind < _CONSIDERED)
        own = _bare(hearing, ids[at])
        for token in near[behind[near].argsort()[:_MOST_CONSIDERED]].tolist():
            if own and _bare(hearing, token) not in (own, ""):
                yield float(behind[token]), (*ids[:at], token, *ids[at + 1 :])


def _bare(hearing: Hearing, token: int) -> str:
    return "".join(filter(str.isalnum, hearing.tokenizer.decode([token]).lower()))
