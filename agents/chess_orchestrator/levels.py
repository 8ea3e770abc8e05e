"""How hard the computer tries. `benchmarks/chess_levels.py` plays each level against the next."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

LevelName: TypeAlias = Literal["beginner", "easy", "medium", "hard", "expert"]


@dataclass(frozen=True)
class Level:
    nodes: int
    """How many positions the engine looks at, so that it plays as well on a busy machine."""
    skill: int = 20
    """For an engine with a `Skill Level` option, from 0 to 20."""
    carelessness: float = 0.0
    """The share of moves made at random: the shortest search still never overlooks a piece."""
    seconds: float = 4.0
    """Nobody waits longer for a move, whatever the count."""


LEVELS: dict[LevelName, Level] = {
    "beginner": Level(nodes=100, skill=0, carelessness=0.6),
    "easy": Level(nodes=100, skill=0, carelessness=0.15),
    "medium": Level(nodes=400, skill=4),
    "hard": Level(nodes=2_000, skill=11),
    "expert": Level(nodes=12_000),
}
# Hints and verdicts are the same at every level.
ADVISER = Level(nodes=20_000, seconds=2.0)


def stepped(name: LevelName, steps: int) -> LevelName:
    names = list(LEVELS)
    return names[min(max(names.index(name) + steps, 0), len(names) - 1)]
