"""Lays the saved attractions out by day, keeping each city's together."""

import math
from dataclasses import dataclass
from datetime import date, timedelta

from agents.travel_planner.trip import MOST_DAYS, Attraction, Trip

_SIGHTS_A_DAY = 3


@dataclass
class Day:
    number: int
    on: date | None
    attractions: list[Attraction]
    base: str
    """Where a day with nothing in it is spent."""

    @property
    def city(self) -> str:
        cities = dict.fromkeys(one.city for one in self.attractions if one.city)
        return " and ".join(cities) or self.base


def days_of(trip: Trip) -> list[Day]:
    """Empty until the trip has a length."""
    if not trip.length:
        return []
    # A nameless sight holds the place of a city that has a stay and nothing saved yet.
    cities = {one.city for one in trip.saved}
    empty = [Attraction(name="", city=one.city, position=one.position) for one in trip.stays]
    route = _route([*trip.saved, *(one for one in empty if one.city not in cities)])
    wanted = {one.city: one.days for one in trip.stays}
    days = [
        Day(at + 1, trip.start and trip.start + timedelta(at), [s for s in sights if s.name], city)
        for at, (city, sights) in enumerate(_spread(route, trip.length, wanted))
    ]
    # Moved afterwards, so that moving one never shifts the others.
    moves = [(day, one) for day in days for one in day.attractions if one.day]
    for day, attraction in moves:
        if attraction.day and attraction.day <= len(days):
            day.attractions.remove(attraction)
            days[attraction.day - 1].attractions.append(attraction)
    return days


def days_needed(attractions: list[Attraction]) -> int:
    return min(MOST_DAYS, sum(math.ceil(len(stop) / _SIGHTS_A_DAY) for stop in _route(attractions)))


def _route(attractions: list[Attraction]) -> list[list[Attraction]]:
    """By city: first the one saved first, and then always the nearest."""
    cities: dict[str, list[Attraction]] = {}
    for attraction in attractions:
        cities.setdefault(attraction.city, []).append(attraction)
    ahead = list(cities.values())
    route = [ahead.pop(0)] if ahead else []
    while ahead:
        route.append(min(ahead, key=lambda stop: _distance(route[-1][0], stop[0])))
        ahead.remove(route[-1])
    return route


def _spread(
    route: list[list[Attraction]], length: int, wanted: dict[str, int]
) -> list[tuple[str, list[Attraction]]]:
    if not route:
        return [("", []) for _ in range(length)]
    while len(route) > length:  # the two closest stops must share a day
        at = min(range(len(route) - 1), key=lambda at: _distance(route[at][-1], route[at + 1][0]))
        route[at : at + 2] = [route[at] + route[at + 1]]
    stays = [1] * len(route)

    def need(at: int) -> float:
        if (days := wanted.get(route[at][0].city)) is None:
            return len(route[at]) / stays[at]
        return math.inf if stays[at] < days else 0

    for _ in range(length - len(route)):
        if need(neediest := max(range(len(route)), key=need)) == 0:  # every stay is met
            route.append([Attraction(name="")])
            stays.append(1)
        else:
            stays[neediest] += 1
    return [
        (stop[0].city, sights)
        for stop, stay in zip(route, stays, strict=True)
        for sights in _shared_out(stop, stay)
    ]


def _shared_out(sights: list[Attraction], days: int) -> list[list[Attraction]]:
    """Evenly, with the fuller days first."""
    each, extra = divmod(len(sights), days)
    starts = [day * each + min(day, extra) for day in range(days + 1)]
    return [sights[starts[day] : starts[day + 1]] for day in range(days)]


def _distance(one: Attraction, other: Attraction) -> float:
    """In degrees of latitude, on a flat map: enough to tell near from far."""
    if not one.position or not other.position:
        return math.inf
    (north, east), (other_north, other_east) = one.position, other.position
    return math.hypot(north - other_north, (east - other_east) * math.cos(math.radians(north)))
