"""Tips a close call towards the phrases that an agent knows, without forcing any of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from app.speech.audio import Samples

# In a phrase that is said whole, this share of each token's doubt is forgiven, up to these log
# probabilities. With more, the search finds phrases in noise.
_SHARE, _FORGIVEN, _FORGIVEN_AT_FIRST = 0.8, 6.0, 4.0
_WITHIN = 7.0
# A phrase's token that is this near to the likeliest word goes just ahead of it.
_CLOSE_CALL, _AHEAD = 2.0, 0.1


@dataclass(slots=True, eq=False)
class _Branch:
    after: dict[int, "_Branch"] = field(default_factory=dict)
    is_phrase: bool = False


@dataclass(frozen=True, slots=True)
class Match:
    """How far a reading is into a phrase."""

    branch: _Branch | None = None
    credit: float = 0.0
    """Keeps the reading in the search, and is lost if the phrase is not finished."""


NO_MATCH = Match()


class Expected:
    def __init__(self, phrases: Iterable[str], encode: Callable[[str], list[int]]) -> None:
        self._root = _Branch()
        for phrase in phrases:
            for spelling in {phrase, phrase[:1].upper() + phrase[1:]}:
                branch = self._root
                for token in encode(f" {spelling}"):
                    branch = branch.after.setdefault(token, _Branch())
                branch.is_phrase = True
        self._openings = list(self._root.after)
        self.is_empty = not self._openings

    def helped(self, match: Match, following: Samples) -> list[int]:
        """The tokens that begin or continue a phrase, and that the sound allows."""
        tokens = [*self._openings, *(match.branch.after if match.branch else ())]
        least = following.max() - _WITHIN if tokens else 0
        return [one for one in tokens if following[one] > least]

    def step(self, match: Match, token: int, cost: float, behind: float) -> tuple[float, Match]:
        """What that token earns, and where it leads. It is `behind` the likeliest word."""
        if branch := match.branch and match.branch.after.get(token):
            credit, most = match.credit, _FORGIVEN
        elif branch := self._root.after.get(token):
            credit, most = 0.0, _FORGIVEN_AT_FIRST
        else:
            return 0.0, NO_MATCH
        credit += max(min(most, cost * _SHARE), behind + _AHEAD if 0 < behind < _CLOSE_CALL else 0)
        return (credit, Match(branch)) if branch.is_phrase else (0.0, Match(branch, credit))
