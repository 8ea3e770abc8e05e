"""Whether some words ask for faster or slower speech, which no agent has to know about."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from app.language.lexicon import lexicon_for
from app.language.text import keys_of
from app.language.utterance import Utterance
from app.understanding.classifier import Classifier
from app.understanding.common import shared_examples
from app.understanding.learner import Learner

LONGEST_WISH = 200
_SURE, _FAIR, _LEAST_LIKENESS = 0.6, 0.25, 0.55
_OF_SPEED, _OF_SPEECH = "speed_stems", "speech_stems"


class Pacing(StrEnum):
    FASTER = "faster"
    SLOWER = "slower"
    USUAL = "usual"
    AGAIN = "again"
    """The last reply once more, and slower."""


# "Speak slowly" and "you speak slowly" ask for opposites, which one label each cannot learn.
_PACINGS = {one.value: one for one in Pacing} | {
    "too_slow": Pacing.FASTER,
    "too_fast": Pacing.SLOWER,
}
_REASON = "reason"


@dataclass(frozen=True)
class PaceWish:
    pacing: Pacing
    rest: str
    """What else was asked for in the same breath."""
    names_speech: bool
    """As "talk faster" does. A bare "faster" may be an answer."""


def is_about_speed(text: str, code: str) -> bool:
    return _has_stem(text, code, _OF_SPEED)


def pace_wish_in(learner: Learner, text: str, code: str) -> PaceWish | None:
    """Blocks."""
    for words, rest in _partings(text, code):
        if not is_about_speed(words, code) or not _stands_alone(rest, code):
            continue
        if pacing := _pacing_in(learner, words, code):
            if rest and _is_a_reason(learner, rest, code):
                rest = ""
            names_speech = _has_stem(words, code, _OF_SPEECH)
            if names_speech or not rest:  # "drive north and slow down" is one order
                return PaceWish(pacing, rest, names_speech)
    return None


@cache
def pacings(learner: Learner, code: str) -> Classifier:
    examples = shared_examples(code, "pace")
    others = [*examples["other"], *shared_examples(code, "unrelated")["none"]]
    return learner.fit({one: examples[one] for one in (*_PACINGS, _REASON)} | {"other": others})


def _partings(text: str, code: str) -> Iterator[tuple[str, str]]:
    """The words that may be the wish, and the rest. What comes before a mere pause is a lead-in."""
    said = Utterance(text, lexicon_for(code, None))
    for at, mark in sorted(said.marks["joiner"].items()):
        if at and mark.end < len(said):
            head, tail = said.words(0, at), text[said.tokens[mark.end].start :]
            yield from ((head, tail), (tail, head))
    for at in range(1, len(said)):
        if said.pauses_before(at) and _has_stem(head := said.words(0, at), code, _OF_SPEECH):
            yield head, text[said.tokens[at].start :]
    yield text, ""


def _pacing_in(learner: Learner, words: str, code: str) -> Pacing | None:
    ranked = learner.rank(pacings(learner, code), words)
    pacing = _PACINGS.get(ranked[0].label)
    chance = sum(one.chance for one in ranked if _PACINGS.get(one.label) is pacing)
    return pacing if chance >= _SURE and ranked[0].likeness >= _LEAST_LIKENESS else None


def _is_a_reason(learner: Learner, rest: str, code: str) -> bool:
    """A fair chance is enough, since an examiner would mark "I can't follow" as an answer."""
    ranked = learner.rank(pacings(learner, code), rest)
    return any(one.label == _REASON and one.chance >= _FAIR for one in ranked)


def _stands_alone(rest: str, code: str) -> bool:
    """Unlike the end of "talk slower and more clearly"."""
    return not (is_about_speed(rest, code) or _has_stem(rest, code, "manner_stems"))


def _has_stem(text: str, code: str, name: str) -> bool:
    return any(key.startswith(_stems(code, name)) for key in keys_of(text))


@cache
def _stems(code: str, name: str) -> tuple[str, ...]:
    return tuple(key for line in shared_examples(code, "pace")[name] for key in keys_of(line))
