"""What the planner hears, and how it lays out the days."""

from datetime import date, datetime

import icalendar
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.travel_planner import arranging, atlas
from agents.travel_planner.agent import profile
from agents.travel_planner.calendar_file import calendar_of
from agents.travel_planner.itinerary import days_of
from agents.travel_planner.money import price_in
from agents.travel_planner.trip import Attraction, Stay, Trip
from app import kit
from app.language.replies import catalogue_of, placeholders_of
from app.understanding.arguments import fill

TODAY = date(2030, 6, 12)


def filled(tool, text, **lists):
    reader = profile.understanding.reader("en")
    scene = kit.Scene(datetime(2030, 6, 12, 9), lists=lists, ordinary=reader.ordinary)
    return fill(reader.tools[tool], kit.Utterance(text, reader.lexicon), scene)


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
        ("add one more day", {"extra": 1}),
        ("two days shorter", {"extra": -2}),
        ("a week, not three days", {"length": 7}),
        ("from the third to the seventh of March", {"start": "2031-03-03", "end": "2031-03-07"}),
        ("December 30 until January 2nd", {"start": "2030-12-30", "end": "2031-01-02"}),
        ("starting 2030-07-01 for 3 nights", {"start": "2030-07-01", "length": 4}),
        ("we leave on 25/12/2030", {"start": "2030-12-25"}),
        ("next Monday", {"start": "2030-06-17"}),
        ("March 3 to 7", {"start": "2031-03-03", "end": "2031-03-07"}),
        ("we are back on 9 July", {"end": "2030-07-09"}),
        ("two adults and a child", {"party": "two adults and a child"}),
        ("with my wife, on $150 a day", {"party": "with my wife", "budget": "$150 a day"}),
        ("I love street food, in May", {"interests": ["street food"], "season": "May"}),
        ("I may not like beaches", {}),
    ],
)
def test_details_are_read_as_people_say_them(text, expected):
    assert filled("plan_trip", text).items == [expected]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("on 01/02/2031", "either_day"),
        ("on 31 February", "no_such_day"),
        ("on 3 March 2020", "day_gone"),
    ],
)
def test_a_doubtful_date_is_never_guessed(text, cause):
    filling = filled("plan_trip", text)
    assert (filling.items, filling.doubts["start"][0]) == ([{}], cause)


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
    places, _ = atlas.resolve(filled("plan_trip", text).items[0].get("places", []), None)
    assert [place.name for place in places] == expected


def test_a_name_is_checked_against_real_places():
    assert {place.country for place in atlas.resolve(["Cordoba", "Spain"], None)[0]} == {"Spain"}
    assert atlas.look_harder("Zermatt", None).country == "Switzerland"
    assert atlas.look_harder("Portugul", None).country == "Portugal"
    assert atlas.look_harder("Wakanda", None) is None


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
    ],
)
def test_entries_are_picked_by_position_name_kind_or_city(sights, text, expected):
    saved = {one.name: [one.name, f"{one.name} {one.kind} {one.city}"] for one in sights}
    [item] = filled("remove_attractions", f"remove {text}", saved=saved).items
    assert item.get("sights", []) == [sights[at].name for at in expected]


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


def test_a_name_is_not_taken_for_an_entry_that_shares_a_word():
    saved = {"Railway Museum": ["Railway Museum"]}
    filling = filled("remove_attractions", "remove the Vatican Museum", saved=saved)
    assert filling.items == [{"sights": ["Vatican Museum"]}]


def test_a_german_range_goes_on_past_an_ordinals_full_stop():
    reader = profile.understanding.reader("de")
    said = kit.Utterance("vom 3. bis 7. Juli", reader.lexicon)
    filling = fill(reader.tools["plan_trip"], said, kit.Scene(datetime(2030, 6, 12)))
    assert filling.items == [{"start": "2030-07-03", "end": "2030-07-07"}]


def test_a_stay_gets_its_days_and_no_more(sights):
    stays = [Stay(city="Rome", days=1), Stay(city="Venice", days=2)]
    cities = [day.city for day in days_of(Trip(saved=sights, length=8, stays=stays))]
    assert (len(cities), cities.count("Rome"), cities.count("Venice")) == (8, 1, 2)


@pytest.mark.parametrize("code", ["de", "hi"])
def test_each_language_has_every_reply(code):
    def shape(code):
        replies = catalogue_of(profile.understanding.words.locales, code)
        return {key: placeholders_of(entry) for key, entry in replies.items()}

    assert shape(code) == shape("en")


def test_text_stays_text_in_the_calendar():
    name = "Tea; cake,\r\nEND:VEVENT\r\nBEGIN:VEVENT"
    trip = Trip(country="Italy", saved=[Attraction(name=name)], length=2, start=TODAY)
    first, second = icalendar.Calendar.from_ical(calendar_of(trip)).walk("VEVENT")
    assert first["description"].split() == name.split()
    assert (first.start, second.end) == (TODAY, date(2030, 6, 14))


@pytest.mark.parametrize(
    ("text", "country", "price"),
    [
        ("Around 1500¥ depending on the show", "Japan", (1500, "JPY")),
        ("¥60", "China", (60, "CNY")),
        ("€26,50", "Italy", (26.5, "EUR")),
        ("Children $5, adults $12.50", "Canada", (12.5, "CAD")),
        ("Rp 50.000", "Indonesia", (50000, "IDR")),
        ("Rs. 1,100", "India", (1100, "INR")),
        ("12-16 € (under 18s free)", "Spain", (12, "EUR")),
        ("Free, tower £6", "United Kingdom", (0, "GBP")),
        ("Free for children", "Italy", None),
        ("Varies, some are free", "Italy", None),
        ("Tours at 10 and 14", "Italy", None),
    ],
)
def test_a_price_is_read_or_left_unknown(text, country, price):
    assert price_in(text, country) == price


def test_towns_are_found_in_the_trips_own_countries_first():
    for name, home in [("Valencia", "Spain"), ("Perth", "United Kingdom"), ("Nara", "Japan")]:
        assert atlas.look_harder(name, ["France", home]).country == home
    assert atlas.look_harder("Paris", ["Italy"]).country == "France"


@given(
    st.lists(st.tuples(st.integers(0, 3), st.none() | st.floats(0, 0.1)), max_size=14),
    st.integers(2, 9),
    st.lists(st.tuples(st.sampled_from("smf"), st.integers(0, 8), st.integers(0, 8)), max_size=5),
)
def test_however_days_are_arranged_each_sight_has_one_and_free_days_none(places, length, changes):
    saved = [
        Attraction(
            name=f"{at}", city=f"{town}", position=(3 * town, 1), spot=off and (3 * town, off)
        )
        for at, (town, off) in enumerate((town, off or None) for town, off in places)
    ]
    trip = Trip(country="Italy", saved=saved, length=length)
    for change, one, other in changes:
        one, other = one % length + 1, other % length + 1
        if change != "f":
            moved = {sight.name for sight in days_of(trip)[one - 1].attractions}
            (arranging.swap if change == "s" else arranging.move)(trip, one, other)
            assert {sight.name for sight in days_of(trip)[other - 1].attractions} == moved
        elif arranging.can_be_free(trip, one):
            arranging.keep_free(trip, one)
    days = days_of(trip)
    assert [day.number for day in days] == list(range(1, length + 1))
    assert sorted(int(one.name) for day in days for one in day.attractions) == [*range(len(saved))]
    assert not any(day.attractions for day in days if day.is_kept_free)
