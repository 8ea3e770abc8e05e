"""Types that know how they are said. This file has what they share, and the plainest ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from babel.dates import format_timedelta

from app.language.amounts import durations_in, offsets_in, quantities_in
from app.language.replies import spelled
from app.language.utterance import Found, Utterance

MOST_FOUND = 64


@dataclass(frozen=True)
class Scene:
    """What a type may need to know besides the words."""

    now: datetime
    name: str = ""
    """Of the argument."""
    is_asked: bool = False
    lists: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """Each list that is valid now: its values in order, each with its names."""
    ordinary: frozenset[str] = frozenset()
    """Words of the examples, which are unlikely to be names."""


class Kind:
    """Subclass it for a type of your own, and use it as `Annotated[str, Yours()]`."""

    question = "ask.value"
    """The reply that asks for it, unless the agent has its own."""
    samples: Sequence[str] = ("something",)
    """Ways to say one, which stand in for `{name}` when examples are learned."""
    is_many = False
    """Whether all that are said make one list."""

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        """Every value of this type that the words hold, as JSON. It must take linear time."""
        return []

    def spoken(self, value: Any, code: str) -> str:
        return spelled(value, code)

    def options(self, scene: Scene) -> list[str]:
        """All its values, if they can be listed."""
        return []

    def is_same(self, proposed: Any, found: Any) -> bool:
        return bool(proposed == found) or str(proposed).casefold() == str(found).casefold()


@dataclass(frozen=True)
class Number(Kind):
    is_whole: bool = False
    least: float | None = None
    most: float | None = None

    question = "ask.number"
    samples = ("two", "4", "twelve")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        found = []
        for start, (end, value) in said.marks["number"].items():
            value = (
                -value
                if said.tokens[start].gap == "-"
                and said.text[said.tokens[start].start - 2 :][:1] in (" ", "")
                else value
            )
            is_pronoun = end == start + 1 and start in said.covered("function")  # "the big one"
            found.append(self._checked(Found(start, end, value, not is_pronoun)))
        ordinals = said.marks["ordinal"].items() if self.is_whole else ()
        return found + [self._checked(Found(at, *mark, is_sure=False)) for at, mark in ordinals]

    def _checked(self, one: Found) -> Found:
        for doubt, is_so in (
            ("not_whole", self.is_whole and not isinstance(one.value, int)),
            ("too_small", self.least is not None and one.value < self.least),
            ("too_large", self.most is not None and one.value > self.most),
        ):
            if is_so:
                return Found(
                    one.start, one.end, {"least": self.least, "most": self.most}, one.is_sure, doubt
                )
        return one


@dataclass(frozen=True)
class Quantity(Kind):
    """In metres, grams or litres, whichever unit was said."""

    measure: str = "length"
    """Or `mass`, `volume`, or a class of your own in `words.yaml` that maps sizes to units."""

    question = "ask.number"
    samples = ("two metres", "5 feet")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        bare = [Found(at, *mark, is_sure=False) for at, mark in said.marks["number"].items()]
        return quantities_in(said, self.measure) + bare


@dataclass(frozen=True)
class Duration(Kind):
    unit_s: float = 1
    """The seconds in one of the argument's units."""

    question = "ask.duration"
    samples = ("ten minutes", "two days")

    def find(self, said: Utterance, scene: Scene) -> list[Found]:
        bare = [Found(at, *mark, is_sure=False) for at, mark in said.marks["number"].items()]
        found = [
            Found(one.start, one.end, _tidy(one.value / self.unit_s)) for one in self._in(said)
        ]
        return found + (bare if self.unit_s > 1 else [])

    def spoken(self, value: Any, code: str) -> str:
        length = timedelta(seconds=abs(value) * self.unit_s)
        return format_timedelta(length, threshold=3, locale=code)

    def _in(self, said: Utterance) -> list[Found]:
        return durations_in(said)


class Offset(Duration):
    """Such as "a week later". Earlier is negative."""

    samples = ("a week later", "a day earlier")

    def _in(self, said: Utterance) -> list[Found]:
        return offsets_in(said)


def _tidy(value: float) -> float:
    return int(value) if value == int(value) else round(value, 6)
