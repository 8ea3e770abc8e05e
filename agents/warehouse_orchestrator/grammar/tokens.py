"""The parts that a word can play in an order."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TypeAlias

IT, TOP, NEAREST, EVERY = "?it", "?top", "?nearest", "?every"


class Tag(StrEnum):
    """Each is the name of its class in `words.yaml`."""

    ROBOT = auto()
    ITEM = auto()
    STACK = auto()
    ZONE = auto()
    LANDMARK = "spot"
    DIRECTION = auto()
    NUMBER = "figure"
    ORDINAL = "nth"
    TIMES = auto()
    UNIT = auto()
    AXIS = auto()
    VERB = auto()
    LINK = "preposition"
    BREAK = "sequence"
    BACK = auto()
    QUESTION = "inquiry"
    ASKING = auto()
    """A word that has a place only in a question."""
    HEDGE = auto()
    """A negation, a condition or a choice, with which an order is no longer plain."""
    CORRECTION = "retraction"
    SAME = auto()
    """As in "the same for the drone"."""
    HALT = auto()
    FILLER = "padding"
    UNKNOWN = auto()


@dataclass(frozen=True)
class Token:
    tag: Tag
    value: str
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)
    word: str = field(default="", compare=False)
    """As it was said."""

    @property
    def is_named(self) -> bool:
        return self.value[:1].isalnum()


Phrases: TypeAlias = dict[tuple[str, ...], Token]


class Unreadable(Exception):
    """Some of the words have no part to play, so nothing is certain."""
