"""How hard the computer tries. `benchmarks/chess_levels.py` plays each level against the next."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

LevelName: TypeAlias = Literal["beginner", "easy", "medium", "hard", "expert"]


@dataclass(frozen=True)
class Level:
    depth: int
    """In half-moves."""
    seconds: float
    skill: int
    """For an engine with a `Skill Level` option, from 0 to 20."""
    carelessness: float = 0.0
    """The share of moves made at random: even at depth 1, an engine never overlooks a piece."""


LEVELS: dict[LevelName, Level] = {
    "beginner": Level(depth=1, seconds=0.3, skill=0, carelessness=0.6),
    "easy": Level(depth=1, seconds=0.3, skill=0, carelessness=0.15),
    "medium": Level(depth=2, seconds=0.5, skill=4),
    "hard": Level(depth=5, seconds=1.0, skill=11),
    "expert": Level(depth=30, seconds=2.5, skill=20),
}
# Hints and verdicts are the same at every level.
ADVISER = Level(depth=8, seconds=1.5, skill=20)


def stepped(name: LevelName, steps: int) -> LevelName:
    names = list(LEVELS)
    return names[min(max(names.index(name) + steps, 0), len(names) - 1)]
