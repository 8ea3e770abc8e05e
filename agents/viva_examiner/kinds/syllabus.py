"""The level, subject, topics and number of questions. Their words are in `words.yaml`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from agents.viva_examiner.kinds.answers import is_personal
from app import kit

_LONGEST_BARE_TOPIC_WORDS = 8


class Level(kit.Kind):
    samples = ("undergraduate", "class 10", "high school")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        patterns = ("stage number", "ordinal stage", "level", "grading level_word")
        named = {at for one in patterns for found in said.matches(one) for at in found.span}
        if scene.is_asked or len(said) == 1:
            named |= said.covered("grading")
        return [
            kit.Found(run.start, run.stop, said.words(run.start, run.stop))
            for run in _runs(said, named)
        ][:1]


class Subject(kit.Kind):
    """In "optics in physics", but not in "organic chemistry" or "the history of Rome"."""

    samples = ("biology", "history", "computer science", "physics")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        apart = _framing(said) | _spans(said, scene, Level(), Count())
        return [
            kit.Found(start, end, said.words(start, end))
            for start, (end, _name) in said.marks["subject"].items()
            if (not start or start - 1 in apart or said.pauses_before(start))
            and end not in said.marks["of"]
        ][:1]


class Count(kit.Kind):
    question = "ask.length"
    samples = ("three", "10", "five")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        counted = {one.start for one in said.matches("number sort? questions")}
        first_cue = min(said.covered("topic_cue"), default=0)  # "ten on optics"
        counted |= {at for at, one in said.marks["number"].items() if one.end == first_cue}
        return [
            kit.Found(start, end, value, is_sure=start in counted)
            for start, (end, value) in said.marks["number"].items()
            if isinstance(value, int)
            and start - 1 not in said.covered("stage")
            and (start in counted or _only_framing_from(said, end))
        ]


class Upload(kit.Kind):
    samples = ("my notes", "the file", "my question bank")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        return [kit.Found(at, mark.end, True) for at, mark in said.marks["upload"].items()][:1]


@dataclass(frozen=True)
class Topics(kit.Text):
    """A topic can be anything, so it is what is left when the rest has been read."""

    is_many: bool = True
    samples: Sequence[str] = (
        *("photosynthesis", "data structures", "the French Revolution", "thermodynamics"),
        *("contract law", "Python", "the human heart", "road construction", "rivers of India"),
    )

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        details = _spans(said, scene, Level(), Subject(), Count(), Upload())
        is_a_syllabus = bool(details or said.covered("exam"))
        phrases = list(_phrases(said, details))
        # What comes before a topic that is pointed to only leads up to it.
        first = next((span.start for span, is_cued in phrases if is_cued), 0)
        last = min((at for at in said.covered("topic_break") if at > first), default=len(said))
        return [
            kit.Found(span.start, span.stop, said.words(span.start, span.stop))
            for span, is_cued in phrases
            if is_cued or (is_a_syllabus and not scene.ordinary.issuperset(_keys(said, span)))
            if first <= span.start < last
        ]

    def answer(self, said: kit.Utterance) -> Any:
        is_talk = said.covered("prohibition", "addressing") or is_personal(said)
        is_talk = is_talk or (said.covered("deck") and said.covered("tidying"))
        if len(said) > _LONGEST_BARE_TOPIC_WORDS or is_talk:
            return []
        return [said.words(span.start, span.stop) for span, _ in _phrases(said, set())]

    def value_of(self, said: kit.Utterance, start: int, end: int) -> Any:
        """Standing where an example has one is not enough: "quiz me on Monday"."""
        return []


def _phrases(said: kit.Utterance, details: set[int]) -> Iterator[tuple[range, bool]]:
    """Each without the words round it, and whether such a word as "about" points to it."""
    before, after, framing = said.covered("topic_cue"), said.covered("topic_end"), _framing(said)
    breaks = said.covered("topic_break")
    for run in _runs(said, set(range(len(said))) - details - before - after - breaks):
        if kept := [at for at in run if at not in framing]:
            # The "I" of "World War I" is no pronoun.
            has_numeral = kept[-1] + 2 == run.stop and said.tokens[run[-1]].text == "I"
            is_cued = run.start - 1 in before or run.stop in after
            yield range(kept[0], kept[-1] + 1 + has_numeral), is_cued


def _runs(said: kit.Utterance, places: set[int]) -> Iterator[range]:
    """Of neighbouring tokens with no pause between them."""
    for is_in, group in groupby(range(len(said)), places.__contains__):
        run = list(group) if is_in else []
        starts = [at for at in run if at == run[0] or said.pauses_before(at)]
        yield from map(range, starts, [*starts[1:], run[-1] + 1] if run else [])


def _framing(said: kit.Utterance) -> frozenset[int]:
    classes = ("wrapping", "exam", "questions", "level_word", "topic_cue", "topic_end", "anything")
    return said.idle | said.covered(*classes, "weekday", "relative_day")


def _only_framing_from(said: kit.Utterance, start: int) -> bool:
    """As in "ask me five, please", but not in "World War 2" or "three body problem"."""
    framing = _framing(said)
    return len(said) <= 2 * _LONGEST_BARE_TOPIC_WORDS and (
        framing.issuperset(range(start, len(said))) and not said.covered("topic_cue")
    )


def _spans(said: kit.Utterance, scene: kit.Scene, *kinds: kit.Kind) -> set[int]:
    plain = kit.Scene(scene.now)
    return {at for kind in kinds for one in kind.find(said, plain) for at in one.span}


def _keys(said: kit.Utterance, span: range) -> tuple[str, ...]:
    return said.keys[span.start : span.stop]
