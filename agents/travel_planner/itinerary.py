"""Lays a trip out by day: its stops in order, each with its days, and the travel between them."""

import math
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import pairwise

from agents.travel_planner.distances import kilometres
from agents.travel_planner.grouping import shared_out
from agents.travel_planner.trip import MOST_DAYS, Attraction, Position, Trip

_SIGHTS_A_DAY = 3
_NEAR_KM, FAR_KM = 100, 500
# What is left for sights of a day of arrival.
_AFTER_A_JOURNEY, _AFTER_A_LONG_ONE = 0.5, 0.01


@dataclass
class Stop:
    city: str
    country: str
    position: Position | None = None
    wanted: int | None = None
    """The days that the traveller asked for."""
    sights: list[Attraction] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.city or self.country


@dataclass(frozen=True)
class Leg:
    origin: str
    kilometres: int


@dataclass
class Day:
    number: int
    on: date | None
    attractions: list[Attraction]
    base: Stop
    """Where a day with nothing in it is spent."""
    is_kept_free: bool = False
    leg: Leg | None = None
    """The journey that it begins with."""

    @property
    def city(self) -> str:
        cities = dict.fromkeys(one.city for one in self.attractions if one.city)
        return " and ".join(cities) or self.base.city

    @property
    def country(self) -> str:
        return next((one.country for one in self.attractions if one.city), self.base.country)

    @property
    def place(self) -> str:
        return self.city or self.country


def days_of(trip: Trip) -> list[Day]:
    """Empty until the trip has a length."""
    if not trip.length:
        return []
    stops = _fitted(stops_of(trip), trip.length)
    laid_out = [stop for stop, days in _stays(stops, trip) for _ in range(days)]
    days = [Day(0, None, [], stop) for stop in laid_out]
    ordered = [days[at] for at in day_order(trip)]
    for at, day in enumerate(ordered):
        day.number, day.on = at + 1, trip.start and trip.start + timedelta(at)
        day.is_kept_free = day.number in trip.free_days
    for before, stop in pairwise([None, *stops]):
        assert stop
        _fill([one for one in days if one.base is stop], ordered, stop, _room(before, stop))
    # Moved afterwards, so that moving one never shifts the others.
    moves = [(day, one) for day in ordered for one in day.attractions if one.day]
    for day, attraction in moves:
        if attraction.day and attraction.day <= len(ordered):
            day.attractions.remove(attraction)
            ordered[attraction.day - 1].attractions.append(attraction)
    for yesterday, day in pairwise(ordered):
        day.leg = _leg(yesterday, day)
    return ordered


def day_order(trip: Trip) -> list[int]:
    """It outlasts a change of length."""
    days = range(trip.length or 0)
    return list(dict.fromkeys([*(one for one in trip.day_order if one in days), *days]))


def days_needed(trip: Trip) -> int:
    days = (
        stop.wanted
        or max(1, math.ceil(len(stop.sights) / _SIGHTS_A_DAY + 0.99 - _room(before, stop)))
        for before, stop in pairwise([None, *stops_of(trip)])
        if stop
    )
    return min(MOST_DAYS, sum(days))


def stops_of(trip: Trip) -> list[Stop]:
    """In the traveller's order; then the city saved first, and always the nearest."""
    stops: dict[str, Stop] = {}
    for sight in trip.saved:
        stop = Stop(sight.city, sight.country, sight.position)
        stops.setdefault(stop.name, stop).sights.append(sight)
    for stay in trip.stays:
        stop = Stop(stay.city, stay.country, stay.position)
        stops.setdefault(stop.name, stop).wanted = stay.days
    route: list[Stop] = []
    for name in trip.order:  # a country stands for those of its cities that have no place yet
        own = [one for one in stops.values() if one.country == name and one.name not in trip.order]
        route += _by_nearness([stops.pop(one.name) for one in own], route)
        route += [stops.pop(name)] if name in stops else []
    route += _by_nearness(list(stops.values()), route)
    return _without_spent_countries(route, trip.length or 0) or [Stop("", trip.country or "")]


def _by_nearness(ahead: list[Stop], behind: list[Stop]) -> list[Stop]:
    route = behind[-1:]
    while ahead:
        here = route[-1].position if route else None
        route.append(min(ahead, key=lambda stop: kilometres(here, stop.position)))
        ahead = [one for one in ahead if one is not route[-1]]
    return route[bool(behind) :]


def _without_spent_countries(route: list[Stop], length: int) -> list[Stop]:
    """Days in a country go to its cities, once it has some."""
    kept = list(route)
    for country in (one for one in route if not one.city):
        cities = [one for one in route if one.city and one.country == country.country]
        open_ended = [one for one in cities if one.wanted is None]
        left = (country.wanted or 0) - sum(one.wanted or 0 for one in cities)
        if left > 0 and open_ended and not country.sights:
            each, extra = divmod(max(left, len(open_ended)), len(open_ended))
            for at, city in enumerate(open_ended):
                city.wanted = each + (at < extra)
            left = 0
        has_slack = length > sum(one.wanted or 1 for one in kept if one is not country)
        is_open = has_slack and not (country.wanted or open_ended)
        country.wanted = left if left > 0 else None
        if cities and not (country.sights or country.wanted or is_open):
            kept = [one for one in kept if one is not country]
    return kept


def _fitted(route: list[Stop], length: int) -> list[Stop]:
    while len(route) > length:  # the two closest stops must share a day
        gaps = [kilometres(one.position, other.position) for one, other in pairwise(route)]
        at = gaps.index(min(gaps))
        route[at : at + 2] = [replace(route[at], sights=route[at].sights + route[at + 1].sights)]
    return route


def _stays(route: list[Stop], trip: Trip) -> list[tuple[Stop, int]]:
    """Each further day goes to a stop that was promised it, or else to the most crowded."""
    days, spare = [1] * len(route), 0
    lost = [1 - _room(before, stop) for before, stop in zip([None, *route], route, strict=False)]

    def need(at: int) -> float:
        if (wanted := route[at].wanted) is None:
            return max(len(route[at].sights), 1) / (days[at] - lost[at])
        return math.inf if days[at] < wanted else 0

    for _ in range((trip.length or 0) - len(route)):
        if need(neediest := max(range(len(route)), key=need)):
            days[neediest] += 1
        else:
            spare += 1
    return [*zip(route, days, strict=True), (Stop("", route[-1].country), spare)]


def _room(before: Stop | None, stop: Stop) -> float:
    distance = kilometres(before.position if before else None, stop.position)
    if distance < _NEAR_KM or math.isinf(distance):
        return 1
    return _AFTER_A_JOURNEY if distance < FAR_KM else _AFTER_A_LONG_ONE


def _fill(own: list[Day], every: list[Day], stop: Stop, first_room: float) -> None:
    """If all of a stop's days are kept free, its sights go to the nearest day that is not."""
    usable = [one for one in own if not one.is_kept_free] or [
        min(every, key=lambda one: (one.is_kept_free, abs(one.number - own[0].number)))
    ]
    rooms = [first_room if one is own[0] else 1 for one in usable]
    for day, sights in zip(usable, shared_out(stop.sights, rooms), strict=True):
        day.attractions += sights


def _leg(yesterday: Day, day: Day) -> Leg | None:
    def towns(one: Day) -> list[Attraction | Stop]:
        return [sight for sight in one.attractions if sight.city] or [one.base]

    origin, goal = towns(yesterday)[-1], towns(day)[0]
    distance = kilometres(origin.position, goal.position)
    is_a_journey = origin.city != goal.city and math.isfinite(distance)
    return Leg(origin.city, round(distance)) if is_a_journey else None
