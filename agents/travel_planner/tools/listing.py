"""The tools that save and remove attractions."""

from agents.travel_planner import atlas, wording
from agents.travel_planner.arguments import City, DayOfTrip, Saved, Suggested
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools.common import change
from agents.travel_planner.tools.details import go_to
from agents.travel_planner.tools.planning import put_on_day
from agents.travel_planner.trip import LONGEST_NAME, MOST_SAVED, Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit


@kit.writes
@kit.tool
async def save_attractions(
    turn: kit.Turn, sights: Suggested, day: DayOfTrip | None = None, city: City = ""
) -> kit.Result:
    """Save attractions to the list."""
    trip = await TRIP.load(turn.caller)
    places = await kit.reading("", lambda: _as_places(sights, trip))
    if places:  # "add Kyoto" asks for its sights
        return await change(turn, go_to, places=places, noted="", wants_ideas=True)
    found = await _attractions(turn, sights, city)
    return await change(turn, _save, attractions=found, day=day)


@kit.writes
@kit.tool
async def remove_attractions(turn: kit.Turn, sights: Saved) -> kit.Result:
    """Remove attractions from the list."""
    return await change(turn, _remove, names=sights)


@kit.writes
@kit.tool
async def replace_attraction(turn: kit.Turn, old: Saved, new: Suggested) -> kit.Result:
    """Put another attraction in the place of one on the list."""
    return await change(turn, _replace, names=old, new=await _attractions(turn, new, ""))


@kit.writes
@kit.tool
async def move_attraction(turn: kit.Turn, sights: Saved, day: DayOfTrip) -> kit.Result:
    """Put an attraction on a day."""
    return await change(turn, _save, attractions=await _attractions(turn, sights, ""), day=day)


@kit.tool
async def read_list(turn: kit.Turn) -> kit.Result:
    """Say what is on the list."""
    return kit.say(wording.saved_list(turn, await TRIP.load(turn.caller)))


def attraction_named(name: str, city_name: str, trip: Trip) -> Attraction:
    """One that the trip has, or else the traveller's own, in its likeliest city. It blocks."""
    if known := trip.known(name):
        return known
    assert trip.country
    city = atlas.find_in(city_name, trip.country) if city_name else None
    likely = [*filter(str.istitle, name.split()), *(trip.focus if len(trip.focus) == 1 else ())]
    places = (atlas.find(one, trip.country) for one in likely)
    city = city or next((one for one in places if one and one.country == trip.country), None)
    if city is None or city.kind == "country":
        return Attraction(name=name)
    return Attraction(name=name, city=city.name, position=city.position)


def _as_places(names: list[str], trip: Trip) -> list[atlas.Place]:
    """Empty unless each is a city of the trip's country, or a country."""
    places = [atlas.find(one, trip.country) for one in names[:MOST_SAVED] if not trip.known(one)]
    found = [
        one
        for one in places
        if one and (one.kind == "country" or (one.kind, one.country) == ("city", trip.country))
    ]
    return found if len(found) == len(names) else []


async def _attractions(turn: kit.Turn, names: list[str], city: str) -> list[Attraction]:
    trip = await TRIP.load(turn.caller)
    names = [one[0].upper() + one[1:LONGEST_NAME] for one in names if one and trip.country]
    return await kit.reading(
        "", lambda: [attraction_named(one, city, trip) for one in names[:MOST_SAVED]]
    )


def _save(
    turn: kit.Turn, trip: Trip, attractions: list[Attraction], day: DayOfTrip | None
) -> kit.Result:
    if not trip.country:
        return WORDS.say(turn, "where_first")
    added = trip.save(attractions)
    words = WORDS.reply(turn, "saved" if added else "had", names=wording.named(turn, added))
    if not all(map(trip.has, attractions)):
        full = WORDS.reply(turn, "full", most=MOST_SAVED)
        return kit.say(f"{words} {full}" if added else full)
    if day is not None:
        placed = put_on_day(turn, trip, [one.name for one in attractions], day)
        return kit.say(f"{words} {placed}" if added else placed)
    return wording.going_on(turn, trip, words)


def _remove(turn: kit.Turn, trip: Trip, names: list[str]) -> kit.Result:
    trip.remove(gone := trip.on_the_list(names))
    words = WORDS.reply(turn, "removed" if gone else "not_listed", names=wording.named(turn, gone))
    return kit.say(words if turn.has_more_calls else f"{words} {wording.saved_list(turn, trip)}")


def _replace(turn: kit.Turn, trip: Trip, names: list[str], new: list[Attraction]) -> kit.Result:
    if not (old := trip.on_the_list(names)):
        return _remove(turn, trip, names)
    trip.remove(old)
    trip.save([one.model_copy(update={"day": old[0].day}) for one in new])
    return WORDS.say(turn, "replaced", old=wording.named(turn, old), new=wording.named(turn, new))
