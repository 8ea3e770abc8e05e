"""What the planner hears, and how it lays out the days."""

from datetime import date

import icalendar
import pytest

from agents.travel_planner import atlas
from agents.travel_planner.calendar_file import calendar_of
from agents.travel_planner.hearing.choices import pick
from agents.travel_planner.hearing.dates import UnclearDate
from agents.travel_planner.hearing.details import read_details
from agents.travel_planner.hearing.places import look_harder, places_in
from agents.travel_planner.itinerary import days_of
from agents.travel_planner.trip import Attraction, Trip

TODAY = date(2030, 6, 12)


def sight(name, city, kind=""):
    return Attraction(name=name, city=city, kind=kind, position=atlas.find(city).position)


@pytest.fixture(scope="module")
def sights():
    return [
        sight("Colosseum", "Rome", "ruin"),
        sight("Duomo", "Milan", "church"),
        sight("Uffizi Gallery", "Florence", "museum"),
        sight("Trevi Fountain", "Rome"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Make it four days", {"length": 4}),
        ("add one more day", {"length": 6}),
        ("two days shorter", {"length": 3}),
        ("a week, not three days", {"length": 7}),
        ("from the third to the seventh of March", {"start": date(2031, 3, 3), "length": 5}),
        ("December 30 until January 2nd", {"start": date(2030, 12, 30), "length": 4}),
        ("starting 2030-07-01 for 3 nights", {"start": date(2030, 7, 1), "length": 4}),
        ("we leave on 25/12/2030", {"start": date(2030, 12, 25)}),
        ("next Monday", {"start": date(2030, 6, 17)}),
        ("two adults and a child", {"party": "2 adults and a child"}),
        ("with my wife, on $150 a day", {"party": "with my wife", "budget": "$150 a day"}),
        ("I love street food, in May", {"interests": "street food", "season": "May"}),
        ("I may not like beaches", {}),
    ],
)
def test_details_are_read_as_people_say_them(text, expected):
    assert read_details(text, Trip(length=5), TODAY) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("on 01/02/2031", "two ways"),
        ("on 31 February", "no such date"),
        ("on 3 March 2020", "passed"),
        ("make it 400 days", "1 to 90"),
    ],
)
def test_a_doubtful_date_is_never_guessed(text, cause):
    with pytest.raises(UnclearDate, match=cause):
        read_details(text, Trip(), TODAY)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("actually, italy instead", ["Italy"]),
        ("Spain instead of Portugal", ["Spain"]),
        ("I'm flying from London to the UAE", ["United Arab Emirates"]),
        ("things to do in new york", ["New York City"]),
        ("a week in Bombay", ["Mumbai"]),
        ("I want to go to Atlantis", []),
        ("somewhere nice for us in March", []),
        ("We want to split our time in South America", []),
    ],
)
def test_places_are_those_that_are_meant(text, expected):
    assert [place.name for place in places_in(text, None)] == expected


def test_a_name_is_checked_against_real_places():
    assert {place.country for place in places_in("Cordoba, Spain", None)} == {"Spain"}
    assert look_harder("Zermatt", None).country == "Switzerland"
    assert look_harder("Portugul", None).country == "Portugal"
    assert look_harder("Wakanda", None) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the first two", [0, 1]),
        ("the second and the last one", [1, 3]),
        ("1, 3", [0, 2]),
        ("all of those", [0, 1, 2, 3]),
        ("all except the duomo", [0, 2, 3]),
        ("the museum", [2]),
        ("the coliseum", [0]),
        ("everything in Rome", [0, 3]),
        ("the ninth", []),
        ("the Vatican Museum", []),
    ],
)
def test_entries_are_picked_by_position_name_kind_or_city(sights, text, expected):
    picked = pick(text, sights)
    assert (picked.attractions, picked.is_unclear) == ([sights[at] for at in expected], False)


@pytest.mark.parametrize(
    ("length", "cities"),
    [
        (2, ["Rome and Florence", "Milan"]),
        (3, ["Rome", "Florence", "Milan"]),
        (4, ["Rome", "Rome", "Florence", "Milan"]),
    ],
)
def test_days_keep_a_city_together_and_go_on_to_the_nearest(sights, length, cities):
    days = days_of(Trip(saved=sights, length=length))
    assert [day.city for day in days] == cities
    assert sum(len(day.attractions) for day in days) == len(sights)


def test_text_stays_text_in_the_calendar():
    name = "Tea; cake,\r\nEND:VEVENT\r\nBEGIN:VEVENT"
    trip = Trip(country="Italy", saved=[Attraction(name=name)], length=2, start=TODAY)
    first, second = icalendar.Calendar.from_ical(calendar_of(trip)).walk("VEVENT")
    assert first["description"].split() == name.split()
    assert (first.start, second.end) == (TODAY, date(2030, 6, 14))
