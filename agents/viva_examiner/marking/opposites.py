"""Words that exclude each other."""

from agents.viva_examiner.marking.terms import words
from agents.viva_examiner.words import MARKING, word_list

_NEGATING_PREFIXES = word_list("negating_prefixes")
_SHORTEST_ROOT = 5


def _forms(word: str) -> list[str]:
    """Stems would make "lower" and "low" one, but also "header" and "head"."""
    root = word.removesuffix("e")
    return [word, f"{word}s", f"{word}es", f"{root}ed", f"{root}ing", f"{word}ly", f"{word}ally"]


_SIDES = {
    form: (pair, side)
    for pair, line in enumerate(MARKING["opposites"])
    for side, alike in enumerate(line.split("/"))
    for word in words(alike)
    for form in _forms(word)
}


def are_alike(one: str, other: str) -> bool:
    return one == other or (one in _SIDES and _SIDES[one] == _SIDES.get(other))


def are_opposite(one: str, other: str) -> bool:
    if one in _SIDES and other in _SIDES:
        return _SIDES[one][0] == _SIDES[other][0] and _SIDES[one] != _SIDES[other]
    short, long = sorted((one, other), key=len)
    is_prefixed = long.endswith(short) and long.removesuffix(short) in _NEGATING_PREFIXES
    return is_prefixed and len(short) >= _SHORTEST_ROOT
