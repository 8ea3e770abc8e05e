"""Splits an utterance into its orders, and sorts each one's words by the part they play."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from agents.warehouse_orchestrator.grammar.tokens import (
    EVERY,
    IT,
    NEAREST,
    TOP,
    Tag,
    Token,
    Unreadable,
)
from agents.warehouse_orchestrator.simulation.notes import Refusal

_THINGS = (Tag.ROBOT, Tag.ITEM, Tag.STACK)
_STRAYS = (Tag.UNKNOWN, Tag.HEDGE, Tag.QUESTION, Tag.ASKING, Tag.ORDINAL, Tag.HALT)
_PLACES = (Tag.ZONE, Tag.LANDMARK, Tag.DIRECTION)
_NEEDING_NOTHING = ("drop", "scan", "land", "launch", "climb", "descend", "unstack")


@dataclass
class Clause:
    verbs: list[str] = field(default_factory=list)
    robots: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    things: list[tuple[str, Token]] = field(default_factory=list)
    """Stacks, zones and whatever else is gone to or taken from, each with its preposition."""
    directions: list[str] = field(default_factory=list)
    numbers: list[tuple[str, str]] = field(default_factory=list)
    """Each with its axis, its unit or its preposition."""
    plural: str = ""
    """The noun of "the crates"."""
    is_back: bool = False
    is_off: bool = False
    follows: bool = False
    """It came after "then"."""

    @property
    def has_destination(self) -> bool:
        compass = [way for way in self.directions if way not in ("up", "down")]
        return bool(compass or self.numbers or any(link != "from" for link, _ in self.things))

    @property
    def is_whole(self) -> bool:
        is_enough = any(verb in _NEEDING_NOTHING for verb in self.verbs)
        is_enough |= "leave" in self.verbs and bool(self.robots)
        return bool(self.items or self.things or self.directions or self.numbers or is_enough)


def clauses_in(tokens: list[Token]) -> list[Clause]:
    for before, token in pairwise(tokens):
        is_length = token.tag is Tag.UNIT and token.value != "stride"
        if (
            is_length
            and before.tag is not Tag.NUMBER
            and any(one.tag is Tag.DIRECTION for one in tokens)
        ):
            raise Refusal("how_far")
    if all(one.tag is Tag.BREAK for one in tokens) or any(one.tag in _STRAYS for one in tokens):
        raise Unreadable
    groups: list[list[Token]] = []
    joints = []
    for joint, chunk in _chunks(tokens):
        if groups and joint in ("", ",") and _starts_afresh(_sorted(groups[-1]), _sorted(chunk)):
            groups[-1] = [*(one for one in groups[-1] if one.tag is Tag.ROBOT), *chunk]
        elif groups and _continues(_sorted(groups[-1]), joint, chunk):
            groups[-1] += chunk
        else:
            groups.append(chunk)
            joints.append(joint)
    return [
        replace(_sorted(group), follows=joint == "then")
        for group, joint in zip(groups, joints, strict=True)
    ]


def _chunks(tokens: list[Token]) -> Iterator[tuple[str, list[Token]]]:
    """Runs of words, each with the break before it. Whisper may leave that break out."""
    joint, chunk = "", list[Token]()
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        is_first = (
            all(one.tag in (Tag.ROBOT, Tag.LINK) for one in chunk) or chunk[-1].tag is Tag.VERB
        )
        has_object = following and following.tag is Tag.ITEM
        if token == Token(Tag.STACK, "") and is_first and has_object:
            yield joint, [*chunk, Token(Tag.VERB, "stack")]
            joint, chunk = "verb", []
            continue
        is_subject = (
            token.tag is Tag.ROBOT and following and chunk and chunk[-1].tag is not Tag.LINK
        )
        if chunk and (token.tag in (Tag.BREAK, Tag.VERB) or is_subject):
            yield joint, chunk
            joint, chunk = "", []
        if token.tag is not Tag.BREAK:
            chunk.append(token)
        elif joint != "then":
            joint = token.value if token.value != "," else joint or ","
    if chunk:
        yield joint, chunk


def _starts_afresh(clause: Clause, more: Clause) -> bool:
    """ "Go west, go west five feet" is one order."""
    is_bare = not (clause.numbers or clause.items or clause.things)
    is_same = clause.directions == more.directions and more.robots in ([], clause.robots)
    return is_bare and is_same and bool(more.directions and more.numbers)


def _continues(clause: Clause, joint: str, chunk: list[Token]) -> bool:
    more = _sorted(chunk)
    if not clause.is_whole or joint == "verb":
        return True
    if joint == "then":
        return False
    if chunk[0].tag in (Tag.AXIS, Tag.NUMBER) and not more.directions:
        return True
    if more.verbs:  # "Fly over the dock and scan" is two orders; "item one, grab it" is one.
        return not clause.verbs and not clause.has_destination and not clause.directions
    if more.robots:
        return (
            not clause.robots and joint != "and" and not (more.is_whole and clause.has_destination)
        )
    if more.items:
        return not clause.has_destination
    if more.directions or more.things:
        return not clause.has_destination and not (joint == "and" and clause.directions)
    return True


def _sorted(tokens: list[Token]) -> Clause:
    clause, link = Clause(), ""
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        tag, value = token.tag, token.value
        if tag is Tag.LINK:
            link = link if (link, value) == ("near", "to") else value
            clause.is_off |= value == "from"
            continue
        if tag is Tag.AXIS:
            link = value
            continue
        if tag is Tag.VERB:
            clause.verbs.append("go" if value == "approach" else value)
        elif tag is Tag.ROBOT and link in ("", "with"):
            clause.robots.append(value)
        elif tag is Tag.ITEM and value == TOP and link:
            continue  # "off the top of the stack"
        elif tag is Tag.ITEM and link in ("", "with", "from"):
            clause.plural = token.word if value == EVERY else clause.plural
            is_described = clause.items[-1:] in ([TOP], [NEAREST], [IT]) and not value
            if not is_described and not (value == IT and clause.items):
                clause.items = [*(one for one in clause.items if one not in ("", IT)), value]
        elif tag is Tag.DIRECTION:
            clause.directions.append(value)
        elif tag in _THINGS or tag in _PLACES:
            clause.things.append((link, token))
        elif tag is Tag.NUMBER:
            unit = following.value if following and following.tag is Tag.UNIT else ""
            if unit not in ("", "stride"):
                value = f"{float(value) * float(unit):.12g}"
                unit = link if link == "to" else "metre"
            clause.numbers.append((link if link in ("x", "y", "z") else unit or link, value))
        elif tag is Tag.TIMES:
            clause.numbers.append(("stride", value))
        elif tag is Tag.BACK:
            clause.is_back = True
        link = ""
    return clause
