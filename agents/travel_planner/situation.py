"""What the stored trip adds to the reading of a traveller's next words."""

from agents.travel_planner import wording
from agents.travel_planner.itinerary import days_of, stops_of
from agents.travel_planner.kinds.days import LAST_DAY
from agents.travel_planner.leaning import leaning_by, mentions_in
from agents.travel_planner.records import TRIP
from agents.travel_planner.trip import Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit

_Names = dict[str, list[str]]

_LONGEST_VOCABULARY = 200
_ON_THE_LIST = (
    "remove_attractions",
    "move_attraction",
    "replace_attraction",
    "swap_days",
    "move_day",
)


async def situation(turn: kit.Turn) -> kit.Situation:
    trip = await TRIP.load(turn.caller)
    among = trip.choice.among if trip.choice else []
    leaning = {} if trip.saved else dict.fromkeys(_ON_THE_LIST, 0.5)
    leaning |= dict.fromkeys(("undo_call", "look_up_way"), 0)  # only the kit may call these
    if not trip.is_planning:
        leaning |= {"plan_trip": 3, "save_attractions": 0.3, "order_stops": 0.2}
    lists = {
        "ideas": {idea.country: [idea.country] for idea in trip.ideas},
        "suggested": names_of(among or trip.suggestions),
        "saved": names_of(among or trip.saved),
    }
    if trip.subject:
        lists["subject"] = {}
    if trip.is_planning:
        by_mentions, of_the_plan = await kit.reading(turn.text, lambda: _by_mentions(turn, trip))
        leaning, lists = leaning | by_mentions, lists | of_the_plan
    acts = {"no": "leave_as_is"} if trip.choice else {"no": "suggest_more"} if trip.ideas else {}
    if not trip.is_planning:
        acts["unknown"] = "suggest_more"
    return kit.Situation(_question(turn, trip), leaning, lists, acts)


async def listening(caller: kit.Caller) -> kit.Listening:
    trip = await TRIP.load(caller)
    names = [idea.country for idea in trip.ideas] or [one.name for one in trip.suggestions]
    return kit.Listening(", ".join(names)[:_LONGEST_VOCABULARY], pause_ms=800)


async def resume(turn: kit.Turn) -> str | None:
    trip = await TRIP.load(turn.caller)
    return WORDS.reply(turn, "back", next=wording.next_step(turn, trip)) if trip.is_open else None


def _by_mentions(turn: kit.Turn, trip: Trip) -> tuple[dict[str, float], dict[str, _Names]]:
    said = WORDS.utterance(turn.text, turn.caller.language.code)
    named = mentions_in(said, trip, turn.caller.now())
    stops = {name for one in stops_of(trip) for name in (one.name, one.country)}
    of_the_plan = {"stops": {one: [one, wording.country(turn, one)] for one in stops}}
    for day in days_of(trip) if named.days else ():
        names = [day.number, day.on, *[LAST_DAY] * (day.number == trip.length)]
        of_the_plan |= {f"day {one}": names_of(day.attractions) for one in names}
    return leaning_by(said, named), of_the_plan


def names_of(sights: list[Attraction], by_city: bool = True) -> _Names:
    return {one.name: [one.name, f"{one.name} {one.kind} {one.city * by_city}"] for one in sights}


def _question(turn: kit.Turn, trip: Trip) -> kit.Question | None:
    words = wording.next_step(turn, trip)
    if choice := trip.choice:
        tool, names = f"{choice.action}_attractions", [one.name for one in choice.among]
        words = WORDS.reply(turn, f"choice.{choice.action}", names=names)
        if len(names) > 1 and choice.action == "remove":
            return kit.Question(words=words, tool=tool, wants="sights")
        return kit.Question(words=words, tool=tool, arguments={"sights": names})
    if len(trip.ideas) == 1:
        return kit.Question(
            words=words, tool="plan_trip", arguments={"places": [trip.ideas[0].country]}
        )
    if trip.is_brainstorming:
        return kit.Question(words=words, tool="plan_trip", wants="places")
    if trip.suggestions and not trip.saved:
        return kit.Question(words=words, tool="save_attractions", wants="sights")
    if trip.saved and not trip.length:
        return kit.Question(words=words, tool="plan_trip", wants="length")
    return None
