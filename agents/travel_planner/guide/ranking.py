"""Chooses among the guide's sights by the traveller's interests, children and budget."""

import asyncio
from collections.abc import Iterator
from itertools import cycle, islice

import numpy as np
from numpy.typing import NDArray

from agents.travel_planner import atlas
from agents.travel_planner.guide.archive import Vectors
from agents.travel_planner.guide.library import Chapter
from agents.travel_planner.guide.listings import Candidate
from agents.travel_planner.money import budget_in
from agents.travel_planner.trip import Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit

_MOST_INTERESTS = 4
_FOR_CHILDREN = "Fun for kids and families: animals, rides, games, cartoons, playgrounds."
_FOR_ADULTS = "For adults: bars, nightclubs, alcohol, erotic shows, death and torture."
# Each multiplies a cosine. A sight's own standing runs from about 0 to 2.
_BY_INTEREST, _BY_CHILDREN = 8, 5
_FOR_BEING_FREE, _FOR_BEING_DEAR, _NO_PLACE_FOR_CHILDREN = 0.8, -1.2, -100
_DEAR_SHARE_OF_A_DAY = 0.2
_USUAL_DAYS = 7


async def best_for(trip: Trip, chapters: list[Chapter], count: int) -> list[Attraction]:
    """The places take turns, and so do the interests, so that each gets its share."""
    interests = [one for one in trip.interests.split(", ") if one][:_MOST_INTERESTS]
    said = WORDS.utterance(f"{trip.party}, {trip.interests}, {trip.budget}", None)
    has_children, is_thrifty = bool(said.covered("child")), bool(said.covered("thrifty"))
    tastes = None
    if interests or has_children:
        tastes = await asyncio.to_thread(kit.embeddings, [_FOR_CHILDREN, _FOR_ADULTS, *interests])
    queues = []
    for chapter in chapters:
        merits = np.array([one.standing for one in chapter.candidates])
        merits += _by_price(chapter.candidates, trip, is_thrifty)
        rows = [merits]
        if tastes is not None:
            children, adults, *liked = tastes @ (await _vectors(chapter)).T
            if has_children:
                is_a_bar = np.array([one.type == "drink" for one in chapter.candidates])
                merits += _BY_CHILDREN * (children - adults / 2) + _NO_PLACE_FOR_CHILDREN * is_a_bar
            rows = [merits + _BY_INTEREST * one for one in liked] or rows
        queues.append([_in_order(chapter.candidates, row) for row in rows])
    taken = {atlas.key(name) for name in (*trip.seen, *(one.name for one in trip.saved))}
    turns = [
        row[(shift + at) % len(row)]
        for shift in range(len(interests) or 1)
        for at, row in enumerate(queues)
    ]
    chosen: list[Attraction] = []
    for queue in islice(cycle(turns), count * len(turns)):
        if len(chosen) < count and (one := next((c for c in queue if not c.keys & taken), None)):
            taken |= one.keys
            chosen.append(one.sight.model_copy())
    return chosen


def _in_order(candidates: list[Candidate], merits: NDArray[np.float64]) -> Iterator[Candidate]:
    order = np.argsort(-merits, kind="stable")
    return (candidates[at] for at in order if merits[at] > _NO_PLACE_FOR_CHILDREN / 2)


async def _vectors(chapter: Chapter) -> Vectors:
    if chapter.vectors.done():
        return chapter.vectors.result()
    return await asyncio.shield(asyncio.wrap_future(chapter.vectors))  # other trips share them


def _by_price(candidates: list[Candidate], trip: Trip, is_thrifty: bool) -> list[float]:
    """Dear is above the place's median on a low budget, or a large part of a day's money."""
    budget = budget_in(trip.budget, trip.countries)
    if not (is_thrifty or budget):
        return [0] * len(candidates)
    paid = sorted(one.price.amount for one in candidates if one.price and one.price.amount)
    days = 1 if WORDS.utterance(trip.budget, None).covered("daily") else trip.length or _USUAL_DAYS

    def merit(one: Candidate) -> float:
        if not one.price:
            return 0
        if not one.price.amount:
            return _FOR_BEING_FREE * is_thrifty
        if budget and budget.currency == one.price.currency:
            return _FOR_BEING_DEAR * (
                one.price.amount > _DEAR_SHARE_OF_A_DAY * budget.amount / days
            )
        return _FOR_BEING_DEAR * (is_thrifty and one.price.amount >= paid[len(paid) // 2])

    return [merit(one) for one in candidates]
