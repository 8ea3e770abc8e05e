"""The tools that save and remove attractions."""

from datetime import date

from agents.travel_planner import arranging, atlas, wording
from agents.travel_planner.arguments import City, DayOfTrip, Saved, Suggested, Unwanted
from agents.travel_planner.guide.library import library
from agents.travel_planner.guide.listings import listed_as
from agents.travel_planner.itinerary import days_of, stops_of
from agents.travel_planner.kinds.places import IT
from agents.travel_planner.records import TRIP
from agents.travel_planner.situation import names_of
from agents.travel_planner.state import guide_for
from agents.travel_planner.tools import travelling
from agents.travel_planner.tools.common import change
from agents.travel_planner.tools.planning import no_such_day, number_of, put_on_day
from agents.travel_planner.trip import LONGEST_NAME, MOST_SAVED, MOST_STOPS, Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit


@kit.writes
@kit.tool
async def save_attractions(
    turn: kit.Turn, sights: Suggested | None = None, day: DayOfTrip | None = None, city: City = ""
) -> kit.Result:
    """Save attractions to the list."""
    if not sights:  # asked here, so that a request for something else lets the question go
        question = WORDS.reply(turn, "save_attractions.sights")
        return kit.asking(question, kit.Call(save_attractions, day=day), "sights")
    return await save(turn, sights, day, city)


@kit.writes
@kit.tool
async def remove_attractions(
    turn: kit.Turn, sights: Unwanted | None = None, day: DayOfTrip | None = None
) -> kit.Result:
    """Remove attractions from the list, all those of a day, or a city from the trip."""
    if not sights and day is None:
        question = WORDS.reply(turn, "remove_attractions.sights")
        return kit.asking(question, kit.Call(remove_attractions), "sights")
    return await change(turn, _remove, names=sights or [], day=day)


@kit.writes
@kit.tool
async def replace_attraction(turn: kit.Turn, old: Saved, new: Suggested) -> kit.Result:
    """Put another attraction in the place of one on the list."""
    return await change(turn, _replace, names=old, new=await _attractions(turn, new, ""))


@kit.writes
@kit.tool
async def move_attraction(turn: kit.Turn, sights: Saved, day: DayOfTrip) -> kit.Result:
    """Put an attraction on a day."""
    trip = await TRIP.load(turn.caller)
    if not (sights := _spelled_out(sights, trip)):
        return WORDS.say(turn, "empty")
    unclear = await kit.reading(
        "",
        lambda: [
            one for one in sights if _is_no_name(turn, one) and not _meant_by(turn, one, trip)
        ],
    )
    if unclear and trip.country:
        words = WORDS.reply(turn, "no_such_sight", name=unclear[0])
        return kit.say(f"{words} {wording.saved_list(turn, trip)}")
    return await change(turn, _save, attractions=await _attractions(turn, sights, ""), day=day)


@kit.tool
async def read_list(turn: kit.Turn) -> kit.Result:
    """Say what is on the list."""
    return kit.say(wording.saved_list(turn, await TRIP.load(turn.caller)))


async def save(turn: kit.Turn, names: list[str], day: int | date | None, city: str) -> kit.Result:
    trip = await TRIP.load(turn.caller)
    if places := await kit.reading("", lambda: _as_places(names, trip)):  # "add Kyoto"
        if trip.is_planning:
            return await change(turn, travelling.stop_in, places=places, days=None, joining="also")
        return await change(
            turn,
            travelling.go_to,
            places=places,
            noted="",
            wants_ideas=False,
            days=None,
            joining="",
        )
    return await change(turn, _save, attractions=await _attractions(turn, names, city), day=day)


async def attractions_named(names: list[str], city: str, trip: Trip) -> list[Attraction]:
    """Those that the trip has, or the pages already read have, or else the traveller's own."""
    read = library().sights_in(trip.countries) if guide_for(trip) == "allowed" else []

    def named(name: str) -> Attraction:
        if known := trip.known(name):
            return known
        if (area := atlas.area(name)) and atlas.is_an_outing(area, trip.countries):
            return travelling.outing_to(area, trip)
        town = atlas.find_within(city, trip.countries) if city else None
        near = [one for one in read if not town or one.sight.city == town.name]
        return listed_as(name, near, trip.cities) or _own(name, town, trip)

    return await kit.reading("", lambda: [named(one) for one in names[:MOST_SAVED]])


def _own(name: str, city: atlas.Place | None, trip: Trip) -> Attraction:
    """In its likeliest city."""
    likely = [*filter(str.istitle, name.split()), *(trip.focus if len(trip.focus) == 1 else ())]
    places = (atlas.find(one, trip.countries) for one in likely)
    city = city or next((one for one in places if one and one.country in trip.countries), None)
    if city is None or city.kind == "country":
        return Attraction(name=name, country=city.country if city else "")
    return Attraction(name=name, city=city.name, country=city.country, position=city.position)


