"""The types of the tools' arguments, which are found as the grammar finds them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Any, Literal

from agents.warehouse_orchestrator.grammar.job_names import jobs_in, spared_in
from agents.warehouse_orchestrator.grammar.tagging import tokens_of
from agents.warehouse_orchestrator.grammar.tokens import Tag, Token
from agents.warehouse_orchestrator.simulation.floor import NICKNAMES
from agents.warehouse_orchestrator.simulation.orders import DIRECTIONS, STRIDE
from agents.warehouse_orchestrator.simulation.singling_out import NTH
from agents.warehouse_orchestrator.words import WORDS
from app import kit

UNNAMED = "?"
"""As in "the stack"."""


@dataclass(frozen=True)
class Named(kit.Kind):
    tags: tuple[Tag, ...]
    samples: Sequence[str]

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        tokens = [one for one in tokens_of(said, scene.lists) if one.tag in self.tags]
        meant = [one for one in tokens if one.is_named] or tokens[:1]
        return [kit.Found(one.start, one.end, one.value or UNNAMED) for one in meant]

    def spoken(self, value: Any, code: str) -> str:
        key = f"{'way' if Tag.DIRECTION in self.tags else 'name'}.{value}"
        is_known = WORDS.replies.has(key) and (value in NICKNAMES or value in DIRECTIONS)
        return WORDS.replies.reply(code, key) if is_known else "" if value[0] == UNNAMED else value


@dataclass(frozen=True)
class Coordinate(kit.Kind):
    """One of two numbers that are said together."""

    index: int
    samples: Sequence[str]

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        numbers = [pair[self.index] for pair in _pairs(said, scene)]
        return [kit.Found(one.start, one.end, float(one.value)) for one in numbers]


class Distance(kit.Quantity):
    """A bare number is metres, and a step is a stride."""

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        tokens = [*tokens_of(said, scene.lists), Token(Tag.BREAK, "")]
        found = []
        for one, unit in pairwise(tokens if not _pairs(said, scene) else ()):
            if one.tag in (Tag.NUMBER, Tag.TIMES):
                is_counted = one.tag is Tag.TIMES or unit == Token(Tag.UNIT, "stride")
                size = STRIDE if is_counted else float(unit.value) if unit.tag is Tag.UNIT else 1
                found.append(kit.Found(one.start, one.end, float(one.value) * size))
        return found


class JobsNamed(kit.Kind):
    """ "Jobs three and four", "the second one", "the last two", or "all but job five"."""

    is_many = True
    samples = ("job 3", "job two", "number 12", "the second one", "the last job", "order five")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        found = jobs_in(said, tokens_of(said, scene.lists), scene.is_asked)
        return [_with_its_dismissal(said, one) for one in found]

    def spoken(self, value: Any, code: str) -> str:
        return ", ".join(one.lstrip(NTH) for one in value if one.lstrip(NTH)[:1].isdecimal())


class OfAJob(Named):
    """In "item seven ahead of item five", only the first is meant."""

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        spared = spared_in(said, tokens_of(said, scene.lists))
        found = (one for one in super().find(said, scene) if one.start not in spared)
        return [_with_its_dismissal(said, one) for one in found]


def _with_its_dismissal(said: kit.Utterance, found: kit.Found) -> kit.Found:
    """ "We don't need item five" names the item. Left outside, "don't" would rule it out."""
    for at, (end, _) in said.marks["unwanted"].items():
        if end <= found.start and set(range(end, found.start)) <= said.covered("determiner"):
            return replace(found, start=at)
        if at == found.end:
            return replace(found, end=end)
    return found


def _pairs(said: kit.Utterance, scene: kit.Scene) -> list[tuple[Token, Token]]:
    tokens = [one for one in tokens_of(said, scene.lists) if one.tag is not Tag.BREAK]
    return [(x, z) for x, z in pairwise(tokens) if x.tag is z.tag is Tag.NUMBER]


Robot = Annotated[str, Named((Tag.ROBOT,), ("drone", "rover", "arm"))]
Item = Annotated[str, Named((Tag.ITEM,), ("item one", "box 2", "item three"))]
Stack = Annotated[str, Named((Tag.STACK,), ("stack one", "the stack"))]
Zone = Annotated[str, Named((Tag.ZONE,), ("dock", "packing zone", "charging area"))]
Direction = Annotated[
    Literal[
        "north",
        "south",
        "east",
        "west",
        "northeast",
        "northwest",
        "southeast",
        "southwest",
        "up",
        "down",
    ],
    Named((Tag.DIRECTION,), ("north", "east", "south", "west")),
]
Jobs = Annotated[list[str], JobsNamed()]
JobItem = Annotated[str, OfAJob((Tag.ITEM,), ("item one", "box 2", "item three"))]
JobRobot = Annotated[str, OfAJob((Tag.ROBOT,), ("drone", "rover", "arm"))]
JobZone = Annotated[str, OfAJob((Tag.ZONE,), ("dock", "packing zone", "charging area"))]
Metres = Annotated[float, Distance()]
X = Annotated[float, Coordinate(0, ("12", "thirty"))]
Z = Annotated[float, Coordinate(1, ("20", "five"))]
