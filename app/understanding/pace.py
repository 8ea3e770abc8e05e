"""Whether some words ask for faster or slower speech, which no agent has to know about."""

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
_SURE, _LEAST_LIKENESS = 0.6, 0.55
_OF_SPEED, _OF_SPEECH = "speed_stems", "speech_stems"


class Pacing(StrEnum):
    FASTER = "faster"
    SLOWER = "slower"
    USUAL = "usual"
    AGAIN = "again"
    """The last reply once more, and slower."""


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
    said = Utterance(text, lexicon_for(code, None))
    parts = [(text, "")]
    for at, mark in sorted(said.marks["joiner"].items()):
        if at and mark.end < len(said):
            halves = said.words(0, at), text[said.tokens[mark.end].start :]
            parts[:0] = [halves, (halves[1], halves[0])]
    for words, rest in parts:
        if not is_about_speed(words, code) or not _stands_alone(rest, code):
            continue
        best = learner.rank(pacings(learner, code), words)[0]
        if best.label in _PACINGS and best.chance >= _SURE and best.likeness >= _LEAST_LIKENESS:
            names_speech = _has_stem(words, code, _OF_SPEECH)
            if names_speech or not rest:  # "drive north and slow down" is one order
                return PaceWish(Pacing(best.label), rest, names_speech)
    return None


@cache
def pacings(learner: Learner, code: str) -> Classifier:
    examples = shared_examples(code, "pace")
    others = [*examples["other"], *shared_examples(code, "unrelated")["none"]]
    return learner.fit({one.value: examples[one] for one in Pacing} | {"other": others})


def _stands_alone(rest: str, code: str) -> bool:
    """Unlike the end of "talk slower and more clearly"."""
    return not (is_about_speed(rest, code) or _has_stem(rest, code, "manner_stems"))


def _has_stem(text: str, code: str, name: str) -> bool:
    return any(key.startswith(_stems(code, name)) for key in keys_of(text))


@cache
def _stems(code: str, name: str) -> tuple[str, ...]:
    return tuple(key for line in shared_examples(code, "pace")[name] for key in keys_of(line))


_PACINGS = frozenset(Pacing)