def _as_places(names: list[str], trip: Trip) -> list[atlas.Place]:
    """Empty unless each is a place to stop in. Many a sight has a small town's name, far away."""
    home = trip.countries
    places = [atlas.find(one, home) for one in names[:MOST_STOPS] if not trip.known(one)]
    found = [
        one
        for one in places
        if one
        and not atlas.is_an_outing(one, home)
        and (one.kind == "country" or (one.kind == "city" and _is_in_reach(one, home)))
    ]
    return found if len(found) == len(names) else []


def _is_in_reach(city: atlas.Place, home: list[str]) -> bool:
    return city.country in home or (atlas.is_well_known(city) and atlas.borders(city.country, home))


def _is_no_name(turn: kit.Turn, words: str) -> bool:
    """As "park" is: it can only point to a sight that is known."""
    said = WORDS.utterance(words, turn.caller.language.code)
    is_a_sort = len(said.covered("sight", "landmark") | said.idle) == len(said)
    return is_a_sort or (len(said) == 1 and words.islower())


def _spelled_out(names: list[str], trip: Trip) -> list[str]:
    """ "It" is the sight last spoken of, or else the one last saved."""
    latest = [trip.subject] if trip.known(trip.subject) else [one.name for one in trip.saved[-1:]]
    return [name for one in names for name in (latest if one == IT else [one])]


def _meant_by(turn: kit.Turn, words: str, trip: Trip) -> str | None:
    said = WORDS.utterance(words, turn.caller.language.code)
    for sights in (trip.saved, trip.suggestions):
        found = kit.Listed("").find(
            said, kit.Scene(turn.caller.now(), lists={"": names_of(sights)})
        )
        if found:
            return None if found[0].doubt else str(found[0].value)
    return None


async def _attractions(turn: kit.Turn, names: list[str], city: str) -> list[Attraction]:
    trip = await TRIP.load(turn.caller)

    def meant() -> list[str]:
        return [
            (_is_no_name(turn, one) and _meant_by(turn, one, trip)) or one
            for one in _spelled_out(names[:MOST_SAVED], trip)
            if one
        ]

    names = [one[0].upper() + one[1:LONGEST_NAME] for one in await kit.reading("", meant)]
    return await attractions_named(names, city, trip) if trip.country else []


def _save(
    turn: kit.Turn, trip: Trip, attractions: list[Attraction], day: DayOfTrip | None
) -> kit.Result:
    if not trip.country:
        return WORDS.say(turn, "where_first")
    added = trip.save(attractions)
    trip.subject = attractions[0].name if len(attractions) == 1 else ""
    words = WORDS.reply(turn, "saved" if added else "had", names=wording.named(turn, added))
    if not all(map(trip.has, attractions)):
        full = WORDS.reply(turn, "full", most=MOST_SAVED)
        return kit.say(f"{words} {full}" if added else full)
    if day is not None:
        placed = put_on_day(turn, trip, [one.name for one in attractions], day)
        return kit.say(f"{words} {placed}" if added else placed)
    return wording.going_on(turn, trip, words)


def _remove(
    turn: kit.Turn, trip: Trip, names: list[str], day: int | date | None = None
) -> kit.Result:
    names = _spelled_out(names, trip)
    stops = {name for one in stops_of(trip) for name in (one.name, one.country)}
    if dropped := [one for one in names if one in stops and not trip.known(one)]:
        return _drop(turn, trip, dropped)
    gone = trip.on_the_list(names)
    if day is not None and not names:
        if not (number := number_of(day, trip)):
            return kit.say(no_such_day(turn, trip, day))
        if not (gone := (whole := days_of(trip)[number - 1]).attractions):
            return kit.say(wording.one_day(turn, trip, whole))
    if day is not None and gone:  # or another day's sights would close the gap
        arranging.hold_still(trip)
    trip.remove(gone)
    words = WORDS.reply(turn, "removed" if gone else "not_listed", names=wording.named(turn, gone))
    return kit.say(words if turn.has_more_calls else f"{words} {wording.saved_list(turn, trip)}")


def _drop(turn: kit.Turn, trip: Trip, places: list[str]) -> kit.Result:
    if set(trip.countries) <= set(places):
        return WORDS.say(turn, "only_country")
    gone = [sight.name for place in places for sight in arranging.drop(trip, place)]
    words = WORDS.reply(turn, "removed", names=wording.shortened(turn, [*places, *gone]))
    return kit.say(words if turn.has_more_calls else f"{words} {wording.route(turn, trip)}")


def _replace(turn: kit.Turn, trip: Trip, names: list[str], new: list[Attraction]) -> kit.Result:
    if not (old := trip.on_the_list(_spelled_out(names, trip))):
        return _remove(turn, trip, names)
    trip.remove(old)
    trip.save([one.model_copy(update={"day": old[0].day}) for one in new])
    return WORDS.say(turn, "replaced", old=wording.named(turn, old), new=wording.named(turn, new))
