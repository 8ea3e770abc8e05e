"""Something said, with each word's classes marked in one pass."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from app.language.lexicon import Lexicon
from app.language.numbers import numbers_in
from app.language.text import tokens_of

_SENTENCE_ENDS = frozenset(".!?;\n।")
_PAUSES = _SENTENCE_ENDS | frozenset(",:()…\u2013\u2014")
_MOST_CLAUSES, _MOST_WORDS_SPLIT = 4, 40
_SAYS_NOTHING = ("filler", "function", "joiner", "correction", "negator", "lead_in")


@dataclass(frozen=True)
class Found:
    """A value, and the tokens that say it."""

    start: int
    end: int
    value: Any
    is_sure: bool = True
    """An unsure one counts only where such a value is expected."""
    doubt: str = ""
    """Why the value cannot be used: a reply's key. `value` then has that reply's placeholders."""
    is_part: bool = False
    """Only some words of its name were said."""

    @property
    def span(self) -> range:
        return range(self.start, self.end)


class Mark(NamedTuple):
    end: int
    value: Any


class Utterance:
    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.text, self.lexicon = text, lexicon
        self.tokens = tokens_of(text)
        self.keys = tuple(_known_form(token.key, lexicon) for token in self.tokens)
        self.marks: dict[str, dict[int, Mark]] = defaultdict(dict)
        """For each class, the longest phrase that starts at each token."""
        self._covered: dict[tuple[str, ...], frozenset[int]] = {}
        for start, key in enumerate(self.keys):
            if lexicon.stems or lexicon.endings:
                for name, value in lexicon.classes_by_part(self.tokens[start].key):
                    self.marks[name][start] = Mark(start + 1, value)
            for phrase, name, value in lexicon.starting_with.get(key, ()):
                end = start + len(phrase)
                is_longest = end > self.marks[name].get(start, (0,))[0]
                is_whole = not any(map(self.pauses_before, range(start + 1, end)))
                if is_longest and is_whole and self.keys[start:end] == phrase:
                    self.marks[name][start] = Mark(end, value)
        for name, found in numbers_in(self).items():
            self.marks[name] = {start: Mark(*mark) for start, mark in found.items()}

    def __len__(self) -> int:
        return len(self.tokens)

    def words(self, start: int, end: int) -> str:
        """As they were written."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def covered(self, *names: str) -> frozenset[int]:
        """The tokens that are part of a phrase of any of those classes."""
        if names not in self._covered:
            marks = (mark for name in names for mark in self.marks[name].items())
            self._covered[names] = frozenset(
                at for one, mark in marks for at in range(one, mark.end)
            )
        return self._covered[names]

    @property
    def idle(self) -> frozenset[int]:
        """The tokens that tell nothing by themselves."""
        return self.covered(*_SAYS_NOTHING)

    def clauses(self) -> list[str]:
        """The parts between pauses that have several words. None if there are very many."""
        starts = [at for at in range(min(len(self), _MOST_WORDS_SPLIT)) if self.pauses_before(at)]
        if not 0 < len(starts) < _MOST_CLAUSES or len(self) > _MOST_WORDS_SPLIT:
            return []
        endings = [*(token.gap for token in self.tokens), self.text[self.tokens[-1].end :]]
        return [
            self.words(start, end) + "?" * ("?" in endings[end])
            for start, end in pairwise([0, *starts, len(self)])
            if end - start > 1
        ]

    def pauses_before(self, at: int) -> bool:
        return self._has_gap(at, _PAUSES)

    def opens_sentence(self, at: int) -> bool:
        return at == 0 or self._has_gap(at, _SENTENCE_ENDS)

    @property
    def is_question(self) -> bool:
        first = next((at for at in range(len(self)) if at not in self.covered("filler")), 0)
        return self.text.rstrip().endswith("?") or first in self.marks["question"]

    def matches(self, pattern: str) -> Iterator[Found]:
        """Runs of classes, such as "the? day=ordinal|number of? month". The value is a dict."""
        steps = _steps(pattern)
        first = next(at for at, step in enumerate(steps) if not step.is_optional)
        starts = {
            at for step in steps[: first + 1] for name in step.classes for at in self.marks[name]
        }
        for start in sorted(starts):
            if found := self._match(steps, start, start):
                yield Found(start, *found)

    def _match(
        self, steps: tuple["_Step", ...], at: int, start: int
    ) -> tuple[int, dict[str, Any]] | None:
        if not steps:
            return at, {}
        step = steps[0]
        for name in step.classes if at == start or not self.opens_sentence(at) else ():
            if (mark := self.marks[name].get(at)) and (
                rest := self._match(steps[1:], mark.end, start)
            ):
                return rest[0], {step.label or name: mark.value, **rest[1]}
        return self._match(steps[1:], at, start) if step.is_optional else None

    def _has_gap(self, at: int, among: frozenset[str]) -> bool:
        if not 0 < at < len(self.tokens) or among.isdisjoint(gap := self.tokens[at].gap):
            return False
        before = self.keys[at - 1]
        is_short = len(before) == 1 or (before,) in self.lexicon.classes.get("abbreviation", ())
        is_ordinal = before.isdigit() and at in self.marks["month"]  # "3. Oktober"
        return not (gap == "." and ((is_short and not before.isdigit()) or is_ordinal))


def _known_form(key: str, lexicon: Lexicon) -> str:
    if lexicon.knows(key):
        return key
    return next(filter(lexicon.knows, lexicon.plain_forms(key)), lexicon.slips.get(key, key))


class _Step(NamedTuple):
    label: str
    classes: tuple[str, ...]
    is_optional: bool


@cache
def _steps(pattern: str) -> tuple[_Step, ...]:
    parts = (step.rpartition("=") for step in pattern.split())
    return tuple(
        _Step(label, tuple(names.rstrip("?").split("|")), names.endswith("?"))
        for label, _, names in parts
    )


def without_overlaps(found: list[Found]) -> list[Found]:
    """The longest win, and of two as long, the earlier in the list. In the order of saying."""
    taken: set[int] = set()
    kept = []
    for one in sorted(found, key=lambda one: -len(one.span)):
        if taken.isdisjoint(one.span):
            taken.update(one.span)
            kept.append(one)
    return sorted(kept, key=lambda one: one.start)
