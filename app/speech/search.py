"""Finds the likeliest words in a hearing, and scores other words against it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from app.speech.audio import Samples
from app.speech.expected import NO_MATCH, Expected, Match
from app.speech.whisper import Hearing, Ids

_BEAMS = 4
# In log probability. Mostly one reading is this far ahead, and the search costs no more than it.
_MARGIN = 3.0
# Every token costs a little, so without this a reading that stops halfway would win.
# Beside what phrases earn, the full amount would pay for words that nobody said.
_FOR_A_TOKEN, _FOR_A_TOKEN_BESIDE_PHRASES = 0.7, 0.4
_LEEWAY = 2.0  # by which a reading that goes on may trail one that has ended
# Whisper grows surer of a loop with each turn of it.
_FOR_REPEATING, _REPEATED_TOKENS = -1.2, 3


@dataclass(frozen=True, slots=True)
class Reading:
    ids: Ids
    score: float = 0.0
    """Its log probability, with what it has earned for its tokens and phrases."""
    match: Match = NO_MATCH

    @property
    def merit(self) -> float:
        return self.score + self.match.credit


def search(
    hearing: Hearing, expected: Expected, most_tokens: int, is_wanted: Callable[[], bool]
) -> Reading:
    """It has `most_tokens` if no reading came to an end."""
    end = hearing.tokenizer.eot
    for_a_token = _FOR_A_TOKEN if expected.is_empty else _FOR_A_TOKEN_BESIDE_PHRASES
    live, ended = [Reading(())], list[Reading]()
    while live and len(live[0].ids) < most_tokens and is_wanted():
        longer = []
        for one, following in zip(live, hearing.following([one.ids for one in live]), strict=True):
            likeliest_word = float(following[:end].max())
            for token in {*_likely(following), *expected.helped(one.match, following)}:
                cost = -float(following[token])
                earned, match = expected.step(one.match, token, cost, likeliest_word + cost)
                score = one.score - cost + earned
                if token != end:
                    ids = (*one.ids, token)
                    score += for_a_token + _FOR_REPEATING * _repeats(ids)
                    longer.append(Reading(ids, score, match))
                elif one.ids:
                    ended.append(Reading(one.ids, score))
        least = max((one.merit for one in longer), default=0) - _MARGIN
        least = max([least, *(one.merit - _LEEWAY for one in ended)])
        live = sorted((one for one in longer if one.merit > least), key=_merit, reverse=True)
        del live[_BEAMS:]
    return max(ended or live, key=_merit, default=Reading(()))


def scores_of(hearing: Hearing, readings: Sequence[Ids], heeds_hint: bool = True) -> list[float]:
    """The log probability of each as the whole that was said."""
    wholes = [(*ids, hearing.tokenizer.eot) for ids in readings]
    beginnings = list(dict.fromkeys(ids[:at] for ids in wholes for at in range(len(ids))))
    rows = dict(zip(beginnings, hearing.following(beginnings, heeds_hint), strict=True))
    return [float(sum(rows[ids[:at]][one] for at, one in enumerate(ids))) for ids in wholes]


def _likely(following: Samples) -> list[int]:
    near = np.flatnonzero(following > following.max() - _MARGIN)
    return list(near[np.argsort(-following[near])[: _BEAMS + 1]].tolist())


def _repeats(ids: Ids) -> bool:
    count = _REPEATED_TOKENS
    return any(ids[at : at + count] == ids[-count:] for at in range(len(ids) - count))


def _merit(reading: Reading) -> float:
    return reading.merit
