"""The types of the tools' arguments, which are found as the grammar finds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any, Literal

from agents.warehouse_orchestrator.grammar.tagging import tokens_of
from agents.warehouse_orchestrator.grammar.tokens import Tag, Token
from agents.warehouse_orchestrator.simulation.floor import NICKNAMES
from agents.warehouse_orchestrator.simulation.orders import DIRECTIONS, STRIDE
from agents.warehouse_orchestrator.simulation.singling_out import ALL, LAST, NTH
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
    """ "Jobs three and four", "the second one", "the next one", or "all"."""

    is_many = True
    samples = ("job 3", "job two", "number 12", "the second one", "the last job", "order five")

    def find(self, said: kit.Utterance, scene: kit.Scene) -> list[kit.Found]:
        things = (Tag.ITEM, Tag.STACK, Tag.ROBOT, Tag.ZONE)
        tokens = [one for one in tokens_of(said, scene.lists) if one.tag in things and one.is_named]
        taken = {at for one in tokens for at in range(one.start, one.end)}
        nouns, heads = said.covered("job_noun"), said.covered("job_noun", "job_pronoun")
        places = {at: (end, f"{NTH}{nth}") for at, (end, nth) in said.marks["ordinal"].items()}
        places |= {at: (end, LAST) for at, (end, _) in said.marks["last"].items()}
        places |= {at: (end, value) for at, (end, value) in said.marks["job_place"].items()}
        found = [
            kit.Found(at, end + (end in heads), value)
            for at, (end, value) in places.items()
            if at not in taken and (end in heads or value == ALL or scene.is_asked)
        ]
        taken |= {at for one in found for at in one.span}
        spots = {one.start for pair in _pairs(said, scene) for one in pair}
        for at, (end, number) in sorted(said.marks["number"].items()):
            if at in taken or end in nouns or not float(number).is_integer():
                continue  # "two jobs" is a count
            is_labelled = at - 1 in nouns or (scene.is_asked and len(said) == 1)
            is_listed = found and (said.pauses_before(at) or at - 1 in said.covered("joiner"))
            is_alone = not (found or taken or at in spots or at in heads)
            if is_labelled or is_listed or is_alone:
                found.append(kit.Found(at - (at - 1 in nouns), end, f"{number:.0f}"))
        for at, (end, number) in said.marks["number_sound"].items():  # "job to", "job for"
            if at - 1 in nouns and at - 1 not in taken and _ends_a_name(said, end):
                found.append(kit.Found(at - 1, end, number))
        # In "job three and keep all the rest", it is the rest that are all.
        return sorted(
            (one for one in found if one.value != ALL or not found[1:]), key=lambda one: one.start
        )

    def spoken(self, value: Any, code: str) -> str:
        return ", ".join(one.lstrip(NTH) for one in value if one.lstrip(NTH).isdecimal())


def _ends_a_name(said: kit.Utterance, at: int) -> bool:
    return at == len(said) or said.pauses_before(at) or at in said.covered("foremost", "joiner")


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
Metres = Annotated[float, Distance()]
X = Annotated[float, Coordinate(0, ("12", "thirty"))]
Z = Annotated[float, Coordinate(1, ("20", "five"))]
