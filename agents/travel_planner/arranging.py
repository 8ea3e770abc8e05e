"""The traveller's changes to the order of a trip's stops and days."""

from collections.abc import Sequence
from typing import Literal

from agents.travel_planner.atlas import Place
from agents.travel_planner.distances import kilometres
from agents.travel_planner.itinerary import day_order, days_of, stops_of
from agents.travel_planner.trip import Attraction, Stay, Trip

Whereabouts = Literal["first", "last", "before", "after", "reversed"]


def add_stop(trip: Trip, place: Place, days: int | None = None, is_last: bool = True) -> None:
    """It goes where its country stands, or last, or else after the country's nearest stop."""
    stops = stops_of(trip) if trip.country else []
    if place.country not in trip.countries:
        empty = [one for one in trip.countries if not _has_a_stop_in(trip, one)]
        trip.stays += [Stay(city="", country=one) for one in empty]
    trip.order += [
        one.name
        for one in stops
        if one.name not in trip.order
        and one.country not in trip.order
        and (one.city or place.country != one.country)
    ]
    trip.enter(place.country)
    if old := next((one for one in trip.stays if one.name == place.name), None):
        old.days = days or old.days
    else:
        city = place.name if place.kind != "country" else ""
        trip.stays.append(
            Stay(city=city, country=place.country, position=place.position, days=days)
        )
    if place.name not in trip.order:
        near = [one for one in stops if one.country == place.country and one.name in trip.order]
        if place.country in trip.order:
            at = trip.order.index(place.country)
        elif near and not is_last:
            nearest = min(near, key=lambda one: kilometres(one.position, place.position))
            at = trip.order.index(nearest.name) + 1
        else:
            at = len(trip.order)
        trip.order.insert(at, place.name)
    trip.day_order = []


def drop(trip: Trip, name: str) -> list[Attraction]:
    """Takes a city or a country out, and a country with its last city. Returns the lost sights."""
    before = days_of(trip)
    left = {one.country for one in stops_of(trip) if name in (one.name, one.country)}
    trip.remove(gone := [one for one in trip.saved if name in (one.city, one.country)])
    trip.stays = [one for one in trip.stays if name not in (one.city, one.country)]
    trip.suggestions = [one for one in trip.suggestions if name not in (one.city, one.country)]
    trip.order = [one for one in trip.order if one != name]
    if kept := [one for one in trip.countries if one not in left or _has_a_stop_in(trip, one)]:
        trip.country, *trip.further_countries = kept
    trip.focus, trip.day_order = [], []
    _carry_along(trip, [one.base.name for one in before])
    return gone


def promised_days(trip: Trip) -> int:
    """The fewest that give every stop what was asked for it."""
    return sum(
        one.wanted or bool(one.city) or bool(trip.further_countries) for one in stops_of(trip)
    )


def reorder(trip: Trip, names: Sequence[str], position: Whereabouts | None) -> None:
    """With no position, those that are named exchange places among themselves."""
    stops, before = stops_of(trip), days_of(trip)
    groups = [[one.name for one in stops if name in (one.name, one.country)] for name in names]
    named = list(dict.fromkeys(name for group in groups for name in group))
    order = [one.name for one in stops]
    rest = [one for one in order if one not in named]
    if position == "reversed" and len(groups) != 2:
        order.reverse()
    elif position in ("before", "after") and len(groups) > 1:
        moved = [one for one in named if one not in groups[-1]]
        order = [one for one in order if one not in moved]
        places = [order.index(one) for one in groups[-1]]
        at = min(places) if position == "before" else max(places) + 1
        order[at:at] = moved
    elif position == "last" or (position == "after" and len(groups) == 1):
        order = [*rest, *named]
    elif len(groups) == 1 or (position == "first" and len(groups) > 2):
        order = [*named, *rest]
    else:
        among = [one for one in order if one in named]
        if position == "reversed":
            named = [
                one for group in sorted(groups, key=lambda g: -order.index(g[0])) for one in group
            ]
        places_taken = dict(zip(among, dict.fromkeys(named), strict=True))
        order = [places_taken.get(one, one) for one in order]
    trip.order, trip.day_order = order, []
    _carry_along(trip, [one.base.name for one in before])


def swap(trip: Trip, one: int, other: int) -> None:
    numbers = list(range(1, (trip.length or 0) + 1))
    numbers[one - 1], numbers[other - 1] = other, one
    _rearrange(trip, numbers)


def move(trip: Trip, day: int, to: int) -> None:
    """The days between close up."""
    numbers = list(range(1, (trip.length or 0) + 1))
    numbers.insert(to - 1, numbers.pop(day - 1))
    _rearrange(trip, numbers)


def can_be_free(trip: Trip, day: int) -> bool:
    """The sights need one day that is not."""
    others = (one for one in range(1, (trip.length or 0) + 1) if one != day)
    return not trip.saved or any(one not in trip.free_days for one in others)


def keep_free(trip: Trip, day: int) -> None:
    trip.free_days = sorted({*trip.free_days, day})
    for sight in trip.saved:
        sight.day = None if sight.day == day else sight.day


def pin(trip: Trip, names: list[str], day: int) -> None:
    if day in trip.free_days:
        hold_still(trip)
        trip.free_days.remove(day)
    for one in trip.on_the_list(names):
        one.day = day


def hold_still(trip: Trip) -> None:
    for day in days_of(trip):
        for sight in day.attractions:
            sight.day = day.number


def _rearrange(trip: Trip, numbers: list[int]) -> None:
    """`numbers` are the present days, in their new order. Each takes all that is its own."""
    days, order = days_of(trip), day_order(trip)
    for new, old in enumerate(numbers, 1):
        for sight in days[old - 1].attractions if new != old else ():
            sight.day = new
    trip.free_days = [new for new, old in enumerate(numbers, 1) if old in trip.free_days]
    trip.day_order = [order[old - 1] for old in numbers]


def _carry_along(trip: Trip, old_bases: list[str]) -> None:
    """What was on the second day in a city is so still, when the city's days have moved."""
    new_days: dict[str, list[int]] = {}
    for day in days_of(trip):
        new_days.setdefault(day.base.name, []).append(day.number)
    moved = {
        old: new_days[base].pop(0) for old, base in enumerate(old_bases, 1) if new_days.get(base)
    }
    for sight in trip.saved:
        sight.day = moved.get(sight.day or 0)
    trip.free_days = [moved[one] for one in trip.free_days if one in moved]


def _has_a_stop_in(trip: Trip, country: str) -> bool:
    return any(one.country == country for one in trip.saved) or any(
        one.country == country for one in trip.stays
    )
