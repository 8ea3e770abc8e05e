"""Free text as an argument: a span of the user's own words."""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz

from app.language.text import plain_words
from app.language.utterance import Found, Utterance
from app.understanding.kinds import Kind, Scene

ANY_VALUE = "{}"
_QUOTED = re.compile('["“„«]([^"“”„«»]{1,500})["”“»]')
_LONGEST_NAME_WORDS = 5
_SAME_WORDS = 85


@dataclass(frozen=True)
class Context:
    """The words on each side of `{name}` in one example. Another argument is `ANY_VALUE`."""

    before: tuple[str, ...]
    after: tuple[str, ...]


@dataclass(frozen=True)
class Text(Kind):
    """Found by the words that stand round it in the examples, in quotes, or as an answer."""

    is_many: bool = False
    samples: Sequence[str] = ("the garden", "my sister")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        starts = [token.start for token in said.tokens]
        return [
            Found(bisect_left(starts, one.start()), bisect_left(starts, one.end()), one[1])
            for one in _QUOTED.finditer(said.text)
        ]

    def answer(self, said: Utterance) -> Any:
        """Its value when all of this is the answer to a question about it."""
        return self.value_of(said, *bare_answer(said))

    def value_of(self, said: Utterance, start: int, end: int) -> Any:
        if not self.is_many:
            return said.words(start, end)
        items, first = [], start
        for at in range(start, end + 1):
            is_joiner = at in said.covered("joiner")
            if at == end or is_joiner or said.pauses_before(at):
                items.append(said.words(first, at))
                first = at + is_joiner
        return [item for item in items if item]

    def was_said(self, proposed: Any, texts: Sequence[str]) -> bool:
        heard = plain_words(" ".join(texts))
        return all(
            fuzz.partial_ratio(words, heard) >= _SAME_WORDS and len(words) <= len(heard) + 10
            for one in (proposed if isinstance(proposed, list) else [proposed])
            for words in [plain_words(str(one))]
        )


class Name(Text):
    """A person's: a few words, which end where the sentence goes on."""

    question = "ask.name"

    def value_of(self, said: Utterance, start: int, end: int) -> Any:
        ends = (at for at in range(start + 1, end) if at in said.idle or said.pauses_before(at))
        end = next(ends, end)
        name = said.words(start, end) if end - start <= _LONGEST_NAME_WORDS else ""
        return name.title() if name.islower() else name


@dataclass(frozen=True)
class Whole(Text):
    """All that was said, such as a description or an answer in an exam."""

    without: tuple[str, ...] = ()
    """Arguments whose words are left out of it, for being private."""

    def answer(self, said: Utterance) -> Any:
        return said.text


def bare_answer(said: Utterance) -> tuple[int, int]:
    """The span that is left without "um, it's" and "please"."""
    start, end = 0, len(said)
    openings = ("lead_in", "filler", "correction", "in_place", "on_place")
    while ends := [mark.end for name in openings if (mark := said.marks[name].get(start))]:
        if max(ends) >= end:
            break
        start = max(ends)
    return _trimmed(said, start, end)


def anchored(
    said: Utterance, contexts: Sequence[Context], values: Collection[int], least: float = -1
) -> range | None:
    """Where an example's words say that it stands. `values` are the tokens of other arguments."""
    keys = [ANY_VALUE if at in values else key for at, key in enumerate(said.keys)]
    last = {key: at for at, key in enumerate(keys)}
    framing = {word for one in contexts for word in (*one.before, *one.after)} | {ANY_VALUE}
    best: tuple[tuple[float, int], range] | None = None
    for context in contexts:
        closing = context.after[:1] if context.after[:1] != (ANY_VALUE,) else ()
        closes_at = last.get(closing[0], -1) if closing else -1
        starts = [at + 1 for at, key in enumerate(keys) if (key,) == context.before[-1:]][:8]
        for start in starts if context.before else [bare_answer(said)[0]]:
            matched = _shared(
                context.before[::-1], _once_each(keys[max(0, start - 12) : start])[::-1]
            )
            telling = sum(at not in said.idle for at in range(start - matched, start))
            closed = _shared(context.after, keys[closes_at:]) if closes_at > start else 0
            if not context.before and context.after and not closed:
                continue
            first, end = _trimmed(said, start, closes_at if closed else len(keys), values)
            merit = (matched + telling / 2 + closed - (bool(closing) and not closed) / 2, -start)
            if any(
                at not in said.idle and keys[at] not in framing for at in range(first, end)
            ) and (not best or merit > best[0]):
                best = (merit, range(first, end))
    return best[1] if best and best[0][0] >= least else None


def _trimmed(
    said: Utterance, start: int, end: int, values: Collection[int] = ()
) -> tuple[int, int]:
    leads_to_a_value = False
    while end > start:
        at = end - 1
        is_courtesy = at in said.covered("filler") or at in said.covered("courtesy")
        if not (
            at in values
            or (is_courtesy and end - start > 1)
            or (leads_to_a_value and at in said.idle)
        ):
            break
        end, leads_to_a_value = at, leads_to_a_value or at in values
    while start < end and start in values:
        start += 1
    return start, end


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def _once_each(keys: list[str]) -> list[str]:
    """A value of several words is one `ANY_VALUE`, as it is in an example."""
    return [
        key for at, key in enumerate(keys) if key != ANY_VALUE or keys[at + 1 : at + 2] != [key]
    ]
