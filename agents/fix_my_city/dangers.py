"""Spots a danger to life. A needless warning costs little, so this errs towards giving one."""

from agents.fix_my_city.words import WORDS

# Classes of `words.yaml` that are harmless apart, and a danger within a few words of each other.
_PAIRS = (
    ("wire", "wire_is_unsafe"),
    ("gas", "gas_is_escaping"),
    ("structure", "structure_is_failing"),
    ("person", "person_is_in_trouble"),
    ("manhole", "manhole_is_open"),
    ("signals", "signals_are_out"),
)
_NEAR_WORDS = 9


def is_dangerous(text: str) -> bool:
    """In any language, since a stored report has none."""
    said = WORDS.utterance(text, code=None)
    harmless = said.covered("no_danger")
    places = {name: said.covered(name) - harmless for pair in _PAIRS for name in pair}
    alone = (range(at, mark.end) for at, mark in said.marks["danger"].items())
    return any(map(harmless.isdisjoint, alone)) or any(
        not places[state].isdisjoint(range(at - _NEAR_WORDS, at + _NEAR_WORDS))
        for thing, state in _PAIRS
        for at in places[thing]
    )
