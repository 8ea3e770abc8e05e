"""Turns a place's articles into sights that can be suggested."""

from collections.abc import Callable
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from agents.travel_planner import atlas
from agents.travel_planner.atlas import Place
from agents.travel_planner.guide.wikitext import Article, Entry
from agents.travel_planner.money import Money, price_in
from agents.travel_planner.trip import Attraction, Listing
from agents.travel_planner.words import WORDS
from app import kit

_MOST_SIGHTS, _MOST_VENUES = 300, 20
_LONGEST_MEANING = 200
_SAME_NAME = 90
_WORDS_THAT_SAY_WHAT_IT_IS = 12
_STANDING = {"see": 0.5, "do": 0.3, "buy": -0.6, "eat": -0.6, "drink": -0.8}
_VENUES = {"buy": "Shopping. ", "eat": "Food, restaurant. ", "drink": "Nightlife, bar. "}
_FOR_A_HIGHLIGHT, _FOR_AN_EVENT = 0.5, -0.7


@dataclass(frozen=True)
class Candidate:
    sight: Attraction
    keys: frozenset[str]
    """Of its names."""
    type: str
    standing: float
    """How good a suggestion it is for a traveller of whom nothing is known."""
    price: Money | None
    meaning: str
    """The text that tastes are compared with."""


def candidates_in(
    articles: list[Article], place: Place, link_to: Callable[[str], str]
) -> list[Candidate]:
    """The place's own article comes first. It blocks."""
    highlights = articles[0].highlights.casefold()

    def standing(entry: Entry) -> float:
        extra = _FOR_A_HIGHLIGHT * (entry.name.casefold() in highlights)
        return _STANDING[entry.type] + entry.renown + extra + _FOR_AN_EVENT * entry.is_event

    # A city's page often repeats a district's listing, with less on it.
    fullest: dict[str, tuple[Entry, Article]] = {}
    pairs = [(entry, article) for article in articles for entry in article.entries]
    for pair in sorted(pairs, key=lambda pair: -standing(pair[0])):
        fullest.setdefault(atlas.key(pair[0].name), pair)
    chosen = [one for one in fullest.values() if one[0].type not in _VENUES][:_MOST_SIGHTS]
    for kind in _VENUES:
        chosen += [one for one in fullest.values() if one[0].type == kind][:_MOST_VENUES]
    return [
        Candidate(
            _sight(entry, article, place, link_to(article.title)),
            frozenset(map(atlas.key, [entry.name, *entry.other_name.split(",")])) - {""},
            entry.type,
            standing(entry),
            price_in(entry.price, place.country),
            f"{_VENUES.get(entry.type, '')}{entry.name}. {entry.description}"[:_LONGEST_MEANING],
        )
        for entry, article in chosen
    ]


def listed_as(name: str, candidates: list[Candidate], cities: set[str]) -> Attraction | None:
    """The one that goes by that name, or nearly, or alone has its words, in those cities."""
    names = {
        key: one.sight
        for one in reversed(candidates)
        if one.sight.city in cities
        for key in one.keys
    }
    near = process.extractOne(
        atlas.key(name), list(names), scorer=fuzz.ratio, score_cutoff=_SAME_NAME
    )
    if near:
        return names[near[0]].model_copy()
    words = set(kit.plain_words(name).split())
    having = {
        one.name: one
        for one in names.values()
        if words and words <= set(kit.plain_words(f"{one.name} {one.kind}").split())
    }
    return having.popitem()[1].model_copy() if len(having) == 1 else None


def _sight(entry: Entry, article: Article, place: Place, link: str) -> Attraction:
    facts = entry.model_dump(include={"description", "hours", "price", "directions", "checked"})
    return Attraction(
        name=entry.name,
        city=place.name if place.kind != "country" else "",
        country=place.country,
        position=place.position or article.position,
        spot=entry.position,
        kind=_kind_of(entry),
        listing=Listing(**facts, article=article.title, revised=article.revised, url=link),
    )


def _kind_of(entry: Entry) -> str:
    """So that "the park" can mean Villa Borghese."""
    for text in (entry.name, " ".join(entry.description.split()[:_WORDS_THAT_SAY_WHAT_IT_IS])):
        said = WORDS.utterance(text)
        for at, mark in sorted(said.marks["sight"].items()):
            return said.words(at, mark.end).lower()
    return {"buy": "shop", "eat": "restaurant", "drink": "bar"}.get(entry.type, "")
