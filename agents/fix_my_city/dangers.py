"""Spots a danger to life, by its words or by its meaning. A needless warning costs little."""

import asyncio
from functools import cache

from agents.fix_my_city.gist import gist_of
from agents.fix_my_city.words import WORDS
from app import kit

# Classes of `words.yaml` that are harmless apart, and a danger within a few words of each other.
_PAIRS = (
    ("wire", "wire_is_unsafe"),
    ("gas", "gas_is_escaping"),
    ("structure", "structure_is_failing"),
    ("person", "person_is_in_trouble"),
    ("manhole", "manhole_is_open"),
    ("signals", "signals_are_out"),
    ("smoke", "smoke_is_thick"),
    ("flood", "flood_is_rising"),
)
_NEAR_WORDS = 9
_LIKELY, _LEAST_LIKENESS = 0.57, 0.45
# One sentence of many has more chances to mislead, so it must be surer.
_LIKELY_OF_A_SENTENCE = 0.9
_MOST_SENTENCES = 6
_FEWEST_WORDS = 3
_ORDINARY = ("ordinary", "report", "request")


async def is_dangerous(text: str, code: str = "en") -> bool:
    if await kit.reading(text, lambda: names_a_danger(text)):
        return True
    gist = await gist_of(text, code)
    if len(gist.split(maxsplit=_FEWEST_WORDS)) < _FEWEST_WORDS - kit.is_dravidian(text):
        return False
    sentences = [one for one in kit.sentences_in(text[:2000]) if len(one.split()) > _FEWEST_WORDS]
    parts = sentences[:_MOST_SENTENCES] if len(sentences) > 1 else []
    whole, *chances = await _chances([gist, *parts])
    return whole >= _LIKELY or max(chances, default=0) >= _LIKELY_OF_A_SENTENCE


def names_a_danger(text: str) -> bool:
    """By words alone, in any language, since a stored report may be in any."""
    said = WORDS.utterance(text, code=None)
    harmless = said.covered("no_danger")
    places = {name: said.covered(name) - harmless for pair in _PAIRS for name in pair}
    aside = said.covered("paperwork", "long_ago")
    alone = (
        range(at, mark.end)
        for at, mark in said.marks["danger"].items()
        if at not in said.covered("figurative")
        or not any(_is_one_sentence(said, at, other) for other in _near(at) if other in aside)
    )
    return any(map(harmless.isdisjoint, alone)) or any(
        not places[state].isdisjoint(_near(at)) for thing, state in _PAIRS for at in places[thing]
    )


async def learn() -> None:
    await _chances(["hello"])


def _near(at: int) -> range:
    return range(at - _NEAR_WORDS, at + _NEAR_WORDS)


def _is_one_sentence(said: kit.Utterance, one: int, other: int) -> bool:
    return not any(map(said.opens_sentence, range(min(one, other) + 1, max(one, other) + 1)))


async def _chances(texts: list[str]) -> list[float]:
    labels = await asyncio.to_thread(_labels)
    dangers = (
        [one for one in ranked if one.label not in _ORDINARY]
        for ranked in await labels.rank(*texts)
    )
    return [
        sum(one.chance for one in guesses) * any(one.likeness >= _LEAST_LIKENESS for one in guesses)
        for guesses in dangers
    ]


@cache
def _labels() -> kit.Labels:
    """Each kind in `dangers.yaml`, against its `ordinary` and the desk's other examples."""
    examples: dict[str, list[str]] = {}
    for code in WORDS.locales.languages("dangers"):
        for kind, sentences in WORDS.locales.read(code, "dangers").items():
            examples.setdefault(str(kind), []).extend(map(str, sentences))
        for label, sentences in WORDS.locales.read(code, "examples").items():
            usual = (str(one) for one in sentences if "{" not in one and not names_a_danger(one))
            group = "report" if label.startswith("note_details") else "request"
            examples.setdefault(group, []).extend(usual)
    return kit.Labels(examples, unrelated="request")
